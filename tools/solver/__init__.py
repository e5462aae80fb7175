"""Finds wins with full knowledge of the cards. Nothing here runs on a board."""

import gc
from collections.abc import Callable
from typing import Literal, NamedTuple

from game.catalogue import variant_named
from game.engine.moves import DRAW
from game.engine.table import Table
from game.engine.variant import Variant

from . import beam, cells, chains, general, klondike, pairs, staged
from .effort import Effort, GaveUp
from .position import ANY_WASTE, Line, copy_of, dealt

Search = Callable[[Table, Effort], Line]

# Each search has some games' rules built in, and serves only those.
_SEARCHES: list[tuple[Search, tuple[str, ...]]] = [
    (klondike.search, ("klondike", "klondike-3")),
    (beam.search, ("junction", "junction-8", "junction-pysol")),
    (cells.search, ("freecell",)),
    (chains.search, ("golf", "tripeaks")),
    (beam.search, ("spider-1", "spider-2", "spider-4")),
    (pairs.search, ("pyramid",)),
]


class Solution(NamedTuple):
    verdict: Literal["won", "impossible", "unknown"]
    moves: list[int]


def solve_deal(game: str, deal: int, effort: Effort) -> Solution:
    return solve(dealt(variant_named(game), deal), effort)


def solve(table: Table, effort: Effort) -> Solution:
    """Solve any position, leaving the table as it is."""
    if table.is_won():
        return Solution("won", [])
    search = search_for(table.variant)
    collecting = gc.isenabled()
    gc.disable()  # scanning the search's many small tuples again and again frees nothing
    try:
        line = search(table, effort)
    except GaveUp:
        return Solution("unknown", [])
    finally:
        if collecting:
            gc.enable()
    if line is None:
        return Solution("impossible", [])
    return Solution("won", _replay(copy_of(table), line))


def search_for(variant: Variant) -> Search:
    for search, written_for in _SEARCHES:
        if variant.name in written_for:
            return search
    return staged.search if variant.fingerprint else general.search


def _replay(table: Table, line: Line) -> list[int]:
    """Spell out a line's draws, and have the board's own engine confirm that it wins."""
    steps = []
    while line:
        line, move, waste = line
        steps.append((move, waste))
    moves = []

    def play(move: int) -> None:
        if not table.is_legal(move):
            raise AssertionError("the solver made an illegal move")
        table.play(move)
        moves.append(move)

    for move, waste in reversed(steps):
        while waste != ANY_WASTE and waste != table.sizes[table.variant.waste]:
            play(DRAW)
        play(move)
    if not table.is_won():
        raise AssertionError("the solver's line does not win")
    return moves
