"""What only the making of a save file asks of the drive."""

from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.boards.hardware import Hardware

# Places in the result of `statvfs`.
_BLOCK_SIZE = const(1)
_FREE_BLOCKS = const(4)


def free_bytes(hardware: "Hardware") -> int:
    figures = hardware.load("os").statvfs(hardware.root or ".")
    return figures[_BLOCK_SIZE] * figures[_FREE_BLOCKS]


def rename_file(hardware: "Hardware", old: str, new: str) -> None:
    hardware.load("os").rename(hardware.root + old, hardware.root + new)
