"""Reading a version 1 save as version 2's fields and actions.

The snapshot holds a count of options and the options; a count of games, each with its name's
length, its name and `_STATS`; and the games in progress, the one on the table last. A game is its
position's size (2 bytes), its steps' size (2), and those two. A position is `_POSITION`, the name,
nine pile sizes, seven face-down counts, and the cards.
"""

import struct

from game.engine.cards import RANK_SHIFT, SUIT_MASK
from game.engine.moves import DRAW
from game.portable import TYPE_CHECKING, const
from game.progress.fields import OPTIONS, POSITION, STATISTICS, STEPS, pack_numbers
from game.progress.journal import REDO, UNDO
from game.progress.statistics import FIGURES, OWN_STREAK, STREAK
from game.rules.seven_columns import COLUMNS, FOUNDATION, STOCK

if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.engine.table import Table
    from game.progress.fields import Bytes

_STATS = "<IIHHIIH"
_POSITION = "<BBIIiIIHB"  # the same numbers as version 2's, then the name's length
_PILES = const(9)
_HOME = const(7)  # the one target that meant any foundation
_FLIPPED = const(1 << 13)
_AUTOMATIC = const(1 << 14)
_UNDO = const(0x8000)
_REDO = const(0x8001)

# A step of version 2 has its source in the lowest bits, and then these.
OLD_TARGET_SHIFT = const(5)
OLD_COUNT_SHIFT = const(9)
OLD_FLIPPED = const(1 << 14)
OLD_AUTOMATIC = const(1 << 15)


def read_version_1(body: bytes) -> "Iterator[tuple[int, bytes, Bytes]]":
    """Each field's tag, name and body."""
    at = body[0] + 2
    options = body[1 : at - 1]
    for _ in range(body[at - 1]):
        name = body[at + 1 : at + 1 + body[at]]
        at += 1 + len(name)
        stats = list(_unpack(_STATS, body, at))
        stats += [0] * (FIGURES - len(stats))
        stats[OWN_STREAK] = stats[STREAK]  # help was not noted
        yield STATISTICS, name, pack_numbers(stats)
        at += struct.calcsize(_STATS)
    name = b""
    while at < len(body):  # the last game is the one on the table
        size, history = _unpack("<HH", body, at)
        at += 4 + size
        name, position = _upgrade_position(body[at - size : at])
        steps = bytearray(body[at : at + history])
        at += history
        for i in range(0, history, 2):
            step = _upgrade_step(steps[i] | steps[i + 1] << 8)
            struct.pack_into("<H", steps, i, step)
        yield POSITION, name, position
        yield STEPS, name, steps
    yield OPTIONS, name, options


def _unpack(layout: str, data: bytes, at: int) -> "tuple[int, ...]":
    if at + struct.calcsize(layout) > len(data):  # struct's own error differs between Pythons
        raise ValueError("it is cut short")
    return struct.unpack_from(layout, data, at)


def upgrade_action(old: int, table: "Table") -> int:
    if old >= _UNDO:
        return REDO if old == _REDO else UNDO
    if old >> 4 & 7 != _HOME:
        return _upgrade_step(old)
    home = FOUNDATION + (table.top(old & 15) & SUIT_MASK)
    return _step(old & 15, home, 1, old & _AUTOMATIC)


def _upgrade_position(old: bytes) -> "tuple[bytes, bytearray]":
    head = _unpack(_POSITION, old, 0)
    sizes = struct.calcsize(_POSITION) + head[-1]
    position = pack_numbers(head[:-1])
    at = sizes + _PILES + COLUMNS
    for pile in range(_PILES):
        size = old[sizes + pile]
        position += bytes((size, old[sizes + _PILES + pile] if pile < COLUMNS else 0))
        position += bytes(old[at : at + size])
        at += size
    return old[sizes - head[-1] : sizes], position


def _upgrade_step(old: int) -> int:
    """Version 1 kept the source in bits 0 to 3, the target in 4 to 6 and the count in 7 to 12."""
    source, target, count = old & 15, old >> 4 & 7, old >> 7 & 63
    if source == STOCK:
        source = DRAW
    elif target == _HOME:  # the count is the card
        target, count = FOUNDATION + (count & SUIT_MASK), count >> RANK_SHIFT
    return _step(source, target, count, old)


def _step(source: int, target: int, count: int, old: int) -> int:
    """Version 2's, with the flags of an older one."""
    flags = (OLD_FLIPPED if old & _FLIPPED else 0) | (OLD_AUTOMATIC if old & _AUTOMATIC else 0)
    return flags | count << OLD_COUNT_SHIFT | target << OLD_TARGET_SHIFT | source
