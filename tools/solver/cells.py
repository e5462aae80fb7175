"""FreeCell's moves and costs, for the best-first search.

It tries every legal move, except that a safe card goes home at once and that one empty cell or
column stands for them all. So running out of positions proves that there is no win.
"""

from collections.abc import Hashable, Iterator
from functools import cache

from game.engine.cards import SUIT_MASK, TWIN_SHIFT, held_by
from game.engine.moves import make_move
from game.engine.table import Table
from game.rules.freecell import COLUMNS, FIRST_CELL, FIRST_FOUNDATION

from .best_first import BestFirst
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
Position = tuple[list[bytes], Foundations, Line]
State = tuple[Position, int]  # with how many of those moves were chosen


def search(table: Table, effort: Effort) -> Line:
    """A winning line, or None if there is proven to be none."""
    piles = [bytes(table.cards_in(pile)) for pile in range(FIRST_FOUNDATION)]
    start = piles, Foundations(table.variant, bytes(table.at_home), {}), None
    return Cells().search((start, 0), effort)


class Cells(BestFirst[State]):
    def __init__(self) -> None:
        self.column_cost = cache(_column_cost)

    def successors(self, state: State) -> Iterator[State]:
        (piles, home, line), made = state
        for move in _moves(piles, home):
            yield _tidied(_played((piles, home, line), *move)), made + 1

    def key(self, state: State) -> Hashable:
        (piles, _, _), _ = state
        return b"\0".join(sorted(piles[:COLUMNS])), b"".join(sorted(piles[COLUMNS:]))

    def cost(self, state: State) -> int:
        (piles, home, _), made = state
        cost = MOVE * made + (IN_PLAY + IN_CELL) * len(b"".join(piles[COLUMNS:]))
        return cost + sum(self.column_cost(column, home) for column in piles[:COLUMNS])

    def win(self, state: State) -> Line:
        (piles, _, line), _ = state
        return None if any(piles) else line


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


def _played(state: Position, source: int, target: int, count: int) -> Position:
    piles, home, line = state
    piles = piles.copy()
    run, piles[source] = piles[source][-count:], piles[source][:-count]
    if target >= FIRST_FOUNDATION:
        home = home.after(run[0])
    else:
        piles[target] += run
    return piles, home, (line, make_move(source, target, count), ANY_WASTE)


def _tidied(state: Position) -> Position:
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
