"""A board's two stores: its drive, which it shares with a computer, and `nvm`.

The drive has one writer at a time. Away from a computer the game takes it only for the
moment of a save, because CircuitPython 9 cannot hand it back once USB is connected.
"""

from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.boards.board import Board
    from game.boards.input.latch import Latch

SECTOR = const(512)  # only whole, aligned sectors bypass the file system's own buffer
_GRACE_MS = const(5000)  # time for a computer that has just connected to take the drive
_LONGEST_USB_MS = const(60_000)
_CACHE_BYTES = const(4400)  # one erase block in sixteen pieces, and the allocator's overheads
# Places in the result of `statvfs`.
_BLOCK_SIZE = const(1)
_FREE_BLOCKS = const(4)


class Drive:
    def __init__(self, board: "Board", latch: "Latch | None", needs_cache: bool) -> None:
        """A drive that needs room for a cache must be made while the heap is still small."""
        self.board = board
        self.latch = latch
        self.nvm: "Any" = None
        self.storage: "Any" = None  # absent under Linux, where files just work
        self.file: "Any" = None
        self.usb: "bool | None" = None  # whether a computer is connected; None until one has been
        self.usb_ms = 0  # since the cable was last plugged in or pulled out
        self.reserved = False  # room is being held for the firmware's cache
        self.cramped = False  # there was none to hold
        try:
            self.nvm = board.load("microcontroller").nvm if board.runtime else None
            self.storage = board.load("storage")
        except ImportError:
            pass
        if needs_cache:
            # At its first write the firmware looks outside the heap for a cache, which it then
            # keeps. If the heap has taken all the RAM by then, every write wears out one spare
            # block. A name for the next program is also kept outside the heap, and is freed on
            # request, so a long one holds the room. It begins with a zero, which means "none".
            try:
                board.load("supervisor").set_next_code_file(bytes(_CACHE_BYTES))
                self.reserved = True
            except (MemoryError, ValueError):
                self.cramped = True
        self.tick(0)

    def tick(self, elapsed_ms: int) -> bool:
        """Returns whether USB has just come or gone."""
        self.usb_ms = min(self.usb_ms + elapsed_ms, _LONGEST_USB_MS)
        runtime = self.board.runtime
        if not runtime or runtime.usb_connected == bool(self.usb):
            return False
        self.usb, self.usb_ms = not self.usb, 0
        if self.usb:
            self.release()
        return True

    def take(self) -> bool:
        """Make the drive writable for the game, unless a computer has it or may want it."""
        return not (self.usb and self.usb_ms < _GRACE_MS) and self.remount(False)

    def rest(self) -> None:
        """Be ready for a computer. One that is connected already has let the drive go."""
        if not self.usb:
            self.remount(True)

    def remount(self, readonly: bool) -> bool:
        try:
            if self.storage and self.storage.getmount("/").readonly != readonly:
                self.storage.remount("/", readonly)
        except RuntimeError:  # a computer has seen it
            return False
        return True

    def release(self) -> None:
        """Closing rewrites the directory, so this is for when USB powers the board."""
        file, self.file = self.file, None
        try:
            if file:
                file.close()
        except OSError:
            pass
        self.remount(True)

    def write(self, name: str, at: int, data: memoryview) -> bool:
        """Overwrite whole sectors of the one file that is kept open, if the drive can be had."""
        if not self.take():
            return False
        self.file = file = self.file or self.board.open(name, "r+b")
        if self.reserved:
            # A sector that is found erased bypasses the cache, so this one is written twice.
            first = data[:SECTOR]
            file.seek(at)
            self.make_room()
            file.write(first)
        file.seek(at)
        # The latch covers one erase; without it, a single write erases least.
        size = SECTOR if self.latch else len(data)
        for start in range(0, len(data), size):
            self.call(file.write, data[start : start + size])
        system = self.board.load("os")
        if self.storage:
            self.call(system.sync)  # not flush(), which rewrites the directory
        else:
            file.flush()
            system.fsync(file.fileno())
        self.rest()
        return True

    def make_room(self) -> None:
        """Give the firmware the room for its cache. A write must follow before the heap grows."""
        if self.reserved:
            self.reserved = False
            self.board.load("supervisor").set_next_code_file(None)

    def free_bytes(self) -> int:
        figures = self.board.load("os").statvfs(self.board.root or ".")
        return figures[_BLOCK_SIZE] * figures[_FREE_BLOCKS]

    def rename(self, old: str, new: str) -> None:
        self.board.load("os").rename(self.board.root + old, self.board.root + new)

    def write_nvm(self, at: int, data: "bytes | memoryview") -> None:
        self.nvm[at : at + len(data)] = data

    def erase(self) -> None:
        """Blank an RP2's nvm. Each piece costs an erase, so it is one piece if memory allows."""
        try:
            blank = b"\xff" * len(self.nvm)
        except MemoryError:
            blank = b"\xff" * SECTOR
        for at in range(0, len(self.nvm), len(blank)):
            self.call(self.write_nvm, at, blank)

    def call(self, erase: "Callable[..., object]", *args: object) -> None:
        """Call something that erases flash, without losing a press made meanwhile."""
        if self.latch:
            self.latch.call(erase, *args)
        else:
            erase(*args)

    def reset(self) -> None:
        self.board.load("microcontroller").reset()
