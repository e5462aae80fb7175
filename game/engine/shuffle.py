"""From a deal's number to the order of its cards."""

from game.engine.cards import LAST_DEAL
from game.portable import const

_LOW_BITS = const(15)
_LOW = const((1 << _LOW_BITS) - 1)
_FACTOR_HIGH = const(214013 >> _LOW_BITS)
_FACTOR_LOW = const(214013 & _LOW)
_INCREMENT = const(2531011)


def shuffle(deck: bytearray, number: int) -> None:
    """Shuffle in place, as PySolFC does. Saves and the deal book rely on this never changing."""
    if not 1 <= number <= LAST_DEAL:
        raise ValueError("deals are numbered 1 to 999999999")
    # Each step is `seed = 214013 * seed + 2531011`, and uses bits 16 to 30. Whole seeds would be
    # long integers, which take a board ten times as long, so it works on 15 low bits and 16 high.
    high, low = number >> _LOW_BITS, number & _LOW
    for i in range(len(deck) - 1, 0, -1):
        carried = low * _FACTOR_LOW + _INCREMENT
        scaled = (high & _LOW) * _FACTOR_LOW + (high & ~_LOW)  # the same in its last 16 bits
        high = scaled + low * _FACTOR_HIGH + (carried >> _LOW_BITS) & 0xFFFF
        low = carried & _LOW
        other = (high >> 1) % (i + 1)
        deck[i], deck[other] = deck[other], deck[i]
