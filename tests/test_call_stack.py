"""The firmware stops a program whose calls nest too deeply: "pystack exhausted"."""

import pytest

from game.progress.options import AUTO_HOME
from tests.handheld import Handheld
from tests.save.test_old_saves import PLAYED, flash_of
from tests.stack import Gauge
from tests.ui.pupil import FAMILIES, begin, go_to
from tools.sheets import SOURCES, files_in, use_sheets

STACK = 1536  # bytes: CIRCUITPY_PYSTACK_SIZE in CircuitPython 9.1's py/circuitpy_mpconfig.h
SPARE = 128  # for what the gauge does not count, such as the arguments of a bound method
BOARDS = ("pybadge", "raspberry_pi_pico")
LEAST = STACK // 2  # a gauge that saw less has missed the game


@pytest.mark.slow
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
    assert LEAST < gauge.deepest <= STACK - SPARE, str(gauge.calls)


@pytest.mark.slow
def test_opening_what_the_first_release_stored_fits():
    for saved in PLAYED:
        with Gauge(saved["board"]) as gauge:
            handheld = Handheld(board=saved["board"], flash=flash_of(saved))
            handheld.press("b")
            handheld.wait(3000)
        assert handheld.deal.name == saved["games"][0]["name"]
        assert LEAST < gauge.deepest <= STACK - SPARE, str(gauge.calls)


@pytest.mark.slow
def test_reading_and_playing_an_owners_sheets_fits(tmp_path):
    (tmp_path / "sheets").mkdir()
    (tmp_path / "sheets/mine.toml").write_bytes((SOURCES / "canfield.toml").read_bytes())
    (tmp_path / "sheets/slip.toml").write_text('deal = "1-7 to twice"')
    try:
        with Gauge(BOARDS[0]) as gauge:
            handheld = Handheld(board=BOARDS[0], sheets=files_in(tmp_path))
            handheld.keys("left a a left a")
            for _ in range(3):
                handheld.press("down")
                handheld.wait(1500)
                handheld.press("a")
            handheld.settle_and_cut()
            handheld.pick("Rules and controls")
    finally:
        use_sheets(())
    assert handheld.deal.name == "mine"
    assert LEAST < gauge.deepest <= STACK - SPARE, str(gauge.calls)
