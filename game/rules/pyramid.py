"""Pyramid: clear 28 cards in pairs that add up to 13."""

from game.engine.pairs import PairTable
from game.engine.piles import DISCARD, SPOT, STOCK, WASTE
from game.engine.variant import STANDARD, Variant
from game.engine.vocabulary import SINGLE_CARDS
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.engine.position import Position
    from game.engine.variant import Pile

PYRAMID_PLACES = const(28)  # piles 1 to 28, after the discard and before the waste and the stock
_HEIGHT = const(7)
_TALON = const(24)


class Pyramid(Variant):
    name = family = "pyramid"
    table_kind = PairTable
    dealing = bytes(range(1, PYRAMID_PLACES + 2))  # the last starts the waste
    covers = bytes(
        (0, 2, 4, 5, 7, 8, 9, 11, 12, 13, 14, 16, 17, 18, 19, 20, 22, 23, 24, 25, 26, 27)
    )
    played_on = ()
    passes = 3
    moving = SINGLE_CARDS
    scored = STANDARD
    lower_wins = seeks = True

    def piles(self) -> "list[Pile]":
        spots = [
            (SPOT, _HEIGHT - 1 - row + 2 * place, row, 1)
            for row in range(_HEIGHT)
            for place in range(row + 1)
        ]
        return [(DISCARD, 12, 0, self.size)] + spots + [(WASTE, 2, 0, _TALON), (STOCK, 0, 0, 0)]

    def lifts(self, table: "Position", pile: int) -> int:
        return 1 if table.sizes[pile] and pile != self.discard and not table.is_covered(pile) else 0

    def obstacle(self, table: "Position", pile: int) -> bytes:
        if not table.sizes[pile] or table.moves_from(pile, None):
            return b""
        return b"this card is covered" if table.is_covered(pile) else b"no partner is in play"

    def goal(self) -> int:
        return PYRAMID_PLACES

    def cleared(self, table: "Position") -> int:
        gone = 0
        for place in range(1, PYRAMID_PLACES + 1):
            gone += not table.sizes[place]
        return gone

    def score(self, table: "Position", points: int, scoring: int) -> int:
        return PYRAMID_PLACES - self.cleared(table)
