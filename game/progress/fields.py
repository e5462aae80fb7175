"""The fields that a save is made of, and the lists of numbers in them. See docs/saving.md.

A field is its tag (1 byte), the size of the whole field (2), the length of a game's name (1),
that name, and a body.
"""

import struct

from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Sequence

    Bytes = bytes | bytearray | memoryview

FIELD_SIZE = const(4)  # before the name

# The tags.
OPTIONS = const(1)  # it bears the name of the game on the table
STATISTICS = const(2)
POSITION = const(3)
STEPS = const(4)
LOST = const(5)
HELPED_DEALS = const(6)

# Places in a position's list of numbers, for those who change one without laying out its cards.
MARKS_AT = const(0)
REDOABLE_AT = const(7)
HINTED_AT = const(10)
POSITION_NUMBERS = const(12)

# A number takes seven bits of each byte, lowest first.
_BITS = const(7)
_MORE = const(128)  # set in each of its bytes but the last


def field(tag: int, name: str, *body: "Bytes") -> "list[Bytes]":
    """A field's parts, which are not joined so as to need no large piece of memory."""
    size = FIELD_SIZE + len(name) + sum(map(len, body))
    head: "list[Bytes]" = [struct.pack("<BHB", tag, size, len(name)) + name.encode()]
    return head + list(body)


def pack_numbers(numbers: "Sequence[int]") -> bytearray:
    """Their count, then each in as few bytes as it needs, with its sign in the lowest bit."""
    count = len(numbers)
    while count and not numbers[count - 1]:  # a number that is left out reads as 0
        count -= 1
    packed = bytearray((count,))
    for number in numbers[:count]:
        number = abs(number) << 1 | (number < 0)
        while number >= _MORE:
            packed.append(number & _MORE - 1 | _MORE)
            number >>= _BITS
        packed.append(number)
    return packed


def unpack_numbers(body: "Bytes", least: int) -> "tuple[list[int], int]":
    """The numbers at the start of a body, made up with zeros, and where they end."""
    numbers = []
    at = 1
    for _ in range(body[0] if len(body) else 0):
        number = shift = 0
        while not shift or body[at - 1] & _MORE:
            number |= (body[at] & _MORE - 1) << shift
            shift += _BITS
            at += 1
        numbers.append(-(number >> 1) if number & 1 else number >> 1)
    return numbers + [0] * (least - len(numbers)), at
