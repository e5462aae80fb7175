"""The save file: a ring of slots, rewritten in place so that the FAT never changes.

A slot holds one page. The format is in docs/saving.md, and `pages.py` reads it back.
"""

import struct
from binascii import crc32

from game.boards.storage.drive import SECTOR
from game.portable import TYPE_CHECKING, const
from game.progress.fields import size_of

if TYPE_CHECKING:
    from collections.abc import Sequence

    from game.boards.storage.drive import Drive
    from game.progress.fields import Bytes

FILE_NAME = "patience.sav"
# Files are not aligned to the 4 KB erase blocks. These gaps keep any two slots, and the
# neighbouring files, out of each other's blocks.
PADDING = const(4096)
SLOT_SPACING = const(8192)

VERSION = const(3)
# The frame of a page is the same in every version.
MAGIC = b"PPat"
HEADER = "<4sBIH"  # magic, version, sequence, size of the whole page
HEADER_SIZE = const(11)
CHECK = "<I"
CHECK_SIZE = const(4)
CAPACITY = const(4608)
ROOM_IN_A_PAGE = const(CAPACITY - HEADER_SIZE - CHECK_SIZE)

NO_SLOT = const(-1)


class Ring:
    def __init__(self, drive: "Drive", whole_pages: bool) -> None:
        """Pages go out a sector at a time, unless the chip would erase for each."""
        self.drive = drive
        self.buffer = memoryview(bytearray(CAPACITY if whole_pages else SECTOR))
        self.slots = 0
        self.last = NO_SLOT  # that was written
        self.sequence = self.checksum = 0  # of that page
        self.pinned: "Sequence[int]" = ()  # the slots that must not be written over

    def next_slot(self) -> int:
        for step in range(1, self.slots + 1):
            if (self.last + step) % self.slots not in self.pinned:
                return (self.last + step) % self.slots
        raise OSError("no slot is free")

    def write(self, parts: "list[Bytes]") -> int:
        """Write a page of these fields to the next free slot, and pin that. Raises OSError."""
        size = HEADER_SIZE + size_of(parts) + CHECK_SIZE
        if size > CAPACITY:
            raise OSError("the page is too large")
        self.last = self.next_slot()
        self.sequence += 1
        header = struct.pack(HEADER, MAGIC, VERSION, self.sequence & 0xFFFFFFFF, size)
        self.checksum = crc32(header)
        for part in parts:
            self.checksum = crc32(part, self.checksum)
        first: "list[Bytes]" = [header]
        self._stream(first + parts + [struct.pack(CHECK, self.checksum)])
        self.pinned = list(self.pinned) + [self.last]
        return self.last

    def _stream(self, parts: "list[Bytes]") -> None:
        buffer, at, filled = self.buffer, PADDING + self.last * SLOT_SPACING, 0
        for part in parts:
            rest = memoryview(part)
            while len(rest):
                count = min(len(rest), len(buffer) - filled)
                buffer[filled : filled + count] = rest[:count]
                rest = rest[count:]
                filled += count
                if filled == len(buffer):
                    self.drive.write(FILE_NAME, at, buffer)
                    at += filled
                    filled = 0
        while filled % SECTOR:  # in place, since a save must not need a large gap in the heap
            buffer[filled] = 0
            filled += 1
        if filled:
            self.drive.write(FILE_NAME, at, buffer[:filled])
        self.drive.sync()
