"""Wear and power cuts, on real firmware."""

import itertools
import json

import pytest

from game.save.ring import FILE_NAME
from tests.firmware.badge import command, presses, saved_game, simulate
from tests.firmware.test_tours import follow
from tests.records import first_win
from tools.bench.plan import Played, booked_deals, planning, save_with
from tools.emulator.drive import read_file

SAFE = "wait 2000"  # a move is saved within this time
CLOCK_SAVE_SECONDS = 30
GAMES = "junction", "klondike"


def test_a_whole_game_with_restarts_never_wears_the_spare_block(switch_on, tmp_path):
    record = first_win("klondike-3")
    (tmp_path / "record").write_text(json.dumps(record))
    [played] = command("presses", str(tmp_path / "record"))
    badge = switch_on(saved_game(record["game"], record["deal"], steps=[]))
    badge.restart()
    badge.do(*(f"tap {button} 120" for button in played["buttons"]), "wait 8000")
    assert badge.saved_state()["stats"]["won"] == 1
    badge.restart()
    badge.do(*presses("b b"), SAFE)
    totals = badge.totals()
    assert totals["erases"] > 10 and totals["spare_erases"] == totals["nvm_erases"] == 0


@pytest.mark.parametrize("screen", ["options", "statistics", "help", "title"])
def test_menus_before_the_first_save_do_not_take_the_firmwares_cache(
    switch_on, board, screen, tmp_path
):
    with planning(board, saved_game("junction")) as plan:
        plan.open(screen).leave().press("b")
    badge = switch_on(plan.save)
    moves = badge.ready["moves"]
    follow(badge, plan, tmp_path)
    assert badge.restart()["moves"] > moves


def test_a_first_deal_never_wears_the_spare_block(switch_on):
    badge = switch_on()
    badge.do(*presses("a b b b b"), SAFE)
    totals = badge.totals()
    assert totals["erases"] > 0 and totals["spare_erases"] == 0


def test_a_ticking_clock_saves_at_most_once_in_thirty_seconds(switch_on):
    badge = switch_on(saved_game("klondike"))
    seconds = [badge.do("press b", SAFE), *(badge.do("wait 1000") for _ in range(64))]
    assert sum(row["pixels"] > 0 for row in seconds) > CLOCK_SAVE_SECONDS  # it does tick
    saves = [second for second, row in enumerate(seconds[1:]) if row["erases"]]
    # Counting in whole seconds can make a gap look one shorter, and the move's save came earlier.
    gaps = [later - earlier for earlier, later in itertools.pairwise([-2, *saves])]
    assert all(gap >= CLOCK_SAVE_SECONDS - 1 for gap in gaps), saves


def test_a_cut_in_a_write_loses_at_most_the_move_being_saved(switch_on):
    badge = switch_on(saved_game("klondike"))
    for nth in (1, 2, 3, 5, 9, 17):  # the erase, and pages from first to last
        badge.do("press b", SAFE)
        safe = badge.ready["moves"] + 1
        badge.machine.held.add("b")
        assert badge.do(f"cut-in-write {nth}")["torn"]
        ready = badge.start()
        assert (ready["game"], ready["deal"]) == ("klondike", 1)
        assert ready["moves"] in (safe, safe + 1), nth
    badge.do("press b", SAFE)
    assert badge.restart()["moves"] == ready["moves"] + 1


def test_a_cut_in_any_write_of_a_change_of_game_loses_nothing(switch_on, board, tmp_path):
    played = [Played(game, booked_deals(game)[0], lambda proof: proof[:9]) for game in GAMES]
    with planning(board, save_with(board, *played)) as plan:
        plan.turn_to(GAMES[0])
    plan.steps.pop()
    for nth in itertools.count(1, 3):
        badge = switch_on(plan.save)
        follow(badge, plan, tmp_path)
        badge.machine.held.add("a")
        torn = badge.do(f"cut-in-write {nth} 3000")["torn"]
        assert badge.start()["moves"] == 9
        save = read_file(badge.drive.cells, FILE_NAME)
        for game in GAMES:
            assert len(simulate(["state"], "--game", game, save=save)[0][0]["moves"]) == 9
        if not torn:
            break
    assert nth > 1 and badge.ready["game"] == GAMES[0]


def test_boot_py_gives_the_game_the_drive_once_when_it_is_asked_for(switch_on):
    asking = """import alarm, microcontroller, storage
print("readonly", storage.getmount("/").readonly)
if storage.getmount("/").readonly:
    alarm.sleep_memory[0:4] = b"PPat"
    microcontroller.reset()
"""
    badge = switch_on(saved_game("klondike"), asking)
    badge.do("press b", SAFE)
    assert badge.restart()["moves"] == 3
    seen = [row["serial"] for row in badge.lines if row["serial"].startswith("readonly")]
    assert seen == ["readonly True", "readonly False"] * 2
