"""Columns that are too tall for the screen. It is loaded only for games that can have them.

Such a column's runs are folded to their ends, oldest first. Under the cursor it is never folded:
it takes the screen's whole height, and its oldest cards spill out beside it. Its last card is a
strip too, as that takes the least room.
"""

from game.engine.cards import RANK_SHIFT
from game.engine.piles import COLUMN, NO_PILE
from game.portable import TYPE_CHECKING
from game.ui.gfx.atlas import CLEAR_TILE, FELT_TILE, FOLD, ROOMY_ROWS, TIGHT_ROWS
from game.ui.gfx.grids import blank_from, reveal

if TYPE_CHECKING:
    from displayio import TileGrid

    from game.engine.table import Table
    from game.ui.table.piles import Piles


class Folder:
    def __init__(self, grids: "list[TileGrid]") -> None:
        self.grids = grids  # for what spills
        self.pile = NO_PILE  # under the cursor

    def point(self, piles: "Piles", pile: int) -> None:
        """Unfold this pile, and fold the last."""
        before, self.pile = self.pile, pile
        self.hide()
        for turn in range(2):
            column = pile if turn else before
            is_column = column >= 0 and piles.table.variant.kinds[column] == COLUMN
            if is_column and piles.sprites[column].hidden:
                piles.draw(column, piles.table.sizes[column])

    def hide(self) -> None:
        for grid in self.grids:
            reveal(grid, False)

    def draw(self, piles: "Piles", pile: int, top: int, bottom: int) -> None:
        """Fit a column above `bottom`. It keeps below `top` if folding its runs is enough."""
        table, grid = piles.table, piles.scene.grids[pile]
        row_h = piles.art.layout.row_h
        hidden = table.face_down[pile]
        first, last = hidden, table.sizes[pile] - 1
        rows = hidden + (last - first) * TIGHT_ROWS + ROOMY_ROWS
        at = foldable = 0
        for place in range(first, last):
            foldable += _rows_saved(table, pile, first, place)
        if pile == self.pile or (rows - foldable) * row_h > bottom - top:
            top = 0
        excess = rows - (bottom - top) // row_h
        grid.y = bottom - (rows - max(0, excess)) * row_h
        if excess > 0 and pile == self.pile:
            first += max(0, excess + TIGHT_ROWS - hidden) // TIGHT_ROWS
            self.spill(piles, first)
            hidden = excess = 0
            at = piles.lay(grid, at, FOLD, 0, 1)
        for _ in range(hidden):
            at = piles.lay(grid, at, 0, 0, 1)
        folding = False
        for place in range(first, last):
            saved = _rows_saved(table, pile, first, place)
            if excess > 0 and (saved or excess > foldable):  # other cards only if runs will not do
                excess, foldable = excess - TIGHT_ROWS + (not folding), foldable - saved
                if not folding:
                    at = piles.lay(grid, at, FOLD, 0, 1)
                folding = True
            else:
                at, folding = (
                    piles.lay(grid, at, table.card_at(pile, place), ROOMY_ROWS, TIGHT_ROWS),
                    False,
                )
        piles.sprites[pile].y = grid.y + (at >> 1) * row_h
        blank_from(grid, piles.lay(grid, at, table.card_at(pile, last), 0, ROOMY_ROWS), FELT_TILE)

    def spill(self, piles: "Piles", end: int) -> None:
        """Show the column's cards that come before `end` beside it, in order from the left."""
        table, pitch = piles.table, piles.art.layout.pitch
        place = used = 0
        while place < end:
            grid, at = self.grids[used], 0
            while place < end and (at >> 1) + TIGHT_ROWS < grid.height:
                if place < table.face_down[self.pile]:
                    at = piles.lay(grid, at, 0, 0, 1)
                else:
                    at = piles.lay(
                        grid, at, table.card_at(self.pile, place), ROOMY_ROWS, TIGHT_ROWS
                    )
                place += 1
            blank_from(grid, piles.lay(grid, at, FOLD, 0, 1), CLEAR_TILE)
            used += 1
        x = piles.sprites[self.pile].x
        x += pitch if x < used * pitch else -used * pitch
        for i in range(used):
            self.grids[i].x, self.grids[i].hidden = x + i * pitch, False


def _rows_saved(table: "Table", pile: int, first: int, place: int) -> int:
    """By folding this card, if it is in the middle of a run. Each fold itself takes a row."""
    if place == first or not (_follows(table, pile, place) and _follows(table, pile, place + 1)):
        return 0
    joins_fold = place > first + 1 and _follows(table, pile, place - 1)
    return TIGHT_ROWS if joins_fold else TIGHT_ROWS - 1


def _follows(table: "Table", pile: int, place: int) -> bool:
    """Whether this card is one rank below the card that it lies on."""
    under = table.card_at(pile, place - 1)
    return table.card_at(pile, place) >> RANK_SHIFT == (under >> RANK_SHIFT) - 1
