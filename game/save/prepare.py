"""Making the save file on a board that lacks one. This happens once, normally before play."""

from game.boards.storage.drive import SECTOR
from game.portable import TYPE_CHECKING, const
from game.save.ring import FILE_NAME, PADDING, SLOT_SPACING, SLOTS, file_size

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.boards.hardware import Hardware
    from game.save.store import Store

UNFINISHED_NAME = "patience.new"
_LEAST_LEFT = const(16_384)


def slots_for(chip: int, room: int) -> int:
    """The ring for a drive with so many bytes free. It leaves a quarter; one slot is no ring."""
    room -= max(room // 4, _LEAST_LEFT) + file_size(0)
    slots = min(SLOTS[chip], room // SLOT_SPACING)
    return slots if slots > 1 else 0


def make_file(store: "Store", show: "Callable[[int], object]") -> None:
    """For a store that `wants_file`. `show` is given the percentage done, and last of all 100."""
    if store.drive.take():
        store.prepared = True
        store.ring.slots = _lengthen(store.hardware, store.ring.slots, show)
    store.claim()


def _lengthen(hardware: "Hardware", slots: int, show: "Callable[[int], object]") -> int:
    """Make the file, or lengthen one that has so many slots, and return how many it has now."""
    # A new file gets its name last, so that what the flash held before is never read as a
    # save. After a cut, the next attempt finds the unfinished file and uses its space again.
    kept = _length_of(hardware, FILE_NAME)
    name = FILE_NAME if kept >= 0 else UNFINISHED_NAME
    length = max(0, _length_of(hardware, name))
    wanted = slots_for(hardware.description.chip, hardware.drive.free_bytes() + length)
    wanted = max(wanted, (length - file_size(0)) // SLOT_SPACING)
    if wanted <= slots:
        return slots
    show(0)
    blank, erased = bytes(SECTOR), b"\xff" * SECTOR
    try:
        with hardware.open(name, "r+b" if length else "w+b") as file:
            hardware.drive.make_room()
            # Seeking past the end allocates without writing, so only the headers need clearing.
            last = file_size(wanted) - SECTOR
            if file.seek(last) != last or file.write(blank) != SECTOR:
                raise OSError("the drive is full")
            file.flush()  # or a cut would leave the space taken, and belonging to no file
            for slot in range(wanted):
                at = PADDING + slot * SLOT_SPACING
                file.seek(at)
                # Clearing costs an erase, which unused flash does not need.
                if at >= kept and file.read(SECTOR) not in (blank, erased):
                    file.seek(at)
                    file.write(blank)
                    show(slot * 100 // wanted)
        if name != FILE_NAME:
            hardware.drive.rename(name, FILE_NAME)
        slots = wanted
    except OSError:
        pass  # saving carries on with what there is
    show(100)
    return slots


def _length_of(hardware: "Hardware", name: str) -> int:
    try:
        with hardware.open(name, "rb") as file:
            return file.seek(0, 2)
    except OSError:
        return -1
