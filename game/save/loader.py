"""Power-on: find the newest good snapshot, and replay the journal entries that follow it."""

import struct
from binascii import crc32

from game.catalogue import title_of
from game.engine.moves import STEP_BYTES
from game.portable import TYPE_CHECKING, const
from game.progress.dealer import Dealer
from game.progress.fields import OPTIONS, POSITION, STATISTICS, STEPS, unpack_numbers
from game.progress.options import read_options
from game.progress.packed import CAPACITY, HEADER_SIZE
from game.save.record import (
    CHECK_SIZE,
    ENTRY_HEADER,
    ENTRY_HEADER_SIZE,
    ENTRY_MARK,
    HEADER,
    MAGIC,
    VERSION,
    checksum_of,
)
from game.save.ring import FILE_NAME, PADDING, SLOT_SPACING, Ring, file_size
from game.save.store import Store

if TYPE_CHECKING:
    from typing import Any

    from game.boards.hardware import Hardware
    from game.progress.progress import Progress

# How loading went.
LOADED = const(0)
DAMAGED = const(1)  # something is stored, and none of it can be read
GAME_DAMAGED = const(2)  # all was read but the game on the table
NEWER = const(3)

_IN_NVM = const(-1)  # in place of a slot
_OLD_ACTION_BYTES = const(2)


def load_progress(
    hardware: "Hardware", progress: "Progress", without: str = ""
) -> "tuple[Store, int]":
    """Fill in a fresh progress. Returns the store that will go on saving it, and how it went.

    The deal of the game that is named in `without` is left out, unread.
    """
    progress.options = read_options()
    try:
        file = hardware.open(FILE_NAME, "rb")
    except OSError:
        file = None
    try:
        loader = Loader(hardware, progress, file)
        problem = loader.restore(without)
    finally:
        if file:
            file.close()
    store = Store(
        hardware,
        loader.ring,
        loader.sequence,
        loader.checksum,
        loader.nvm_end,
        loader.replayed,
        progress.deal.session.elapsed_ms,
        problem == NEWER,
    )
    return store, problem if loader.written else LOADED


