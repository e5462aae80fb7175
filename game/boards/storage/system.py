"""What is seldom asked of the firmware's `os`, and so is not kept loaded."""

from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.boards.hardware import Hardware

# Places in the result of `statvfs`.
_BLOCK_SIZE = const(1)
_FREE_BLOCKS = const(4)


def random_bits(hardware: "Hardware") -> int:
    try:
        return int.from_bytes(hardware.load("os").urandom(4), "little")
    except NotImplementedError:  # the board has no source of them
        return 0


def free_bytes(hardware: "Hardware") -> int:
    """On the drive."""
    figures = hardware.load("os").statvfs(hardware.root or ".")
    return figures[_BLOCK_SIZE] * figures[_FREE_BLOCKS]


def rename(hardware: "Hardware", old: str, new: str) -> None:
    hardware.load("os").rename(hardware.root + old, hardware.root + new)
