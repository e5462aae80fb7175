"""What the first release stored opens whole, and survives a cut while it is being replaced."""

import base64
import zlib

import pytest

from game.engine.moves import AUTOMATIC
from game.progress.journal import REDO, UNDO
from game.progress.statistics import BRONZE
from game.save.loader import LOADED
from tests.flash import Flash
from tests.handheld import everything
from tests.records import DATA, all_cards, load, pile
from tests.save.boot import CHIPS, Boot, each_chip
from tools.notation import card_name, move_name
from tools.specs import SPECS

PLAYED = load("saves/v1/played.jsonl")
each_save = pytest.mark.parametrize("saved", PLAYED, ids=[saved["label"] for saved in PLAYED])


def flash_with(board, file=b"", nvm=b""):
    flash = Flash.of(SPECS[board], 2)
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


def assert_whole(boot, saved):
    progress = boot.progress
    assert (boot.notice, list(progress.options[:13])) == (LOADED, saved["options"])
    assert {name: progress.statistics_of(name)[:7] for name in saved["stats"]} == saved["stats"]
    assert not any(any(progress.statistics_of(name)[BRONZE:]) for name in saved["stats"])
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


@each_save
def test_a_cut_at_any_step_of_the_first_saves_after_the_update_loses_nothing(saved):
    boot, cuts = booted(saved), []
    before = everything(boot.progress)

    def check(torn):
        cuts.append(everything(Boot(boot.board, torn()).progress))
        assert cuts[-1] in (before, everything(boot.progress))

    boot.flash.before_step = check
    for _ in range(3):
        boot.act(UNDO)
        boot.save()
        before = everything(boot.progress)
    assert cuts and everything(boot.again().progress) == before


@each_save
def test_starting_on_usb_after_the_update_writes_nothing_until_there_is_something_new(saved):
    boot = booted(saved, usb=True)
    before = boot.flash.clone().areas
    boot.store.close(boot.progress)
    assert boot.flash.areas == before


@each_chip
def test_the_sample_saves_open_whole(board):
    """These files never change: a new format adds a folder beside them."""
    area, name = ("nvm", "nvm.bin") if board == CHIPS["rp2"] else ("file", "patience.sav")
    boot = Boot(board, flash_with(board, **{area: (DATA / "saves/v1" / name).read_bytes()}))
    progress, session = boot.progress, boot.progress.deal.session
    assert list(progress.options[:13]) == [1, 0, 1, 2, 0, 0, 1, 1, 2, 1, 3, 1, 1]
    assert progress.statistics_of("klondike")[:6] == [1, 1, 1, 1, 200, 138]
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
