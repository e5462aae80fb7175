"""Format 2: every game round-trips, room is made fairly, and a later version's fields are kept."""

import random
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.book.reader import read_proof
from game.engine.moves import DRAW
from game.progress import fields as tags
from game.progress.fields import field, pack_numbers, unpack_numbers
from game.progress.journal import REDO, UNDO
from game.progress.options import OPTIONS
from game.progress.statistics import BRONZE, FIGURES, PLAYED, WON
from game.save.loader import DAMAGED, GAME_DAMAGED, LOADED
from tests.flash import Flash
from tests.handheld import everything
from tests.records import DATA, NAMES, SHIPPED, first_win, moves_of, position
from tests.save.boot import CHIPS, Boot, each_chip, reseal
from tools.specs import SPECS


@given(st.lists(st.integers(-(2**70), 2**70), max_size=30))
def test_numbers_of_any_size_round_trip(numbers):
    packed = pack_numbers(numbers)
    assert unpack_numbers(packed + b"rest", len(numbers)) == (numbers, len(packed))


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=6)
@given(st.sampled_from(list(CHIPS.values())), st.randoms(use_true_random=True))
def test_a_save_round_trips(name, board, chance):
    boot = Boot(board)
    for option in OPTIONS:
        boot.progress.options[option.place] = chance.randrange(option.choices)
    for _ in range(chance.randint(1, 60)):
        boot.play(chance, 40, [name])
        if not chance.randrange(3):
            boot.act(REDO)
            boot.save()
    boot.progress.journal.changed |= not chance.randrange(2)
    boot.store.close(boot.progress)
    again = boot.again()
    assert (again.notice, everything(again.progress)) == (LOADED, everything(boot.progress))


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("aside", [False, True])
def test_a_game_saved_a_move_from_its_win_undoes_to_its_deal(name, aside):
    boot = Boot("pybadge")
    boot.deal(name, 0)
    session = boot.progress.deal.session
    dealt = position(session.table)
    proof = read_proof(boot.hardware.open, boot.progress.deal.proof, session.table)
    assert all(map(boot.act, proof)) and session.table.is_won() and boot.act(UNDO)
    left = position(session.table)
    if aside:
        boot.deal(NAMES[NAMES.index(name) - 1], 1)
    boot.save()
    again = boot.again()
    session = again.progress.deal.session
    assert again.turn_to(name) and position(session.table) == left
    again.progress.restart()
    assert (position(session.table), session.points) == (dealt, 0)


def saved_with(change):
    boot = Boot("pybadge")
    boot.progress.options[8] = 2
    for name in ("golf", "klondike"):
        boot.deal(name, 5)
        boot.act(DRAW)
    boot.save()
    reseal(boot.flash, change)
    return boot, boot.again()


def renaming(old, new):
    def change(body):
        body[:] = body.replace(old, new)

    return change


@pytest.mark.parametrize(("old", "new"), [(b"golf", b"gulf"), (b"klondike", b"carthage")])
def test_a_game_that_this_version_does_not_know_is_kept_and_the_rest_opens(old, new):
    before, boot = saved_with(renaming(old, new))
    known = "klondike" if old == b"golf" else "golf"
    assert (boot.notice, boot.progress.options[8]) == (LOADED, 2)
    assert boot.turn_to(known) and boot.progress.deal.session.moves == 1
    boot.act(DRAW)
    boot.save()
    # Back in the later version, its game is as it was left.
    flash = boot.flash.clone()
    drive, first = flash.areas["drive"], flash.offset + 4096
    drive[first : first + 4608], drive[first + 8192 : first + 12800] = (
        drive[first + 8192 : first + 12800],
        bytes(4608),
    )
    reseal(flash, renaming(new, old))
    later = Boot("pybadge", flash)
    for copy in (before, later):
        assert copy.turn_to(old.decode())
    assert everything(later.progress)["game"] == everything(before.progress)["game"]
    assert later.progress.statistics_of(old.decode())[PLAYED] == 1


def test_a_later_versions_fields_options_and_figures_are_carried_on():
    def change(body):
        options = body.index(b"klondike", body.index(bytes((tags.OPTIONS, 30, 0, 8)))) + 8
        body[options - 11] += 1
        body.insert(options + len(OPTIONS), 7)
        body += b"".join(field(99, "", b"a theme"))
        body += b"".join(field(tags.STATISTICS, "freecell", pack_numbers([1] * (FIGURES + 2))))

    _, boot = saved_with(change)
    boot.deal("junction", 1)
    boot.save()
    kept = everything(boot.again().progress)
    assert (kept["options"][-1], kept["packed"][99, ""]) == (7, b"a theme")
    assert kept["stats"]["freecell"] == [1] * (FIGURES + 2)


@pytest.mark.parametrize("card", [0, 3, 200, None])
def test_an_impossible_position_costs_that_game_alone(card):
    def change(body):
        last = body.rindex(b"klondike") - 5  # of the position, before the head of its steps
        body[last] = body[last - 1] if card is None else card

    _, boot = saved_with(change)
    assert (boot.notice, boot.progress.deal.name, boot.progress.options[8]) == (GAME_DAMAGED, "", 2)
    assert boot.turn_to("golf") and boot.progress.statistics_of("klondike")[PLAYED] == 1


def test_any_byte_changed_under_a_true_checksum_is_read_or_refused_without_a_fault():
    sizes, chance = [], random.Random(1)
    boot, _ = saved_with(lambda body: sizes.append(len(body)))
    notices = set()
    for at in range(11, sizes[0]):
        flash = boot.flash.clone()
        reseal(flash, lambda body, at=at: body.__setitem__(at, chance.randrange(256)))
        again = Boot("pybadge", flash)
        notices.add(again.notice)
        again.turn_to("golf")
        again.store.close(again.progress)
    assert notices == {LOADED, GAME_DAMAGED, DAMAGED}


@each_chip
def test_counters_run_past_any_limit(board):
    boot, record = Boot(board), first_win("golf")
    boot.store.sequence = 2**32 - 3
    boot.deal("golf", 1)
    boot.progress.statistics.figures[:] = [2**32 - 1] * 4 + [0] * (FIGURES - 4)
    for _ in range(5):
        boot.deal("golf", 1)
        boot.deal("golf", record["deal"])
        assert all(map(boot.act, moves_of(record)))
        boot.save()
        again = boot.again()
        assert everything(again.progress) == everything(boot.progress)
        boot = again
    assert boot.progress.statistics_of("golf")[WON] == 2**32 + 4


def test_the_sample_save_opens_whole():
    """This file never changes: a new format adds a folder beside it."""
    flash, sample = Flash.of(SPECS["pybadge"], 2), (DATA / "saves/v2/patience.sav").read_bytes()
    flash.areas["drive"][flash.offset : flash.offset + flash.length] = sample
    assert struct.unpack_from("<4sB", sample, 4096) == (b"PPat", 2)
    boot = Boot("pybadge", flash)
    assert list(boot.progress.options[13:18]) == [0, 1, 0, 4, 1]
    for name in SHIPPED:
        assert boot.turn_to(name) and boot.progress.statistics_of(name)[PLAYED] == 2
        assert not any(boot.progress.statistics.figures[BRONZE:])  # never recorded
        session = boot.progress.deal.session
        assert (session.deal, session.moves, session.redoable) == (999_999_999, 9, 1)
        assert sum(iter(session.undo, False)) == 9
        resumed = position(session.table)
        session.start(session.table.variant, session.deal)
        assert (resumed, session.points) == (position(session.table), 0)
