"""Reading a version 1 save: its snapshot becomes today's fields, and its actions today's.

The snapshot holds a count of options and the options; a count of games, each with its name's
length, its name and `_STATS`; and the games in progress, the one on the table last. A game is its
position's size (2 bytes), its steps' size (2), and those two. A position is `_POSITION`, the name,
nine pile sizes, seven face-down counts, and the cards.

Nothing is written until there is something new to save, and that goes to a fresh slot or to unused
nvm like any other save, so a power cut meanwhile leaves the old one whole.
"""

import struct

from game.engine.cards import RANK_SHIFT, SUIT_MASK
from game.engine.moves import AUTOMATIC, DRAW, FLIPPED, STEP_BYTES, make_move
from game.portable import TYPE_CHECKING, const
from game.progress.fields import OPTIONS, POSITION, STATISTICS, STEPS, field, pack_numbers
from game.progress.journal import REDO, UNDO
from game.progress.packed import HEADER_SIZE
from game.progress.statistics import FIGURES, OWN_STREAK, STREAK
from game.rules.seven_columns import COLUMNS, FOUNDATION, STOCK

if TYPE_CHECKING:
    from game.engine.table import Table
    from game.progress.progress import Progress

_STATS = "<IIHHIIH"
_POSITION = "<BBIIiIIHB"  # the same numbers as version 2's, then the name's length
_PILES = const(9)
_HOME = const(7)  # the one target that meant any foundation
_FLIPPED = const(1 << 13)
_AUTOMATIC = const(1 << 14)
_UNDO = const(0x8000)
_REDO = const(0x8001)


def upgrade(progress: "Progress") -> None:
    """Rewrite the packed fields, which hold a version 1 snapshot's body."""
    packed = progress.packed
    body = memoryview(bytes(packed.buffer[HEADER_SIZE : packed.end]))
    packed.end = HEADER_SIZE
    at = body[0] + 2
    options = body[1 : at - 1]
    parts = []
    for _ in range(body[at - 1]):
        name = str(bytes(body[at + 1 : at + 1 + body[at]]), "ascii")
        at += 1 + len(name)
        stats = list(struct.unpack_from(_STATS, body, at))
        stats += [0] * (FIGURES - len(stats))
        stats[OWN_STREAK] = stats[STREAK]  # help was not noted
        parts += field(STATISTICS, name, pack_numbers(stats))
        at += struct.calcsize(_STATS)
    name = ""
    while at < len(body):  # the last game is the one on the table
        size, history = struct.unpack_from("<HH", body, at)
        at += 4 + size
        name, position = _upgrade_position(body[at - size : at])
        steps = bytearray()
        for i in range(at, at + history, 2):
            steps += _upgrade_step(body[i] | body[i + 1] << 8).to_bytes(STEP_BYTES, "little")
        at += history
        game = field(POSITION, name, position) + field(STEPS, name, steps)
        progress.put(game)
    progress.put(parts + field(OPTIONS, name, options))


def upgrade_action(old: int, table: "Table") -> int:
    if old >= _UNDO:
        return REDO if old == _REDO else UNDO
    if old >> 4 & 7 != _HOME:
        return _upgrade_step(old)
    home = FOUNDATION + (table.top(old & 15) & SUIT_MASK)
    return make_move(old & 15, home) | (AUTOMATIC if old & _AUTOMATIC else 0)


def _upgrade_position(old: memoryview) -> "tuple[str, bytearray]":
    head = struct.unpack_from(_POSITION, old)
    sizes = struct.calcsize(_POSITION) + head[-1]
    position = pack_numbers(head[:-1])
    at = sizes + _PILES + COLUMNS
    for pile in range(_PILES):
        size = old[sizes + pile]
        position += bytes((size, old[sizes + _PILES + pile] if pile < COLUMNS else 0))
        position += bytes(old[at : at + size])
        at += size
    return str(bytes(old[sizes - head[-1] : sizes]), "ascii"), position


def _upgrade_step(old: int) -> int:
    """Version 1 kept the source in bits 0 to 3, the target in 4 to 6 and the count in 7 to 12."""
    source, target, count = old & 15, old >> 4 & 7, old >> 7 & 63
    if source == STOCK:
        source = DRAW
    elif target == _HOME:  # the count is the card
        target, count = FOUNDATION + (count & SUIT_MASK), count >> RANK_SHIFT
    flags = (FLIPPED if old & _FLIPPED else 0) | (AUTOMATIC if old & _AUTOMATIC else 0)
    return flags | make_move(source, target, count)
