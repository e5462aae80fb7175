"""Every game and every screen, on real firmware that has less memory than it should."""

import os
from dataclasses import replace

import pytest
from PIL import ImageChops

from tests.firmware.badge import ballast, saved_game
from tests.tour import SCREENS, tour
from tools.arguments import MEASURED_NAMES
from tools.bench.plan import TAP_MS, Look, Tap, Think, planning
from tools.specs import SPECS

FIRST_SEED = int(os.environ.get("PATIENCE_TOUR_SEED", "1"))
TOURS = int(os.environ.get("PATIENCE_TOURS", "1"))
MOST_BALLAST = 12_000
LARGE_ART_BALLAST = 5000  # with more, a Wio Terminal draws the small art
MOST_NAMES = 500
MOST_UNLIKE = 0.01  # of the pixels, which allows for the clock and a deal's number
ANSWER_MS = 300
LONGEST_WAIT_MS = 5000
GLANCE_MS = 20
TOURED = SCREENS - {"notice", "computer", "full", "searching", "check", "celebration"}


def unlikeness(badge, picture):
    difference = ImageChops.difference(badge.machine.panel.picture(), picture).convert("L")
    return 1 - difference.histogram()[0] / (picture.width * picture.height)


def follow(badge, plan, out, most_unlike=MOST_UNLIKE):
    """Returns each screen that the board was seen to show, with its game."""
    seen = set()
    for step in plan.steps:
        match step:
            case Tap(button, patient):
                badge.tap(button, TAP_MS)
                badge.rest(ANSWER_MS if patient else 0)
            case Think(ms, most_ms):
                badge.wait(ms)
                badge.rest(most_ms)
            case Look(screen, game, picture):
                end_ms = badge.ms + LONGEST_WAIT_MS
                while unlikeness(badge, picture) > most_unlike:
                    badge.do(f"wait {GLANCE_MS}")
                    if badge.ms > end_ms:
                        picture.save(out / "expected.png")
                        badge.do("shot shown")
                        pytest.fail(f"the board did not show {screen} in {game}; see {out}")
                seen.add((screen, game))
        badge.check()
    badge.do("wait 2000")  # for the last save
    assert badge.totals()["spare_erases"] == 0
    return seen


@pytest.mark.parametrize("seed", range(FIRST_SEED, FIRST_SEED + TOURS))
@pytest.mark.parametrize("size", [LARGE_ART_BALLAST, MOST_BALLAST])
def test_a_tour_of_every_game_and_screen_ends_without_a_fault(
    switch_on, board, size, seed, tmp_path, monkeypatch
):
    spec = SPECS[board]
    monkeypatch.setitem(SPECS, board, replace(spec, free_bytes=spec.free_bytes - size))
    with tour(board, seed) as plan:
        ended = plan.machine.state()
    badge = switch_on(plan.save, ballast(size))
    seen = follow(badge, plan, tmp_path)
    print(f"{len(plan.steps)} steps in {badge.ms / 1000:.0f} emulated s; {badge.names()} names")
    assert {game for screen, game in seen if screen == "table"} == set(MEASURED_NAMES)
    assert {screen for screen, _ in seen} >= TOURED
    dealt = badge.saved_state()
    assert (dealt["game"], dealt["moves"]) == (ended["game"], [])
    assert 0 < badge.names() <= MOST_NAMES


def test_a_ruined_save_leads_by_way_of_the_notice_to_a_new_game(switch_on, board, tmp_path):
    with planning(board, b"\x55" * len(saved_game("klondike"))) as plan:
        plan.look().press("a").look().press("a", "b").think()
    badge = switch_on(plan.save, ballast(LARGE_ART_BALLAST))
    assert {screen for screen, _ in follow(badge, plan, tmp_path)} == {"notice", "title"}
    assert badge.saved_state()["moves"]
