"""The 16 colours that the art is drawn in. Themes and highlights only change the palette."""

from game.portable import const

FELT = const(0)
HALO = const(1)  # a ring round each card: the felt's colour until the card is highlighted
PAPER = const(2)
EDGE = const(3)
BLACK = const(4)
RED = const(5)
CLUB = const(6)
DIAMOND = const(7)
BACK_DARK = const(8)
BACK_LIGHT = const(9)
FELT_LINE = const(10)
GOLD = const(11)
SKIN = const(12)
ROBE = const(13)
RED_FILL = const(14)  # the middle of a heart or a diamond
CLEAR = const(15)

# `Art.palettes`. The first three have those colours.
PLAIN = const(0)
CURSOR = const(1)
TARGET = const(2)
# The others are for text: a background, then plain, accent and warning ink.
PANEL = const(3)
OVERLAY = const(4)  # the same on no background
ALARM = const(5)
CHOSEN = const(6)  # a menu's chosen row
PLAIN_INK = const(1)
ACCENT_INK = const(2)

# The medals have a palette of their own, after a clear first colour.
MEDAL_OUTLINE = const(1)
RIBBON = const(2)
RIBBON_STRIPE = const(3)
SOCKET = const(4)  # where a medal is yet to go
METALS = const(5)  # bronze, silver and gold, each dark, plain and light
SHADES = const(3)
