"""The firmware stops a program whose calls nest too deeply: "pystack exhausted"."""

import pytest

from game.progress.options import AUTO_HOME
from tests.handheld import Handheld
from tests.save.test_old_saves import PLAYED, flash_of
from tests.stack import Gauge
from tests.ui.pupil import FAMILIES, begin, go_to

STACK = 1536  # bytes: CIRCUITPY_PYSTACK_SIZE in CircuitPython 9.1's py/circuitpy_mpconfig.h
SPARE = 128  # for what the gauge does not count, such as the arguments of a bound method
BOARDS = ("pybadge", "raspberry_pi_pico")
LEAST = STACK // 2  # a gauge that saw less has missed the game


@pytest.mark.parametrize("name", FAMILIES)
def test_every_screen_of_a_game_fits(name):
    board = BOARDS[FAMILIES.index(name) % len(BOARDS)]
    with Gauge(board) as gauge:
        handheld = Handheld(board=board)
        begin(handheld, name)
        go_to(handheld, b"quick")
        handheld.keys("a a")
        handheld.progress.options[AUTO_HOME] = 1
        for _ in range(6):
            handheld.press("down")
            handheld.wait(600)
            handheld.press("a")
        handheld.settle_and_cut()
        for row, buttons in (
            ("Medals and statistics", "right right right start"),
            ("Rules and controls", "right start"),
            ("Options", "a down a down a start"),
            ("Deal by number", "up start"),
            ("Show me the win", "right right left b"),
        ):
            handheld.pick(row)
            handheld.keys(buttons)
        handheld.pick("Second chance")
        if handheld.showing == "confirm":
            handheld.pick("Yes")
        handheld.tap("b")
        while handheld.showing == "searching":
            handheld.step()
        handheld.keys("a down")
        handheld.pick(*["Restart this deal", "Yes"] if handheld.session.moves else [])
        handheld.keys("start" * (handheld.showing == "menu"))
        handheld.win()
        handheld.settle_and_cut()
    assert LEAST < gauge.deepest <= STACK - SPARE, gauge.calls


def test_opening_what_the_first_release_stored_fits():
    for saved in PLAYED:
        with Gauge(saved["board"]) as gauge:
            handheld = Handheld(board=saved["board"], flash=flash_of(saved))
            handheld.press("b")
            handheld.wait(3000)
        assert handheld.deal.name == saved["games"][0]["name"]
        assert LEAST < gauge.deepest <= STACK - SPARE, str(gauge.calls)
