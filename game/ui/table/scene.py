"""The display objects of one table. `layout.py` makes and places them."""

from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

    from displayio import Bitmap, Group, TileGrid

    from game.ui.gfx.art import Art

# The layers of its group, after the felt. A tall column can rise over the piles that are behind.
BEHIND = const(1)
STRIPS = const(2)
PATCHES = const(3)
FRONT = const(4)
FLIGHT = const(5)  # a flying card and, over it, the first card of its run
BAR = const(6)
MARKERS = const(7)

FANNED = const(3)  # a waste that shows more cards than this lists them
LABEL_CELLS = const(3)

# The bar's layer. Each line is two grids, so that changes at its ends are not redrawn as one.
MESSAGE = const(1)
PROMPTS = const(3)
TIMELINE = const(5)
TAIL = const(13)  # cells in a line's second grid

# Recolouring a whole column would redraw all of it, so a run is lit by laying short
# copies of its tiles over it.
PATCH_ROWS = const(6)


class Scene:
    def __init__(
        self,
        art: "Art",
        group: "Group",
        tops: "list[int]",
        sprites: "list[TileGrid]",
        grids: "list[TileGrid]",
        folder: "Any",
        fan: "list[TileGrid]",
        covered: "Bitmap",
        spare: "list[Bitmap]",
        stock_label: "TileGrid",
        waste_label: "TileGrid",
        cleared_label: "TileGrid",
        lit_line: "TileGrid",
    ) -> None:
        """A part that the game has no use for is None, or empty."""
        self.art, self.group = art, group
        self.tops = tops  # of each row of piles, and then of the bar
        self.sprites = sprites  # the last card of each pile, and then the flying card
        # By pile: the strips of the cards under the last, or of a covered spot's own card.
        self.grids = grids
        self.folder = folder  # a `Folder`, for columns that are too tall
        self.fan = fan  # the waste's covered cards
        # Covered spots all show one picture. The others each borrow a spare canvas.
        self.covered, self.spare = covered, spare
        self.stock_label, self.waste_label = stock_label, waste_label
        self.cleared_label = cleared_label
        self.lit_line = lit_line  # lights one of a suit's several foundations, by lying over it