class Loader:
    def __init__(self, hardware: "Hardware", progress: "Progress", file: "Any") -> None:
        """Find whatever looks like a snapshot, in nvm and in the file if there is one."""
        self.hardware, self.progress, self.file = hardware, progress, file
        stored = hardware.drive.nvm
        self.nvm = nvm = b"" if stored is None else bytes(stored[: min(len(stored), CAPACITY)])
        # Never append onto a torn record, nor onto a checksum that happens to end in erased bytes.
        used = len(nvm.rstrip(b"\xff"))
        self.nvm_end = used and used + CHECK_SIZE
        self.written = used > 0 and nvm.count(b"\0") < len(nvm)  # blank nvm is zeros on some chips
        self.sequence = self.replayed = 0
        self.checksum: "int | None" = None
        self.found: "list[tuple[int, int, int]]" = []  # sequence, slot, offset
        at = nvm.find(MAGIC)
        while 0 <= at <= len(nvm) - HEADER_SIZE:
            self.found.append((struct.unpack_from(HEADER, nvm, at)[2], _IN_NVM, at))
            at = nvm.find(MAGIC, at + 1)
        length = file.seek(0, 2) if file else file_size(0)
        self.ring = Ring(max(0, length - file_size(0)) // SLOT_SPACING, 0)
        if length != file_size(self.ring.slots):  # it has been cut short, perhaps to nothing
            self.written = True
        for at in range(PADDING, length - HEADER_SIZE if file else 0, SLOT_SPACING):
            file.seek(at)
            header = file.read(HEADER_SIZE)
            self.written = self.written or bool(header.strip(b"\0\xff"))
            if header.startswith(MAGIC) and len(header) == HEADER_SIZE:
                self.found.append((struct.unpack(HEADER, header)[2], at // SLOT_SPACING, at))

    def restore(self, without: str) -> int:
        found, ring = self.found, self.ring
        buffer = self.progress.packed.buffer
        if found and max(found)[0] >> 31:  # near its limit the sequence may have begun again at 0
            found = [(n if n >> 30 else n + (1 << 32), slot, at) for n, slot, at in found]
        found.sort(reverse=True)
        # The newest record in the file is not to be written over, even if nvm has a newer one.
        for _, slot, at in found:
            if slot != _IN_NVM and self.read(slot, at):
                ring.next_slot = slot + 1 if slot + 1 < ring.slots else 0
                break
        for sequence, slot, at in found:
            size = self.read(slot, at)
            if not size:  # checked first, as a torn header's erased bytes read as a newer version
                continue
            self.sequence = max(self.sequence, sequence)
            version = struct.unpack_from(HEADER, buffer)[1]
            if version > VERSION:
                return NEWER
            checksum = checksum_of(buffer[:size])
            name = self.unpack(size, version)
            if name is None:
                continue
            for tag in (POSITION, STEPS) if without else ():
                self.progress.packed.remove(tag, without)
            if title_of(name) and name != without:  # a later version's game stays packed
                if not Dealer(self.progress, self.hardware).bring_out(name):
                    return GAME_DAMAGED
                self.replay(at + size if slot == _IN_NVM else 0, checksum, version)
            return LOADED
        return DAMAGED

    def read(self, slot: int, at: int) -> int:
        """Put a snapshot in the buffer, and return its size; or 0 if it is not whole."""
        buffer = self.progress.packed.buffer
        if slot == _IN_NVM:
            available = len(self.nvm) - at
            buffer[:available] = memoryview(self.nvm)[at:]
        else:
            self.file.seek(at)
            available = self.file.readinto(buffer)
        size = struct.unpack_from(HEADER, buffer)[3]
        if not HEADER_SIZE + CHECK_SIZE <= size <= available:
            return 0
        return size if crc32(buffer[: size - CHECK_SIZE]) == checksum_of(buffer[:size]) else 0

    def unpack(self, size: int, version: int) -> "str | None":
        """Take the options, and leave the rest packed. Returns the name of the game that was
        on the table; or None, having changed nothing, if the snapshot makes no sense."""
        packed = self.progress.packed
        packed.end = size - CHECK_SIZE
        try:
            if version == 1:
                from game.save.version_1 import upgrade

                upgrade(self.progress)
            elif version == 2:
                from game.save.version_2 import upgrade

                upgrade(self.progress)
            current = []
            for tag, name, _, body, end in packed.fields():
                if max(name or b" ") > 0x7F:
                    raise ValueError
                if tag == OPTIONS:
                    current.append(name.decode())
                elif tag == STATISTICS:  # read now, so that nonsense cannot stop the game later
                    unpack_numbers(packed.buffer[body:end], 0)
            on_table = current[0]
        except (MemoryError, OSError, ImportError):  # not the record's fault, so it keeps its place
            raise
        except Exception:  # struct's error has a different class on each interpreter
            packed.end = HEADER_SIZE
            return None
        self.progress.options = read_options(packed.find(OPTIONS, on_table))
        packed.remove(OPTIONS, on_table)
        return on_table if len(packed.find(POSITION, on_table)) else ""

    def replay(self, at: int, checksum: int, version: int) -> None:
        progress, nvm = self.progress, self.nvm
        session, view = progress.deal.session, memoryview(nvm)
        possible = True
        width = STEP_BYTES if version == VERSION else _OLD_ACTION_BYTES
        while possible:
            at = nvm.find(bytes((ENTRY_MARK,)), at, len(nvm) - 1)
            if at < 0:
                break
            first = at + ENTRY_HEADER_SIZE
            end = first + width * nvm[at + 1]
            following = crc32(view[at:end], checksum)
            if end + CHECK_SIZE > len(nvm) or following != checksum_of(view[: end + CHECK_SIZE]):
                at += 1  # torn, or it follows some other record
                continue
            checksum = following
            self.replayed += nvm[at + 1]
            session.elapsed_ms = struct.unpack_from(ENTRY_HEADER, nvm, at)[2]
            for i in range(first, end, width):
                action = int.from_bytes(nvm[i : i + width], "little")
                if version == 1:
                    from game.save.version_1 import upgrade_action

                    action = upgrade_action(action, session.table)
                elif version == 2:
                    from game.save.version_2 import upgrade_step

                    action = upgrade_step(action, progress.deal.name)
                possible = possible and progress.act(action)
            at = end + CHECK_SIZE
        if version == VERSION:  # otherwise the next save must be a snapshot
            self.checksum = checksum
        progress.journal.clear()
        progress.journal.changed = not possible
