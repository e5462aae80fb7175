"""Giving a save file to a board that has none. This happens once, before any play.

`patience flash` makes the file itself. A bundle brings a blank one under another name, so that
copying a later bundle cannot replace a save, and the board has only to rename it.
"""

from game.boards.storage.drive import SECTOR
from game.boards.storage.files import free_bytes, rename_file
from game.portable import TYPE_CHECKING
from game.save.ring import FILE_NAME, PADDING, SLOT_SPACING
from game.save.sizes import FEWEST_SLOTS, file_size, slots_for, slots_in

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.boards.hardware import Hardware

BLANK_NAME = "patience.new"


def make_file(hardware: "Hardware", show: "Callable[[int], object]") -> int:
    """Or lengthen one that is too short to use. Returns its slots, or 0 if there is no room.

    `show` is given the percentage done.
    """
    # A new file gets its name last, so that what the flash held before is never read as a
    # save. After a cut, the next attempt finds the unfinished file and uses its space again.
    kept = _length_of(hardware, FILE_NAME)
    name = FILE_NAME if kept >= 0 else BLANK_NAME
    length = max(0, _length_of(hardware, name))
    slots = slots_in(length)
    if slots < FEWEST_SLOTS:
        slots = slots_for(hardware.description.chip, free_bytes(hardware) + length)
    elif length > file_size(slots):  # its copying was cut short
        slots += 1
    if not slots:
        return 0
    show(0)
    blank, erased = bytes(SECTOR), b"\xff" * SECTOR
    try:
        with hardware.open(name, "r+b" if length else "w+b") as file:
            hardware.drive.make_room()
            # Seeking past the end allocates without writing, so only the headers need clearing.
            last = file_size(slots) - SECTOR
            if length < file_size(slots):
                if file.seek(last) != last or file.write(blank) != SECTOR:
                    raise OSError("the drive is full")
                file.flush()  # or a cut would leave the space taken, and belonging to no file
            for slot in range(slots):
                at = PADDING + slot * SLOT_SPACING
                file.seek(at)
                # Clearing costs an erase, which unused flash does not need.
                if at >= kept and file.read(SECTOR) not in (blank, erased):
                    file.seek(at)
                    file.write(blank)
                    show(slot * 100 // slots)
        if name != FILE_NAME:
            rename_file(hardware, name, FILE_NAME)
    except OSError:
        return 0
    return slots


def _length_of(hardware: "Hardware", name: str) -> int:
    try:
        with hardware.open(name, "rb") as file:
            return file.seek(0, 2)
    except OSError:
        return -1
