"""Connecting a board's inputs, where it has more than buttons on pins, or too few of those."""

from game.boards.hardware import SetupError
from game.boards.input.buttons import Buttons
from game.boards.keys import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from game.boards.setup.description import CARDPUTER, STDIN
from game.boards.setup.power_on import may_check
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

    from game.boards.board import Board
    from game.boards.input.gamepad import Gamepad
    from game.boards.input.stick import Stick
    from game.boards.setup.description import Description

_GAMEPAD_BYTES = const(6000)  # that its code and its library take
_CARDPUTER_KEY_COUNT = const(56)
_CARDPUTER_SCAN_SECONDS = 0.025  # it must see a key twice, and looks every 10 ms
# The window's keys, as the firmware numbers them. The arrows need no Fn.
_CARDPUTER_KEYS = (
    (UP, (12,)),
    (DOWN, (5,)),
    (LEFT, (33,)),
    (RIGHT, (34,)),
    (A, (36, 6, 1)),  # A, Space and Z
    (B, (3, 8, 30)),  # B, S and X
    (START, (13, 49)),  # Enter and Esc
    (SELECT, (27, 17)),  # Backspace and U
)


def connect_inputs(
    board: "Board", description: "Description", scanner: "Any", keys: bytes
) -> "tuple[Buttons, bool]":
    """`scanner` and `keys` are those of any buttons on pins.

    Also returns whether any other button is asking for the check screen.
    """
    event = board.load("keypad").Event()
    stick = _connect_stick(board, description.stick.split()) if description.stick else None
    if description.keyboard == CARDPUTER:
        scanner, keys = _take_cardputer_keys(board)
        return Buttons(scanner, event, keys, stick), may_check(board) and _any_down(board, scanner)
    if description.gamepad or description.keyboard == STDIN:
        from game.boards.input.joined import JoinedButtons

        joined = JoinedButtons(scanner, event, keys, stick)
        if description.keyboard:
            from game.boards.input.keyboard import Keyboard

            joined.keyboard = Keyboard(board)
        if description.gamepad:
            joined.gamepad, joined.stick = _connect_gamepad(board, description.gamepad)
        return joined, bool(joined.gamepad and joined.gamepad.down) and may_check(board)
    if START in list(keys):
        return Buttons(scanner, event, keys, stick), False
    from game.boards.input.holds import HeldButtons

    return HeldButtons(scanner, event, keys, stick), False


def _connect_stick(board: "Board", names: "list[str]") -> "Stick":
    from game.boards.input.stick import Stick

    try:
        x, y = [board.load("analogio").AnalogIn(board.pins(name.lstrip("-"))[0]) for name in names]
    except (ValueError, TypeError) as error:
        raise SetupError("The stick (PATIENCE_STICK) cannot be used: " + str(error))
    return Stick(x, y, *[-1 if name.startswith("-") else 1 for name in names])


def _connect_gamepad(board: "Board", pins: str) -> "tuple[Gamepad, Stick]":
    from game.boards.input.gamepad import Gamepad
    from game.boards.input.stick import Stick

    try:
        gamepad = Gamepad(board, board.load("busio").I2C(*board.pins(pins)))
    except (ValueError, TypeError, RuntimeError, OSError) as error:
        raise SetupError("The gamepad (PATIENCE_GAMEPAD) cannot be used: " + str(error))
    if board.free_bytes:
        board.free_bytes -= _GAMEPAD_BYTES
    return gamepad, Stick(gamepad.x, gamepad.y, x_sign=-1)


def _take_cardputer_keys(board: "Board") -> "tuple[Any, bytes]":
    """On `sys.stdin` they would neither repeat nor say when they are let go."""
    try:
        module = board.load("cardputer_keyboard")
    except ImportError:
        raise SetupError("A Cardputer needs CircuitPython 9.2 or later.")
    module.detach_serial()
    keys = bytearray(_CARDPUTER_KEY_COUNT)
    for key, numbers in _CARDPUTER_KEYS:
        for number in numbers:
            keys[number] = key
    return module.KEYBOARD, bytes(keys)


def _any_down(board: "Board", scanner: "Any") -> bool:
    scanner.reset()  # so that it reports the keys that were down already
    board.sleep(_CARDPUTER_SCAN_SECONDS)
    return bool(scanner.events)
