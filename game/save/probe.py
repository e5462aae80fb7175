"""Finding out whether a save can be written and read back, and leaving the file as it was."""

from game.boards.storage.drive import GREETING_MS, NEVER, SECTOR
from game.portable import TYPE_CHECKING, const
from game.progress.outcomes import NEWER, NO_FILE
from game.save.ring import FILE_NAME, PADDING, SLOT_SPACING

if TYPE_CHECKING:
    from game.save.store import Store

WORKS = const(0)
FAILS = const(1)
WAITS = const(2)  # for a computer to let go of the drive
HAS_NO_ROOM = const(3)
IS_OFF = const(4)


def probe(store: "Store") -> int:
    """It writes where a power cut can harm no page that is needed."""
    drive = store.drive
    borrowed = not drive.ours
    if store.problem == NEWER:
        return IS_OFF
    if borrowed and drive.usb and drive.usb_ms >= GREETING_MS and drive.remount(False):
        drive.ours, drive.pause_ms = True, NEVER  # it has been ejected
    if not drive.take():
        return WAITS
    result = _try_a_sector(store) if store.problem != NO_FILE else HAS_NO_ROOM
    if borrowed and not drive.usb:  # a computer may yet come, to mend the settings
        drive.ours = not drive.remount(True)
    return result


def _try_a_sector(store: "Store") -> int:
    try:
        at = PADDING + store.ring.next_slot() * SLOT_SPACING + SECTOR
        before = _read(store, at)
        works = len(before) == SECTOR
        for data in (bytes([byte ^ 0x55 for byte in before]), before) if works else ():
            store.drive.write(FILE_NAME, at, memoryview(data))
            store.drive.sync()
            works = _read(store, at) == data and works
    except OSError:
        return FAILS
    return WORKS if works else FAILS


def _read(store: "Store", at: int) -> bytes:
    with store.hardware.open(FILE_NAME, "rb") as file:
        file.seek(at)
        return file.read(SECTOR)
