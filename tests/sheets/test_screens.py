"""Any sheet's table can be shown and played by the buttons, on every size of screen."""

import random

import pytest

from game.ui import routes
from game.ui.lookups import for_watching
from game.ui.requests import Open, Resume
from tests.handheld import BOARDS, Handheld
from tests.records import load, position
from tests.sheets.inventing import invent
from tests.sheets.test_invented import TIMES
from tools.sheets import files_in, use_sheets

BUTTONS = ["left", "right", "right", "a", "a", "a", "b", "up", "down", "select"]


@pytest.mark.parametrize("seed", range(len(BOARDS) * TIMES))
def test_an_invented_game_stands_any_presses_and_a_power_cut(seed, tmp_path):
    chance = random.Random(seed)
    text = invent(chance)
    (tmp_path / "sheets").mkdir()
    (tmp_path / "sheets/mine.toml").write_text(text)
    board = list(BOARDS.values())[seed % len(BOARDS)]
    handheld = Handheld("mine", board=board, sheets=files_in(tmp_path))
    buttons = [button for button in BUTTONS if button in handheld.spec.buttons]
    try:
        for _ in range(60):
            if handheld.showing != "table":
                return
            handheld.tap(chance.choice(buttons))
        handheld.wait(4000)
        left = position(handheld.session.table)
        if handheld.showing == "table" and handheld.session.table.has_move():
            handheld.cut()
            assert position(handheld.session.table) == left, text
            handheld.pick("Rules and controls")
            assert handheld.showing == "help", text
    finally:
        use_sheets(())


@pytest.mark.slow
@pytest.mark.parametrize("name", ["canfield", "scorpion", "seahaven"])
def test_a_win_is_played_by_the_buttons(name):
    handheld = Handheld(board=BOARDS["160x128"])
    handheld.play_record(next(won for won in load("sheet-wins.jsonl") if won["game"] == name))
    assert handheld.session.table.is_won() and handheld.deal.medal


def test_a_sheets_game_has_a_fresh_table_to_show_its_win_on_and_a_second_chance():
    handheld = Handheld("canfield", 7)
    dealt = position(handheld.session.table)
    handheld.press("b")
    session, *_ = for_watching(handheld.app.navigator.context)
    assert position(session.table) == dealt != position(handheld.session.table)


@pytest.mark.slow
def test_a_sheets_game_has_every_screen_and_a_second_chance_that_wins():
    handheld = Handheld("canfield", 6)
    handheld.make(*["d"] * 3)
    for route in (routes.STATISTICS_MENU, routes.HELP, routes.WATCH):
        handheld.go(Open(route))
        handheld.wait(300)
        assert handheld.showing == route.name
        handheld.go(Resume())
    handheld.go(Open(routes.GAME_MENU, "yukon"))
    handheld.keys("a a")  # Learn to play, and its next page
    assert handheld.showing == "help" and "Any face-up card moves" in handheld.page_text()
    handheld.go(Resume())
    assert handheld.deal.name == "canfield"
    handheld.go(Open(routes.SECOND_CHANCE))
    while handheld.showing == "searching":
        handheld.wait(1000)
    assert handheld.showing == "rescued"
    handheld.wait(2000)
    handheld.press("a")
    assert all(map(handheld.progress.act, list(handheld.deal.line)))
    assert handheld.session.table.is_won()
