"""The games in which cards that can be lifted, and would fit, may still not be carried there."""

from game.engine.cards import is_among
from game.engine.piles import CELL, COLUMN
from game.engine.variant import Variant
from game.engine.vocabulary import ONE_OR_WHOLE, RUNS_IF_ROOM
from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from game.engine.position import Position


class Carrying(Variant):
    def carries(self, table: "Position", source: int, target: int, count: int) -> bool:
        kinds = self.kinds
        if count == 1:
            return not kinds[source] == kinds[target] == CELL
        if self.moving == ONE_OR_WHOLE:
            return count == table.sizes[source]
        if self.moving != RUNS_IF_ROOM:
            return True
        # As many as could be moved one at a time, by way of the empty cells and columns.
        cells = gaps = 0
        for pile in self.targets:
            if pile != target and not table.sizes[pile]:
                cells += kinds[pile] == CELL
                gaps += kinds[pile] == COLUMN and self.any_on_empty
        return count <= cells + 1 << gaps

    def obstacle(self, table: "Position", pile: int) -> bytes:
        for count in range(2, self.lifts(table, pile) + 1):
            card = table.card_at(pile, table.sizes[pile] - count)
            for target in self.targets:
                fits = self.kinds[target] == COLUMN and target != pile
                fits = fits and is_among(card, self.wanted[COLUMN][table.top(target)])
                if fits and not self.carries(table, pile, target, count):
                    if self.moving == ONE_OR_WHOLE:
                        return b"move one card or the column"
                    if CELL in self.wanted:
                        return b"too few free cells for this run"
                    return b"too few gaps for this run"
        return b""
