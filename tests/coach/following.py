"""Following the hints of Klondike and Junction."""

import random

import pytest

from game.catalogue import coach_of, variant_named
from game.coach.planner import Planner
from game.coach.workspace import new_workspace
from game.engine.house_rules import ANY_ON_EMPTY, TAKE_BACK
from game.engine.table import new_table
from game.engine.variant import STANDARD
from tests.records import NAMES, legal_moves

PLANNED = [name for name in NAMES if issubclass(coach_of(variant_named(name)), Planner)]
RULES = [(name, 0) for name in PLANNED] + [
    ("klondike", 1),
    ("klondike", 3 | ANY_ON_EMPTY),
    ("klondike", TAKE_BACK),
    ("klondike-3", 3),
    ("klondike-3", ANY_ON_EMPTY | TAKE_BACK),
]
every_rule = pytest.mark.parametrize(("name", "house_rules"), RULES)


def dealt(name, house_rules, deal, random_moves=0):
    table = new_table(variant_named(name, house_rules))
    table.deal(deal)
    chooser = random.Random(deal)
    for _ in range(random_moves):
        if moves := legal_moves(table):
            table.play(chooser.choice(moves))
    return table


def coach_for(table, scoring=STANDARD):
    return coach_of(table.variant)(table, scoring, new_workspace())


def settle(coach):
    while coach.think():
        pass
    return coach


def advised(table, scoring=STANDARD):
    return settle(coach_for(table, min(scoring, table.variant.scored)))


def follow(table, scoring=STANDARD):
    """Play the hints to their end, yielding the coach before each."""
    coach = advised(table, scoring)
    while move := coach.hint:
        yield coach
        assert table.is_legal(move)
        table.play(move)
        coach.moved(move)
        settle(coach)
