"""Every game and screen on real firmware, with the least memory of any listed board."""

import pytest

from tests.firmware.badge import saved_game
from tests.firmware.test_tours import FIRST_SEED, TOURED, TOURS, follow
from tests.tour import tour
from tools.arguments import GAME_NAMES
from tools.bench.plan import planning
from tools.sheets import SOURCES

ONLY_THE_CLOCK = 0.003  # of the pixels; a hint that had no room for its words differs by more


@pytest.mark.parametrize("seed", range(FIRST_SEED, FIRST_SEED + TOURS))
def test_a_tour_of_all_the_games_ends_without_a_fault(starved, board, seed, tmp_path):
    with tour(board, seed, names=GAME_NAMES) as plan:
        ended = plan.machine.state()
    badge = starved(plan.save)
    seen = follow(badge, plan, tmp_path)
    assert {game for screen, game in seen if screen == "table"} == set(GAME_NAMES)
    assert {screen for screen, _ in seen} >= TOURED
    assert badge.saved_state()["game"] == ended["game"]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_game_resumes_and_its_hints_have_their_reasons(starved, board, game, tmp_path):
    with planning(board, saved_game(game, 7)) as plan:
        plan.press("down").think().look().press("down").think().look()
        plan.press("a").think().press("down").think().look()
    follow(starved(plan.save), plan, tmp_path, ONLY_THE_CLOCK)


def test_the_largest_game_resumes_beside_an_owners_sheets(starved):
    sheets = {f"sheets/own-{path.name}": path.read_bytes() for path in SOURCES.glob("[c-g]*.toml")}
    badge = starved(saved_game("gypsy"), **sheets)
    badge.do("press down", "wait 3000", "press a", "wait 2000")
    assert len(sheets) > 3 and len(badge.saved_state()["moves"]) > 2


def test_the_notice_and_the_check_screen_fit(starved, board, tmp_path):
    with planning(board, b"\x55" * len(saved_game("klondike"))) as plan:
        plan.look().press("a").look().press("a", "b").think().open("check").think(1000)
    badge = starved(plan.save)
    assert {screen for screen, _ in follow(badge, plan, tmp_path)} == {"notice", "title"}
    assert any("save=ok" in row["serial"] for row in badge.lines)
