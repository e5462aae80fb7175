"""Properties that hold in every game: conserved cards, exact undo, and only legal moves."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.catalogue import variant_named
from game.engine.cards import LAST_DEAL
from game.engine.moves import DRAW, FLIPPED
from game.engine.session import HISTORY, Session
from game.engine.variant import STANDARD, VEGAS
from tests.records import NAMES, WINS, all_cards, legal_moves, moves_of, position, record_id
from tools.notation import parse_move

every_game = pytest.mark.parametrize("name", NAMES)
house_rules = st.sampled_from([passes | rest for passes in (0, 1, 3) for rest in range(0, 32, 4)])
deals = st.integers(1, LAST_DEAL)
chances = st.randoms(use_true_random=True)


@pytest.mark.parametrize("deal", [-1, LAST_DEAL + 1])
def test_deals_out_of_range_are_refused(deal):
    with pytest.raises(ValueError, match="1 to 999999999"):
        Session(variant_named("klondike"), deal)


@pytest.mark.parametrize("record", WINS, ids=record_id)
def test_won_games_undo_to_the_deal_and_redo_to_the_win(record):
    session = Session(variant_named(record["game"]), record["deal"])
    dealt = position(session.table)
    assert all(map(session.play, moves_of(record)))
    points = session.points
    while session.undo():
        pass
    assert (position(session.table), session.points) == (dealt, 0)
    while session.redo():
        pass
    assert session.table.is_won() and session.points == points


@pytest.mark.slow
@every_game
@settings(max_examples=12)
@given(house_rules, deals, chances)
def test_cards_are_conserved_and_undo_restores_exactly(name, rules, deal, random):
    session = Session(variant_named(name, rules), deal)
    table, deck, trail = session.table, sorted(session.table.variant.deck()), []
    while len(trail) < 200 and (moves := legal_moves(table)):
        trail.append((position(table), session.points))
        assert session.play(random.choice(moves))
        assert all_cards(table) == deck
    assert table.has_move() == bool(legal_moves(table))
    for before in reversed(trail):
        assert session.undo()
        assert (position(table), session.points) == before
    assert not session.undo()


@pytest.mark.slow
@every_game
@settings(max_examples=4)
@given(house_rules, deals, chances)
def test_only_listed_moves_are_legal(name, rules, deal, random):
    session = Session(variant_named(name, rules), deal)
    for turn in range(120):
        if not (moves := legal_moves(session.table)):
            break
        if turn % 40 == 0:
            assert [m for m in range(-2, FLIPPED + 8) if session.table.is_legal(m)] == sorted(moves)
            assert session.table.list_moves() == len(moves)
        session.play(random.choice(moves))


@pytest.mark.slow
@every_game
@settings(max_examples=10)
@given(house_rules, deals, chances)
def test_no_cycle_of_moves_gains_score(name, rules, deal, random):
    session = Session(variant_named(name, rules), deal)
    seen = {}
    while session.moves < 400 and (moves := legal_moves(session.table)):
        session.play(random.choice(moves))
        key = repr(position(session.table)[:2])
        now = [session.score(scoring) for scoring in (STANDARD, VEGAS)]
        assert all(map(int.__le__, now, seen.get(key, now)))
        seen[key] = now


def test_past_the_limit_the_oldest_moves_are_dropped():
    session, trail = Session(variant_named("klondike-3"), 7), []
    for _ in range(3 * HISTORY):
        trail.append(position(session.table))
        assert session.play(DRAW)
    end = position(session.table)
    assert end[2] > 255
    assert sum(iter(session.undo, False)) == HISTORY >= 1000
    assert position(session.table) == trail[-HISTORY]
    assert sum(iter(session.redo, False)) == HISTORY
    assert position(session.table) == end


def test_automatic_moves_undo_and_redo_with_the_move_before():
    session = Session(variant_named("klondike"), 1)
    session.play(DRAW)
    session.play(parse_move("6f", session.table), automatic=True)
    session.play(parse_move("7f", session.table), automatic=True)
    session.play(DRAW)
    assert [session.undo() and session.moves for _ in range(2)] == [3, 0]
    assert [session.redo() and session.moves for _ in range(2)] == [3, 4]
