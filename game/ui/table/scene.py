"""The display objects of one table. `layout.py` makes and places them."""

from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

    from displayio import Bitmap, TileGrid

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
    def __init__(self, art: "Art", tops: "list[int]", piles: int) -> None:
        """A part that the game has no use for stays None, or empty."""
        self.art, self.group = art, art.bare_felt()
        self.tops = tops  # of each row of piles, and then of the bar
        # The last card of each pile, and then the flying card.
        self.sprites: "list[TileGrid]" = [None] * piles
        # By pile: the strips of the cards under the last, or of a covered spot's own card.
        self.grids: "list[TileGrid]" = [None] * piles
        self.ceilings = [0] * piles  # how high each column may rise
        self.beneath: "dict[int, TileGrid]" = {}  # by pile: the column that may rise over it
        self.folder: "Any" = None  # a `Folder`, for columns that are too tall
        self.fan: "list[TileGrid]" = []  # the waste's covered cards
        self.covered: "Bitmap" = None  # what covered spots show
        self.spare: "list[Bitmap]" = []
        self.flying_run: "TileGrid" = None  # the first card of a run, over the flying card
        self.stock_label: "TileGrid" = None
        self.waste_label: "TileGrid" = None
        self.reserve_label: "TileGrid" = None
        self.cleared_label: "TileGrid" = None
        self.lines: "Any" = None  # `Lines`, for suits that have several foundations
