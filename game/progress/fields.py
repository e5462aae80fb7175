"""The fields that a save is made of, and the lists of numbers in them. See docs/saving.md."""

import struct

from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Sequence

    Bytes = bytes | bytearray | memoryview

FIELD_HEAD = "<BH"  # its tag, and the size of its body
FIELD_HEAD_SIZE = const(3)

# The tags of a page's fields,
OPTIONS = const(1)
ROOMS = const(8)
GAME = const(9)
# and of those within a game's.
NAME = const(0)
STATISTICS = const(2)
POSITION = const(3)
STEPS = const(4)
LOST = const(5)
HELPED_DEALS = const(6)
MEDALS = const(7)

# A number takes seven bits of each byte, lowest first.
_BITS = const(7)
_MORE = const(128)  # set in each of its bytes but the last


def field(tag: int, body: "list[Bytes]") -> "list[Bytes]":
    """A field's parts, which are not joined so as to need no large piece of memory."""
    head: "list[Bytes]" = [struct.pack(FIELD_HEAD, tag, size_of(body))]
    return head + body


def size_of(parts: "list[Bytes]") -> int:
    return sum(map(len, parts))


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
