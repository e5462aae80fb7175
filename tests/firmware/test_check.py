"""The check screen on real firmware."""

from game.save.ring import FILE_NAME
from tests.firmware.badge import presses, saved_game
from tests.firmware.test_tours import follow
from tools.bench.plan import planning
from tools.emulator.drive import read_file


def reports(badge):
    return [row["serial"] for row in badge.lines if row["serial"].startswith("patience check")]


def test_a_button_held_at_power_on_opens_it_and_the_save_is_left_as_it_was(switch_on, board):
    badge = switch_on(saved_game("klondike"))
    before = read_file(badge.drive.cells, FILE_NAME)
    badge.cut()
    badge.machine.held.add("b")
    badge.start()
    badge.machine.held.remove("b")
    badge.do("wait 1500", *presses("up a"), "shot check", "press b 1200", "wait 1500")
    first, last = reports(badge)
    assert f"board={board} " in first and "save=ok speaker=yes pressed=none" in first
    assert last.endswith("pressed=up,a,b") and "game=klondike deal=1 moves=2" in str(
        badge.lines[-1]
    )
    assert read_file(badge.drive.cells, FILE_NAME) == before


def test_the_options_open_it(switch_on, board, tmp_path):
    with planning(board, saved_game("klondike")) as plan:
        plan.open("check").think(1000)
    badge = switch_on(plan.save)
    follow(badge, plan, tmp_path)
    assert "save=ok" in reports(badge)[0]
