"""The save file: a ring of snapshot slots, rewritten in place so that the FAT never changes."""

from game.boards.storage.drive import SECTOR
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.boards.storage.drive import Drive

FILE_NAME = "patience.sav"
# Files are not aligned to the 4 KB erase blocks. These gaps keep any two slots, and the
# neighbouring files, out of each other's blocks.
PADDING = const(4096)
SLOT_SPACING = const(8192)
SLOTS = (8, 112, 320, 8)  # wanted by each family of chips; docs/saving.md works them out


def file_size(slots: int) -> int:
    return PADDING + slots * SLOT_SPACING + SECTOR


class Ring:
    def __init__(self, slots: int, next_slot: int) -> None:
        self.slots, self.next_slot = slots, next_slot

    def write(self, drive: "Drive", buffer: memoryview, size: int) -> bool:
        at = PADDING + self.next_slot * SLOT_SPACING
        try:
            if drive.write(FILE_NAME, at, buffer[: (size + SECTOR - 1) // SECTOR * SECTOR]):
                self.next_slot = (self.next_slot + 1) % self.slots
                return True
        except OSError:
            self.slots = 0  # saving carries on in nvm
            drive.release()
        return False
