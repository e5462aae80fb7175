"""The words in which a game declares its piles.

A pile is `(kind, x, row, room)`. Its place is on a grid, not in pixels: `x` counts half cards
from the left, and `row` counts from the top. `room` is the most cards that it can hold.
Its number is its place in the game's list.
"""

from game.portable import const

COLUMN = const(0)  # spread downwards, so that every card shows
CELL = const(1)  # holds one card
SPOT = const(2)  # holds one dealt card, and is not seen once that has gone; rows of these overlap
WASTE = const(3)  # its room is shared with the stock
STOCK = const(4)  # it has room of its own only in a game with no waste
FOUNDATION = const(5)  # all of one suit's foundations; the four come last, in suit order
DISCARD = const(6)  # holds the cards that have left the game; nothing is lifted from it
RESERVE = const(7)  # only its last card is face up, and nothing goes on it

NO_PILE = const(-1)

# What the engine can hold. `limits.py` says why.
MOST_PILES = const(31)
MOST_CARDS = const(128)
MOST_DECKS = const(4)
MOST_DRAWN = const(3)
MOST_ABREAST = const(10)
LONGEST_NAME = const(16)
