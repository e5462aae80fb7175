"""Which coach a game gets, and how one coach after another shares the workspace."""

import random

import pytest

from game.catalogue import coach_of, family_of, variant_named
from game.coach.freecell import FreeCellCoach
from game.coach.workspace import new_workspace
from game.engine.cards import FIRST_SUIT, RANK_SHIFT, SUIT_MASK
from game.engine.piles import COLUMN
from game.engine.variant import STANDARD
from game.rules.freecell import FreeCell
from tests.coach.following import settle
from tests.listing import list_only
from tests.records import NAMES, SHIPPED
from tests.yukon import Yukon
from tools.solver.position import dealt


class BySuit(FreeCell):
    name = "by-suit"

    def accepts(self, kind, card):
        if card and kind == COLUMN:
            return 1 << (card >> RANK_SHIFT) >> 1 | FIRST_SUIT << (card & SUIT_MASK)
        return super().accepts(kind, card)


def hints(coach_class, variant, deal, workspace, most):
    """The first hints and their reasons. They end in None at one that is not legal."""
    table = dealt(variant, deal)
    coach, given = coach_class(table, STANDARD, workspace), []
    while len(given) < most and (hint := settle(coach).hint):
        if not table.is_legal(hint):
            return [*given, None]
        given.append((hint, coach.reason()))
        table.play(hint)
        coach.moved(hint)
    return given


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_game_has_a_coach_written_for_it(name):
    variant = variant_named(name)
    assert variant.name in coach_of(variant).written_for


def test_a_game_that_is_not_listed_gets_the_general_coach():
    assert coach_of(Yukon()).__name__ == "GeneralCoach"


def test_a_freecell_that_builds_by_suit_gets_only_legal_hints(monkeypatch):
    list_only(monkeypatch, FreeCell, BySuit, coach=family_of("freecell").coach)
    variant, workspace = variant_named(BySuit.name), new_workspace()
    assert coach_of(variant_named("freecell")).__name__ == FreeCellCoach.__name__
    assert None in hints(FreeCellCoach, variant, 1, workspace, 50)  # its family's would not do
    games = [hints(coach_of(variant), variant, deal, workspace, 50) for deal in range(1, 6)]
    given = [hint for game in games for hint in game]
    assert len(given) > 20 and None not in given


@pytest.mark.parametrize("name", [*NAMES, "not listed"])
def test_a_coach_neither_trusts_nor_resizes_the_workspace(name):
    variant = variant_named(name) if name in NAMES else Yukon()
    coach, chance = coach_of(variant), random.Random(1)
    fresh, used = new_workspace(), new_workspace()
    lengths = list(map(len, used))
    expected = hints(coach, variant, 2, fresh, 25)
    assert hints(coach, variant, 2, fresh, 25) == expected  # now it holds the very keys sought
    for numbers in used:
        numbers[:] = [chance.randrange(1 << 30) for _ in numbers]
    assert hints(coach, variant, 2, used, 25) == expected != []
    assert list(map(len, used)) == lengths
