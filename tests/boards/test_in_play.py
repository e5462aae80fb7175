"""Each board's description in play, on a stand-in with only its pins and modules."""

import pytest

from game.boards.setup.models import MODELS
from game.save.ring import FILE_NAME
from game.save.sizes import SLOTS, file_size
from tests.boards.wired import WITH_SPEAKERS
from tests.handheld import Handheld
from tests.records import arrange, first_win
from tools.sim.machine import Machine
from tools.sim.storage import FolderStorage
from tools.specs import HOME_MADE, SPECS

each_board = pytest.mark.parametrize("board", SPECS)


def win_at_once(handheld):
    handheld.lay(arrange("klondike", ["KC"], home="QC KS KH KD"))
    handheld.tap("up")


def test_every_described_board_has_a_stand_in():
    assert set(MODELS) | {HOME_MADE} == set(SPECS)


@pytest.mark.slow
@each_board
def test_a_game_is_won_and_undone_with_that_boards_buttons(board):
    handheld = Handheld(board=board)
    if board == "pygamer":  # a stick is the hardest thing to play a whole game with
        handheld.play_record(first_win("klondike"))
    else:
        win_at_once(handheld)
        handheld.wait(500)
    assert handheld.state()["screen"] == "won"
    handheld.keys("a a b b")
    _, b, _, select = handheld.app.hardware.description.printed
    assert f"{b} DRAW" in handheld.bar()
    assert bool(select) == ("select" in handheld.spec.buttons)
    handheld.keys("select" if select else "start a")
    assert (handheld.showing, handheld.state()["moves"]) == ("table", ["d"])


@each_board
def test_a_board_makes_its_own_save_file_and_resumes_from_it(board, tmp_path):
    machine = Machine(SPECS[board], FolderStorage(tmp_path, SPECS[board]), drawing=False)
    assert (tmp_path / FILE_NAME).stat().st_size == file_size(
        SLOTS[machine.app.hardware.description.chip]
    )
    machine.press("a")
    machine.press("b")
    machine.wait(1600)
    machine.cut()
    assert machine.state()["moves"] == ["d"]
    machine.power_off()


@pytest.mark.parametrize("board", WITH_SPEAKERS)
def test_sounds_play_without_waiting_and_can_be_turned_off(board):
    handheld = Handheld("klondike", board=board)
    handheld.step()  # which saves the deal
    handheld.firmware.set_button("b", True)
    before = handheld.firmware.ms
    handheld.app.step()
    assert (
        handheld.firmware.tone()[0] == pytest.approx(440, rel=0.01)
        and handheld.firmware.ms == before
    )
    handheld.press("b")
    assert handheld.firmware.tone()[0] == 0
    handheld.set_option("Sound", 2)
    handheld.firmware.set_button("b", True)
    handheld.app.step()
    assert handheld.firmware.tone()[0] == 0 and handheld.session.moves == 2


@pytest.mark.parametrize(
    "board", ["pybadge", "pimoroni_picosystem", "pajenicko_picopad", "hack_club_sprig"]
)
def test_the_lights_change_during_a_win_and_are_off_after(board):
    handheld = Handheld(board=board)
    firmware, seen = handheld.firmware, set()

    def lights():
        leds = handheld.app.hardware.description.leds.split()
        return firmware.neopixels + bytes(firmware.pins[name].level for name in leds)

    win_at_once(handheld)
    for _ in range(6):
        handheld.wait(120)
        seen.add(lights())
    handheld.press("a")
    assert len(seen) > 1 and not any(lights())


def test_the_battery_mark_follows_the_voltage():
    handheld = Handheld("klondike", board="pybadge", drawing=True)
    handheld.firmware.pins["A6"].level = 33000  # 3.3 V
    handheld.wait(19_000)
    full = handheld.picture()
    assert handheld.app.power.battery == 3
    handheld.wait(2000)
    assert handheld.app.power.battery == 0 and handheld.picture() != full
