"""Saving against models of each chip's flash: cuts and damage."""

import random
import struct

import pytest

from game.progress.outcomes import DAMAGED, FINE, GAME_DAMAGED, NEWER
from game.save import ring
from game.save.ring import HEADER_SIZE, PADDING, SLOT_SPACING
from game.save.sizes import FEWEST_SLOTS
from tests.flash import Flash, PowerCut
from tests.handheld import everything
from tests.records import NAMES
from tests.save.boot import CHIPS, Boot, cuts_of, each_chip, reseal
from tools.specs import SPECS

FRESH = everything(Boot("pybadge"))


@each_chip
@pytest.mark.parametrize("offset", [512, 3584])
def test_a_cut_at_any_step_of_any_save_leaves_that_save_or_the_one_before(board, offset):
    flash, chance = Flash.of(SPECS[board], FEWEST_SLOTS, offset=offset), random.Random(offset)
    boot = Boot(board, flash)
    while boot.store.ring.sequence < 2 * FEWEST_SLOTS:
        before = everything(boot)
        with cuts_of(boot.flash, board) as found:
            boot.play(chance, 2, ["junction"])
            boot.save()
        assert found and all(state in (before, everything(boot)) for state in found)
    assert everything(boot.again()) == everything(boot)
    assert boot.flash.directory_writes == 0


@each_chip
@pytest.mark.parametrize("slots", [8, 400], ids=["sharing", "apart"])
def test_a_cut_at_any_step_of_a_change_of_game_loses_nothing(board, slots):
    boot, sharing = Boot(board, slots=slots), False
    for name in NAMES[: 8 if slots == 8 else 2]:
        boot.deal(name, 3)
        boot.wander(20)
        boot.save()
    for name in NAMES[:2]:
        boot.wander(2)
        boot.save()
        before = everything(boot)
        with cuts_of(boot.flash, board) as found:
            assert boot.turn_to(name)
            boot.save()
        after = everything(boot)
        assert found and all(state in (before, after) for state in found)
        assert (after["packed"], after["stats"]) == (before["packed"], before["stats"])
        sharing |= len(boot.store.room_slots) < len(boot.rooms.slots)
    assert sharing == (slots == 8)


@each_chip
def test_play_carries_on_through_hundreds_of_cuts(board):
    boot, chance = Boot(board, slots=8), random.Random(5)
    for _ in range(120):
        countdown, left = [chance.randrange(40)], []

        def cut(torn, countdown=countdown, left=left):
            countdown[0] -= 1
            if countdown[0] < 0:
                left.append(torn())
                raise PowerCut

        boot.flash.before_step = cut
        with pytest.raises(PowerCut):
            while True:
                saved = everything(boot)
                boot.play(chance, games=NAMES[:5])
                boot.save()
        wanted = everything(boot)
        boot = Boot(board, left[0])
        assert not boot.notice and everything(boot) in (saved, wanted)
    assert boot.progress.deal.name and boot.flash.neighbours_intact()


def saved_once(board):
    boot, chance = Boot(board), random.Random(2)
    boot.play(chance, games=["klondike"])
    boot.save()
    return boot, chance, everything(boot)


@each_chip
@pytest.mark.parametrize("new_deal_one_in", [1, 1000], ids=["page", "journal"])
def test_damage_to_any_byte_of_a_record_falls_back_to_the_one_before(board, new_deal_one_in):
    boot, chance, first = saved_once(board)
    area, start = "nvm", boot.store.nvm_end
    boot.play(chance, new_deal_one_in, ["klondike"])
    boot.save()
    end = boot.store.nvm_end
    if end == start:
        area, start = "drive", boot.flash.offset + PADDING + SLOT_SPACING
        end = start + struct.unpack_from(ring.HEADER, boot.flash.areas[area], start)[3]
    assert everything(boot.again()) == everything(boot) != first
    for at in range(start, end):
        flash = boot.flash.clone()
        flash.areas[area][at] ^= chance.randint(1, 255)
        damaged = Boot(board, flash)
        assert (everything(damaged), damaged.notice) == (first, FINE), at


def test_a_damaged_room_gives_way_to_an_older_copy_and_else_the_player_is_told():
    boot = Boot("pybadge")
    boot.deal("klondike", 1)
    for _ in range(2):
        boot.wander(1)
        boot.save()
    boot.deal("golf", 1)
    boot.save()
    for slot, outcome, moves in ((1, FINE, 1), (0, GAME_DAMAGED, None)):
        boot.flash.areas["drive"][boot.flash.offset + PADDING + slot * SLOT_SPACING + 40] ^= 1
        again = boot.again()
        assert again.rooms.turn_to("klondike") == outcome
        assert (again.progress.deal.session.moves if again.progress.deal.name else None) == moves
        assert again.turn_to("golf")


@each_chip
def test_foreign_bytes_give_a_fresh_start_with_a_notice_and_saving_goes_on(board):
    flash = Flash.of(SPECS[board], 8)
    assert Boot(board, flash).notice == FINE
    flash.areas["nvm"][:] = random.Random(1).randbytes(len(flash.areas["nvm"]) - 7) + b"PPat\1\0\0"
    boot = Boot(board, flash)
    assert (boot.notice, everything(boot)) == (DAMAGED, FRESH)
    for seed in range(2):
        boot.play(random.Random(seed))
        boot.save()
    again = boot.again()
    assert (again.notice, everything(again)) == (FINE, everything(boot))


@pytest.mark.parametrize("kept", range(1, HEADER_SIZE + 1))
def test_a_torn_header_is_not_taken_for_a_newer_version(kept):
    boot, _, first = saved_once(CHIPS["rp2"])
    drive, start = boot.flash.areas["drive"], boot.flash.offset + PADDING
    torn = drive[start : start + kept].ljust(ring.CAPACITY, b"\xff")
    drive[start + SLOT_SPACING : start + SLOT_SPACING + len(torn)] = torn
    again = boot.again()
    assert (again.notice, everything(again)) == (FINE, first)


def test_a_truncated_file_is_read_as_far_as_it_goes():
    boot, chance, first = saved_once("pybadge")
    boot.play(chance, games=["klondike"])
    boot.save()
    for length, state in ((PADDING + SLOT_SPACING + 60, first), (PADDING + 60, FRESH)):
        flash = boot.flash.clone()
        flash.length = length
        assert everything(Boot("pybadge", flash)) == state
    assert Boot("pybadge", flash).notice == DAMAGED


@each_chip
def test_a_save_file_of_no_length_gets_a_notice(board):
    flash = Flash.of(SPECS[board], 8)
    flash.length = 0
    assert Boot(board, flash).notice == DAMAGED


def test_a_newer_versions_record_is_never_overwritten():
    boot, chance, _ = saved_once("pybadge")
    reseal(boot.flash, lambda body: body.__setitem__(4, ring.VERSION + 1))
    newer = boot.again()
    assert (newer.notice, newer.rooms.turn_to("golf")) == (NEWER, NEWER)
    newer.progress.choose(0, 1)
    newer.save()
    newer.store.finish(newer.progress)
    assert newer.flash.areas == boot.flash.areas
