"""The board's own searches, given a desktop's memory and time."""

from collections.abc import Sequence
from itertools import count

from game.catalogue import search_of
from game.coach.workspace import new_workspace
from game.engine.moves import DRAW
from game.engine.table import Table

from .effort import Effort, GaveUp
from .position import ANY_WASTE, Line, copy_of

_BUCKETS = 4001
_WIDEST = 100_000
_FIRST_WIDENING = 2  # a narrower beam finds longer wins
_WITHOUT_END = 40  # doublings of a first effort


def widening(table: Table, effort: Effort) -> Line:
    """A winning line, by a beam that is widened until the effort runs out."""
    for doublings in count(_FIRST_WIDENING):
        if moves := _search(table, effort, doublings):
            break
    return _line_of(moves)


def fewest_draws(table: Table, effort: Effort) -> Line:
    """The win that needs least of the stock, or None if there is proven to be none."""
    table, stock = copy_of(table), table.variant.stock
    best: Sequence[int] = []
    while moves := _search(table, effort, _WITHOUT_END):
        best = moves
        if not (draws := moves.count(DRAW)):
            break
        table.lay(stock, bytes(table.cards_in(stock)[: draws - 1]))
    return _line_of(best)


def _search(table: Table, effort: Effort, doublings: int) -> Sequence[int]:
    """Raises GaveUp if more effort would not help, and yet nothing is proved."""
    search = search_of(table.variant)(table.variant, new_workspace())
    search.most_buckets, search.widest = _BUCKETS, _WIDEST
    search.start(table, doublings)
    while search.think():
        effort.spend()
    if search.exhausted and not search.dead_end:
        raise GaveUp
    return search.line


def _line_of(moves: Sequence[int]) -> Line:
    line: Line = None
    for move in moves:
        line = line, move, ANY_WASTE
    return line
