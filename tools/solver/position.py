"""What the searches have in common: reading a table, and the form of their answer."""

from typing import Optional

from game.engine.piles import MOST_CARDS, MOST_PILES
from game.engine.table import Table, new_table
from game.engine.variant import Variant

# A line of play, last move first: (earlier moves, move, size of the waste when it is played).
# Draws may be left out; the waste's size then says how many come before each move.
Line = Optional[tuple["Line", int, int]]  # noqa: UP045 (an alias that refers to itself)
ANY_WASTE = -1

_room = [0] * (MOST_CARDS * MOST_PILES)  # enough for every card to go to every pile


def dealt(variant: Variant, deal: int) -> Table:
    table = new_table(variant)
    table.deal(deal)
    return table


def copy_of(table: Table) -> Table:
    other = new_table(table.variant)
    other.copy_from(table)
    return other


def legal_moves(table: Table) -> list[int]:
    return _room[: table.list_moves(_room)]


def layout(table: Table) -> bytes:
    """Equal for two tables of one deal just when the same cards lie in the same places."""
    piles = [table.cards_in(pile) for pile in range(table.variant.foundation)]
    return b"".join(piles) + table.sizes + table.face_down + table.at_home
