"""Columns that are too tall for the screen.

Dots stand for as few cards as will do: the middles of runs, then face-down cards, and then the
oldest of the rest. The first face-up card always shows, as does the first that the cursor lifts.
"""

from game.engine.cards import ONE_RANK, RANK_SHIFT
from game.engine.piles import NO_PILE
from game.engine.vocabulary import ANY_CARDS, SUIT_RUNS
from game.portable import TYPE_CHECKING, const
from game.ui.gfx.atlas import FOLD, ROOMY_ROWS, TIGHT_ROWS
from game.ui.table.strips import lay

if TYPE_CHECKING:
    from game.engine.table import Table
    from game.engine.variant import Variant
    from game.ui.table.piles import Piles

_FOLDED_BACKS = const(2)  # rows: one back, and the dots


class Folder:
    def __init__(self, variant: "Variant") -> None:
        self.folded = bytearray(max(variant.rooms))  # by place, in the column being drawn
        self.pile = NO_PILE  # under the cursor
        self.head = self.head_row = 0  # the first card that it lifts, and the row that shows it

    def point(self, piles: "Piles", pile: int, count: int) -> None:
        """The cursor lifts so many cards from this pile."""
        before, head = self.pile, piles.table.sizes[pile] - count
        if pile != before or head != self.head:
            self.pile, self.head = pile, head
            for turn in range(2):
                changed = pile if turn else before
                if changed >= 0 and piles.unseen[changed]:
                    piles.draw(changed, piles.table.sizes[changed])

    def draw(self, piles: "Piles", pile: int, last: int, excess: int) -> int:
        """Lay the cards before `last` in `excess` fewer rows. Returns the next cell."""
        table, grid = piles.table, piles.scene.grids[pile]
        folded = self.folded
        first = table.face_down[pile]
        head = self.head if pile == self.pile else first
        for place in range(last + 1):
            folded[place] = False
        excess = self._fold(table, pile, last, head, excess, True)
        folds_backs = excess > 0 and first > _FOLDED_BACKS
        backs = max(_FOLDED_BACKS, first - excess) if folds_backs else first
        self._fold(table, pile, last, head, excess - first + backs, False)
        at = 0
        for row in range(backs):
            at = lay(piles.art, grid, at, FOLD if folds_backs and row == backs - 1 else 0, 0, 1)
        for place in range(first, last):
            if place == head and pile == self.pile:
                self.head_row = at >> 1
            if not folded[place]:
                at = lay(piles.art, grid, at, table.card_at(pile, place), ROOMY_ROWS, TIGHT_ROWS)
            elif not folded[place - 1]:
                at = lay(piles.art, grid, at, FOLD, 0, 1)
        return at

    def _fold(
        self, table: "Table", pile: int, last: int, head: int, excess: int, only_runs: bool
    ) -> int:
        """Mark cards to fold, oldest first. Returns the rows that are still too many."""
        folded = self.folded
        for place in range(table.face_down[pile] + 1, last):
            if excess <= 0:
                break
            if place == head or folded[place]:
                continue
            if not only_runs or (_follows(table, pile, place) and _follows(table, pile, place + 1)):
                folded[place] = True
                dots = 1 - folded[place - 1] - folded[place + 1]  # neighbours share one row of them
                excess -= TIGHT_ROWS - dots
        return excess


def _follows(table: "Table", pile: int, place: int) -> bool:
    """Whether the card that this lies on tells all that matters about it."""
    card, under = table.card_at(pile, place), table.card_at(pile, place - 1)
    if table.variant.moving in (SUIT_RUNS, ANY_CARDS):
        return card + ONE_RANK == under
    return (card >> RANK_SHIFT) + 1 == under >> RANK_SHIFT
