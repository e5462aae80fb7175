"""FreeCell: one deck face up in eight columns, and four cells that each hold any card."""

from game.engine.variant import Variant
from game.portable import const
from game.rules.carrying import carries_if_allowed, obstacle_to_carrying
from game.sheets.packed import FREECELL

COLUMNS = const(8)  # piles 0 to 7
FIRST_CELL = const(8)
FIRST_FOUNDATION = const(12)


class FreeCell(Variant):
    name = family = "freecell"
    sheet = FREECELL
    carries = carries_if_allowed
    obstacle = obstacle_to_carrying
