"""The numbers of the piles in Klondike and Junction, for the code that is written for them."""

from game.portable import const

COLUMNS = const(7)  # piles 0 to 6
WASTE = const(7)
STOCK = const(8)
FOUNDATION = const(9)  # plus the suit
