"""The choices of a rule sheet, which docs/sheets.md describes. In each group, 0 is the default.

A game holds its sheet packed: the parts that `Variant` names, with `BETWEEN_PARTS` between them.
"""

from game.portable import const

# `build`: the suits that go on a card
ALTERNATE_COLOURS = const(0)
SAME_COLOUR = const(1)
SAME_SUIT = const(2)
OTHER_SUIT = const(3)
EVERY_SUIT = const(4)

# `move`: what is lifted from a column
RUNS = const(0)
SINGLE_CARDS = const(1)
SUIT_RUNS = const(2)
RUNS_IF_ROOM = const(3)
ONE_OR_WHOLE = const(4)
ANY_CARDS = const(5)

# `empty`: what fills a gap
ANY_CARD = const(0)
HIGHEST_RANK = const(1)
FROM_RESERVE = const(2)

# `stock`: where its cards go
TO_WASTE = const(0)
ROWS = const(1)
ROWS_IF_NO_GAPS = const(2)

# `foundations`: how they begin. The last is a deal's `home`, whose card chooses the lowest rank.
BEGIN_EMPTY = const(0)
STARTED = const(1)
WHOLE_RUNS = const(2)
FIRST_DEALT = const(3)

UNLIMITED = const(0)  # `passes`

ALL_RANKS = "A23456789TJQK"
BETWEEN_PARTS = b"\xff"  # no part holds this byte
RULE_PARTS = const(6)  # the parts after these only say how the game is laid out
