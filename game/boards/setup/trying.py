"""What the check screen asks of the firmware."""

from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from game.boards.hardware import Hardware


def identify(hardware: "Hardware") -> "tuple[bytes, bytes]":
    """The board's id, and its firmware's version."""
    return hardware.load("board").board_id.encode(), hardware.load("os").uname().release.encode()


def hold_reloads(hardware: "Hardware") -> bool:
    """A computer writes to a drive as it mounts it, which would end the check screen.

    Returns whether writes did reload the program, for `reload`.
    """
    runtime = hardware.runtime
    if not (runtime and runtime.autoreload):
        return False
    runtime.autoreload = False
    return True


def reload(hardware: "Hardware", autoreload: bool) -> None:
    """Start afresh, and free the names that the check screen took. Linux has no need."""
    if hardware.runtime:
        hardware.runtime.autoreload = autoreload  # a reload does not restore it
        hardware.load("supervisor").reload()
