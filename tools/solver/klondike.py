"""Klondike's moves and costs, for the best-first search.

Drawing is not a move here: any card that drawing can reach is simply played. Two rules prune
the search without losing any win in a one-deck game whose runs move and whose foundations give
nothing back (Blake and Gent, "The Winnability of Klondike Solitaire and Many Other Patience
Games"). A safe card goes home at once, and a run is split only to send home the card beneath.
"""

import random
from collections.abc import Hashable, Iterator
from functools import cache
from typing import NamedTuple

from game.engine.cards import RANK_SHIFT, SUIT_MASK, TWIN_SHIFT, held_by
from game.engine.moves import make_move
from game.engine.table import Table
from game.engine.variant import Variant
from game.engine.vocabulary import UNLIMITED
from game.rules.seven_columns import COLUMNS, FOUNDATION, STOCK, WASTE

from .best_first import BestFirst
from .effort import Effort, GaveUp
from .foundations import Foundations
from .position import ANY_WASTE, Line

FACE_DOWN = 64  # added to a card in a column
FIRST_ATTEMPT = 300  # positions
GROWTH = 1.15  # of that limit, with each new attempt


class Taste(NamedTuple):
    """What each feature of a position costs. A deal that stalls one taste often suits another."""

    face_down: int
    blocked: int  # a card lying over a lower one of its suit
    buried_holder: int  # a card lying over a face-down one that could have held it
    in_column: int
    in_talon: int  # below zero, cards are kept there until they are needed
    takes_turns: bool = False  # whether each size of talon has its own queue
    draw: int = 0  # each that has been made, which keeps the win short


def _tastes(variant: Variant) -> Iterator[Taste]:
    """Two that find short wins, two that win more, then an endless variety; always the same."""
    yield Taste(9, 3, 2, 1, 3, draw=1)
    yield Taste(16, 4, 2, 1, 1, draw=1)
    yield Taste(6, 2, 1, 1, 2)
    yield Taste(8, 2, 1, 0, -1) if _any_card_is_near(variant) else Taste(4, 4, 2, 1, 1)
    rolls = random.Random(0)

    def between(low: int, high: int) -> int:
        # Of its methods, only `random` is promised to stay the same in every Python.
        return low + int(rolls.random() * (high + 1 - low))

    while True:
        weights = between(2, 12), between(0, 6), between(0, 4), between(-1, 2)
        in_talon = between(-2, 5) if _any_card_is_near(variant) else between(1, 6)
        yield Taste(*weights, in_talon, takes_turns=between(0, 2) == 0)


def _any_card_is_near(variant: Variant) -> bool:
    """Whether drawing can always reach every card of the talon, whatever their order."""
    return variant.draw == 1 and variant.passes == UNLIMITED


# Columns, foundations, waste then stock, size of the waste, redeals, draws, and the moves so far.
State = tuple[list[bytes], Foundations, bytes, int, int, int, Line]


def search(table: Table, effort: Effort) -> Line:
    """A winning line, or None if there is proven to be none."""
    variant = table.variant
    start = _state_of(table)
    for attempt, taste in enumerate(_tastes(variant)):
        part = Effort(positions=int(FIRST_ATTEMPT * GROWTH**attempt), within=effort)
        try:
            line = Attempt(variant, taste).search(start, part)
            break
        except GaveUp:
            if effort.is_spent():
                raise
    pruning_is_proven = variant.decks == 1 and variant.runs
    if not line and (variant.take_back or not pruning_is_proven):
        raise GaveUp
    return line


def _state_of(table: Table) -> State:
    sizes = table.sizes
    columns = [
        bytes(
            card + FACE_DOWN * (i < table.face_down[c]) for i, card in enumerate(table.cards_in(c))
        )
        for c in range(COLUMNS)
    ]
    talon = bytes(table.cards_in(WASTE)) + bytes(table.cards_in(STOCK))
    home = Foundations(table.variant, bytes(table.at_home), {})
    return columns, home, talon, sizes[WASTE], table.redeals, 0, None


