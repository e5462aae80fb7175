"""Starting an ST7735R, ST7789 or ILI9341 panel on a board whose firmware does not."""

from game.boards.board import TICKS_MASK
from game.boards.hardware import SetupError
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

    from game.boards.board import Board

_RESET = const(0x01)
_WAKE = const(0x11)
_INVERSION_OFF = const(0x20)
_INVERSION_ON = const(0x21)
_DISPLAY_ON = const(0x29)
_ADDRESSING = const(0x36)
_PIXEL_FORMAT = const(0x3A)
_RGB565 = const(0x55)
_SWAP_RED_BLUE = const(0x08)
# All three chips need this long between a reset and waking. After waking they need 5 ms, or
# 120 ms for an ST7735R: so waking comes last, and loading the game fills that wait.
_RESET_MS = const(120)

# Addressing as in Adafruit's drivers, so that their rotations and offsets apply; whether most
# panels with this chip are inverted; and the usual speed of the bus.
_DRIVERS = {
    "ST7735R": (0xC8, False, 24_000_000),
    "ST7789": (0xC0, True, 62_500_000),
    "ILI9341": (0x38, False, 24_000_000),
}


class Panel:
    """Making one resets the panel. Other work can fill the wait before `finish`."""

    def __init__(
        self,
        board: "Board",
        driver: str,
        size: "tuple[int, int]",
        pins: str,
        rotation: int = 0,
        offset: "tuple[int, int]" = (0, 0),
        swap: bool = False,
        invert: bool = False,
        baudrate: int = 0,
        mode: int = 0,
    ) -> None:
        """`pins` names clock, data, chip select, command, reset and backlight, with "-" for one
        that is not wired."""
        load = board.load
        clock, data, select, command, reset, backlight = [
            None if name == "-" else board.pins(name)[0] for name in pins.split()
        ]
        addressing, inverted, usual_speed = _DRIVERS[driver]
        load("displayio").release_displays()
        try:
            # Until there is a display, nothing in the firmware keeps this from being collected.
            spi = self.spi = load("busio").SPI(clock, data)
            polarity, phase = divmod(mode, 2)
            if polarity and board.runtime:
                # Set the clock's idle level before the reset. A panel that is always selected would
                # take the change for a bit of data, and be out of step for ever.
                spi.try_lock()
                spi.configure(polarity=polarity, phase=phase)
                spi.unlock()
            self.bus = load("fourwire").FourWire(
                spi,
                command=command,
                chip_select=select,
                reset=reset,
                baudrate=baudrate or usual_speed,
                polarity=polarity,
                phase=phase,
            )
        except (ValueError, TypeError, RuntimeError) as error:
            raise SetupError("The display (PATIENCE_DISPLAY_PINS) cannot be used: " + str(error))
        if reset is None:  # otherwise FourWire has just used that pin
            self.bus.send(_RESET, b"")
        self.began = board.ticks()
        self.board, self.backlight = board, backlight
        self.size, self.offset, self.rotation = size, offset, rotation
        self.addressing = addressing ^ _SWAP_RED_BLUE if swap else addressing
        self.inverted = inverted != invert
        self.dims = True
        if backlight is not None and board.runtime:
            try:
                load("pwmio").PWMOut(backlight).deinit()
            except (ImportError, ValueError, RuntimeError):
                self.dims = False

    def finish(self) -> "Any":
        """Wake the panel, and return its display."""
        board, bus = self.board, self.bus
        while board.ticks() - self.began & TICKS_MASK <= _RESET_MS:
            board.sleep(0.001)
        # These are sent here because BusDisplay would wait 10 ms after each.
        bus.send(_PIXEL_FORMAT, bytes((_RGB565,)))
        bus.send(_ADDRESSING, bytes((self.addressing,)))
        for code in (_INVERSION_ON if self.inverted else _INVERSION_OFF, _DISPLAY_ON, _WAKE):
            bus.send(code, b"")
        return board.load("busdisplay").BusDisplay(
            bus,
            b"",
            width=self.size[0],
            height=self.size[1],
            colstart=self.offset[0],
            rowstart=self.offset[1],
            rotation=self.rotation,
            backlight_pin=self.backlight,
            auto_refresh=False,
        )
