"""A plain best-first search for any game, which knows only what the engine tells it."""

import heapq

from game.engine.piles import COLUMN
from game.engine.table import Table
from game.engine.vocabulary import UNLIMITED

from .effort import Effort
from .position import ANY_WASTE, Line, copy_of, layout, legal_moves

# Costs, for each card.
IN_PLAY = 2
FACE_DOWN = 3
OVER_LOWER_CARD = 1


def search(table: Table, effort: Effort) -> Line:
    """A winning line, or None if every position was visited."""
    seen = {_key(table)}
    queue: list[tuple[int, int, Table, Line]] = [(0, 0, copy_of(table), None)]
    while queue:
        effort.spend()
        _, _, table, line = heapq.heappop(queue)
        for move in legal_moves(table):
            step = table.play(move)
            if table.is_won():
                return line, move, ANY_WASTE
            if (key := _key(table)) not in seen:
                seen.add(key)
                moved = line, move, ANY_WASTE
                heapq.heappush(queue, (_cost(table), -len(seen), copy_of(table), moved))
            table.revert(step)
    return None


def _key(table: Table) -> tuple[bytes, int]:
    return layout(table), 0 if table.variant.passes == UNLIMITED else table.redeals


def _cost(table: Table) -> int:
    variant, sizes = table.variant, table.sizes
    cost = 0
    for pile in range(variant.foundation):
        if pile != variant.waste or pile not in variant.targets:
            cost += IN_PLAY * sizes[pile] + FACE_DOWN * table.face_down[pile]
        if variant.kinds[pile] == COLUMN:
            cards = bytes(table.cards_in(pile))
            cost += OVER_LOWER_CARD * sum(
                card > min(cards[: i + 1]) for i, card in enumerate(cards)
            )
    return cost
