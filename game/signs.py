"""The signs that the fonts have beside ASCII, so that words can be written as they are seen."""

from game.portable import const

# A glyph's tile is its code. The signs take the control codes, from 1 on in this order.
SIGNS = "↑↓←→↻✗✓★♣♠♥♦③②①"
_SIGN_BYTES = const(3)  # of each, in UTF-8
_LEAD = b"\xe2"  # the first of them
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
    return coded(text.encode())


def coded(text: bytes) -> bytes:
    """The same for UTF-8, which a board is far quicker to work on than `str`."""
    signs, parts = SIGNS.encode(), text.split(_LEAD)
    for i in range(1, len(parts)):
        at = signs.find(_LEAD + parts[i][: _SIGN_BYTES - 1])
        sign = bytes((SIGN_UP + at // _SIGN_BYTES,))
        parts[i] = sign + parts[i][_SIGN_BYTES - 1 :] if at >= 0 else _LEAD + parts[i]
    return b"".join(parts)
