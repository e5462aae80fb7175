"""Fitting a column into the room that it has.

One that is too tall is squeezed, oldest card first, and then rises over the pile above. If it is
still crowded, its runs are folded to their ends. Under the cursor it is never folded: it takes
the screen's whole height, and its oldest cards spill out beside it.
"""

from game.engine.cards import RANK_SHIFT
from game.engine.piles import NO_PILE
from game.portable import TYPE_CHECKING
from game.ui.gfx.atlas import CLEAR_TILE, FELT_TILE, FOLD, ROOMY_ROWS, TIGHT_ROWS
from game.ui.gfx.grids import blank_from, reveal

if TYPE_CHECKING:
    from game.ui.table.piles import Piles


def draw_column(piles: "Piles", pile: int, count: int) -> None:
    table, size, scene = piles.table, piles.art.layout, piles.scene
    sprite, grid = piles.sprites[pile], scene.grids[pile]
    row_h, row = size.row_h, table.variant.rows[pile]
    top, floor = scene.tops[row], scene.tops[row + 1]
    ceiling = scene.tops[row - 1] + ROOMY_ROWS * row_h - 1 if row else top
    hidden = min(count, table.face_down[pile])
    first = table.variant.starts[pile] + hidden
    covered = max(0, count - hidden - 1)
    roomy = covered > hidden == 0  # the first card keeps its outline, to show where it starts
    needed = hidden + roomy + covered * TIGHT_ROWS + size.index_rows
    tight = needed + covered + 1 - (floor - top) // row_h
    crowded = floor - needed * row_h < ceiling
    reveal(sprite, not crowded)  # a strip stands in for it, as that takes less room
    if pile == piles.spilt:
        piles.spilt = NO_PILE
        for spill in scene.spills:
            spill.hidden = True
    at = excess = foldable = 0
    if crowded:
        roomy, needed = False, hidden + covered * TIGHT_ROWS + ROOMY_ROWS
        if pile == piles.unfolded:
            ceiling = 0
        excess = needed - (floor - ceiling) // row_h
        needed -= max(0, excess)
    if excess > 0 and pile == piles.unfolded:
        spilt = max(0, excess + TIGHT_ROWS - hidden) // TIGHT_ROWS
        _spill(piles, pile, first, spilt)
        first, covered = first + spilt, covered - spilt
        hidden = excess = 0
        at = piles.lay(grid, at, FOLD, 0, 1)
    grid.y = min(top, floor - needed * row_h)
    for _ in range(hidden):
        at = piles.lay(grid, at, 0, 0, 1)
    cards = table.cards
    for place in range(first, first + covered if excess > 0 else 0):
        foldable += _saving(cards, first, place)
    folding = False
    for place in range(first, first + covered):
        if excess > 0:
            saving = _saving(cards, first, place)
            if saving or excess > foldable:  # other cards only if the runs are not enough
                excess, foldable = excess - TIGHT_ROWS + (not folding), foldable - saving
                if not folding:
                    at = piles.lay(grid, at, FOLD, 0, 1)
                folding = True
                continue
        folding = False
        if roomy <= place - first < tight:
            at = piles.lay(grid, at, cards[place], ROOMY_ROWS, TIGHT_ROWS)
        else:
            at = piles.lay(grid, at, cards[place], 0, ROOMY_ROWS)
    sprite.y = grid.y + (at >> 1) * row_h
    if crowded:
        at = piles.lay(grid, at, cards[first + covered], 0, ROOMY_ROWS)
    else:  # old strips behind the last card stay until they would show, which saves redrawing them
        at += size.card_h // row_h * 2
    blank_from(grid, at, FELT_TILE)


def _saving(cards: bytearray, first: int, place: int) -> int:
    """The rows saved by folding this card. Only one with its neighbours in order is folded."""
    rank = cards[place] >> RANK_SHIFT
    if place == first or not (
        cards[place - 1] >> RANK_SHIFT == rank + 1 == (cards[place + 1] >> RANK_SHIFT) + 2
    ):
        return 0
    joins_fold = place > first + 1 and cards[place - 2] >> RANK_SHIFT == rank + 2
    return TIGHT_ROWS if joins_fold else TIGHT_ROWS - 1


def _spill(piles: "Piles", pile: int, place: int, count: int) -> None:
    """Show the column's face-down cards and so many more beside it, in order from the left."""
    table, size = piles.table, piles.art.layout
    hidden, end, used = table.face_down[pile], place + count, 0
    spills = piles.scene.spills
    while hidden or place < end:
        grid, at = spills[used], 0
        while hidden:
            hidden, at = hidden - 1, piles.lay(grid, at, 0, 0, 1)
        while place < end and (at >> 1) + TIGHT_ROWS < grid.height:
            place, at = place + 1, piles.lay(grid, at, table.cards[place], ROOMY_ROWS, TIGHT_ROWS)
        blank_from(grid, piles.lay(grid, at, FOLD, 0, 1), CLEAR_TILE)
        used += 1
    x = piles.sprites[pile].x
    x += size.pitch if x < used * size.pitch - 1 else -used * size.pitch
    for i in range(used):
        spills[i].x, spills[i].hidden = x + i * size.pitch, False
    piles.spilt = pile
