"""Klondike's and Junction's hints, finishes and safe moves."""

import copy
import functools
import json
import random

import pytest

from game.catalogue import variant_named
from game.coach.coach import THINKING
from game.engine.house_rules import TAKE_BACK
from game.engine.moves import DRAW, NO_MOVE
from game.engine.session import Session
from game.engine.variant import STANDARD, VEGAS
from game.rules.seven_columns import COLUMNS, STOCK, WASTE
from tests.coach.brute_force import (
    with_unseen_cards_shuffled,
)
from tests.coach.following import PLANNED, advised, dealt, every_rule, follow, settle
from tests.coach.locked_heap import locked_games
from tests.records import WINS, arrange, legal_moves, position, record_id
from tools.cli import main
from tools.notation import move_name, parse_move


def hints(table):
    return [move_name(coach.hint, table.variant) for coach in follow(table)]


def advice(coach):
    return coach.hint, coach.dead_end, coach.can_finish, coach.safe_move()


@pytest.mark.slow
@every_rule
def test_advice_ignores_unseen_cards(name, house_rules):
    shuffler = random.Random(1)
    changed = 0
    for deal in range(601, 603 if "junction" in name else 607):
        table = dealt(name, house_rules, deal)
        for _ in follow(table):
            if shuffler.random() < 0.1:
                other = with_unseen_cards_shuffled(table, shuffler)
                changed += position(other) != position(table)
                assert advice(advised(other)) == advice(advised(table))
    assert changed > 10


@pytest.mark.slow
@every_rule
def test_hints_end_without_repeating_a_position(name, house_rules):
    for deal in range(611, 614 if "junction" in name else 623):
        table = dealt(name, house_rules, deal, random_moves=deal % 3 * 60)
        visited = set()
        for _ in follow(table):
            piles, _, redeals = position(table)
            tallies = bytes(table.face_down + table.at_home)
            # Only the first redeal makes a difference: after it, the player knows the stock.
            here = str(sorted(piles[:COLUMNS])), str(piles[WASTE:]), tallies, redeals > 0
            assert here not in visited
            visited.add(here)
        assert advised(table).hint == NO_MOVE


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "deals", "fewest_wins"),
    [("klondike", 30, 15), ("klondike-3", 30, 6), ("junction", 10, 6), ("junction-pysol", 10, 7)],
)
def test_autoplay_prints_records_that_replay_and_mostly_win(name, deals, fewest_wins, capsys):
    assert main(["autoplay", name, "--deals", f"1-{deals}", "--jobs", "1"]) == 0
    output = capsys.readouterr()
    records = [json.loads(line) for line in output.out.splitlines()]
    assert [(r["game"], r["deal"]) for r in records] == [(name, n + 1) for n in range(deals)]
    for record in records:
        session = Session(variant_named(name), record["deal"])
        assert all(session.play(parse_move(move, session.table)) for move in record["moves"])
        assert session.table.is_won() == record["won"]
    wins = sum(record["won"] for record in records)
    assert wins >= fewest_wins
    assert f"won {wins} of {deals}" in output.err


def test_autoplay_prints_the_same_from_several_processes(capsys):
    outputs = []
    for jobs in "12":
        main(["autoplay", "klondike", "--deals", "5-8", "--jobs", jobs])
        outputs.append(capsys.readouterr().out)
    assert outputs[0] == outputs[1] != ""


@every_rule
def test_interrupted_thinking_changes_neither_table_nor_advice(name, house_rules):
    chooser = random.Random(2)
    table = dealt(name, house_rules, 631)
    coach = advised(table)
    for _ in range(12):
        for _ in range(chooser.randrange(20)):
            if moves := legal_moves(table):
                table.play(chooser.choice(moves))
            coach.moved(NO_MOVE)
            assert coach.hint == THINKING
            before = position(table)
            for _ in range(chooser.randrange(30)):
                coach.think()
            assert position(table) == before
        assert advice(settle(coach)) == advice(advised(table))
        assert not coach.think()


def test_the_hint_is_to_draw_while_that_shows_something_new():
    coach = advised(arrange("klondike", ["AS | 9C"], stock="5H 3D"))
    assert (coach.hint, coach.dead_end) == (DRAW, False)


def test_the_hint_draws_towards_a_seen_card_that_helps():
    table = arrange("klondike", ["AS | 9C", "AC | 7S"], waste="5H 8D 3D")
    moves = hints(table)
    assert moves[:5] == ["d", "d", "d", "w1", "21"]


def test_a_dead_stock_is_not_cycled():
    coach = advised(arrange("klondike", ["AS | 9C"], waste="5H 3D"))
    assert (coach.hint, coach.dead_end) == (NO_MOVE, True)


def test_a_card_that_drawing_by_threes_never_shows_is_no_way_on():
    assert advised(arrange("klondike-3", ["AS | 9C"], waste="5H 8D 3D")).dead_end
    assert not advised(arrange("klondike-3", ["AS | 9C"], waste="5H 3D 8D 3H")).dead_end


def test_a_buried_card_is_no_way_on_after_the_last_pass():
    assert advised(arrange("klondike", ["AS | 9C"], waste="8D 3D", house_rules=1)).dead_end


def test_splitting_a_run_is_a_way_on():
    coach = advised(arrange("klondike", ["KD | 5H 4S", "KH | 5D"], home="4H"))
    assert (move_name(coach.hint, coach.table.variant), coach.dead_end) == ("12", False)


