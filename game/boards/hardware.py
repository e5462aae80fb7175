"""A board as the rest of the game sees it. `setup/wiring.py` makes one."""

from game.boards.board import TICKS_MASK as TICKS_MASK
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

    from game.boards.board import Board
    from game.boards.input.buttons import Buttons
    from game.boards.setup.description import Description
    from game.boards.sound.voice import Voice
    from game.boards.storage.drive import Drive

# The families of chips, which differ in how they store things: see docs/saving.md.
RP2 = const(0)
SAMD51 = const(1)
ESP32 = const(2)
LINUX = const(3)


class Hardware:
    def __init__(
        self,
        board: "Board",
        description: "Description",
        display: "Any",
        bus: "Any" = None,
        buttons: "Buttons" = None,  # type: ignore[assignment]
        drive: "Drive" = None,  # type: ignore[assignment]
        voice: "Voice | None" = None,
        battery: "Any" = None,
        checking: bool = False,
    ) -> None:
        """Only the hardware of a `SetupError` lacks buttons and a drive."""
        self.load, self.root, self.open, self.pins = board.load, board.root, board.open, board.pins
        self.sleep, self.ticks, self.runtime = board.sleep, board.ticks, board.runtime
        self.free_bytes = board.free_bytes
        self.listdir = board.listdir
        self.description = description
        self.display = display
        self.bus = bus  # the display's, where the game made it, so that it is not collected
        self.buttons = buttons
        self.drive = drive
        self.voice = voice
        self.battery = battery
        self.checking = checking  # a button was held at power-on, to ask for the check screen

    def show_console(self) -> None:
        """Hand the screen back to the firmware, so that it shows what is printed."""
        if self.display is not None:
            self.display.root_group = getattr(
                self.load("displayio"), "CIRCUITPYTHON_TERMINAL", None
            )
            self.display.auto_refresh = True

    def random_bits(self) -> int:
        try:
            return int.from_bytes(self.load("os").urandom(4), "little")
        except NotImplementedError:  # the board has no source of them
            return 0


class SetupError(Exception):
    """Something that the owner can put right; the message says what."""

    hardware: "Hardware | None" = None  # from `wire`: as much as there is to show the message on
