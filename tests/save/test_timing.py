"""When the store saves, and what that wears out."""

import random

import pytest

from game.save.ring import PADDING
from game.save.sizes import LASTING, SLOTS
from game.save.store import INTERVAL_MS
from tests.flash import BLOCK, Flash
from tests.handheld import everything
from tests.records import NAMES
from tests.save.boot import CHIPS, Boot, each_chip
from tools.install.modules import description_of
from tools.specs import SPECS

TURN_MS = 100


def is_safe(boot):
    return everything(boot.again()) == everything(boot)


@each_chip
def test_a_ticking_clock_saves_once_in_thirty_seconds_and_a_move_within_two(board):
    boot = Boot(board)
    boot.play(random.Random(0))
    boot.save()
    saves = []
    for turn in range(1, 1000):
        boot.flash.before_step = lambda _torn, turn=turn: saves.append(turn * TURN_MS)
        boot.progress.deal.session.elapsed_ms += TURN_MS
        boot.tick(TURN_MS)
    assert sorted(set(saves)) == [30_000, 60_000, 90_000]
    for seed in range(3):
        boot.play(random.Random(seed))
        boot.tick(1500)
        assert is_safe(boot)


@pytest.mark.parametrize("erased", [False, True])
def test_a_samd51_never_wears_its_spare_block_however_the_heap_grows(erased):
    flash = Flash.of(SPECS["pybadge"], 8)
    if erased:  # as new flash is
        start = flash.offset + PADDING
        flash.areas["drive"][start : start + BLOCK] = b"\xff" * BLOCK
    boot = Boot("pybadge", flash)
    assert not boot.notice
    for turn in range(20):
        boot.firmware.ram.grow_heap()
        boot.play(random.Random(turn))
        boot.save()
    assert is_safe(boot) and not flash.erases["spare", 0]


@pytest.mark.parametrize(("gap", "erases"), [(BLOCK, 1), (BLOCK - 1, 2), (1024, 4), (0, 8)])
def test_an_rp2_short_of_memory_erases_nvm_in_the_largest_pieces_that_fit(gap, erases):
    class Size(int):
        def __rmul__(self, byte):
            if self > gap:
                raise MemoryError
            return byte * int(self)

        def __floordiv__(self, divisor):
            return Size(int(self) // divisor)

    boot = Boot(CHIPS["rp2"])
    boot.flash.areas["nvm"][:] = bytes(BLOCK)
    boot.hardware.drive.erase(Size(BLOCK), memoryview(bytearray(512)))
    assert boot.flash.areas["nvm"] == b"\xff" * BLOCK and boot.flash.erases["nvm", 0] == erases


def wear_in_an_hour(board, slots, moves):
    """The most erases of any one block, with so many moves made in every game."""
    boot, chance, worst = Boot(board, slots=slots), random.Random(4), {}
    for name in NAMES:
        boot.deal(name, 3)
        boot.wander(moves)
    boot.flash.erases.clear()
    for _ in range(3_600_000 // INTERVAL_MS):  # two moves a second, a new deal every four minutes
        boot.play(chance, 160, NAMES)
        boot.save()
    for (area, _), count in boot.flash.erases.items():
        worst[area] = max(worst.get(area, 0), count)
    return worst


# docs/saving.md quotes these.
WEAR = {"samd51": {"drive": 17}, "rp2": {"drive": 1, "nvm": 9}, "esp32": {"drive": 7}}


@pytest.mark.slow
@pytest.mark.parametrize("chip", CHIPS)
def test_wear_in_an_hour_of_fast_play(chip):
    wear = wear_in_an_hour(CHIPS[chip], SLOTS[description_of(CHIPS[chip]).chip], 600)
    assert wear.keys() == WEAR[chip].keys() and all(wear[at] <= WEAR[chip][at] for at in wear)


@pytest.mark.slow
@each_chip
def test_the_shortest_file_that_is_meant_to_last_does_so_for_ten_years(board):
    wear = wear_in_an_hour(board, LASTING[description_of(board).chip], 120)
    print(board, wear)
    assert max(wear.values()) * 3653 < 100_000
