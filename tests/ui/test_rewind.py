"""Holding Select, or Start on a board without it, to wind through a game."""

import pytest

from tests.handheld import Handheld
from tests.records import NAMES, position

each_way = pytest.mark.parametrize(
    ("board", "button"), [("pybadge", "select"), ("ugame22", "start")]
)


def well_on(name="junction", board="pybadge", leave=1):
    handheld = Handheld(board=board)
    handheld.start(name)
    handheld.skip(handheld.proof()[:-leave])
    return handheld


@each_way
def test_holding_rewinds_faster_the_longer_it_is_held(board, button):
    handheld = well_on(board=board)
    assert ("select" in handheld.spec.buttons) == (button == "select")
    handheld.hold(button, 300)
    assert handheld.session.redoable == (button == "select")  # so far it is a tap
    undone = []
    for _ in range(3):
        before = handheld.session.moves
        handheld.wait(800)
        undone.append(before - handheld.session.moves)
    assert 3 <= undone[0] < undone[1] < undone[2]
    handheld.firmware.set_button(button, False)
    handheld.wait(50)
    moves = handheld.session.moves
    handheld.wait(1000)
    assert (handheld.showing, handheld.session.moves) == ("table", moves)


@each_way
def test_left_and_right_then_step_both_ways_with_a_mark_for_the_place(board, button):
    handheld = well_on(board=board)
    total = handheld.session.moves
    handheld.press(button, 1200)
    moves, marked = handheld.session.moves, []
    handheld.screen.view.bar.show_place = lambda *place: marked.append(place)
    assert "←BACK →FORWARD" in handheld.bar()
    handheld.keys("right right left")
    assert (handheld.session.moves, marked[-1]) == (moves + 1, (moves + 1, total, True))
    handheld.press("a")  # it only ends the rewinding
    handheld.press("right")
    assert handheld.session.moves == moves + 1 and "FORWARD" not in handheld.bar()
    assert not marked[-1][2]


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_a_whole_game_winds_back_to_the_deal_and_forward_again(name):
    handheld = well_on(name, leave=2)
    session = handheld.session
    before = position(session.table), session.moves, session.points
    handheld.press("select", 4500)
    assert (session.moves, session.points) == (0, 0)
    handheld.press("right", 4500)
    assert (position(session.table), session.moves, session.points) == before


@each_way
def test_a_move_after_rewinding_replaces_what_came_after(board, button):
    handheld = Handheld("junction", board=board)
    handheld.keys("b " * 8)
    handheld.press(button, 800)
    moves = handheld.session.moves
    handheld.keys("a b")
    assert (handheld.session.moves, handheld.session.redoable) == (moves + 1, 0) and moves < 7


def test_a_rewound_game_keeps_its_way_forward_across_a_cut():
    handheld = well_on()
    total = handheld.session.moves
    handheld.press("select", 2000)
    handheld.settle_and_cut()
    handheld.press("select", 500)
    handheld.press("right", 4000)
    assert handheld.session.moves == total


def test_winding_forward_to_the_win_celebrates_and_counts_it_once():
    handheld = well_on("golf")
    handheld.win()
    handheld.press("select")
    handheld.press("select", 800)
    handheld.press("right", 2000)
    assert (handheld.showing, handheld.state()["stats"]) == ("celebration", {"played": 1, "won": 1})


def test_without_select_a_tap_of_start_opens_the_menu_at_undo():
    handheld = Handheld("junction", board="ugame22")
    handheld.keys("b b b start a")
    assert (handheld.showing, handheld.session.moves) == ("table", 2)
    for button in ("start", "a"):  # both are waiting by the time that the game looks
        for pressed in (True, False):
            handheld.firmware.set_button(button, pressed)
            handheld.firmware.ms += 30
    handheld.wait(100)
    assert (handheld.showing, handheld.session.moves) == ("table", 1)


def test_holding_start_to_close_the_menu_does_not_rewind():
    handheld = Handheld("junction", board="ugame22")
    handheld.keys("b b b start")
    handheld.press("start", 1500)
    assert (handheld.showing, handheld.session.moves) == ("table", 3)
