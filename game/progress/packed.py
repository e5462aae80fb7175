"""Packed fields, which wait until they are wanted, such as the games put aside.

Fields and games that this version does not know stay here too, so every save carries them on.
"""

import struct

from game.engine.moves import STEP_BYTES
from game.portable import TYPE_CHECKING, const
from game.progress.fields import (
    FIELD_SIZE,
    POSITION,
    POSITION_NUMBERS,
    REDOABLE_AT,
    STATISTICS,
    STEPS,
    field,
    pack_numbers,
    unpack_numbers,
)

if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.progress.fields import Bytes

CAPACITY = const(4608)  # of a whole save; the same in every version
HEADER_SIZE = const(11)


class PackedFields:
    """It is the front of the buffer in which saves are put together, so it takes no other room."""

    def __init__(self) -> None:
        self.buffer = memoryview(bytearray(CAPACITY))
        self.end = HEADER_SIZE

    def fields(self) -> "Iterator[tuple[int, bytes, int, int, int]]":
        """Each field's tag, its name, where it starts, where its body starts, and where it ends."""
        at = HEADER_SIZE
        while at < self.end:
            tag, size, length = struct.unpack_from("<BHB", self.buffer, at)
            body = at + FIELD_SIZE + length
            if not body <= at + size <= self.end:
                raise ValueError("that is not a field")
            yield tag, bytes(self.buffer[body - length : body]), at, body, at + size
            at += size

    def _locate(self, tag: int, name: str) -> "tuple[int, int, int]":
        wanted = name.encode()
        for found, owner, at, body, end in self.fields():
            if found == tag and owner == wanted:
                return at, body, end
        return 0, 0, 0

    def find(self, tag: int, name: str) -> memoryview:
        """A field's body, or an empty one. It is good until the fields change."""
        _, body, end = self._locate(tag, name)
        return self.buffer[body:end]

    def numbers(self, tag: int, name: str, least: int = 0) -> "list[int]":
        return unpack_numbers(self.find(tag, name), least)[0]

    def remove(self, tag: int, name: str) -> None:
        at, _, end = self._locate(tag, name)
        if end:
            self._cut(at, end - at)

    def write(self, parts: "list[Bytes]") -> int:
        """Put parts after the fields, and return where they end. They must fit."""
        end = self.end
        for part in parts:
            self.buffer[end : end + len(part)] = part
            end += len(part)
        return end

    def amend(self, name: str, place: int, number: int) -> "list[Bytes]":
        """Take a game's position off, and return it as a field with one number changed."""
        position = self.find(POSITION, name)
        numbers, end = unpack_numbers(position, POSITION_NUMBERS)
        numbers[place] = number
        parts = field(POSITION, name, pack_numbers(numbers), bytes(position[end:]))
        self.remove(POSITION, name)
        return parts

    def trim(self, excess: int, kept: int, step_bytes: int = STEP_BYTES) -> int:
        """Free this many bytes from the longest histories, leaving each `kept` steps.

        Returns how many bytes are still wanted.
        """
        while excess > 0:
            steps, owner = 0, b""
            for tag, name, _, body, end in self.fields():
                if tag == STEPS and (end - body) // step_bytes > steps:
                    steps, owner = (end - body) // step_bytes, name
            if steps <= kept:
                break
            # Half at a time, so that several long histories share the loss.
            dropped = min(-(-excess // step_bytes), (steps + 1) // 2, steps - kept)
            before = self.end
            self._shorten(owner.decode(), dropped, step_bytes)
            excess -= before - self.end
        return excess

    def _shorten(self, name: str, dropped: int, step_bytes: int) -> None:
        """The oldest steps go first, and then those that would be redone last."""
        redoable = self.numbers(POSITION, name, POSITION_NUMBERS)[REDOABLE_AT]
        at, body, end = self._locate(STEPS, name)
        steps = (end - body) // step_bytes
        oldest = min(dropped, steps - redoable) if steps >= redoable else dropped
        furthest = dropped - oldest
        struct.pack_into("<H", self.buffer, at + 1, end - at - step_bytes * dropped)
        self._cut(end - step_bytes * furthest, step_bytes * furthest)
        self._cut(body, step_bytes * oldest)
        if dropped == steps:
            self.remove(STEPS, name)
        if furthest:
            parts = self.amend(name, REDOABLE_AT, redoable - furthest)
            self.end = self.write(parts)

    def discard(self, excess: int) -> None:
        """The last resort: whole fields go, largest first, but positions and statistics last."""
        while excess > 0:
            going = (False, 0, 0)
            for tag, _, at, _, end in self.fields():
                going = max(going, (tag not in (POSITION, STATISTICS), end - at, at))
            _, size, at = going
            self._cut(at, size)
            excess -= size

    def _cut(self, at: int, count: int) -> None:
        self.buffer[at : self.end - count] = self.buffer[at + count : self.end]
        self.end -= count
