"""Laying strips, which are the top edges of covered cards, on a grid two tiles across."""

from game.engine.cards import RANK_SHIFT, SUIT_MASK
from game.portable import TYPE_CHECKING
from game.ui.gfx import atlas
from game.ui.gfx.atlas import FOLD

if TYPE_CHECKING:
    from displayio import TileGrid

    from game.ui.gfx.art import Art


def lay(art: "Art", grid: "TileGrid", at: int, card: int, skip: int, rows: int) -> int:
    """Lay rows of a card's strips, a fold or a back, from cell `at`. Returns the next cell."""
    if card > FOLD:
        place = art.ranks[card >> RANK_SHIFT]
        suit = atlas.NO_SUIT if art.one_suit else card & SUIT_MASK
        left = atlas.RANK_STRIPS + (place * 2 + (card >> 1 & 1)) * atlas.STRIP_TILES
        right = atlas.SUIT_STRIPS + suit * atlas.STRIP_TILES
    else:
        left = atlas.FOLD_TILES if card else atlas.BACK_TILES
        right = left + 1
    for row in range(skip, skip + rows):
        if grid[at] != left + row:
            grid[at] = left + row
        if grid[at + 1] != right + row:
            grid[at + 1] = right + row
        at += 2
    return at
