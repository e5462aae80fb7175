"""How long a second chance takes. Run with -s to see the figures."""

import json

import pytest

from tests.firmware.badge import command, presses, simulate
from tests.firmware.planning import Plan
from tests.firmware.test_tours import follow
from tests.rescue.test_rescue import LOST, LOST_NAMES, begun, finished, session_of

LONGEST_MEDIAN_MS = {"junction": 45_000}
USUAL_MEDIAN_MS = 15_000


@pytest.mark.parametrize("name", LOST_NAMES)
def test_the_median_search_is_quick(switch_on, board, name, tmp_path):
    """Work is counted, so a desktop can tell which lost game takes the median amount."""
    if board != "pybadge":
        pytest.skip("the limits are a PyBadge's")
    rescues = [(finished(begun(session_of(r))), r) for r in LOST if r["game"] == name]
    rescue, record = sorted(rescues, key=lambda pair: pair[0].slices)[len(rescues) // 2]
    (tmp_path / "record").write_text(json.dumps(record))
    buttons = " ".join(command("presses", str(tmp_path / "record"))[0]["buttons"])
    plan = Plan(board, simulate(presses(buttons), "--game", name, "--deal", str(record["deal"]))[1])
    if plan.think(1000).screen == "table":
        plan.press("start").think(1000)
    plan.pick(b"Second chance")
    if plan.screen == "confirm":
        plan.pick(b"Yes")
    asked = plan.steps.pop()
    badge = switch_on(plan.save)
    follow(badge, plan, tmp_path)
    began_ms = badge.ms
    badge.tap(asked.button, 50)
    assert badge.rest(LONGEST_MEDIAN_MS.get(name, USUAL_MEDIAN_MS))
    print(f"{name}: {(badge.ms - began_ms) / 1000:.1f} s for {rescue.slices} slices")
    badge.do("wait 3000")  # for the save
    assert len(badge.saved_state()["moves"]) == rescue.kept
