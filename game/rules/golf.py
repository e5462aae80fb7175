"""Golf: clear seven columns onto the waste, each card one rank from the last."""

from game.engine.cards import ANY_SUIT, RANK_SHIFT
from game.engine.house_rules import WRAP
from game.engine.piles import COLUMN, STOCK, WASTE
from game.engine.variant import STANDARD, Variant
from game.engine.vocabulary import SINGLE_CARDS
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.engine.position import Position
    from game.engine.variant import Pile

WASTE_PILE = const(0)
STOCK_PILE = const(1)
FIRST_PLACE = const(2)  # the piles to be cleared start here
_COLUMNS = const(7)
_ROWS = const(5)


class Golf(Variant):
    name = family = "golf"
    dealing = bytes(range(FIRST_PLACE, FIRST_PLACE + _COLUMNS)) * _ROWS + bytes((WASTE_PILE,))
    played_on = (WASTE,)
    passes = 1
    moving = SINGLE_CARDS
    adjustable = WRAP
    scored = STANDARD
    lower_wins = True
    round = 9
    chains = seeks = True

    def __init__(self, house_rules: int = 0) -> None:
        if house_rules & self.adjustable & WRAP:
            self.wraps = True
        super().__init__(house_rules)

    def piles(self) -> "list[Pile]":
        columns = [(COLUMN, 2 * column, 1, _ROWS) for column in range(_COLUMNS)]
        return [(WASTE, 6, 0, self.size), (STOCK, 0, 0, 0)] + columns

    def accepts(self, kind: int, card: int) -> int:
        rank = card >> RANK_SHIFT
        neighbours = 1 << rank + 1 | 1 << rank >> 1
        if self.wraps and rank in (1, self.top_rank):
            neighbours |= 1 << self.top_rank + 1 - rank
        return ANY_SUIT | neighbours

    def lifts(self, table: "Position", pile: int) -> int:
        return 0 if pile == WASTE_PILE else super().lifts(table, pile)

    def obstacle(self, table: "Position", pile: int) -> bytes:
        apart = abs((table.top(pile) >> RANK_SHIFT) - (table.top(WASTE_PILE) >> RANK_SHIFT))
        if apart == self.top_rank - 1 and not self.wraps:
            return b"king and ace do not join here"
        return b""

    def goal(self) -> int:
        return len(self.dealing) - 1  # one card starts the waste

    def cleared(self, table: "Position") -> int:
        left = self.size - table.sizes[WASTE_PILE] - table.sizes[STOCK_PILE]
        return self.goal() - left

    def score(self, table: "Position", points: int, scoring: int) -> int:
        """The cards left in the columns or, after a win, minus those left in the stock."""
        return self.goal() - self.cleared(table) or -table.sizes[STOCK_PILE]
