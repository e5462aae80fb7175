"""Power-on: find the newest good snapshot, and replay the journal entries that follow it."""

import struct
from binascii import crc32

from game.portable import TYPE_CHECKING, const
from game.progress.fields import OPTIONS, POSITION, STATISTICS
from game.progress.games import bring_out
from game.progress.options import CHOICES
from game.progress.player import act
from game.progress.progress import CAPACITY, HEADER_SIZE
from game.progress.shelf import fields, find, remove, unpack_numbers
from game.catalogue import title_of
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
from game.save.ring import FILE_NAME, PADDING, SLOT_SPACING, file_size

if TYPE_CHECKING:
    from typing import BinaryIO

    from game.progress.progress import Progress
    from game.save.store import Store

# What `load` returns.
LOADED = const(0)
DAMAGED = const(1)  # something is stored, and none of it can be read
GAME_DAMAGED = const(2)  # all was read but the game on the table
NEWER = const(3)

_IN_NVM = const(-1)  # in place of a slot


def load(store: "Store", progress: "Progress") -> int:
    nvm = b"" if store.nvm is None else bytes(store.nvm[: min(len(store.nvm), CAPACITY)])
    # Never append onto a torn record, nor onto a checksum that happens to end in erased bytes.
    used = len(nvm.rstrip(b"\xff"))
    store.nvm_end = used and used + CHECK_SIZE
    found: "list[tuple[int, int, int]]" = []  # sequence, slot, offset
    at = nvm.find(MAGIC)
    while 0 <= at <= len(nvm) - HEADER_SIZE:
        found.append((struct.unpack_from(HEADER, nvm, at)[2], _IN_NVM, at))
        at = nvm.find(MAGIC, at + 1)
    written = used > 0 and nvm.count(b"\0") < len(nvm)  # blank nvm is zeros on some chips
    try:
        file = store.hardware.open(FILE_NAME, "rb")
    except OSError:
        file = None
    try:
        if file:
            written = _scan_ring(store, file, found) or written
        result = _restore_newest(store, progress, file, nvm, found)
    finally:
        if file:
            file.close()
    store.saved_elapsed_ms = progress.session.elapsed_ms
    return result if written else LOADED


def _scan_ring(store: "Store", file: "BinaryIO", found: "list[tuple[int, int, int]]") -> bool:
    length = file.seek(0, 2)
    store.ring.slots = max(0, length - file_size(0)) // SLOT_SPACING
    written = False
    for at in range(PADDING, length - HEADER_SIZE, SLOT_SPACING):
        file.seek(at)
        header = file.read(HEADER_SIZE)
        written = written or bool(header.strip(b"\0\xff"))
        if header.startswith(MAGIC):
            found.append((struct.unpack(HEADER, header)[2], at // SLOT_SPACING, at))
    return written


def _restore_newest(
    store: "Store",
    progress: "Progress",
    file: "BinaryIO",
    nvm: bytes,
    found: "list[tuple[int, int, int]]",
) -> int:
    if found and max(found)[0] >> 31:  # near its limit the sequence may have started again from 0
        found = [(n if n >> 30 else n + (1 << 32), slot, at) for n, slot, at in found]
    found.sort(reverse=True)
    # The newest record in the file is not to be written over, even if nvm has a newer one.
    for _, slot, at in found:
        if slot != _IN_NVM and _read(progress, file, nvm, slot, at):
            store.ring.next_slot = slot + 1 if slot + 1 < store.ring.slots else 0
            break
    for sequence, slot, at in found:
        size = _read(progress, file, nvm, slot, at)
        if not size:  # checked first, as a torn header's erased bytes would read as a newer version
            continue
        store.sequence = max(store.sequence, sequence)
        version = struct.unpack_from(HEADER, progress.buffer)[1]
        if version > VERSION:
            store.locked = True
            return NEWER
        checksum = checksum_of(progress.buffer[:size])
        name = _unpack(progress, size, version)
        if name is None:
            continue
        if title_of(name):  # a later version's game stays on the shelf
            if not bring_out(progress, name):
                return GAME_DAMAGED
            _replay(store, progress, nvm, at + size if slot == _IN_NVM else 0, checksum, version)
        return LOADED
    return DAMAGED


def _read(progress: "Progress", file: "BinaryIO", nvm: bytes, slot: int, at: int) -> int:
    """Put a snapshot in the buffer, and return its size; or 0 if it is not whole."""
    buffer = progress.buffer
    if slot == _IN_NVM:
        available = len(nvm) - at
        buffer[:available] = memoryview(nvm)[at:]
    else:
        file.seek(at)
        available = file.readinto(buffer)  # type: ignore[attr-defined]
    size = struct.unpack_from(HEADER, buffer)[3]
    whole = HEADER_SIZE + CHECK_SIZE <= size <= available
    return size if whole and crc32(buffer[: size - CHECK_SIZE]) == checksum_of(buffer[:size]) else 0


def _unpack(progress: "Progress", size: int, version: int) -> "str | None":
    """Take the options, and leave the rest as the shelf. Returns the name of the
    game that was on the table; or None, having changed nothing, if the snapshot makes no sense."""
    progress.shelf = size - CHECK_SIZE
    try:
        if version == 1:
            from game.save.version_1 import upgrade

            upgrade(progress)
        for tag, _, _, body, end in fields(progress):
            if tag == STATISTICS:  # read now, so that nonsense cannot stop the game later
                unpack_numbers(progress.buffer[body:end], 0)
        current = [found[1] for found in fields(progress) if found[0] == OPTIONS][0]
    except (MemoryError, OSError, ImportError):  # not the record's fault, so it keeps its place
        raise
    except Exception:  # struct's error has a different class on each interpreter
        progress.shelf = HEADER_SIZE
        return None
    options = progress.options
    for i, value in enumerate(find(progress, OPTIONS, current)):
        if i >= len(CHOICES):
            options.append(value)  # a later version's
        elif value < CHOICES[i]:
            options[i] = value
    remove(progress, OPTIONS, current)
    return current if len(find(progress, POSITION, current)) else ""


def _replay(
    store: "Store", progress: "Progress", nvm: bytes, at: int, checksum: int, version: int
) -> None:
    view = memoryview(nvm)
    sound = True
    while sound:
        at = nvm.find(bytes((ENTRY_MARK,)), at, len(nvm) - 1)
        if at < 0:
            break
        first = at + ENTRY_HEADER_SIZE
        end = first + 2 * nvm[at + 1]
        following = crc32(view[at:end], checksum)
        if end + CHECK_SIZE > len(nvm) or following != checksum_of(view[: end + CHECK_SIZE]):
            at += 1  # torn, or it follows some other record
            continue
        checksum = following
        store.replayed += nvm[at + 1]
        progress.session.elapsed_ms = struct.unpack_from(ENTRY_HEADER, nvm, at)[2]
        for i in range(first, end, 2):
            done = nvm[i] | nvm[i + 1] << 8
            if version == 1:
                from game.save.version_1 import action

                done = action(done, progress.session.table)
            sound = sound and act(progress, done)
        at = end + CHECK_SIZE
    if version == VERSION:  # otherwise the next save must be a snapshot
        store.checksum = checksum
    progress.journalled = 0
    progress.changed = not sound
