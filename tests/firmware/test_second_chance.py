"""How long a second chance takes, and that it fits in memory. Run with -s to see the times."""

import contextlib

import pytest

from tests.firmware.badge import ballast
from tests.firmware.test_tours import LARGE_ART_BALLAST, follow
from tests.records import moves_of
from tests.second_chance.test_rounds import LOST, LOST_BY_HINTS, begun, finished, session_of
from tools.bench.plan import TAP_MS, Played, planning, save_with

GAMES = LOST + [record for record in LOST_BY_HINTS if record["game"] in ("junction-8", "spider-2")]
LONGEST_MEDIAN_MS = {"junction": 45_000, "junction-8": 45_000, "spider-2": 45_000}
USUAL_MEDIAN_MS = 15_000
LONGEST_SEARCH_MS = 120_000


@contextlib.contextmanager
def plan_to_ask(board, record):
    """From a save of the lost game. The last step is the press that begins the search."""
    lost = Played(record["game"], record["deal"], lambda _: moves_of(record))
    with planning(board, save_with(board, lost)) as plan:
        if plan.think(1000).screen == "table":
            plan.press("start").think(1000)
        plan.pick("Second chance")
        yield plan.pick("Yes") if plan.screen == "confirm" else plan


@pytest.mark.parametrize("name", dict.fromkeys(record["game"] for record in GAMES))
def test_the_median_search_is_quick(switch_on, board, name, tmp_path):
    """Work is counted, so a desktop can tell which lost game takes the median amount."""
    if board != "pybadge":
        pytest.skip("the limits are a PyBadge's")
    second_chances = [(finished(begun(session_of(r))), r) for r in GAMES if r["game"] == name]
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


@pytest.mark.parametrize(
    ("name", "number"), [*(("klondike-3", n) for n in range(3)), ("junction", 1), ("spider-2", 1)]
)
def test_the_largest_searches_and_their_results_fit_beside_ballast(
    switch_on, board, name, number, tmp_path
):
    """With less room a beam is narrower, and may keep a little less."""
    record = [record for record in GAMES if record["game"] == name][number]
    with plan_to_ask(board, record) as plan:
        asked = plan.steps.pop()
    badge = switch_on(plan.save, ballast(LARGE_ART_BALLAST))
    follow(badge, plan, tmp_path)
    badge.tap(asked.button, TAP_MS)
    assert badge.rest(LONGEST_SEARCH_MS)
    badge.do("wait 3000")  # for the save
    share = 1 if name == "klondike-3" else 0.75
    assert share * record["keepable"] <= len(badge.saved_state()["moves"]) < len(record["moves"])
