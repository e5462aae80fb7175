"""How long a second chance takes, and that it fits in memory. Run with -s to see the times."""

import contextlib

import pytest

from tests.firmware.test_tours import BALLAST, follow
from tests.records import moves_of
from tests.second_chance.test_rounds import LOST, LOST_NAMES, begun, finished, session_of
from tools.bench.plan import TAP_MS, Played, planning, save_with

LONGEST_MEDIAN_MS = {"junction": 45_000}
USUAL_MEDIAN_MS = 15_000


@contextlib.contextmanager
def plan_to_ask(board, record):
    """From a save of the lost game. The last step is the press that begins the search."""
    lost = Played(record["game"], record["deal"], lambda _: moves_of(record))
    with planning(board, save_with(board, lost)) as plan:
        if plan.think(1000).screen == "table":
            plan.press("start").think(1000)
        plan.pick("Second chance")
        yield plan.pick("Yes") if plan.screen == "confirm" else plan


@pytest.mark.parametrize("name", LOST_NAMES)
def test_the_median_search_is_quick(switch_on, board, name, tmp_path):
    """Work is counted, so a desktop can tell which lost game takes the median amount."""
    if board != "pybadge":
        pytest.skip("the limits are a PyBadge's")
    second_chances = [(finished(begun(session_of(r))), r) for r in LOST if r["game"] == name]
    second_chance, record = sorted(second_chances, key=lambda pair: pair[0].slices)[
        len(second_chances) // 2
    ]
    with plan_to_ask(board, record) as plan:
        asked = plan.steps.pop()
    badge = switch_on(plan.save)
    follow(badge, plan, tmp_path)
    began_ms = badge.ms
    badge.tap(asked.button, TAP_MS)
    assert badge.rest(LONGEST_MEDIAN_MS.get(name, USUAL_MEDIAN_MS))
    print(f"{name}: {(badge.ms - began_ms) / 1000:.1f} s for {second_chance.slices} slices")
    badge.do("wait 3000")  # for the save
    assert len(badge.saved_state()["moves"]) == second_chance.kept


@pytest.mark.parametrize("number", range(3))
def test_the_largest_search_and_its_result_fit_beside_ballast(switch_on, board, number, tmp_path):
    record = [record for record in LOST if record["game"] == "klondike-3"][number]
    with plan_to_ask(board, record) as plan:
        plan.search().look()
    badge = switch_on(plan.save, BALLAST)
    assert follow(badge, plan, tmp_path) == {("rescued", "klondike-3")}
    assert len(badge.saved_state()["moves"]) == record["keepable"]
