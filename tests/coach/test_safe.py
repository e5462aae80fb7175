"""Safe moves, against games so small and cramped that every line of play can be tried.

The judge knows only the rules. To show that it can object, it is also given an unsound rule.
"""

import random

import pytest

from game.coach import safe
from game.engine import piles
from game.engine.cards import SUITS
from game.engine.house_rules import ANY_ON_EMPTY, TAKE_BACK
from game.engine.moves import make_move
from game.engine.vocabulary import SINGLE_CARDS
from game.rules.junction import Junction
from game.rules.klondike import Klondike
from tests.coach.brute_force import (
    can_win,
)
from tests.records import arrange

COLUMNS = 3
CARDS_OUT = 9


class Cramped:
    name = ""  # never dealt, so the engine need not check its deal
    sheet = b""  # which would set the ranks and the piles

    def piles(self):
        return (
            [(piles.COLUMN, 2 * column, 1, self.size) for column in range(COLUMNS)]
            + [(piles.WASTE, 2, 0, self.size), (piles.STOCK, 0, 0, 0)]
            + [(piles.FOUNDATION, 6 + 2 * suit, 0, 0) for suit in range(4)]
        )


class SmallKlondike(Cramped, Klondike):
    ranks = "A2345"
    any_on_empty = False


class SmallDrawThree(SmallKlondike):
    draw = 3


class SmallJunction(Cramped, Junction):
    ranks = "789"
    moving, passes = SINGLE_CARDS, 1
    decks = open_foundations = 2


class SmallJunctionOfFewPiles(SmallJunction):
    open_foundations = 1


def endgame(variant, seed):
    """Some cards home, and the rest strewn over the columns, the waste and the stock."""
    chooser = random.Random(seed)
    stacks = [[rank + suit for rank in variant.ranks] for suit in SUITS * variant.decks]
    out = []
    while len(out) < CARDS_OUT:
        stack = chooser.choice(stacks[: 4 + chooser.choice((0, 0, 4))])
        out += [stack.pop()] if stack else []
    home = [stack[-1] for stack in stacks if stack]
    heaps = [[] for _ in range(COLUMNS + 2)]
    chooser.shuffle(out)
    weights = [2] * COLUMNS + [chooser.choice((0, 1, 4))] * 2
    for card in out:
        chooser.choices(heaps, weights)[0].append(card)
    *columns, waste, stock = heaps
    columns = [" ".join(cards[:-1] + ["|"] + cards[-1:]) for cards in columns]
    return arrange(variant, columns, " ".join(waste), " ".join(stock), " ".join(home))


def verdicts(variant, positions):
    """For each safe move that is offered in a winnable position, whether the win survives it."""
    for seed in range(positions):
        table = endgame(variant, seed)
        if move := safe.safe_move(table, 0):
            assert table.is_legal(move)
            step = table.play(move)
            survives = can_win(table)
            table.revert(step)
            if survives or can_win(table):
                yield survives


@pytest.mark.slow
@pytest.mark.parametrize(
    "variant",
    [
        SmallKlondike(),
        SmallKlondike(1),
        SmallKlondike(ANY_ON_EMPTY),
        SmallKlondike(1 | TAKE_BACK),
        SmallDrawThree(),
        SmallDrawThree(1),
        SmallJunction(),
        SmallJunctionOfFewPiles(),
    ],
    ids=lambda variant: f"{type(variant).__name__}-{variant.house_rules}",
)
def test_a_safe_move_never_loses_a_game_that_could_be_won(variant):
    found = list(verdicts(variant, 300))
    assert all(found)
    assert len(found) > 30


@pytest.mark.parametrize("game", [SmallKlondike, SmallJunction, SmallJunctionOfFewPiles])
def test_the_judge_objects_to_sending_home_whatever_goes(game, monkeypatch):
    monkeypatch.setattr(safe, "is_safe", lambda table, card: table.goes_home(card))
    assert not all(verdicts(game(), 300))


def test_a_card_is_kept_for_the_card_that_its_own_would_hold():
    """Both red fours could go home, but one must lie on the 5S to take the 3C off the 2C."""
    columns = ["5C 4C 5D 4D 5H 2C | 3C", "5S"]
    table = arrange(SmallKlondike(), columns, waste="4H", home="4S AC 3H 3D")
    assert not safe.is_safe(table, table.top(1))
    assert can_win(table)
    table.play(make_move(1, table.variant.foundation + SUITS.index("S")))
    assert not can_win(table)
