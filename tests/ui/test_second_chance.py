"""The second chance, by the buttons. tests/second_chance checks what the search finds."""

import pytest

from game.boards.keys import A
from game.boards.power import SLEEP_AFTER_MS
from game.catalogue import variant_named
from game.coach.guide import Guide
from game.engine.moves import DRAW
from game.engine.session import Session
from game.progress.deal import HELPED
from game.progress.options import AUTO_HOME
from game.progress.statistics import BRONZE, FEWEST_MOVES, WON
from tests.handheld import BOARDS, Handheld, everything
from tests.records import NAMES, legal_moves, moves_of, position
from tests.second_chance.test_rounds import first_loss
from tools.notation import move_name


def search(handheld):
    handheld.pick("Second chance")
    if handheld.showing == "confirm":
        handheld.point_at("Yes")
        handheld.tap("a", 4)
    while handheld.showing == "searching":
        handheld.step()
    assert handheld.showing == "rescued"
    return handheld.page_text()


def lost_golf(**options):
    """Deal 4 can be won after two draws, but not after three."""
    handheld = Handheld("golf", 4, **options)
    handheld.keys("b " * 16)
    assert handheld.showing == "lost"
    return handheld


def follow_hints(handheld):
    for _ in range(len(handheld.deal.line)):
        if handheld.showing == "table":
            handheld.press("down")
        if handheld.showing == "table":
            handheld.press("a")
    assert handheld.session.table.is_won()


@pytest.mark.parametrize("board", BOARDS.values())
def test_it_goes_back_and_shows_the_move_played_beside_the_one_that_wins(board):
    handheld = lost_golf(board=board)
    text = search(handheld)
    for words in ("Can be won from here", "Moves kept 2 of 16", "You did draw", "A win is 3"):
        assert words in text
    assert "Your move lost it" in text and handheld.deal.marks & HELPED
    handheld.pick("Play on alone")
    assert (handheld.showing, handheld.session.moves) == ("table", 2)


def test_the_moves_left_behind_can_be_redone_even_after_a_power_cut():
    handheld = lost_golf()
    before = position(handheld.session.table)
    search(handheld)
    handheld.settle_and_cut()
    assert (handheld.session.moves, handheld.session.redoable) == (2, 14)
    handheld.skip([])
    handheld.screen.wind(14)
    assert position(handheld.session.table) == before and handheld.deal.marks & HELPED


def test_a_power_cut_during_the_search_changes_nothing():
    handheld = lost_golf()
    handheld.wait(2000)
    before = everything(handheld)
    handheld.pick("Second chance")
    handheld.point_at("Yes")
    handheld.tap("a", 4)
    assert handheld.showing == "searching"
    handheld.cut()
    assert everything(handheld) == before


def test_hints_then_lead_to_a_win_that_counts_as_helped():
    handheld = lost_golf()
    search(handheld)
    handheld.pick("Show me the next move")
    assert handheld.cursor.suggested and handheld.cursor.move == handheld.deal.line[0]
    follow_hints(handheld)
    figures = handheld.progress.statistics
    assert (figures[WON], figures[BRONZE], figures[FEWEST_MOVES]) == (1, 1, 0)


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_a_press_stops_the_search_and_the_books_proof_stands_in(name):
    handheld = Handheld()
    handheld.choose(name, 0)
    handheld.progress.options[AUTO_HOME] = 2
    proof = handheld.proof()
    handheld.skip(proof[:3])
    handheld.pick("Second chance")
    handheld.point_at("Yes")
    handheld.app.hardware.buttons.waiting.append(A)
    handheld.step()
    handheld.app.hardware.buttons.waiting.append(A)  # before the search has had a turn
    while handheld.showing != "rescued":
        handheld.step()
    assert "Not lost yet" in handheld.page_text() and "3 of 3" in handheld.page_text()
    assert list(handheld.deal.line) == proof[3:]
    handheld.pick("Play on alone")
    for move in proof[3:9]:  # Auto home must not lead away from the line
        handheld.keys("down a")
        assert handheld.state()["moves"][-1] == move_name(move, handheld.session.table.variant)


def test_a_slip_can_be_undone_and_after_two_the_usual_coach_is_back():
    handheld = lost_golf()
    search(handheld)
    handheld.pick("Play on alone")
    line = handheld.deal.line
    assert line[0] != DRAW
    handheld.keys("b down")
    assert "UNDO, TO REJOIN THE WIN" in handheld.bar()
    handheld.keys("select down")
    assert handheld.cursor.move == line[0]
    handheld.keys("b b down")
    assert not handheld.deal.line and handheld.cursor.suggested
    assert handheld.screen.adviser.coach.hint in legal_moves(handheld.session.table)


