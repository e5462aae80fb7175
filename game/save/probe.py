"""Finding out whether a save can be written and read back, and leaving the file as it was."""

from game.boards.storage.drive import SECTOR
from game.portable import TYPE_CHECKING, const
from game.progress.packed import CAPACITY
from game.save.ring import FILE_NAME, PADDING, SLOT_SPACING
from game.save.store import CRAMPED, OFF

if TYPE_CHECKING:
    from game.save.store import Store

WORKS = const(0)
FAILS = const(1)
WAITS = const(2)  # for a computer to let go of the drive, or for the file to be made
HAS_NO_ROOM = const(3)
IS_OFF = const(4)


def probe(store: "Store") -> int:
    """It uses the slot that the next save would, so a power cut harms nothing that is needed."""
    has_ring = store.claim()
    if store.wants_file:
        return WAITS
    if not has_ring:
        return {OFF: IS_OFF, CRAMPED: HAS_NO_ROOM}.get(store.mode, WAITS)
    at = PADDING + store.ring.next_slot * SLOT_SPACING + CAPACITY - SECTOR
    try:
        with store.hardware.open(FILE_NAME, "rb") as file:
            file.seek(at)
            before = file.read(SECTOR)
        works = True
        for data in (bytes([byte ^ 0x55 for byte in before]), before):
            works = store.drive.write(FILE_NAME, at, memoryview(data)) and works
            with store.hardware.open(FILE_NAME, "rb") as file:
                file.seek(at)
                works = file.read(SECTOR) == data and works
    except OSError:
        store.drive.rest()
        return FAILS
    return WORKS if works and len(before) == SECTOR else FAILS
