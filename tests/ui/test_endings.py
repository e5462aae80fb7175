"""A press that was meant for play never acts on the screen that ends the game."""

import pytest

from game.catalogue import variant_named
from game.engine.session import Session
from tests.handheld import Handheld, everything
from tests.records import arrange
from tools.presses import BUTTON_NAMES, presses_for_game

BRISK_MS = 150


def lost_at_tripeaks():
    handheld = Handheld("tripeaks", 1)
    for _ in range(23):
        handheld.tap("b", BRISK_MS)
    return handheld


def just_lost():
    handheld = Handheld()
    handheld.lay(arrange("golf", ["9C 4C", "9S"], waste="5H", stock="KC"))
    handheld.tap("a", BRISK_MS)
    handheld.tap("b", 30)
    assert handheld.showing == "lost"
    return handheld


def just_won():
    handheld = Handheld("tripeaks", 1)
    for button in presses_for_game(Session(variant_named("tripeaks"), 1), handheld.proof()):
        handheld.tap(button, 30)
    assert handheld.showing == "celebration"
    return handheld


def test_a_spare_draw_does_not_dismiss_a_loss():
    handheld = Handheld("golf", 4)
    for _ in range(17):
        handheld.tap("b", BRISK_MS)
    assert (handheld.showing, handheld.session.moves) == ("lost", 16)


def test_spare_plays_do_not_choose_an_undo():
    handheld = lost_at_tripeaks()
    for _ in range(4):
        handheld.tap("a", BRISK_MS)
    assert (handheld.showing, handheld.session.redoable) == ("lost", 0)


def test_spare_plays_do_not_skip_a_win():
    handheld = just_won()
    for _ in range(3):
        handheld.tap("a", BRISK_MS)
    assert handheld.showing == "celebration"
    assert handheld.state()["stats"] == {"played": 1, "won": 1}


@pytest.mark.slow
@pytest.mark.parametrize("button", BUTTON_NAMES)
@pytest.mark.parametrize("ended", [just_lost, just_won])
def test_no_button_acts_while_the_presses_keep_coming(ended, button):
    handheld = ended()
    screen, before = handheld.screen, everything(handheld)
    for _ in range(10):
        handheld.tap(button, 450)
    assert handheld.screen is screen and getattr(screen, "chosen", 0) == 0
    assert everything(handheld) == before


def test_a_double_tap_that_ends_the_celebration_does_not_skip_the_summary():
    handheld = just_won()
    handheld.wait(1000)
    for _ in range(3):
        handheld.tap("a", BRISK_MS)
    assert (handheld.showing, handheld.state()["stats"]["played"]) == ("won", 1)


def test_a_deliberate_press_waits_under_a_second_and_the_prompt_shows_when():
    handheld = just_lost()
    assert "BACK" not in handheld.bar()
    handheld.wait(950)
    assert handheld.bar().endswith("B BACK")
    handheld.tap("b")
    assert handheld.showing == "table"


def test_a_scripts_press_waits_until_it_will_be_heard():
    handheld = just_lost()
    handheld.press("select")
    assert (handheld.showing, handheld.session.moves) == ("table", 1)


def test_a_dead_table_shows_that_it_is_dead_whatever_is_pressed():
    handheld = just_lost()
    for button in ("b", "left", "right", "a", "up", "down", "b"):
        handheld.press(button)
        assert handheld.showing == "table" and handheld.bar().startswith("NO MOVES LEFT")
    handheld.rebuild()
    assert handheld.bar().startswith("NO MOVES LEFT")