class Attempt(BestFirst[State]):
    def __init__(self, variant: Variant, taste: Taste) -> None:
        self.variant, self.taste = variant, taste
        self.column_cost = cache(self._column_cost)

    def successors(self, state: State) -> Iterator[State]:
        return _successors(self.variant, state, self.taste.draw > 0)

    def key(self, state: State) -> Hashable:
        columns, _, talon, waste, redeals, _, _ = state
        if self.variant.passes == UNLIMITED:
            redeals = 0
            if waste % self.variant.draw == 0 or waste == len(talon):
                waste = 0  # the same cards can be reached as from a fresh pass
        return b"\0".join(sorted(columns)), talon, waste, redeals

    def cost(self, state: State) -> int:
        columns, _, talon, _, _, draws, _ = state
        cost = self.taste.in_talon * len(talon) + self.taste.draw * draws
        return cost + sum(map(self.column_cost, columns))

    def win(self, state: State) -> Line:
        columns, _, talon, _, _, _, line = state
        return None if talon or any(columns) else line

    def queue(self, state: State) -> int:
        _, _, talon, _, _, _, _ = state
        return len(talon) if self.taste.takes_turns else 0

    def _column_cost(self, column: bytes) -> int:
        taste = self.taste
        cost = taste.in_column * len(column)
        for i, under in enumerate(column):
            if under >= FACE_DOWN:
                under -= FACE_DOWN
                cost += taste.face_down
                for over in column[i + 1 :]:
                    over %= FACE_DOWN
                    if over > under and over & SUIT_MASK == under & SUIT_MASK:
                        cost += taste.blocked
                    elif over >> TWIN_SHIFT == _holds(under):
                        cost += taste.buried_holder
        return cost


def _holds(card: int) -> int:
    """The rank and colour that can be built on a card."""
    return held_by(card) >> TWIN_SHIFT


def _lifted(column: bytes, count: int) -> bytes:
    rest = column[:-count]
    if rest and rest[-1] >= FACE_DOWN:
        return rest[:-1] + bytes([rest[-1] - FACE_DOWN])
    return rest


@cache
def _reachable(total: int, waste: int, draw: int, may_redeal: bool) -> list[tuple[int, int]]:
    """Each size that drawing can give the waste, and whether that takes a redeal."""
    sizes = dict.fromkeys([*range(waste, total, draw), total], 0)
    if may_redeal:
        sizes = dict.fromkeys(range(draw, total, draw), 1) | sizes
    return [(size, redeal) for size, redeal in sizes.items() if size]


def _successors(variant: Variant, state: State, thrifty: bool) -> Iterator[State]:
    columns, home, talon, waste, redeals, draws, line = state

    def from_talon(size: int, redeal: int, target: int) -> State:
        after, built = columns, home
        if target >= FOUNDATION:
            built = home.after(talon[size - 1])
        else:
            after = columns.copy()
            after[target] += talon[size - 1 : size]
        rest = talon[: size - 1] + talon[size:]
        move = make_move(WASTE, target)
        more = -(-(size - waste + (len(talon) + 1) * redeal) // variant.draw)
        return after, built, rest, size - 1, redeals + redeal, draws + more, (line, move, size)

    def sent_home(columns: list[bytes], source: int, line: Line) -> State:
        after = columns.copy()
        after[source] = _lifted(columns[source], 1)
        card = columns[source][-1]
        built, move = home.after(card), make_move(source, FOUNDATION + (card & SUIT_MASK))
        return after, built, talon, waste, redeals, draws, (line, move, ANY_WASTE)

    takers: dict[int, list[int]] = {}
    empty: list[int] = []
    for index, column in enumerate(columns):
        if not column:
            empty = empty or [index]
        elif column[-1] in home.safe:
            yield sent_home(columns, index, line)
            return
        elif column[-1] >> RANK_SHIFT > 1:
            takers.setdefault(_holds(column[-1]), []).append(index)
    if empty:
        lowest = 1 if variant.any_on_empty else variant.top_rank
        for kind in range(2 * lowest, 2 * variant.top_rank + 2):
            takers.setdefault(kind, []).extend(empty)

    reachable = _reachable(len(talon), waste, variant.draw, redeals + 1 != variant.passes)
    if _any_card_is_near(variant) and not thrifty:  # it may take a whole pass to fetch one
        for size, redeal in reachable:
            if talon[size - 1] in home.safe:
                yield from_talon(size, redeal, FOUNDATION + (talon[size - 1] & SUIT_MASK))
                return
    for size, redeal in reachable:
        card = talon[size - 1]
        if card in home.ready:
            yield from_talon(size, redeal, FOUNDATION + (card & SUIT_MASK))
        for target in takers.get(card >> TWIN_SHIFT, ()):
            yield from_talon(size, redeal, target)

    for source, column in enumerate(columns):
        if column and column[-1] in home.ready:
            yield sent_home(columns, source, line)
        for count in range(1, len(column) + 1 if variant.runs else min(len(column), 1) + 1):
            card = column[-count]
            if card >= FACE_DOWN:
                break
            for target in takers.get(card >> TWIN_SHIFT, ()):
                whole_column = count == len(column)
                splits = variant.runs and not whole_column and column[-count - 1] < FACE_DOWN
                if whole_column and not columns[target]:
                    continue
                if splits and column[-count - 1] not in home.ready:
                    continue
                after = columns.copy()
                after[source] = _lifted(column, count)
                after[target] += column[-count:]
                moved = line, make_move(source, target, count), ANY_WASTE
                if splits:
                    yield sent_home(after, source, moved)
                else:
                    yield after, home, talon, waste, redeals, draws, moved
