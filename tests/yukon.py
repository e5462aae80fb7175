"""Yukon as a game that has no sheet would declare it."""

from game.engine.piles import COLUMN, FOUNDATION
from game.engine.variant import Variant
from game.engine.vocabulary import ANY_CARDS


class Yukon(Variant):
    name = family = "yukon"
    dealing = bytes([column for row in range(1, 7) for column in range(row, 7)])
    dealing += bytes(range(7)) + bytes(range(1, 7)) * 4
    dealt_down = bytes(range(7))
    moving = ANY_CARDS
    any_on_empty = False

    def piles(self):
        columns = [(COLUMN, 2 * column, 1, 31) for column in range(7)]
        return columns + [(FOUNDATION, 6 + 2 * suit, 0, 0) for suit in range(4)]
