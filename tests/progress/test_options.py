"""The options, the timer and the backlight, through the buttons."""

import pytest

from game.boards.power import DIM_AFTER_MS, SLEEP_AFTER_MS
from game.progress import options
from tests.handheld import Handheld, everything


def test_every_option_is_set_on_the_device_and_kept():
    handheld = Handheld("golf")
    handheld.set_option("King joins ace")  # the one that Klondike is not offered
    handheld.start("klondike")
    handheld.pick("Options")
    for _ in handheld.labels():
        handheld.keys("right down")
    assert all(handheld.progress.options[each.place] != each.usual for each in options.OPTIONS)
    handheld.wait(2000)
    before = everything(handheld)
    handheld.cut()
    assert everything(handheld) == before
    handheld.press("a")  # the buttons are swapped now
    assert handheld.state()["moves"][0] == "d" and "A DRAW" in handheld.bar()


@pytest.mark.parametrize("label", ["Felt", "Card back", "Four colours"])
def test_the_options_show_each_look_as_it_is_chosen(label):
    handheld = Handheld("klondike", drawing=True)
    handheld.pick("Options")
    handheld.point_at(label)
    values, looks = set(), set()
    for _ in range(4):
        handheld.press("right")
        values.add(handheld.screen.items[handheld.screen.chosen][0])
        looks.add(handheld.picture().crop((0, 0, 160, 26)).tobytes())
    assert len(looks) == len(values) > 1


def test_each_loudness_is_heard_as_it_is_chosen():
    handheld = Handheld("klondike", board="pimoroni_picosystem")
    handheld.pick("Options")
    handheld.point_at("Sound")
    heard = []
    for _ in range(4):
        handheld.tap("right", 30)
        heard.append((handheld.progress.options[options.VOLUME], bool(handheld.app.sound.tune)))
        handheld.wait(300)
    assert sorted(heard) == [(0, False), (1, True), (2, True), (3, True)]


def test_a_rule_applies_from_the_next_deal_and_says_so():
    handheld = Handheld()
    handheld.press("a")
    assert handheld.deal.starred and "★" in handheld.bar()
    handheld.pick("Options", "Passes")
    assert "NEXT DEAL" in handheld.page_text()
    handheld.press("start")
    handheld.pick("Restart this deal")
    assert handheld.session.table.variant.passes == 0
    handheld.pick("New deal")
    assert handheld.session.table.variant.passes == 3
    assert not handheld.deal.starred and "★" not in handheld.bar()


def test_score_and_timer_show_and_hide():
    handheld = Handheld("klondike")
    handheld.make("6f")
    handheld.wait(2000)
    assert " 15 " in handheld.bar() and "0:02" in handheld.bar()
    handheld.set_option("Scoring")
    handheld.pick("New deal", "Yes")
    handheld.choose("klondike", 1)
    handheld.make("6f")
    handheld.wait(500)
    assert "-$47" in handheld.bar()
    handheld.set_option("Scoring")
    handheld.set_option("Clock")
    assert not any(character.isdigit() for character in handheld.bar())


def test_the_timer_runs_only_at_the_table_from_the_first_move():
    handheld = Handheld("klondike")
    handheld.wait(3000)
    assert handheld.session.elapsed_ms == 0
    handheld.press("b")
    handheld.wait(3000)
    handheld.press("start")
    handheld.wait(10_000)
    assert 3000 < handheld.session.elapsed_ms < 3500


def test_a_leap_of_the_clock_is_not_playing_time_and_does_not_dim_the_screen():
    handheld = Handheld("klondike", board="pybadge")
    handheld.press("b")
    before, light = handheld.session.elapsed_ms, handheld.app.hardware.display.light
    handheld.firmware.ms += 3 * 24 * 3_600_000
    handheld.wait(1000)
    assert 900 < handheld.session.elapsed_ms - before < 1100
    assert handheld.app.hardware.display.light == light


@pytest.mark.slow
@pytest.mark.parametrize("board", ["pybadge", "ugame22"])
def test_the_screen_dims_then_sleeps_and_the_waking_press_makes_no_move(board):
    handheld = Handheld("klondike", board=board, drawing=True)
    display = handheld.app.hardware.display
    handheld.press("b")
    bright = display.light
    handheld.wait(DIM_AFTER_MS + 100)
    assert display.light < bright or not display.has_backlight
    handheld.wait(SLEEP_AFTER_MS + 60_000)  # the clock wraps in here
    assert display.light == 0 or handheld.picture().getbbox() is None
    assert abs(handheld.session.elapsed_ms - SLEEP_AFTER_MS) < 500
    handheld.press("b")
    assert (handheld.session.moves, display.light) == (1, bright)
    assert handheld.picture().getbbox() is not None


def test_an_idle_loop_sleeps():
    handheld = Handheld("klondike")
    handheld.press("b")
    assert not any(handheld.app.step() for _ in range(100))
