"""The board's lights, for celebrating a win."""

from game.boards.board import UNAVAILABLE
from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from game.boards.hardware import Hardware

_RAINBOW = b"\x00\x18\x00\x0c\x14\x00\x14\x00\x00\x0c\x00\x0c\x00\x00\x18\x00\x0c\x0c"  # GRB, dim


class Lights:
    def __init__(self, hardware: "Hardware") -> None:
        description = hardware.description
        self.lit = description.lit
        self.pixels = description.pixels
        self.pins: "list[Any]" = []
        try:
            if description.pixels:
                self.write = hardware.load("neopixel_write").neopixel_write
            for pin in hardware.pins(description.leds):
                self.pins.append(hardware.load("digitalio").DigitalInOut(pin))
                self.pins[-1].switch_to_output(not self.lit)
        except UNAVAILABLE:
            self.release()  # the win goes unlit

    def show(self, step: int) -> None:
        if self.pixels and self.pins:
            start = step * 3 % len(_RAINBOW)
            self.write(self.pins[0], (_RAINBOW * 2)[start : start + 3 * self.pixels])
        else:
            for i, pin in enumerate(self.pins):
                pin.value = (step % max(2, len(self.pins)) == i) == self.lit

    def close(self) -> None:
        if self.pixels and self.pins:
            self.write(self.pins[0], bytes(3 * self.pixels))
        self.release()

    def release(self) -> None:
        while self.pins:
            self.pins.pop().deinit()
