"""Words for the moves of a known line."""

import pytest

from game.catalogue import variant_named
from game.coach.naming import name_card
from game.coach.narration import name_move, narrate
from game.signs import signed
from tests.coach.following import dealt
from tests.coach.truth import is_vague, narrated, narrated_proofs, untruths
from tests.records import arrange, load, moves_of, position
from tools.notation import parse_move

BOOKED = ["klondike", "klondike-3", "junction", "junction-pysol", "freecell", "golf", "tripeaks"]


@pytest.mark.parametrize("name", BOOKED)
def test_proofs_are_narrated_truly_and_at_most_one_move_in_ten_vaguely(name):
    proofs = list(narrated_proofs(name, {"golf": 6, "tripeaks": 6, "freecell": 3}.get(name, 1)))
    assert [untruths(turns, foresight=True) for turns in proofs] == [[]] * len(proofs)
    assert sum(is_vague(turn) for turns in proofs for turn in turns) <= sum(map(len, proofs)) / 10


@pytest.mark.parametrize("name", ["spider-1", "spider-4", "pyramid"])
def test_rows_and_pairs_are_narrated_truly(name):
    record = next(r for r in load("big-games.jsonl") if r["game"] == name and r["won"])
    turns = narrated(dealt(name, 0, record["deal"]), moves_of(record))
    assert untruths(turns, foresight=True) == []
    assert sum(map(is_vague, turns)) < len(turns) / 4
    assert max(len(name_move(turn.before, turn.move)) for turn in turns) <= 14


def test_nothing_is_said_of_no_moves_or_of_a_move_with_no_purpose():
    table = arrange("freecell", ["9C"])
    assert narrate(table, []) == narrate(table, [parse_move("12", table)]) == b""


def test_moving_a_whole_column_into_a_gap_empties_nothing():
    table = arrange("freecell", ["9C", "", "2H KS"])
    moves = [parse_move("12", table), parse_move("31", table)]
    assert narrate(table, moves) == b""


def test_the_table_is_put_back_if_memory_runs_out():
    table = dealt("klondike", 0, 1)
    before, draw = position(table), parse_move("d", table)

    class Failing(list):
        def __iter__(self):
            yield draw
            raise MemoryError

    with pytest.raises(MemoryError):
        narrate(table, Failing([draw]))
    assert position(table) == before


@pytest.mark.parametrize(
    ("game", "piles", "move", "words"),
    [
        ("freecell", {"columns": ["TH"]}, "1a", "10♥ to a cell"),
        ("freecell", {"columns": ["2C TH"]}, "12", "10♥ to a gap"),
        ("freecell", {"columns": ["TH 9C", "JS"]}, "12:2", "10♥ on j♠"),
        ("junction", {"columns": ["7D"]}, "1f", "7♦ home"),
        ("klondike", {"stock": "2C"}, "d", "draw"),
        ("klondike", {"waste": "2C"}, "d", "turn the waste"),
        ("golf", {"columns": ["3C"], "waste": "2H"}, "1w", "3♣ on 2♥"),
        ("pyramid", {"waste": "TH", "stock": "3S"}, "w+s", "10♥ and 3♠"),
        ("pyramid", {"stock": "KS"}, "sf", "k♠ away"),
    ],
)
def test_a_move_is_named_by_its_cards(game, piles, move, words):
    table = arrange(game, **piles)
    assert name_move(table, parse_move(move, table)) == signed(words)


def test_a_card_is_named_by_its_own_games_ranks():
    junction = variant_named("junction")
    assert name_card(junction.card("A", "C"), junction) == signed("a♣")
