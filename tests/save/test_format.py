"""Every game round-trips, and a later version's games and fields are kept."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import catalogue
from game.book.reader import read_proof
from game.engine.moves import AUTOMATIC, DRAW, STEP_BYTES
from game.progress import fields as tags
from game.progress.fields import pack_numbers, unpack_numbers
from game.progress.journal import JOURNAL_SIZE, REDO, UNDO
from game.progress.options import OPTIONS
from game.progress.outcomes import FINE, GAME_DAMAGED, RULES_CHANGED
from game.progress.statistics import FIGURES, PLAYED, WON
from game.save.entries import LARGEST_ENTRY, write_entry
from tests.handheld import everything
from tests.records import NAMES, first_win, moves_of, position
from tests.save.boot import CHIPS, Boot, each_chip, reseal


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
    boot.store.finish(boot.progress)
    again = boot.again()
    assert (again.notice, everything(again)) == (FINE, everything(boot))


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


def test_no_journal_entry_is_larger_than_the_room_that_is_kept_for_one():
    progress = Boot("pybadge").progress
    for _ in range(2 * JOURNAL_SIZE):
        progress.journal.add(DRAW | AUTOMATIC)
    assert len(write_entry(progress, 0)[0]) == LARGEST_ENTRY


def saved_with(change, slot=1):
    """Golf is put aside in the first slot, and Klondike is in hand in the second."""
    boot = Boot("pybadge")
    boot.progress.options[8] = 2
    for name in ("golf", "klondike"):
        boot.deal(name, 5)
        boot.act(DRAW)
    boot.save()
    reseal(boot.flash, change, slot)
    return boot, boot.again()


@pytest.mark.parametrize(("missing", "known"), [("golf", "klondike"), ("klondike", "golf")])
def test_a_game_that_this_version_does_not_know_is_kept_and_the_rest_opens(
    missing, known, monkeypatch
):
    before, _ = saved_with(len)
    with monkeypatch.context() as patch:
        patch.setattr(catalogue, "FAMILIES", (catalogue.family_of(known),))
        boot = before.again()
        assert (boot.notice, boot.progress.options[8]) == (FINE, 2)
        assert boot.turn_to(known) and boot.progress.deal.session.moves == 1
        for _ in range(2 * boot.store.ring.slots):
            boot.progress.choose(8, 2)
            boot.save()
    later = boot.again()
    assert before.turn_to(missing) and later.turn_to(missing)
    assert everything(later) == everything(before)


def test_a_deal_whose_rules_have_changed_is_set_aside_and_its_statistics_stay(monkeypatch):
    before, _ = saved_with(len)
    for name in ("golf", "klondike"):
        monkeypatch.setattr(type(catalogue.variant_named(name)), "fingerprint", 77)
    boot = before.again()
    assert (boot.notice, boot.rooms.turn_to("golf")) == (RULES_CHANGED, RULES_CHANGED)
    assert not boot.progress.deal.name and everything(boot)["stats"] == everything(before)["stats"]


def test_a_later_versions_fields_options_and_figures_are_carried_on():
    later = Boot("pybadge")
    later.deal("freecell", 1)
    later.progress.options.append(7)
    later.progress.room.fields[99] = b"a theme"
    later.progress.statistics.figures[:] = [1] * (FIGURES + 2)
    later.save()
    boot = later.again()
    boot.deal("junction", 1)
    boot.save()
    kept = everything(boot.again())
    assert (kept["options"][-1], kept["packed"][99, "freecell"]) == (7, b"a theme")
    assert kept["stats"]["freecell"] == [1] * (FIGURES + 2)


@pytest.mark.parametrize("card", [0, 3, 200, None])
def test_an_impossible_position_costs_that_game_alone(card):
    def change(body):
        last = len(body) - STEP_BYTES - tags.FIELD_HEAD_SIZE - 1  # of the position
        body[last] = body[last - 1] if card is None else card

    _, boot = saved_with(change)
    assert (boot.notice, boot.progress.deal.name, boot.progress.options[8]) == (GAME_DAMAGED, "", 2)
    assert boot.turn_to("golf") and boot.statistics_of("klondike")[PLAYED] == 1


@pytest.mark.parametrize("slot", [0, 1])
def test_any_byte_changed_under_a_true_checksum_is_read_or_refused_without_a_fault(slot):
    sizes, chance = [], random.Random(1)
    boot, _ = saved_with(lambda body: sizes.append(len(body)), slot)
    outcomes = set()
    for at in range(11, sizes[0]):
        flash = boot.flash.clone()
        reseal(flash, lambda body, at=at: body.__setitem__(at, chance.randrange(256)), slot)
        again = Boot("pybadge", flash)
        outcomes |= {again.notice, again.rooms.turn_to("golf")}
        again.store.finish(again.progress)
    assert {FINE, GAME_DAMAGED} <= outcomes <= {FINE, GAME_DAMAGED, RULES_CHANGED}


@each_chip
def test_counters_run_past_any_limit(board):
    boot, record = Boot(board), first_win("golf")
    boot.store.ring.sequence = 2**32 - 3
    boot.deal("golf", 1)
    boot.progress.statistics.figures[:] = [2**32 - 1] * 4 + [0] * (FIGURES - 4)
    for _ in range(5):
        boot.deal("golf", 1)
        boot.deal("golf", record["deal"])
        assert all(map(boot.act, moves_of(record)))
        boot.save()
        again = boot.again()
        assert everything(again) == everything(boot)
        boot = again
    assert boot.statistics_of("golf")[WON] == 2**32 + 4