def test_taking_back_is_a_way_on_only_where_allowed():
    layout = {"columns": ["KD | 4S", "KH | 6C"], "home": "5H"}
    assert advised(arrange("klondike", **layout)).dead_end
    assert hints(arrange("klondike", **layout, house_rules=TAKE_BACK))[:2] == ["H2", "12"]


def test_the_hints_take_back_two_cards_to_place_a_third():
    table = arrange(
        "klondike", ["KD | 6H", "KH | 9C"], waste="3S 9S", home="5C 4D", house_rules=TAKE_BACK
    )
    assert hints(table)[:5] == ["C1", "D1", "d", "d", "w1"]


@functools.cache
def played_for_points(deal, scoring):
    """The game as far as the finish, whose turns of the waste are free."""
    session = Session(variant_named("klondike"), deal)
    coach = advised(session.table, scoring)
    while coach.hint and not coach.can_finish:
        session.play(coach.hint)
        coach.moved(coach.hint)
        settle(coach)
    return session


@pytest.mark.slow
def test_hints_turn_the_waste_less_often_when_that_costs_points():
    turns = {
        scoring: sum(played_for_points(deal, scoring).table.redeals for deal in range(1, 13))
        for scoring in (STANDARD, VEGAS)
    }
    assert turns[STANDARD] < turns[VEGAS] <= 4 * 12


def test_hints_lose_fewer_points_when_points_count():
    counted, uncounted = (
        sum(played_for_points(deal, scoring).points for deal in range(1, 13))
        for scoring in (STANDARD, VEGAS)
    )
    assert counted > uncounted and played_for_points(6, STANDARD).points > -300


def test_a_won_game_is_not_a_dead_end_even_on_the_last_pass():
    table = arrange("klondike", waste="KS", home="QS KC KH KD", house_rules=1)
    assert hints(table) == ["wf"]
    assert advice(advised(table)) == (NO_MOVE, False, False, NO_MOVE)


def assert_finishes(table):
    table = copy.deepcopy(table)
    coach = advised(table)
    for _ in range(1000):
        if table.is_won():
            break
        assert coach.can_finish
        move = coach.finish_move()
        assert table.is_legal(move)
        table.play(move)
        coach.moved(move)
    assert table.is_won()
    assert coach.finish_move() == NO_MOVE


@pytest.mark.parametrize(
    "record", [win for win in WINS[::4] if win["game"] in PLANNED], ids=record_id
)
def test_a_finish_is_offered_before_a_recorded_win_and_always_wins(record):
    table = dealt(record["game"], 0, record["deal"])
    offers = 0
    for left, move in zip(range(len(record["moves"]), 0, -1), record["moves"], strict=True):
        if left % 8 == 1 and left < 100 and advised(table).can_finish:
            offers += 1
            assert_finishes(table)
        table.play(parse_move(move, table))
    assert offers


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "house_rules"), [("klondike", 0), ("klondike", 3), ("klondike-3", 0)]
)
def test_a_finish_plays_out_the_stock_and_waste(name, house_rules):
    with_cards_left = 0
    for deal in range(641, 651):
        table = dealt(name, house_rules, deal)
        if any(coach.can_finish for coach in follow(table)):
            with_cards_left += table.sizes[WASTE] + table.sizes[STOCK] > 0
            assert_finishes(table)
    assert with_cards_left


def test_no_finish_is_offered_when_the_order_of_the_stock_forbids_it():
    layout = {"waste": "TS JS QS KS", "home": "9S KC KH KD"}
    assert advised(arrange("klondike", **layout)).can_finish
    assert not advised(arrange("klondike-3", **layout)).can_finish


def test_another_move_withdraws_the_finish():
    table = arrange("klondike", ["KS"], waste="QS", home="JS KC KH KD", house_rules=1)
    coach = advised(table)
    assert coach.can_finish
    coach.moved(NO_MOVE)
    assert not coach.can_finish


@pytest.mark.parametrize(
    ("name", "layout", "safe"),
    [
        ("klondike", {"columns": ["2S"], "home": "AS"}, "1f"),
        ("klondike", {"columns": ["5S"], "home": "4S 2C 3H 3D"}, "1f"),
        ("klondike", {"columns": ["5S"], "home": "4S 2C 3H 2D"}, None),  # may hold the 4D
        ("klondike", {"columns": ["5S"], "home": "4S AC 3H 3D"}, None),  # and that, the 3C
        ("klondike", {"waste": "AS"}, "wf"),
        ("klondike-3", {"waste": "AS"}, None),  # would shift the threes of the next pass
        ("klondike-3", {"waste": "AS", "house_rules": 1}, "wf"),
        ("junction", {"columns": ["7S"]}, "1f"),
        ("junction", {"columns": ["8S"], "home": "7S"}, None),  # another 8S may need the place
        ("junction", {"columns": ["8S"], "home": "7S 7S 7S 7S"}, "1f"),
        ("junction-8", {"columns": ["7S"]}, None),
        ("junction-8", {"columns": ["7S"], "home": "AS AS"}, "1f"),
    ],
)
def test_only_a_card_that_cannot_be_missed_goes_home(name, layout, safe):
    table = arrange(name, **layout)
    assert advised(table).safe_move() == (parse_move(safe, table) if safe else NO_MOVE)


@pytest.mark.slow
@every_rule
def test_micropython_plays_the_same_games_without_allocating(name, house_rules, micropython):
    deals = 1 if "junction" in name else 3
    played = locked_games(micropython, name, house_rules, deals, from_source=True)
    expected = [[c.hint for c in follow(dealt(name, house_rules, n + 1))] for n in range(deals)]
    assert [moves for moves, _ in played] == expected
