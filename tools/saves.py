"""Reading a save on the desktop, and writing it afresh, with the board's own code."""

import contextlib
import io
import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from game.main import connect
from game.progress.outcomes import DAMAGED, FINE, GAME_DAMAGED, NEWER
from game.progress.progress import Progress
from game.save.loader import Loader
from game.save.ring import FILE_NAME, MAGIC, PADDING, SLOT_SPACING
from game.save.rooms import WORKING_SLOTS, Rooms
from game.save.sizes import file_size, slots_in

from .errors import UserError
from .save_folders import NVM_NAME
from .sim.firmware import Firmware
from .sim.storage import FolderStorage
from .specs import SPECS

_READER = SPECS["pybadge"]  # its nvm is the largest
# Beyond any number that an older save, left in a board's nvm, can have reached.
_FIRST_SEQUENCE = 1 << 28
# A backup is a save file that starts with this, and with the checksum of all after its padding.
_SEAL = b"Pocket Patience backup\n"


class SaveError(UserError):
    """Its text follows the name of the file."""


@contextlib.contextmanager
def _loaded(save: bytes, nvm: bytes = b"") -> Iterator[tuple[Loader, Path]]:
    with tempfile.TemporaryDirectory() as name, contextlib.redirect_stdout(io.StringIO()):
        folder = Path(name)
        (folder / FILE_NAME).write_bytes(save)
        (folder / NVM_NAME).write_bytes(nvm)
        storage = FolderStorage(folder, _READER)
        try:
            hardware = connect(Firmware(_READER, storage, drawing=False).load, "")
            yield Loader(hardware, Progress()), folder / FILE_NAME
        finally:
            storage.cut()


def is_save(data: bytes) -> bool:
    starts = range(PADDING, len(data), SLOT_SPACING)
    return any(data.startswith(MAGIC, start) for start in starts)


def _seal_of(save: bytes) -> bytes:
    return b"%s%08x\n" % (_SEAL, zlib.crc32(save[PADDING:]))


def sealed(save: bytes) -> bytes:
    """Without its unused slots. Any harm to it will show, where a ring would use an older page."""
    used = slots_in(len(save.rstrip(b"\0"))) + 1
    save = save[: file_size(used)]
    return _seal_of(save).ljust(PADDING, b"\0") + save[PADDING:]


def refitted(save: bytes, slots: int, nvm: bytes = b"") -> bytes:
    """The same games, statistics and options, in a file of so many slots."""
    if save.startswith(_SEAL) and not save.startswith(_seal_of(save)):
        raise SaveError("is damaged")
    if len(save) != file_size(slots_in(len(save))):
        raise SaveError("is cut short, or is not a save")
    with _loaded(save, nvm) as (old, _):
        progress = old.progress
        if old.outcome == NEWER:
            raise SaveError("is from a newer Pocket Patience")
        if old.outcome == FINE and not old.store.ring.sequence:
            raise SaveError("holds no games yet")
        rooms = Rooms(old.store, progress)
        put_aside = rooms.put_aside(steps=True)
        if old.outcome == DAMAGED:
            raise SaveError("is damaged, or is not a save")
        if old.outcome == GAME_DAMAGED or len(put_aside) < len(rooms.slots):
            raise SaveError("is damaged: one of its games cannot be read")
    with _loaded(bytes(file_size(slots))) as (new, file):
        new.store.ring.sequence = _FIRST_SEQUENCE
        progress.journal.changed = True
        moved = Rooms(new.store, progress).move_in(old.homeless + put_aside)
        if (
            not (moved and new.store.save(progress))
            or slots - len(new.store.ring.pinned) < WORKING_SLOTS
        ):
            raise SaveError("holds more than this board's save file has room for")
        return file.read_bytes()
