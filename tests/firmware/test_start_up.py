"""Start-up, memory and how soon screens open, on real firmware."""

import re
from typing import NamedTuple

import pytest

from tests.firmware.badge import saved_game
from tools.arguments import MEASURED_NAMES
from tools.bench.times import times_of


class Limits(NamedTuple):
    most_ms: dict[str, int]  # by the names that `patience bench --firmware` prints
    other_ms: int
    free_bytes: int  # at a table, with the coach loaded


_QUICK = dict.fromkeys(("options", "statistics", "title", "help"), 250)
PYBADGE = Limits(
    {"start": 650, "menu": 95, "back": 95, "cursor": 8, "move": 12, "change": 600, **_QUICK},
    300,
    30_000,
)
LIMITS = {
    "pybadge": PYBADGE,
    "pygamer": PYBADGE,
    "seeeduino_wio_terminal": Limits({"start": 1100, "menu": 320, "back": 320}, 680, 12_000),
}
# The aims that a PyBadge misses, with the worst that was measured. Anything beyond these fails.
_LOADING = dict.fromkeys(("options", "statistics", "help", "title", "table"), 360)
REACHED = Limits(
    {**PYBADGE.most_ms, **_LOADING, "start": 790, "menu": 110, "back": 100},
    460,
    24_000,
)
# The game naps when it has nothing to do. Its few hundred bytes count against the game.
FREE_MEMORY_REPORTER = """\
import gc, sys, time as real_time
class time:
    naps = 0
    def sleep(seconds):
        time.naps += 1
        if time.naps % 100 == 0:
            gc.collect()
            print("napping with", gc.mem_free())
        real_time.sleep(seconds)
sys.modules["time"] = time
"""


def test_a_new_board_is_soon_ready(switch_on, board):
    badge = switch_on()
    assert badge.ready["game"] == "none" and badge.ready["ms"] <= LIMITS[board].most_ms["start"]
    first = badge.totals()["erases"]  # the firmware's, for boot_out.txt
    badge.restart()
    assert badge.totals()["erases"] == first <= 4  # the installer has made the save file


@pytest.mark.parametrize("game", MEASURED_NAMES)
def test_every_screen_comes_soon(firmware_file, board, game):
    times, limits = times_of(firmware_file, game), LIMITS[board]
    print(board, game, times)
    assert limits.most_ms.keys() <= times.keys()
    assert not _beyond(times, REACHED if limits is PYBADGE else limits)
    if missed := _beyond(times, limits):
        pytest.xfail(f"slower than the aim: {missed}")


def _beyond(times, limits):
    return {n: ms for n, ms in times.items() if ms > limits.most_ms.get(n, limits.other_ms)}


@pytest.mark.parametrize("game", MEASURED_NAMES)
def test_a_table_with_its_coach_has_memory_to_spare(switch_on, board, game):
    badge = switch_on(saved_game(game, 7), FREE_MEMORY_REPORTER)
    badge.do("press down")
    assert badge.rest(10_000)  # the hint has come
    badge.lines.clear()
    badge.do("wait 500")
    free = min(int(re.fullmatch(r"napping with (\d+)", row["serial"])[1]) for row in badge.lines)
    print(board, game, "free:", free)
    assert free >= min(REACHED.free_bytes, LIMITS[board].free_bytes)
    if free < LIMITS[board].free_bytes:
        pytest.xfail(f"less than the aim: {free}")
