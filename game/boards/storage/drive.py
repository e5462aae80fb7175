"""A board's two stores: its drive, which it shares with a computer, and `nvm`.

The drive has one writer at a time. The game takes it when it first needs it, and keeps it. Once
either side has had it, only a reset can give it to the other: see `signals.py`.
"""

from game.boards.storage.signals import ASKING, ASKING_AT, TRIED, TRIED_AT
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.boards.board import Board
    from game.boards.input.latch import Latch

SECTOR = const(512)  # only whole, aligned sectors bypass the file system's own buffer
GREETING_MS = const(5000)  # the time that a computer can take to notice a board
_GLITCH_MS = const(300)  # nobody plugs a cable in again this soon
# After a longer silence than this, a computer may only have woken. So it waits for a pause in play.
_SLEEP_MS = const(30_000)
_PAUSE_MS = const(10_000)
NEVER = const(-1)
_CACHE_BYTES = const(4400)  # one erase block in sixteen pieces, and the allocator's overheads


class Drive:
    def __init__(self, board: "Board", latch: "Latch | None", needs_cache: bool) -> None:
        """A drive that needs room for a cache must be made while the heap is still small."""
        self.board, self.latch = board, latch
        self.nvm: "Any" = board.load("microcontroller").nvm if board.runtime else None
        self.storage: "Any" = board.load("storage") if board.runtime else None  # Linux has no need
        self.file: "Any" = None
        self.ours = not (self.storage and self.storage.getmount("/").readonly)
        self.usb: "bool | None" = None  # whether a computer is there; None until one has been
        self.usb_ms = 0  # since that last changed
        self.pause_ms = 0  # for which play must stop before that computer gets the drive
        # Unless boot.py gave it unasked, the player has chosen the game over any computer.
        marks = b"\0\0" if self.nvm is None else self.nvm[: ASKING_AT + 1]
        chosen = self.ours and (marks[TRIED_AT] != TRIED or marks[ASKING_AT] == ASKING)
        self.greeting_ms = GREETING_MS if chosen else 0
        self.reserved = needs_cache  # room is being held for the firmware's cache
        if needs_cache:
            # At its first write the firmware looks outside the heap for a cache, which it then
            # keeps. If the heap has taken all the RAM by then, every write wears out one spare
            # block. A name for the next program is also kept outside the heap, and is freed on
            # request, so a long one holds the room. It begins with a zero, which means "none".
            board.load("supervisor").set_next_code_file(bytes(_CACHE_BYTES))
        self.tick(0)

    def tick(self, elapsed_ms: int) -> None:
        """The firmware cannot tell a computer that sleeps from a cable that has been pulled."""
        self.usb_ms = min(self.usb_ms + elapsed_ms, _SLEEP_MS)
        self.greeting_ms = max(0, self.greeting_ms - elapsed_ms)
        runtime = self.board.runtime
        if not runtime or runtime.usb_connected == bool(self.usb):
            return
        if self.greeting_ms:
            self.pause_ms = NEVER
        elif self.usb is False and self.usb_ms >= _GLITCH_MS:
            self.pause_ms = _PAUSE_MS if self.usb_ms >= _SLEEP_MS else 0
        self.usb, self.usb_ms = not self.usb, 0

    def is_wanted(self, idle_ms: int) -> bool:
        """Whether a computer has the drive, or should be given it after so long without a press."""
        return bool(self.usb) and (not self.ours or 0 <= self.pause_ms <= idle_ms)

    def take(self) -> bool:
        """Make the drive writable for the game, unless a computer has it."""
        if not (self.ours or self.usb):
            self.ours = self.remount(False)
        return self.ours

    def remount(self, readonly: bool) -> bool:
        try:
            self.storage.remount("/", readonly)
        except RuntimeError:  # a computer holds it
            return False
        return True

    def close(self) -> None:
        """Closing rewrites the directory, so this is only for when the program ends."""
        file, self.file = self.file, None
        try:
            if file:
                file.close()
        except OSError:
            pass

    def write(self, name: str, at: int, data: memoryview) -> None:
        """Overwrite whole sectors of the one file that is kept open. `sync` must follow."""
        self.file = file = self.file or self.board.open(name, "r+b")
        if self.reserved:
            # A sector that is found erased bypasses the cache, so this one is written twice.
            first = data[:SECTOR]
            file.seek(at)
            self.make_room()
            file.write(first)
        file.seek(at)
        self.call(file.write, data)

    def sync(self) -> None:
        system = self.board.load("os")
        if self.storage:
            self.call(system.sync)  # not flush(), which rewrites the directory
        else:
            self.file.flush()
            system.fsync(self.file.fileno())

    def make_room(self) -> None:
        """Give the firmware the room for its cache. A write must follow before the heap grows."""
        if self.reserved:
            self.reserved = False
            self.board.load("supervisor").set_next_code_file(None)

    def write_nvm(self, at: int, data: "bytes | bytearray | memoryview") -> None:
        self.nvm[at : at + len(data)] = data

    def erase(self, size: int, sector: memoryview) -> None:
        """Blank so much of nvm. Each piece costs an erase, so they are as large as memory allows.

        A crowded heap may have no gap at all, and then the pieces are written from `sector`.
        """
        for at in range(SECTOR):
            sector[at] = 0xFF
        blank: "bytes | memoryview" = sector
        piece = size
        while piece > len(blank):
            try:
                blank = b"\xff" * piece
            except MemoryError:
                piece //= 2
        for at in range(0, size, len(blank)):
            self.call(self.write_nvm, at, blank)

    def call(self, erase: "Callable[..., object]", *args: object) -> None:
        """Call something that erases flash, without losing a press made meanwhile."""
        if self.latch:
            self.latch.call(erase, *args)
        else:
            erase(*args)

    def reset(self) -> None:
        """Unless it has been asked for, the drive then goes to any computer."""
        self.board.load("microcontroller").reset()
