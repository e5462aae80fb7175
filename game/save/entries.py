"""Journal entries: the actions since the last page, which an RP2 appends to nvm without erasing."""

import struct
from binascii import crc32

from game.engine.moves import AUTOMATIC
from game.portable import TYPE_CHECKING, const
from game.save.ring import CHECK

if TYPE_CHECKING:
    from game.progress.progress import Progress

ENTRY_MARK = const(0xA8)
ENTRY_HEADER = "<BBI"  # mark, number of words, elapsed ms
ENTRY_HEADER_SIZE = const(6)
WORD = "<H"
WORD_SIZE = const(2)
BY_ITSELF = const(127)  # a word that is no move. The next one was made automatically
LARGEST_ENTRY = const(106)  # of a full journal of automatic moves


def write_entry(progress: "Progress", previous: int) -> "tuple[bytes, int]":
    """With its checksum. That continues the previous one, so the entry can follow nothing else."""
    words = b""
    for action in progress.journal.actions[: progress.journal.length]:
        if action & AUTOMATIC:
            words += struct.pack(WORD, BY_ITSELF)
        words += struct.pack(WORD, action & ~AUTOMATIC)
    elapsed_ms = progress.deal.session.elapsed_ms
    entry = struct.pack(ENTRY_HEADER, ENTRY_MARK, len(words) // WORD_SIZE, elapsed_ms) + words
    checksum = crc32(entry, previous)
    return entry + struct.pack(CHECK, checksum), checksum
