"""Saving against models of each chip's flash: cuts and damage."""

import random
import struct

import pytest

from game.progress.options import read_options
from game.progress.packed import HEADER_SIZE
from game.progress.progress import Progress
from game.save import record
from game.save.loader import DAMAGED, LOADED, NEWER
from game.save.ring import PADDING, SLOT_SPACING
from game.save.store import OFF
from tests.flash import Flash, PowerCut
from tests.handheld import everything
from tests.save.boot import CHIPS, Boot, each_chip, reseal
from tools.specs import SPECS

FRESH = everything(Progress()) | {"options": bytes(read_options())}


@each_chip
@pytest.mark.parametrize("offset", [512, 3584])
def test_a_cut_at_any_step_of_any_save_leaves_that_save_or_the_one_before(board, offset):
    boot, chance = Boot(board, Flash.of(SPECS[board], 3, offset=offset)), random.Random(offset)
    saved = FRESH

    def check(torn):
        flash = torn()
        assert everything(Boot(board, flash).progress) in (saved, everything(boot.progress))
        assert flash.neighbours_intact()

    boot.flash.before_step = check
    while max(boot.flash.erases[key] for key in [*boot.flash.erases, 0] if key != ("nvm", 0)) < 3:
        boot.play(chance, 2)
        boot.save()
        saved = everything(boot.progress)
    assert everything(boot.again().progress) == saved
    assert boot.flash.directory_writes == 0


@each_chip
def test_play_carries_on_through_hundreds_of_cuts(board):
    boot, chance = Boot(board), random.Random(5)
    for _ in range(250):
        countdown, left = [chance.randrange(25)], []

        def cut(torn, countdown=countdown, left=left):
            countdown[0] -= 1
            if countdown[0] < 0:
                left.append(torn())
                raise PowerCut

        boot.flash.before_step = cut
        with pytest.raises(PowerCut):
            while True:
                saved = everything(boot.progress)
                boot.play(chance)
                boot.save()
        wanted = everything(boot.progress)
        boot = Boot(board, left[0])
        assert everything(boot.progress) in (saved, wanted)
    assert boot.progress.deal.name and boot.flash.neighbours_intact()


def saved_once(board):
    boot, chance = Boot(board), random.Random(2)
    boot.play(chance)
    boot.save()
    return boot, chance, everything(boot.progress)


@each_chip
@pytest.mark.parametrize("new_deal_one_in", [1, 1000], ids=["snapshot", "journal"])
def test_damage_to_any_byte_of_a_record_falls_back_to_the_one_before(board, new_deal_one_in):
    boot, chance, first = saved_once(board)
    start = boot.store.nvm_end
    boot.play(chance, new_deal_one_in)
    boot.save()
    if boot.flash.chip == "rp2":
        area, end = "nvm", boot.store.nvm_end
    else:
        area, start = "drive", boot.flash.offset + PADDING + SLOT_SPACING
        end = start + struct.unpack_from(record.HEADER, boot.flash.areas[area], start)[3]
    assert everything(boot.again().progress) == everything(boot.progress) != first
    for at in range(start, end):
        flash = boot.flash.clone()
        flash.areas[area][at] ^= chance.randint(1, 255)
        damaged = Boot(board, flash)
        assert (everything(damaged.progress), damaged.notice) == (first, LOADED), at


@each_chip
def test_foreign_bytes_give_a_fresh_start_with_a_notice_and_saving_goes_on(board):
    flash = Flash.of(SPECS[board], 4)
    assert Boot(board, flash).notice == LOADED
    flash.areas["nvm"][:] = random.Random(1).randbytes(len(flash.areas["nvm"]) - 7) + b"PPat\1\0\0"
    boot = Boot(board, flash)
    assert (boot.notice, everything(boot.progress)) == (DAMAGED, FRESH)
    boot.play(random.Random(1))
    boot.save()
    again = boot.again()
    assert (again.notice, everything(again.progress)) == (LOADED, everything(boot.progress))


@pytest.mark.parametrize("kept", range(1, HEADER_SIZE + 1))
def test_a_torn_header_is_not_taken_for_a_newer_version(kept):
    boot, _, first = saved_once(CHIPS["rp2"])
    nvm, end = boot.flash.areas["nvm"], boot.store.nvm_end
    nvm[end : end + kept] = nvm[:kept]
    again = boot.again()
    assert (again.notice, everything(again.progress)) == (LOADED, first)


def test_a_truncated_file_is_read_as_far_as_it_goes():
    boot, chance, first = saved_once("pybadge")
    boot.play(chance)
    boot.save()
    for length, state in ((PADDING + SLOT_SPACING + 60, first), (PADDING + 60, FRESH)):
        flash = boot.flash.clone()
        flash.length = length
        assert everything(Boot("pybadge", flash).progress) == state
    assert Boot("pybadge", flash).notice == DAMAGED


@each_chip
def test_a_save_file_of_no_length_gets_a_notice(board):
    flash = Flash.of(SPECS[board], 4)
    flash.length = 0
    assert Boot(board, flash).notice == DAMAGED


def test_a_newer_versions_record_is_never_overwritten():
    boot, chance, _ = saved_once("pybadge")
    reseal(boot.flash, lambda body: body.__setitem__(4, record.VERSION + 1))
    newer = boot.again()
    for _ in range(20):
        newer.play(chance)
        newer.save()
    newer.store.close(newer.progress)
    assert (newer.notice, newer.store.mode) == (NEWER, OFF)
    assert newer.flash.areas == boot.flash.areas
