"""How many slots a save file has. docs/saving.md works these out."""

from game.boards.storage.drive import SECTOR
from game.portable import const
from game.save.ring import PADDING, SLOT_SPACING

# For each family of chips:
SLOTS = (72, 152, 384, 72)  # enough for every game to have a page of its own
ROTATING = (8, 112, 320, 3)  # games share pages to leave this many for saves to take in turn
LASTING = (8, 96, 200, 8)  # the fewest that last ten years, with every shipped game in progress

FEWEST_SLOTS = const(6)  # with fewer, an older save could not be brought up to date
_LEAST_LEFT = const(16_384)


def file_size(slots: int) -> int:
    return PADDING + slots * SLOT_SPACING + SECTOR


def slots_in(size: int) -> int:
    return max(0, size - file_size(0)) // SLOT_SPACING


def slots_for(chip: int, room: int) -> int:
    """For a drive with so many bytes free. It leaves a quarter, if the file will still last."""
    most = slots_in(room - _LEAST_LEFT)
    slots = min(SLOTS[chip], most, max(LASTING[chip], slots_in(room - room // 4)))
    return slots if slots >= FEWEST_SLOTS else 0