def test_the_line_is_forgotten_when_the_moves_before_it_change():
    handheld = lost_golf()
    search(handheld)
    progress = handheld.progress
    progress.restart()
    assert progress.act(DRAW) and not handheld.deal.line


def test_watching_gives_reasons_and_taking_over_earns_nothing():
    handheld = lost_golf()
    search(handheld)
    line = list(handheld.deal.line)
    handheld.pick("Watch it win")
    handheld.press("a")
    assert "LETS THE 4" in handheld.bar()
    handheld.keys("right right up")
    assert handheld.showing == "table" and handheld.session.moves == 4
    handheld.win([DRAW, DRAW, *line])
    assert handheld.progress.statistics[WON] == 0


def test_with_no_proof_and_no_win_it_says_so_and_changes_nothing():
    for number in range(900_000, 900_050):
        handheld = Handheld("golf", number)
        handheld.press("b")
        before = everything(handheld)["game"][:-1]
        if "No win was found" in search(handheld):
            break
    assert everything(handheld)["game"][:-1] == before and not handheld.deal.marks & HELPED
    handheld.pick("Back to the table")
    assert handheld.showing == "table"


def test_a_won_game_is_refused():
    handheld = Handheld("golf", 4)
    handheld.win()
    handheld.pick("Menu", "Second chance")
    assert "THIS DEAL IS WON" in handheld.bar()


def test_undoing_past_the_line_and_redoing_keeps_it_but_another_move_there_does_not():
    handheld = lost_golf()
    search(handheld)
    handheld.pick("Play on alone")
    first = handheld.deal.line[0]
    handheld.keys("down select down")
    assert "REDO, TO REJOIN THE WIN" in handheld.bar()
    handheld.pick("Redo")
    handheld.press("down")
    assert handheld.cursor.move == first and handheld.deal.line
    handheld.keys("select b down")
    assert not handheld.deal.line and handheld.cursor.suggested


def test_the_screen_stays_lit_through_a_long_search():
    handheld = lost_golf()
    handheld.pick("Second chance")
    handheld.point_at("Yes")
    handheld.tap("a", 4)
    handheld.app.power.idle_ms = SLEEP_AFTER_MS - 10
    handheld.wait(20)
    assert handheld.showing == "searching" and not handheld.app.power.asleep


def stopped_at_once(handheld):
    """Only the book's proof is there to be had."""
    handheld.pick("Second chance")
    handheld.point_at("Yes")
    for _ in range(2):
        handheld.app.hardware.buttons.waiting.append(A)
        handheld.step()
    while handheld.showing != "rescued":
        handheld.step()
    return handheld.page_text()


def test_the_books_proof_blames_no_move_and_is_offered_as_a_fresh_start():
    handheld = lost_golf()
    text = stopped_at_once(handheld)
    assert "book's proof" in text and "You did" not in text
    handheld.pick("Start again with it")
    follow_hints(handheld)


def test_a_longer_look_improves_on_the_books_proof():
    handheld = lost_golf()
    stopped_at_once(handheld)
    handheld.pick("Look longer")
    while handheld.showing == "searching":
        handheld.step()
    text = handheld.page_text()
    assert "Moves kept 2 of 16" in text and "Your move lost it" in text and "longer" not in text


def test_a_move_is_not_blamed_when_the_search_proves_nothing():
    handheld = Handheld("klondike", 5)
    handheld.skip(moves_of(first_loss("klondike")))
    text = search(handheld)
    assert "Moves kept 104 of 120" in text and "You did" not in text and "lost it" not in text


def test_b_on_the_result_returns_to_the_position_that_was_left():
    handheld = lost_golf()
    before = position(handheld.session.table)
    search(handheld)
    handheld.press("b")
    assert position(handheld.session.table) == before and handheld.session.moves == 16
    assert not handheld.deal.line and not handheld.deal.shows_star()


def test_the_star_is_back_where_the_win_starts_and_gone_after_the_move_that_lost():
    handheld = lost_golf()
    search(handheld)
    handheld.pick("Play on alone")
    assert handheld.deal.shows_star()
    handheld.press("b")
    assert not handheld.deal.shows_star()


def test_a_guide_retires_when_a_restart_has_forgotten_the_way_to_its_win():
    session = Session(variant_named("klondike"), 1, history=8)
    for _ in range(12):
        session.play(DRAW)
    assert not Guide(session, [DRAW], 10).retired
    session.start(session.table.variant, 1)
    assert Guide(session, [DRAW], 10).retired
