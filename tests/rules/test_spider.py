"""Spider in the positions that players of other programs have found faults in."""

import pytest

from game.engine.house_rules import TAKE_BACK
from game.engine.moves import DRAW, source_of
from tests.handheld import Handheld
from tests.records import arrange, first_win, legal_moves, moves_of, named_moves, position
from tests.rules.test_rules import play, session_at

FALLING = "KQJT98765432A"


def run(first, last, suit="C"):
    ranks = FALLING[FALLING.index(first) : FALLING.index(last) + 1]
    return " ".join(rank + suit for rank in ranks)


def test_only_one_suit_moves_together_but_any_suit_is_built_on():
    table = arrange("spider-4", ["9S 8H 7H", "TC", "9D", "8C", *["KD"] * 5, "AS"])
    assert named_moves(table) == ["13:2", "14", "32", "43"]
    assert table.variant.obstacle(table, 0) == b"a run must be of one suit"


def test_a_row_is_refused_over_an_empty_column_and_the_bar_says_why():
    handheld = Handheld("spider-1")
    handheld.lay(arrange("spider-1", ["KC KC", *["KC"] * 8], stock="2C " * 10))
    before = position(handheld.session.table)
    handheld.keys("b")
    assert position(handheld.session.table) == before and not handheld.session.moves
    assert "FILL EVERY GAP FIRST" in str(handheld.bar())


@pytest.mark.parametrize(("cards", "allowed"), [(0, True), (9, True), (10, False)])
def test_a_row_goes_over_gaps_only_when_too_few_cards_are_left_to_fill_them(cards, allowed):
    session = session_at(arrange("spider-1", ["KC " * cards], stock="2C " * 10))
    assert session.play(DRAW) == allowed == all(session.table.sizes[:10])


def test_the_eighth_run_wins_at_once_and_again_by_redo():
    table = arrange("spider-1", [run("K", "2"), "AC"])
    table.lay(table.variant.discard, table.variant.deck()[13:])
    session = session_at(table)
    assert play(session, "21") == 500 - 1 + 800 and table.is_won()
    assert session.undo() and not table.is_won()
    assert session.redo() and table.is_won() and session.moves == 1


@pytest.mark.parametrize("by_redo", [False, True])
def test_the_win_is_counted_once(by_redo):
    record = first_win("spider-1")
    handheld = Handheld("spider-1", record["deal"])
    moves = moves_of(record)
    handheld.skip(moves[:-1])
    if by_redo:
        assert handheld.session.play(moves[-1]) and handheld.session.undo()
        handheld.press("select", 600)
        while handheld.showing == "table" and handheld.session.redoable:
            handheld.press("right")
    else:
        handheld.make(record["moves"][-1])
    handheld.wait(3000)
    assert handheld.state()["won"] and handheld.state()["stats"] == {"played": 1, "won": 1}


def test_a_row_finishes_runs_and_one_undo_restores_them_and_the_stock():
    columns = ["5H | " + run("K", "2"), run("K", "2", "H"), *["9C"] * 8]
    session = session_at(arrange("spider-2", columns, stock="AC AH " + "3C " * 18))
    table, before = session.table, position(session.table)
    assert play(session, "d") == 500 - 1 + 200
    assert (list(table.sizes[:3]), table.face_down[0]) == ([1, 0, 2], 0)
    assert session.undo() and position(table) == before


def test_with_no_stock_any_card_or_run_goes_to_any_empty_column():
    table = arrange("spider-2", ["4C 9H 8H", *["KC"] * 7])
    assert [name for name in named_moves(table) if name[0] == "1"] == ["10", "10:2", "19", "19:2"]


def test_no_card_leaves_a_finished_run_even_with_take_back():
    columns = [run("K", "2"), "AC", "2C"]
    session = session_at(arrange("spider-1", columns, house_rules=TAKE_BACK))
    play(session, "21")
    assert {source_of(move) for move in legal_moves(session.table)} == {2}


def test_a_run_whose_king_is_face_down_stays():
    session = session_at(arrange("spider-1", ["KC | " + run("Q", "2"), "AC"]))
    play(session, "21")
    assert (session.table.sizes[0], session.table.face_down[0]) == (13, 1)


def test_the_tallest_column_that_play_can_build_is_never_refused_a_card():
    """Each row lays a king on it, and each king takes twelve cards, in suits that never finish."""
    table = arrange("spider-2", ["2C 2C 2C 2C 2C | KC", *["KC"] * 9], stock="KC " * 50)
    session = session_at(table)
    while True:
        table.lay(
            1, bytes(table.variant.card(*card) for card in ["KC", *run("Q", "A", "H").split()])
        )
        play(session, "21:12")
        if not session.play(DRAW):
            break
    assert table.sizes[0] == 5 + 6 * 13 == table.variant.rooms[0]
    assert table.top(1) == table.variant.card("K", "C")


def test_the_position_with_most_moves_can_list_them_all():
    table = arrange("spider-1", [run("K", "2")] * 2 + [run("Q", "A")] * 3)
    assert len(set(legal_moves(table))) == 5 * 12 * 5 + 6
