"""The signs that the fonts have beside ASCII, so that words can be written as they are seen."""

from game.portable import const

# A glyph's tile is its code. The signs take the control codes, from 1 on in this order.
SIGNS = "↑↓←→↻✗✓★♣♠♥♦③②①"
SIGN_UP = const(1)
SIGN_DOWN = const(2)
SIGN_LEFT = const(3)
SIGN_RIGHT = const(4)
SIGN_REDEAL = const(5)
SIGN_CROSS = const(6)
SIGN_TICK = const(7)
SIGN_STAR = const(8)
SIGN_SUIT = const(9)  # plus the suit
SIGN_MEDAL = const(13)  # plus 0 for bronze, 1 for silver or 2 for gold
SIGN_BATTERY = const(16)  # plus 0 (empty) to 3 (full)
BUTTON_DIGITS = const(20)  # plus 0 to 9: digits in the colour of a button's name
SIGN_STREAK = const(30)
PIP_EDGES = const(124)  # plus the suit: in the bar's font, a space with the last column of a pip


def signed(text: str) -> bytes:
    """Text in the fonts' codes. Where the text is written out, the installer does this instead."""
    coded = text.encode()
    for code, sign in enumerate(SIGNS):
        coded = coded.replace(sign.encode(), bytes((SIGN_UP + code,)))
    return coded
