"""What the check screen asks of the firmware."""

from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from game.boards.hardware import Hardware


def identify(hardware: "Hardware") -> "tuple[bytes, bytes]":
    """The board's id, and its firmware's version."""
    return hardware.load("board").board_id.encode(), hardware.load("os").uname().release.encode()


def reload(hardware: "Hardware") -> None:
    """Start afresh, and free the names that the check screen took. Linux has no need."""
    if hardware.runtime:
        hardware.load("supervisor").reload()
