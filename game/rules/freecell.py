"""FreeCell: one deck face up in eight columns, and four cells that each hold any card."""

from game.engine.cards import is_among
from game.engine.piles import CELL, COLUMN, FOUNDATION
from game.engine.variant import Variant
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.engine.position import Position
    from game.engine.variant import Pile

COLUMNS = const(8)  # piles 0 to 7
FIRST_CELL = const(8)
FIRST_FOUNDATION = const(12)
_DEPTH = const(19)  # seven dealt cards, the last a king that takes a whole run


class FreeCell(Variant):
    name = family = "freecell"
    deal_up = bytes([card % COLUMNS for card in range(52)])

    def piles(self) -> "list[Pile]":
        return (
            [(COLUMN, 2 * column, 1, _DEPTH) for column in range(COLUMNS)]
            + [(CELL, 2 * cell, 0, 1) for cell in range(4)]
            + [(FOUNDATION, 8 + 2 * suit, 0, 0) for suit in range(4)]
        )

    def carries(self, table: "Position", source: int, target: int) -> int:
        """As many as could be moved one at a time, by way of the empty cells and columns."""
        if target >= FIRST_CELL:
            return 1 if source < FIRST_CELL else 0
        most = 1
        for pile in range(FIRST_FOUNDATION - 1, -1, -1):  # the cells first
            if pile != target and not table.sizes[pile]:
                most += 1 if pile >= FIRST_CELL else most
        return most

    def obstacle(self, table: "Position", pile: int) -> bytes:
        for count in range(2, self.lifts(table, pile) + 1):
            card = table.card_at(pile, table.sizes[pile] - count)
            for target in range(COLUMNS):
                fits = is_among(card, self.wanted[COLUMN][table.top(target)])
                if fits and target != pile and count > self.carries(table, pile, target):
                    return b"too few free cells for this run"
        return b""
