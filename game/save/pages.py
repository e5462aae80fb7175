"""Reading the pages of the save file, a little at a time."""

import struct
from binascii import crc32

from game.boards.storage.drive import SECTOR
from game.portable import TYPE_CHECKING
from game.progress.fields import (
    FIELD_HEAD,
    FIELD_HEAD_SIZE,
    GAME,
    HELPED_DEALS,
    LOST,
    NAME,
    STATISTICS,
    STEPS,
)
from game.progress.room import Room
from game.save.ring import (
    CAPACITY,
    CHECK,
    CHECK_SIZE,
    FILE_NAME,
    HEADER,
    HEADER_SIZE,
    MAGIC,
    PADDING,
    SLOT_SPACING,
    VERSION,
)

if TYPE_CHECKING:
    from typing import Any

    from game.boards.hardware import Hardware

    Field = tuple[int, int, int]  # its tag, and where its body starts and ends in the file
    Game = tuple[str, int, int]  # its name, and the same


class Page:
    """One that is whole."""

    def __init__(self, start: int, version: int, size: int, checksum: int) -> None:
        self.start, self.end = start + HEADER_SIZE, start + size - CHECK_SIZE  # of its fields
        self.version, self.checksum = version, checksum


class Pages:
    """Use it in a `with`. What makes no sense raises ValueError or IndexError."""

    def __init__(self, hardware: "Hardware") -> None:
        self.written = False  # whether any header that was read was other than blank
        try:
            self.file: "Any" = hardware.open(FILE_NAME, "rb")
        except OSError:
            self.file = None
        self.length = self.file.seek(0, 2) if self.file else 0

    def __enter__(self) -> "Pages":
        return self

    def __exit__(self, *error: object) -> None:
        if self.file:
            self.file.close()

    def read(self, start: int, end: int) -> bytes:
        self.file.seek(start)
        return self.file.read(end - start)

    def headers(self) -> "list[tuple[int, int]]":
        """The sequence number and the slot of whatever looks like a page."""
        found, file = [], self.file
        for at in range(PADDING, self.length - HEADER_SIZE, SLOT_SPACING):
            file.seek(at)
            header = file.read(HEADER_SIZE)
            if header.startswith(MAGIC):
                found.append((struct.unpack(HEADER, header)[2], at // SLOT_SPACING))
            elif header.strip(b"\0\xff"):
                self.written = True
        return found

    def page(self, slot: int) -> "Page | None":
        start = PADDING + slot * SLOT_SPACING
        if start + HEADER_SIZE > self.length:
            return None
        magic, version, _, size = struct.unpack(HEADER, self.read(start, start + HEADER_SIZE))
        end, checksum = start + size - CHECK_SIZE, 0
        if magic != MAGIC or not HEADER_SIZE + CHECK_SIZE <= size <= CAPACITY:
            return None
        for at in range(start, end, SECTOR):
            checksum = crc32(self.read(at, min(at + SECTOR, end)), checksum)
        if self.read(end, end + CHECK_SIZE) != struct.pack(CHECK, checksum):
            return None
        return Page(start, version, size, checksum)

    def fields(self, start: int, end: int) -> "list[Field]":
        found = []
        while start < end:
            body = start + FIELD_HEAD_SIZE
            tag, size = struct.unpack(FIELD_HEAD, self.read(start, body))
            start = body + size
            if start > end:
                raise ValueError("that is not a field")
            found.append((tag, body, start))
        return found

    def games_in(self, page: "Page | None") -> "list[Game]":
        games = []
        if page and page.version == VERSION:
            for kind, start, end in self.fields(page.start, page.end):
                if kind == GAME:
                    body = start + FIELD_HEAD_SIZE
                    tag, size = struct.unpack(FIELD_HEAD, self.read(start, body))
                    name = self.read(body, min(body + size, end))
                    if tag != NAME or max(name) > 0x7F:
                        raise ValueError("that is not a name")
                    games.append((name.decode(), start, end))
        return games

    def room(self, game: "Game", steps: bool) -> Room:
        room = Room(game[0])
        for tag, start, end in self.fields(game[1], game[2])[1:]:
            if tag != STEPS:
                room.fields[tag] = self.read(start, end)
            elif steps:
                pieces = range(start, end, SECTOR)
                room.steps = [self.read(at, min(at + SECTOR, end)) for at in pieces]
        for tag in (STATISTICS, LOST, HELPED_DEALS):  # now, so that nonsense cannot stop play later
            room.numbers(tag)
        return room
