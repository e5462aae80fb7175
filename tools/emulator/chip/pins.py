"""The pin controller, with the buttons and the NeoPixels on it."""

from ..boards import Board
from .registers import Registers

_OUT, _OUTCLR, _OUTSET, _OUTTGL, _IN = 0x10, 0x14, 0x18, 0x1C, 0x20
_WRCONFIG, _PINCFG = 0x28, 0x40
_WRPINCFG, _HWSEL = 1 << 30, 1 << 31
_HALF = 16  # pins that one write to WRCONFIG can set up
_GROUP_SIZE = 0x80
_A, _B = 0, 1
_NEOPIXEL = 1 << 15  # on A; the rest are on B
_LATCH, _BUTTON_OUT, _CLOCK = 1 << 0, 1 << 30, 1 << 31
_LIGHT_BITS = 5 * 24


class Pins(Registers):
    def __init__(self, board: Board, held: set[str]) -> None:
        super().__init__(resets=False)
        self._board, self._held = board, held
        self._out = [0, 0, 0, 0]
        self._shifting: list[bool] = []
        self._light_bits: list[int] = []
        self.light_frames = 0  # sent with any light on

    @property
    def panel_wants_data(self) -> bool:
        pin = self._board.panel_command_pin
        return bool(self._out[pin.group] >> pin.bit & 1)

    def read(self, offset: int, size: int) -> int:
        group, register = divmod(offset, _GROUP_SIZE)
        if register == _IN and self._board.button_pins:
            levels = self._out[group]
            for name, pin in self._board.button_pins.items():
                if pin.group == group:
                    levels = levels & ~(1 << pin.bit) | (name not in self._held) << pin.bit
            return levels
        if register == _IN and group == _B:
            pressed = bool(self._shifting) and self._shifting[0]
            return self._out[_B] & ~_BUTTON_OUT | _BUTTON_OUT * pressed
        return self._out[group] if register in (_IN, _OUT) else super().read(offset, size)

    def write(self, offset: int, size: int, value: int) -> None:
        group, register = divmod(offset, _GROUP_SIZE)
        before = self._out[group]
        if register == _OUTSET:
            after = before | value
        elif register == _OUTCLR:
            after = before & ~value
        elif register in (_OUT, _OUTTGL):
            after = value if register == _OUT else before ^ value
        elif register == _WRCONFIG:
            return self._configure(group, value)
        else:
            return super().write(offset, size, value)
        self._out[group] = after
        if group == _B:
            self._shift(before, after)
        elif group == _A and value == _NEOPIXEL:
            self._light(bool(before & _NEOPIXEL), bool(after & _NEOPIXEL))

    def _configure(self, group: int, value: int) -> None:
        """This is how a reload frees the pins: the firmware reads from PINCFG which are in use."""
        first = group * _GROUP_SIZE + _PINCFG + (_HALF if value & _HWSEL else 0)
        for pin in range(_HALF if value & _WRPINCFG else 0):
            if value >> pin & 1:
                super().write(first + pin, 1, value >> _HALF & 0xFF)

    def _shift(self, before: int, after: int) -> None:
        if not before & _LATCH:  # a 74HC165 loads for as long as this is low
            self._shifting = [name in self._held for name in self._board.shift_order]
        elif after & ~before & _CLOCK:
            del self._shifting[:1]

    def _light(self, was_high: bool, high: bool) -> None:
        """The firmware lowers the pin once for a one, and twice for a zero."""
        bits = self._light_bits
        if high:
            if len(bits) == _LIGHT_BITS - 1:
                self.light_frames += any(bits)
            if len(bits) == _LIGHT_BITS:
                bits.clear()
            bits.append(1)
        elif bits and not was_high:
            bits[-1] = 0
