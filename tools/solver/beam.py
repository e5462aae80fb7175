"""The board's own beam, given a desktop's memory, and widened until the effort runs out."""

from game.catalogue import search_of
from game.coach.workspace import new_workspace
from game.engine.table import Table

from .effort import Effort, GaveUp
from .position import ANY_WASTE, Line

_BUCKETS = 1009
_WIDEST = 100_000
_FIRST_DOUBLINGS = 1  # a narrower beam finds longer wins


def search(table: Table, effort: Effort) -> Line:
    """A winning line. Raises GaveUp when there is no effort left, or nothing more to try."""
    beam = search_of(table.variant)(table.variant, new_workspace())
    beam.most_buckets, beam.widest = _BUCKETS, _WIDEST
    doublings = _FIRST_DOUBLINGS
    while True:
        beam.start(table, doublings)
        while beam.think():
            effort.spend()
        if beam.exhausted:
            raise GaveUp
        if beam.line:
            break
        doublings += 1
    line: Line = None
    for move in beam.line:
        line = line, move, ANY_WASTE
    return line
