"""Pyramid in the positions that players of other programs have found faults in."""

import pytest

from game.engine.moves import DRAW
from tests.records import all_cards, arrange, named_moves, position
from tests.rules.test_rules import play, session_at


@pytest.mark.parametrize(
    ("covers", "moves"),
    [(["2C", "2S"], []), (["2C", ""], []), (["", "2S"], []), (["", ""], ["1f"])],
)
def test_a_king_leaves_only_when_both_cards_over_it_have_gone(covers, moves):
    table = arrange("pyramid", ["KS", *covers])
    assert named_moves(table) == moves
    assert table.variant.obstacle(table, 1) == (b"" if moves else b"this card is covered")


def test_a_card_pairs_with_neither_its_cover_nor_the_card_under_it_in_the_waste():
    assert named_moves(arrange("pyramid", ["9S", "4C"], waste="8C 5C")) == ["d"]


def test_the_tops_of_the_waste_and_the_stock_pair_with_each_other_and_with_the_pyramid():
    table = arrange("pyramid", ["2C", "9S", "4C"], waste="4H", stock="9H 4S")
    assert named_moves(table) == ["2+3", "2+w", "3+s", "d", "w+s"]


def test_there_are_three_passes_and_the_last_waste_card_can_still_be_played():
    session = session_at(arrange("pyramid", ["9S"], waste="2C", stock="4H"))
    assert sum(session.play(DRAW) for _ in range(20)) == 1 + 3 + 3
    assert session.table.has_move() and named_moves(session.table) == ["1+w"]
    assert play(session, "1+w") == 0 and session.table.is_won()


def test_an_empty_pyramid_wins_whatever_is_left_in_the_stock_and_the_waste():
    session = session_at(arrange("pyramid", ["KS", "6C", "7C"], waste="2C", stock="3C 4C"))
    assert [play(session, move) for move in ("", "2+3")] == [3, 1] and not session.table.is_won()
    assert play(session, "1f") == 0 and session.table.is_won()


@pytest.mark.parametrize("last", ["d", "2+s", "w+s"])
def test_undo_and_redo_across_the_turning_of_the_waste_lose_no_card(last):
    session = session_at(arrange("pyramid", ["2C", "9S"], waste="5C 6C 9H", stock="4H"))
    table, cards, trail = session.table, all_cards(session.table), []
    for move in (last, "d", "d"):
        trail.append(position(table))
        play(session, move)
        assert all_cards(table) == cards
    assert table.redeals == 1 and table.top(table.variant.waste) == table.variant.card("5", "C")
    trail.append(position(table))
    assert [session.undo() and position(table) for _ in range(3)] == trail[2::-1]
    assert [session.redo() and position(table) for _ in range(3)] == trail[1:]
