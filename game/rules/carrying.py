"""The games in which cards that can be lifted, and would fit, may still not be carried there.

FreeCell and the games of sheets take these as their methods.
"""

from game.engine.cards import is_among
from game.engine.piles import CELL, COLUMN
from game.engine.vocabulary import ONE_OR_WHOLE, RUNS_IF_ROOM
from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from game.engine.position import Position
    from game.engine.variant import Variant


def carries_if_allowed(
    variant: "Variant", table: "Position", source: int, target: int, count: int
) -> bool:
    kinds = variant.kinds
    if count == 1:
        return not kinds[source] == kinds[target] == CELL
    if variant.moving == ONE_OR_WHOLE:
        return count == table.sizes[source]
    if variant.moving != RUNS_IF_ROOM:
        return True
    # As many as could be moved one at a time, by way of the empty cells and columns.
    cells = gaps = 0
    for pile in variant.targets:
        if pile != target and not table.sizes[pile]:
            cells += kinds[pile] == CELL
            gaps += kinds[pile] == COLUMN and variant.any_on_empty
    return count <= cells + 1 << gaps


def obstacle_to_carrying(variant: "Variant", table: "Position", pile: int) -> bytes:
    for count in range(2, variant.lifts(table, pile) + 1):
        card = table.card_at(pile, table.sizes[pile] - count)
        for target in variant.targets:
            fits = variant.kinds[target] == COLUMN and target != pile
            fits = fits and is_among(card, variant.wanted[COLUMN][table.top(target)])
            if fits and not variant.carries(table, pile, target, count):
                if variant.moving == ONE_OR_WHOLE:
                    return b"move one card or the column"
                if CELL in variant.wanted:
                    return b"too few free cells for this run"
                return b"too few gaps for this run"
    return b""
