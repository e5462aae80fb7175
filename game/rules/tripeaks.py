"""TriPeaks: Golf on three overlapping peaks, with king and ace as neighbours."""

from game.engine.moves import DRAW, source_of
from game.engine.piles import SPOT, STOCK, WASTE
from game.portable import TYPE_CHECKING, const
from game.rules.golf import FIRST_PLACE, WASTE_PILE, Golf

if TYPE_CHECKING:
    from game.engine.position import Position
    from game.engine.variant import Pile

# The `x` of each card, row by row from the peaks down.
_ROWS = ((3, 9, 15), (2, 4, 8, 10, 14, 16), range(1, 18, 2), range(0, 19, 2))
# For each of places 1 to 18, the first of the two places that lie on it.
_COVERED_BY = (4, 6, 8, 10, 11, 13, 14, 16, 17, 19, 20, 21, 22, 23, 24, 25, 26, 27)
_PEAKS = const(3)
_PLACES = const(28)

_DRAW_COST = const(5)
_PEAK = const(15)
_LAST_PEAK = const(30)


class TriPeaks(Golf):
    name = family = "tripeaks"
    dealing = bytes(range(FIRST_PLACE, FIRST_PLACE + _PLACES)) + bytes((WASTE_PILE,))
    dealt_down = bytes(FIRST_PLACE) + bytes([1] * len(_COVERED_BY))
    covers = bytes(FIRST_PLACE) + bytes([FIRST_PLACE + place - 1 for place in _COVERED_BY])
    adjustable = 0
    wraps = True
    lower_wins = False
    round = 0
    chains_score = True

    def piles(self) -> "list[Pile]":
        piles = [(WASTE, 10, 4, self.size), (STOCK, 6, 4, 0)]
        for row, places in enumerate(_ROWS):
            for x in places:  # a comprehension would take more of the call stack
                piles.append((SPOT, x, row, 1))
        return piles

    def points(self, table: "Position", step: int, chain: int) -> int:
        source = source_of(step)
        if source == DRAW:
            return -_DRAW_COST
        if source >= FIRST_PLACE + _PEAKS:
            return chain
        return chain + (_LAST_PEAK if self.cleared(table) == self.goal() else _PEAK)

    def score(self, table: "Position", points: int, scoring: int) -> int:
        return points
