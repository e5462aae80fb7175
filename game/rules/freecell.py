"""FreeCell: one deck face up in eight columns, and four cells that each hold any card."""

from game.portable import const
from game.rules.carrying import Carrying
from game.sheets.packed import FREECELL

COLUMNS = const(8)  # piles 0 to 7
FIRST_CELL = const(8)
FIRST_FOUNDATION = const(12)


class FreeCell(Carrying):
    name = family = "freecell"
    sheet = FREECELL
