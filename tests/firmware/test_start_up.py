"""Start-up, memory and how soon screens open, on real firmware."""

import re
from typing import NamedTuple

import pytest

from tests.firmware.badge import saved_game
from tests.firmware.planning import Plan
from tools.arguments import GAME_NAMES


class Limits(NamedTuple):
    start_ms: int
    menu_ms: int
    back_ms: int
    screen_ms: int
    deal_ms: int
    free_bytes: int  # at a table, with the coach loaded


# What has been reached, with a little to spare. `AIMS` has the two figures that fall short.
PYBADGE = Limits(850, 130, 130, 480, 500, 30_000)
LIMITS = {
    "pybadge": PYBADGE,
    "pygamer": PYBADGE,
    "seeeduino_wio_terminal": Limits(1200, 350, 350, 700, 750, 16_000),
}
AIMS = PYBADGE._replace(start_ms=750, screen_ms=350)
SAVED_MS = 2000  # so that no save falls within a measurement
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


def follow(badge, route):
    """How long the last press takes to bring its screen."""
    for button in route[:-1]:
        badge.tap(button, 60)
        badge.rest(SAVED_MS)
    return badge.open_screen(route[-1])


def test_a_new_board_is_soon_ready(switch_on, board):
    badge = switch_on()
    assert badge.ready["game"] == "none" and badge.ready["ms"] <= LIMITS[board].start_ms
    assert badge.totals()["erases"] == 0  # the installer has made the save file


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_resumed_game_is_soon_ready_and_its_menu_comes_and_goes_quickly(switch_on, board, game):
    badge, limits = switch_on(saved_game(game, 7)), LIMITS[board]
    assert (badge.ready["game"], badge.ready["deal"]) == (game, 7)
    badge.wait(800)  # for the coach and the menu's code to load
    badge.rest(SAVED_MS)
    times = round(badge.ready["ms"]), badge.open_screen("start"), badge.open_screen("b")
    print(board, game, "start, menu and back:", times)
    assert all(ms <= most for ms, most in zip(times, limits[:3], strict=True)), (times, limits)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_table_with_its_coach_has_memory_to_spare(switch_on, board, game):
    badge = switch_on(saved_game(game, 7), FREE_MEMORY_REPORTER)
    badge.do("press down")
    assert badge.rest(10_000)  # the hint has come
    badge.do("wait 500")  # for the words of its reason to be unloaded
    badge.lines.clear()
    badge.do("wait 500")
    free = min(int(re.fullmatch(r"napping with (\d+)", row["serial"])[1]) for row in badge.lines)
    print(board, game, "free:", free)
    assert free >= LIMITS[board].free_bytes


def times_of_screens(switch_on, board):
    plan = Plan(board, saved_game("klondike", 7))
    badge, times = switch_on(plan.save), {}
    for screen, route in plan.routes_to_screens().items():
        times[screen] = follow(badge, route)
        back = plan.press(*route).route_to_table("klondike")
        plan.press(*back)
        for button in back:
            badge.do(f"tap {button}")
            badge.rest(SAVED_MS)
    print(board, times)
    return times


@pytest.mark.xfail(reason="not reached yet: see docs/performance.md")
def test_a_pybadge_meets_the_aims_for_starting_and_for_other_screens(switch_on, board):
    if board != "pybadge":
        pytest.skip("the aims are for a PyBadge")
    assert switch_on(saved_game("klondike", 7)).ready["ms"] <= AIMS.start_ms
    assert max(times_of_screens(switch_on, board).values()) <= AIMS.screen_ms


def test_every_other_screen_opens_soon(switch_on, board):
    times = times_of_screens(switch_on, board)
    assert {"options", "statistics", "help", "picker", "lesson"} <= times.keys()
    assert max(times.values()) <= LIMITS[board].screen_ms, times


@pytest.mark.parametrize("game", ["klondike", "junction"])
def test_a_new_deal_comes_soon(switch_on, board, game):
    plan = Plan(board, saved_game(game, 7))
    badge = switch_on(plan.save)
    ms = follow(badge, plan.route_to_new_deal())
    print(board, game, "deal:", ms)
    badge.do(f"wait {SAVED_MS}")
    assert badge.saved_state()["deal"] != 7 and ms <= LIMITS[board].deal_ms
