"""Noticing a button that is held at power-on, which asks for the check screen."""

from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.boards.hardware import Hardware

_LOOKS = const(10)
_LOOK_SECONDS = 0.05


def is_held(hardware: "Hardware") -> bool:
    """Any button will do, since they may be miswired. Mere presses are kept for the game.

    A reload does not count, or a button that is stuck down would never let the game start.
    """
    runtime, buttons = hardware.runtime, hardware.buttons
    if runtime and runtime.run_reason != hardware.load("supervisor").RunReason.STARTUP:
        return False
    for _ in range(_LOOKS):
        while key := buttons.scan():
            buttons.waiting.append(key)
        if not buttons.held:
            return False
        hardware.sleep(_LOOK_SECONDS)
    buttons.waiting.clear()
    return True
