"""Show me the win, through the buttons."""

import pytest

from game.book.reader import Book
from game.catalogue import variant_named
from game.engine.session import Session
from game.progress.deal import HELPED
from game.progress.options import EMPTY_TAKES_ANY, TAKING_BACK, WRAPPING
from game.progress.statistics import BEST_SECONDS, HELPED_WINS, WON
from tests.handheld import Handheld, everything
from tests.records import position
from tests.ui.pupil import FAMILIES
from tools import ASSETS
from tools.notation import move_name


def with_a_proof(name, *options, board="pybadge"):
    handheld = Handheld(board=board)
    for option in options:
        handheld.progress.options[option] = 1
    with open(ASSETS / "book" / f"{name}.bin", "rb") as file:
        handheld.choose(name, Book(file).deal_at(2))
    return handheld


def watch(handheld):
    handheld.pick("Show me the win")
    if handheld.showing == "confirm":
        handheld.pick("Yes")
    assert handheld.showing == "watch"
    return handheld.screen


def proof_of(handheld):
    """The moves in notation, read without the screen."""
    session = Session(variant_named(handheld.deal.name), handheld.session.deal)
    names = []
    for move in handheld.proof():
        assert session.play(move)
        names.append(move_name(move, session.table.variant))
    return names


def wind_to_the_end(handheld):
    handheld.firmware.set_button("right", True)
    for _ in range(100):
        if not handheld.screen.session.table.is_won():
            handheld.wait(200)
    handheld.firmware.set_button("right", False)
    handheld.wait(200)
    assert handheld.bar().startswith(f"WON IN {handheld.deal.par} MOVES")


@pytest.mark.parametrize("name", FAMILIES)
def test_taking_over_a_move_from_the_end_gives_a_saved_game_and_a_win_that_earns_nothing(name):
    handheld = with_a_proof(name, EMPTY_TAKES_ANY, TAKING_BACK, WRAPPING)
    rules, proof = handheld.session.table.variant.house_rules, proof_of(handheld)
    watch(handheld)
    wind_to_the_end(handheld)
    handheld.keys("left up")
    handheld.wait(4000)
    handheld.cut()
    assert handheld.state()["moves"] == proof[:-1]
    assert handheld.session.table.variant.house_rules == rules
    assert handheld.state()["stats"] == {"played": 1, "won": 0}
    handheld.make(proof[-1])
    stats = handheld.progress.statistics
    assert handheld.state()["won"]
    assert (stats[WON], stats[HELPED_WINS], stats[BEST_SECONDS]) == (0, 0, 0)


def test_it_plays_by_itself_to_the_end_and_looking_wins_nothing():
    handheld = with_a_proof("golf")
    screen = watch(handheld)
    handheld.wait(2000 + 800 * handheld.deal.par)
    assert screen.session.table.is_won()
    assert handheld.app.power.idle_ms < 1000 * handheld.deal.par // 2  # it kept the light on
    handheld.press("up")
    assert handheld.bar().startswith("← STEP BACK TO TAKE OVER")
    handheld.press("a")
    assert (screen.session.moves, screen.playing) == (0, True)
    handheld.press("b")
    state = handheld.state()
    assert (state["screen"], state["moves"]) == ("table", [])
    assert state["stats"] == {"played": 0, "won": 0}


def test_it_opens_without_decoding_the_whole_proof():
    session = watch(with_a_proof("junction")).session
    assert (session.moves, session.redoable) == (0, 1)


def test_it_pauses_and_steps_both_ways():
    handheld = with_a_proof("klondike")
    session = watch(handheld).session
    handheld.wait(4000)
    handheld.press("a")
    moves, seen = session.moves, position(session.table)
    handheld.wait(3000)
    assert session.moves == moves > 1
    handheld.keys("right right left")
    assert session.moves == moves + 1
    said = handheld.screen.reason().decode().upper() or f"MOVE {moves + 1} OF {handheld.deal.par}"
    assert handheld.bar().startswith(said)
    handheld.press("select")
    assert position(session.table) == seen
    handheld.press("left", 3000)
    handheld.press("left")
    assert handheld.bar().startswith("THIS IS THE START")
    handheld.press("a")
    handheld.wait(1000)
    assert session.moves > 0


def test_holding_winds_faster_and_faster():
    handheld = with_a_proof("junction")
    session = watch(handheld).session
    handheld.firmware.set_button("right", True)
    handheld.wait(1500)
    first = session.moves
    handheld.wait(1500)
    assert session.moves - first > 2 * first > 2


@pytest.mark.parametrize("button", ["b", "start"])
def test_leaving_keeps_the_players_attempt_and_marks_it(button):
    handheld = with_a_proof("klondike")
    handheld.keys("b b b select")
    handheld.press("start")
    handheld.deal.marks |= HELPED
    before = everything(handheld)
    handheld.deal.marks &= ~HELPED
    watch(handheld)
    handheld.press("right", 2000)
    handheld.firmware.set_button(button, True)
    while handheld.showing != "table":
        handheld.step()
    assert everything(handheld) == before


def test_taking_over_asks_before_it_replaces_an_attempt():
    handheld = with_a_proof("junction", board="tinycircuits_thumby_color")
    proof = proof_of(handheld)
    handheld.keys("b b")
    watch(handheld)
    handheld.keys("right right right")
    assert handheld.bar().endswith("A PLAY ←→STEP ↑TAKE OVER B BACK")
    handheld.press("up")
    assert handheld.bar() == "REPLACE YOUR OWN ATTEMPT? / A YES, TAKE OVER B NO"
    handheld.press("b")
    assert (handheld.showing, handheld.state()["moves"]) == ("watch", ["d", "d"])
    handheld.keys("up a")
    assert (handheld.showing, handheld.state()["moves"]) == ("table", proof[:3])
    handheld.keys("select select select")
    assert handheld.state()["moves"] == []
    assert handheld.state()["stats"]["played"] == 1


def test_from_a_lost_game_it_goes_back_to_the_loss():
    handheld = with_a_proof("golf")
    for _ in range(100):
        if handheld.showing == "table":
            handheld.press("b" if handheld.session.table.can_draw() else "a")
    assert handheld.showing == "lost"
    watch(handheld)
    handheld.press("b")
    assert handheld.showing == "lost"


def test_a_proof_that_does_not_win_says_so():
    handheld = with_a_proof("golf")
    watch(handheld).line = iter(())
    handheld.keys("right")
    assert handheld.bar().startswith("BAD BOOK: INSTALL AGAIN")
