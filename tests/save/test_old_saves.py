"""What each release stored opens whole, and survives a cut while it is being replaced."""

import base64
import zlib

import pytest

from game.engine.moves import AUTOMATIC
from game.engine.session import Session
from game.progress import statistics as figure
from game.progress.fields import LOST
from game.progress.journal import REDO, UNDO
from game.progress.options import GRADE, MEDALS_WON, RANDOM
from game.progress.outcomes import FINE
from game.progress.statistics import BRONZE, GOLD
from tests.flash import Flash
from tests.handheld import Handheld, everything
from tests.records import DATA, SHIPPED, all_cards, load, pile, position
from tests.save.boot import CHIPS, Boot, cuts_of, each_chip
from tools.notation import card_name, move_name, parse_move
from tools.specs import SPECS

CHAINS = ("golf", "tripeaks")
PLAYED = load("saves/v1/played.jsonl")
each_save = pytest.mark.parametrize("saved", PLAYED, ids=[saved["label"] for saved in PLAYED])


def flash_with(board, file=b"", nvm=b""):
    flash = Flash.of(SPECS[board], 8)
    flash.areas["drive"][flash.offset : flash.offset + len(file)] = file
    flash.areas["nvm"][: len(nvm)] = nvm
    return flash


def flash_of(saved):
    file, nvm = (zlib.decompress(base64.b64decode(saved[area])) for area in ("file", "nvm"))
    return flash_with(saved["board"], file, nvm)


def booted(saved, usb=False):
    return Boot(saved["board"], flash_of(saved), usb=usb)


def described(progress):
    session = progress.deal.session
    table, variant = session.table, session.table.variant
    numbers = range(session.moves - session.undoable, session.moves + session.redoable)
    steps = [session.step_at(number) for number in numbers]
    return {
        "name": progress.deal.name,
        "rules": variant.house_rules,
        "counted": progress.deal.marks & 3,
        **{key: getattr(session, key) for key in ("deal", "moves", "elapsed_ms", "redoable")},
        "points": session.points if variant.scored else None,
        "piles": [" ".join(card_name(c, variant) for c in pile(table, p)) for p in range(9)],
        "steps": " ".join(
            move_name(table.move_of(step), variant) + "!" * bool(step & AUTOMATIC) for step in steps
        ),
    }


def assert_same_options(options, old):
    """The sixth was Winnable only. Nobody is put on a ladder that they did not choose."""
    grade = old[GRADE] if len(old) > GRADE else 0
    assert options[GRADE] == (grade if grade or old[5] else RANDOM)
    assert all(options[at] == old[at] for at in range(len(old)) if at not in (MEDALS_WON, GRADE))


def assert_whole(boot, saved):
    progress = boot.progress
    assert boot.notice == FINE
    assert_same_options(progress.options, saved["options"])
    assert {name: boot.statistics_of(name)[:7] for name in saved["stats"]} == saved["stats"]
    assert not any(any(boot.statistics_of(name)[BRONZE:]) for name in saved["stats"])
    assert progress.deal.name == saved["games"][0]["name"]
    for game in saved["games"]:
        assert boot.turn_to(game["name"])
        unscored = {} if "klondike" in game["name"] else {"points": None}
        assert described(progress) == game | unscored


@each_save
def test_it_opens_whole_and_is_whole_again_in_the_new_format(saved):
    assert_whole(booted(saved), saved)
    boot = booted(saved)
    boot.progress.journal.changed = True
    boot.save()
    assert_whole(boot.again(), saved)


@each_save
def test_its_steps_undo_and_redo(saved):
    boot = booted(saved)
    for game in saved["games"]:
        boot.turn_to(game["name"])
        session = boot.progress.deal.session
        for action in (UNDO, REDO):
            while boot.act(action):
                assert all_cards(session.table) == sorted(session.table.variant.deck())
        while session.moves > game["moves"]:
            boot.act(UNDO)
        assert described(boot.progress)["piles"] == game["piles"]


V2 = load("saves/v2/played.jsonl")
each_old_save = pytest.mark.parametrize(
    "saved", PLAYED + V2, ids=[saved["label"] for saved in PLAYED + V2]
)


