"""The eight logical buttons, whatever a board prints on them."""

from game.portable import const

NO_KEY = const(0)
UP = const(1)
DOWN = const(2)
LEFT = const(3)
RIGHT = const(4)
A = const(5)
B = const(6)
START = const(7)
SELECT = const(8)
REPEAT = const(16)  # added to a direction that is being held

HOLD = "HOLD "  # begins the name of Start or Select, where a long press of A or B stands for it

KEY_NAMES = "up down left right a b start select"  # in the order above
