"""Writing the two kinds of record: snapshots, and the journal entries that follow one.

The format is in docs/saving.md; `loader.py` reads it back.
"""

import struct
from binascii import crc32

from game.engine.moves import STEP_BYTES
from game.portable import TYPE_CHECKING, const
from game.progress.fields import OPTIONS, field

if TYPE_CHECKING:
    from game.progress.progress import Progress

VERSION = const(3)
MAGIC = b"PPat"
HEADER = "<4sBIH"  # magic, version, sequence, size of the whole record: fixed for all versions
CHECK_SIZE = const(4)

ENTRY_MARK = const(0xA7)
ENTRY_HEADER = "<BBI"  # mark, number of actions, elapsed ms
ENTRY_HEADER_SIZE = const(6)


def write_snapshot(progress: "Progress", sequence: int, room: int, limit: int) -> memoryview:
    """All of the progress, at the front of the packed fields' buffer. See `Progress.write`."""
    name, buffer = progress.deal.name, progress.packed.buffer
    parts = field(OPTIONS, name, progress.options) + progress.statistics.pack()
    size = progress.write(parts, bool(name), room - CHECK_SIZE, limit - CHECK_SIZE) + CHECK_SIZE
    struct.pack_into(HEADER, buffer, 0, MAGIC, VERSION, sequence & 0xFFFFFFFF, size)
    return _seal(buffer[:size], 0)


def write_entry(progress: "Progress", previous: int) -> memoryview:
    """The checksum continues the previous record's, so an entry can follow nothing else."""
    count = progress.journal.length
    entry = bytearray(ENTRY_HEADER_SIZE + STEP_BYTES * count + CHECK_SIZE)
    struct.pack_into(ENTRY_HEADER, entry, 0, ENTRY_MARK, count, progress.deal.session.elapsed_ms)
    for i in range(count):
        at = ENTRY_HEADER_SIZE + STEP_BYTES * i
        entry[at : at + STEP_BYTES] = progress.journal.actions[i].to_bytes(STEP_BYTES, "little")
    return _seal(memoryview(entry), previous)


def checksum_of(record: memoryview) -> int:
    return struct.unpack_from("<I", record, len(record) - CHECK_SIZE)[0]


def _seal(record: memoryview, previous: int) -> memoryview:
    end = len(record) - CHECK_SIZE
    struct.pack_into("<I", record, end, crc32(record[:end], previous))
    return record