@pytest.mark.slow
@each_old_save
def test_a_cut_at_any_step_of_bringing_it_up_to_date_loses_nothing(saved):
    flash, before = flash_of(saved), everything(booted(saved))
    with cuts_of(flash, saved["board"]) as found:
        boot = Boot(saved["board"], flash)
        boot.save()
    assert found and all(state == before for state in found)
    assert everything(boot.again()) == before and b"PPat" not in flash.areas["nvm"][:4]


@each_old_save
def test_nothing_is_written_while_a_computer_has_the_drive_and_a_then_opens_it(saved):
    flash = flash_of(saved)
    handheld = Handheld(board=saved["board"], flash=flash, usb=True)
    handheld.wait(3000)
    assert handheld.showing == "computer" and flash.areas == flash_of(saved).areas
    handheld.press("a")
    assert handheld.showing != "computer"
    assert everything(handheld)["stats"] == everything(booted(saved))["stats"]


@pytest.mark.parametrize("saved", V2, ids=[saved["label"] for saved in V2])
def test_version_2_opens_whole_and_every_step_undoes_and_redoes(saved):
    first = booted(saved)
    first.save()
    boot = first.again()
    assert first.notice == FINE
    assert_same_options(boot.progress.options, saved["options"])
    medals = sum(sum(game["figures"][BRONZE : GOLD + 1]) for game in saved["games"].values())
    assert boot.progress.options[MEDALS_WON] == min(medals, 255)
    assert boot.progress.deal.name == saved["in_hand"]
    for name, game in saved["games"].items():
        assert boot.turn_to(name)
        session = boot.progress.deal.session
        assert boot.progress.statistics.figures[:26] == game["figures"]
        assert boot.progress.room.numbers(LOST) == game["lost"]
        assert (session.points, session.elapsed_ms) == (game["points"], game["elapsed_ms"])
        # Golf and TriPeaks get back the steps that were dropped.
        assert session.undoable == (session.moves if name in CHAINS else game["undoable"])
        true = Session(session.table.variant, game["deal"])
        for move in game["moves"].split()[: game["made"]]:
            assert true.play(parse_move(move, true.table))
        assert (session.moves, session.redoable) == (game["made"], game["redoable"])
        while session.undo():
            assert true.undo() and position(true.table) == position(session.table)
            assert true.points == session.points
        assert sum(iter(session.redo, False)) >= game["undoable"] + game["redoable"]


@pytest.mark.parametrize("version", [2, 3])
def test_each_later_sample_save_opens_whole(version):
    """These files never change: a new format adds a folder beside them."""
    sample = (DATA / f"saves/v{version}/patience.sav").read_bytes()
    assert sample[4096:4101] == b"PPat%c" % version
    boot = Boot("pybadge", flash_with("pybadge", sample))
    assert list(boot.progress.options[13:18]) == [0, 1, 0, 4, 1]
    for name in SHIPPED:
        assert boot.turn_to(name) and boot.statistics_of(name)[figure.PLAYED] == 2
        assert not any(boot.progress.statistics.figures[BRONZE:])  # never recorded
        session = boot.progress.deal.session
        assert (session.deal, session.moves, session.redoable) == (999_999_999, 9, 1)
        assert sum(iter(session.undo, False)) == 9
        resumed = position(session.table)
        session.start(session.table.variant, session.deal)
        assert (resumed, session.points) == (position(session.table), 0)


@each_chip
def test_the_sample_saves_open_whole(board):
    """These files never change: a new format adds a folder beside them."""
    area, name = ("nvm", "nvm.bin") if board == CHIPS["rp2"] else ("file", "patience.sav")
    boot = Boot(board, flash_with(board, **{area: (DATA / "saves/v1" / name).read_bytes()}))
    progress, session = boot.progress, boot.progress.deal.session
    assert_same_options(progress.options, [1, 0, 1, 2, 0, 0, 1, 1, 2, 1, 3, 1, 1])
    assert boot.statistics_of("klondike")[:6] == [1, 1, 1, 1, 200, 138]
    assert (progress.deal.name, session.deal) == ("klondike-3", 999_999_999)
    assert (session.table.variant.passes, session.table.variant.take_back) == (3, True)
    assert (session.moves, session.redoable, session.elapsed_ms) == (10, 2, 61_000)
    assert sum(iter(session.undo, False)) == 10 and session.table.redeals == 0
    boot.turn_to("junction")
    assert (session.deal, session.moves, session.redoable) == (1, 300, 61)
    assert session.elapsed_ms == 500_000
    while session.redo():
        pass
    assert session.table.cards_home() == 127
