"""A best-first search for FreeCell.

It tries every legal move, except that a safe card goes home at once and that one empty cell or
column stands for them all. So running out of positions proves that there is no win.
"""

import heapq
from collections.abc import Iterator
from functools import cache

from game.engine.cards import SUIT_MASK, TWIN_SHIFT, held_by
from game.engine.moves import make_move
from game.engine.table import Table
from game.rules.freecell import COLUMNS, FIRST_CELL, FIRST_FOUNDATION

from .effort import Effort
from .foundations import Foundations
from .position import ANY_WASTE, Line

# Costs.
MOVE = 2  # each that has been made, which keeps the win short
IN_PLAY = 4
OVER_LOWER_CARD = 3
OUT_OF_RUN = 2
OVER_NEXT_CARD = 1  # lying over a card that could go home
IN_CELL = 3
USED_COLUMN = 4

# The columns and then the cells, the foundations, and the moves so far.
State = tuple[list[bytes], Foundations, Line]


def search(table: Table, effort: Effort) -> Line:
    """A winning line, or None if there is proven to be none."""
    column_cost = cache(_column_cost)
    piles = [bytes(table.cards_in(pile)) for pile in range(FIRST_FOUNDATION)]
    start: State = piles, Foundations(table.variant, bytes(table.at_home), {}), None
    seen: set[bytes] = set()
    queue = [(0, 0, 0, start)]
    while queue:
        effort.spend()
        _, _, made, (piles, home, line) = heapq.heappop(queue)
        for source, target, count in _moves(piles, home):
            after, built, moved = _tidied(_played((piles, home, line), source, target, count))
            columns, cells = after[:COLUMNS], b"".join(after[COLUMNS:])
            key = b"\0".join(sorted(columns)) + b"\0" + bytes(sorted(cells))
            if key in seen:
                continue
            seen.add(key)
            if not any(after):
                return moved
            cost = MOVE * made + (IN_PLAY + IN_CELL) * len(cells)
            for column in columns:
                cost += column_cost(column, built)
            heapq.heappush(queue, (cost, -len(seen), made + 1, (after, built, moved)))
    return None


def _column_cost(column: bytes, home: Foundations) -> int:
    cost = USED_COLUMN + IN_PLAY * len(column) if column else 0
    for i, card in enumerate(column):
        if i and not _holds(column[i - 1], card):
            cost += OUT_OF_RUN
        if card >> 2 > min(column[: i + 1]) >> 2:
            cost += OVER_LOWER_CARD
        if card in home.ready:
            cost += OVER_NEXT_CARD * (len(column) - 1 - i)
    return cost


def _holds(under: int, card: int) -> bool:
    return held_by(under) >> TWIN_SHIFT == card >> TWIN_SHIFT


def _played(state: State, source: int, target: int, count: int) -> State:
    piles, home, line = state
    piles = piles.copy()
    run, piles[source] = piles[source][-count:], piles[source][:-count]
    if target >= FIRST_FOUNDATION:
        home = home.after(run[0])
    else:
        piles[target] += run
    return piles, home, (line, make_move(source, target, count), ANY_WASTE)


def _tidied(state: State) -> State:
    """With every safe card sent home."""
    safe = state[1].safe
    for source, pile in enumerate(state[0]):
        if pile and pile[-1] in safe:
            return _tidied(_played(state, source, FIRST_FOUNDATION + (pile[-1] & SUIT_MASK), 1))
    return state


def _moves(piles: list[bytes], home: Foundations) -> Iterator[tuple[int, int, int]]:
    """The source, target and count of each move."""
    spaces = [pile for pile in range(COLUMNS) if not piles[pile]]
    cells = [pile for pile in range(FIRST_CELL, FIRST_FOUNDATION) if not piles[pile]]
    most = len(cells) + 1 << len(spaces)
    takers: dict[int, list[int]] = {}
    for target in range(COLUMNS):
        if piles[target]:
            takers.setdefault(held_by(piles[target][-1]) >> TWIN_SHIFT, []).append(target)
    for source, pile in enumerate(piles):
        if not pile:
            continue
        if pile[-1] in home.ready:
            yield source, FIRST_FOUNDATION + (pile[-1] & SUIT_MASK), 1
        if cells and source < COLUMNS:
            yield source, cells[0], 1
        for count in range(1, min(most, len(pile)) + 1):
            if count > 1 and not _holds(pile[-count], pile[1 - count]):
                break
            for target in takers.get(pile[-count] >> TWIN_SHIFT, ()):
                yield source, target, count
            if spaces and count <= most // 2 and (count < len(pile) or source >= COLUMNS):
                yield source, spaces[0], count
