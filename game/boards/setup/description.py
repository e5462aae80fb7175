"""What a board has. Unlike the rest of this folder, a description outlives start-up."""

from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

NO_KEYBOARD = const(0)
STDIN = const(1)
CARDPUTER = const(2)


class Description:
    """Pins are named as in the `board` module, with spaces between them."""

    def __init__(
        self,
        chip: int,
        *,
        panel: "dict[str, Any] | None" = None,
        dims: bool = True,
        buttons: str = "",
        shift_register: str = "",
        stick: str = "",
        gamepad: str = "",
        keyboard: int = NO_KEYBOARD,
        printed: "tuple[str, str, str, str]" = ("A", "B", "START", "SEL"),
        speaker: str = "",
        amplifier: str = "",
        leds: str = "",
        lit: bool = True,
        pixels: int = 0,
        battery: str = "",
        divider: int = 2,
    ) -> None:
        self.chip = chip  # one of the families in hardware.py
        self.panel = panel  # without a built-in display: the arguments of `Panel`
        self.dims = dims  # False for a backlight without PWM, which dimming would put out
        # The pins of up, down, left, right, A, B, Start and Select, with "-" for one that is not
        # on a pin. Those at the end may be left out. Each button pulls its pin low.
        self.buttons = buttons
        # Or a shift register: its clock, data and latch pins, then the buttons in its order.
        self.shift_register = shift_register
        self.stick = stick  # analog x and y, after "-" if the left or the top reads high
        self.gamepad = gamepad  # the I2C clock and data of Adafruit's
        self.keyboard = keyboard
        # What the case calls A, B, Start and Select. To fit the screen, the first two have one
        # character each, and the others at most eight between them.
        self.printed = printed
        self.speaker = speaker  # pwm, pio, dac or i2s, then the pins
        self.amplifier = amplifier  # a pin that must be high for the speaker to sound
        self.leds = leds
        self.lit = lit  # the level that lights them
        self.pixels = pixels  # if the one pin in `leds` drives NeoPixels: how many
        self.battery = battery
        self.divider = divider  # what the battery's voltage is divided by on the way to that pin
