"""Noticing a button that is held at power-on, which asks for the check screen.

The pins are read here because `keypad` says nothing of a key that is down as it starts, and its
`reset`, which should, reports keys that do not exist in CircuitPython 9.1.
"""

from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

    from game.boards.board import Board
    from game.boards.setup.description import Description

_LOOKS = const(6)
_LOOK_SECONDS = 0.05
_REGISTER_PINS = const(3)


def may_check(board: "Board") -> bool:
    """Not after the game's own reload, or a button that is stuck down would never let it start.

    A computer can cause one just after power-on, by mounting the drive, so any other counts.
    """
    runtime = board.runtime
    return not runtime or runtime.run_reason != board.load("supervisor").RunReason.SUPERVISOR_RELOAD


def is_held(board: "Board", description: "Description") -> bool:
    """Any button will do, as they may be miswired. The key scanner must not have the pins yet."""
    if not may_check(board):
        return False
    words, pins = description.shift_register.split(), []
    try:
        digitalio = board.load("digitalio")
        for pin in board.pins(" ".join(words[:_REGISTER_PINS]) or description.buttons):
            pins.append(digitalio.DigitalInOut(pin))
            if not words:
                pins[-1].switch_to_input(digitalio.Pull.UP)
        for _ in range(_LOOKS):
            if words:
                down = _shifts_out_a_press(pins, len(words) - _REGISTER_PINS)
            else:
                down = not all([pin.value for pin in pins])
            if not down:
                return False
            board.sleep(_LOOK_SECONDS)
        return True
    except (ImportError, ValueError, TypeError):  # starting the scanner will name a wrong pin
        return False
    finally:
        for pin in pins:
            pin.switch_to_input()  # with no pull, or an emulator may take it to be still in use
            pin.deinit()


def _shifts_out_a_press(pins: "list[Any]", count: int) -> bool:
    clock, data, latch = pins
    latch.switch_to_output(False)
    clock.switch_to_output(False)
    latch.value = True
    down = False
    for _ in range(count):
        clock.value = False
        down = data.value or down
        clock.value = True
    latch.value = False
    return down
