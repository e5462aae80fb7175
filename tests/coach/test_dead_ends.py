"""Dead ends, against trying every legal move."""

import random

import pytest

from game.catalogue import variant_named
from game.engine.house_rules import ANY_ON_EMPTY, TAKE_BACK
from game.engine.moves import DRAW, NO_MOVE, source_of, target_of
from game.engine.table import Table
from game.rules.seven_columns import FOUNDATION, STOCK
from tests.coach.brute_force import progress_is_possible
from tests.coach.following import advised, follow
from tests.records import arrange, legal_moves


def careless_game(variant, deal):
    """Yield the table before each move of a game played at random."""
    table = Table(variant)
    table.deal(deal)
    chooser = random.Random(deal)
    for _ in range(400):
        yield table
        moves = legal_moves(table)
        if not moves or table.is_won():
            return
        weights = [4 if move == DRAW or target_of(move) >= FOUNDATION else 1 for move in moves]
        table.play(chooser.choices(moves, weights)[0])


def endgames(variant, deal):
    """Positions with the stock seen: from careless play, and where the hints then lead."""
    since_seen = 0
    for table in careless_game(variant, deal):
        if (table.redeals or not table.sizes[STOCK]) and not table.is_won():
            if since_seen % 80 == 0:
                yield table
            since_seen += 1
    for _ in follow(table):
        pass
    if not table.is_won():
        yield table


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "house_rules"),
    [
        ("klondike", 0),
        ("klondike", 3),
        ("klondike", ANY_ON_EMPTY),
        ("klondike", TAKE_BACK),
        ("klondike-3", 0),
        ("klondike-3", 3),
        ("klondike-3", 1 | ANY_ON_EMPTY | TAKE_BACK),
        ("junction", 0),
        ("junction-8", 0),
        ("junction-pysol", 0),
    ],
)
def test_a_dead_end_is_never_wrong_and_seldom_missed(name, house_rules):
    variant = variant_named(name, house_rules)
    dead = noticed = alive = 0
    for deal in range(701, 717):
        for table in endgames(variant, deal):
            coach = advised(table)
            dead_end, progress = coach.dead_end, progress_is_possible(table, limit=3000)
            assert not dead_end or progress is False
            assert (coach.reason() == b"nothing useful is left") == dead_end
            alive += progress is True
            if progress is False:
                dead += 1
                noticed += dead_end
                break
    assert min(alive, dead) >= 3
    # Taking back can open more positions than the coach has room for; it then claims nothing.
    assert noticed >= dead * (0.6 if variant.take_back else 0.9)


def test_hints_win_by_taking_cards_back_where_nothing_else_moves():
    """A position of deal 42."""
    columns = [
        "KH QS JH TC 9H 8C 7H",
        "AD | TD 9C 8D",
        "KC QH JC TH 9S 8H 7S 6H",
        "KD QC JD",
        "KS QD",
        "JS TS | 8S 7D 6S 5H 4S 3D",
        "5S 4D 3S 2D",
    ]
    layout = {"columns": columns, "waste": "9D 6D 5D", "home": "7C 2S 4H"}
    assert advised(arrange("klondike", **layout)).dead_end
    table = arrange("klondike", **layout, house_rules=TAKE_BACK)
    assert [source_of(coach.hint) for coach in follow(table)][0] == FOUNDATION
    assert table.is_won()


def test_a_proof_that_runs_out_of_room_claims_no_dead_end():
    stuck = (
        advised(table)
        for deal in range(701, 717)
        for table in endgames(variant_named("klondike", TAKE_BACK), deal)
    )
    coach = next(coach for coach in stuck if coach.hint == NO_MOVE and not coach.dead_end)
    assert coach.reason() == b"the coach sees no way on"
