import json
import random
import time
from collections import Counter

import pytest

from game.catalogue import variant_named
from game.engine.cards import ANY_SUIT
from game.engine.house_rules import TAKE_BACK, WRAP
from game.engine.moves import DRAW
from game.engine.session import Session
from game.rules.klondike import Klondike
from tests.records import NAMES, SHIPPED, arrange, legal_moves, moves_of, position
from tests.yukon import Yukon
from tools.cli import main
from tools.solver import general, search_for, solve, solve_deal
from tools.solver.effort import Effort
from tools.solver.position import dealt


def wins(name, deal, moves):
    session = Session(variant_named(name), deal)
    return all(map(session.play, moves)) and session.table.is_won()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "deals", "fewest_wins"),
    [
        ("klondike", 20, 14),
        ("klondike-3", 20, 11),
        ("junction", 10, 7),
        ("junction-8", 8, 1),
        ("junction-pysol", 5, 4),
        ("freecell", 20, 20),
        ("spider-1", 4, 3),
        ("spider-2", 4, 3),
        ("pyramid", 8, 4),
    ],
)
def test_deals_are_won_with_little_effort(name, deals, fewest_wins):
    solutions = {n: solve_deal(name, n, Effort(positions=8000)) for n in range(1, deals + 1)}
    for deal, solution in solutions.items():
        assert wins(name, deal, solution.moves) == (solution.verdict == "won")
    assert sum(solution.verdict == "won" for solution in solutions.values()) >= fewest_wins


@pytest.mark.parametrize("name", NAMES)
def test_running_out_of_effort_proves_nothing(name):
    assert solve_deal(name, 2, Effort(positions=3)) == ("unknown", [])


def test_impossible_is_claimed_only_where_every_kind_of_move_was_tried():
    layout = {"columns": ["QS | KS"] + ["KD | 2H"] * 6, "home": "JS KC"}
    assert solve(arrange("klondike", **layout), Effort()).verdict == "impossible"
    table = arrange("klondike", **layout, house_rules=TAKE_BACK)
    assert solve(table, Effort()).verdict == "unknown"


def test_spiders_search_leaves_out_moves_and_so_never_claims_that_a_deal_is_impossible():
    assert solve(arrange("spider-1", ["2C | AC"] * 10), Effort()).verdict == "unknown"


def test_solving_leaves_the_table_alone():
    table = Session(variant_named("klondike"), 1).table
    before = position(table)
    assert solve(table, Effort()).verdict == "won"
    assert position(table) == before


@pytest.mark.slow
def test_freecell_11982_is_proven_impossible():
    assert solve_deal("freecell", 11982, Effort()) == ("impossible", [])


def endings(name, left, turns):
    """Small positions, a few wrong turns away from the end of a win."""
    chance = random.Random(name)
    for deal in range(2, 8):
        moves = solve_deal(name, deal, Effort(positions=30_000)).moves
        for _ in range(6 if moves else 0):
            session = Session(variant_named(name), deal)
            assert all(map(session.play, moves[:-left]))
            for _ in range(chance.randrange(turns)):
                session.play(chance.choice(legal_moves(session.table) or [DRAW]))
            yield session.table


@pytest.mark.parametrize(("name", "turns"), [("golf", 4), ("tripeaks", 18), ("pyramid", 12)])
def test_verdicts_agree_with_trying_every_move(name, turns):
    verdicts = Counter()
    for table in endings(name, 16, turns):
        verdict = solve(table, Effort()).verdict
        assert (verdict == "won") == bool(general.search(table, Effort()))
        verdicts[verdict] += 1
    assert verdicts["won"] >= 2 <= verdicts["impossible"]


def test_golf_is_won_in_the_fewest_draws_and_wraps_only_if_asked():
    layout = {"columns": ["AS KS"], "waste": "9H " * 46 + "QC", "stock": "5C 2C 2D"}
    assert solve(arrange("golf", **layout), Effort()).moves.count(DRAW) == 2
    assert solve(arrange("golf", **layout, house_rules=WRAP), Effort()).moves.count(DRAW) == 0


def test_a_contributors_game_gets_the_general_search():
    solutions = [solve(dealt(Yukon(), deal), Effort(positions=600)) for deal in range(1, 6)]
    assert any(solution.moves for solution in solutions)
    for deal, solution in enumerate(solutions, 1):
        session = Session(Yukon(), deal)
        assert all(map(session.play, solution.moves))
        assert session.table.is_won() == (solution.verdict == "won")


def test_a_game_that_changes_a_familys_rules_is_not_searched_by_the_old_ones():
    class AnySuit(Klondike):
        name = "any-suit"

        def accepts(self, kind, card):
            return super().accepts(kind, card) | ANY_SUIT

    layout = {"columns": ["JS | QS", "KS"], "home": "TS KC KH KD"}
    assert solve(arrange("klondike", **layout), Effort()).verdict == "impossible"
    assert solve(arrange(AnySuit(), **layout), Effort()).verdict == "won"


def test_solve_prints_a_record_that_replays(capsys):
    assert main(["solve", "klondike-3", "1-4", "--json", "--jobs", "1", "--seconds", "0.5"]) == 0
    output = capsys.readouterr()
    records = [json.loads(line) for line in output.out.splitlines()]
    assert [record["deal"] for record in records] == [1, 2, 3, 4]
    for record in records:
        won = wins(record["game"], record["deal"], moves_of(record))
        assert won == record["won"] == (record["verdict"] == "won")
    assert f"won {sum(record['won'] for record in records)} (" in output.err


def test_solve_prints_moves_in_words(capsys):
    assert main(["solve", "klondike", "1"]) == 0
    heading, moves = capsys.readouterr().out.split("\n", 1)
    assert heading == f"klondike deal 1: won in {len(moves.split())} moves"
    assert wins("klondike", 1, moves_of({"game": "klondike", "deal": 1, "moves": moves.split()}))


def test_solve_stops_when_its_time_is_up(capsys):
    started = time.process_time()
    assert main(["solve", "junction", "1", "--seconds", "0.000001"]) == 0
    assert "unknown" in capsys.readouterr().out
    assert time.process_time() - started < 1


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf", "soon"])
def test_solve_refuses_a_bad_time(seconds, capsys):
    with pytest.raises(SystemExit):
        main(["solve", "klondike", "1", f"--seconds={seconds}"])
    assert "not a number of seconds" in capsys.readouterr().err


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_game_has_a_search_written_for_it(name):
    assert search_for(variant_named(name)) is not general.search


def test_the_general_search_stops_at_a_games_own_win():
    class FirstAce(Klondike):
        name = "first-ace"

        def is_won(self, table):
            return table.cards_home() > 0

    solution = solve(arrange(FirstAce(), ["AS | 9C", "TH"]), Effort())
    assert (solution.verdict, len(solution.moves)) == ("won", 2)
