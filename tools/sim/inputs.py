"""Stand-ins for inputs that are not buttons on pins: sticks, a gamepad and keyboards."""

import errno
from collections.abc import Callable
from typing import Any

from .parts import EventQueue, Part, Pin

# Each direction's axis, and whether it lies at the end that usually reads high.
_LEANS = {"left": (0, False), "right": (0, True), "up": (1, False), "down": (1, True)}
_STICK_LOW, _STICK_MIDDLE, _STICK_HIGH = 2000, 32768, 63000

# What supervisor/shared/usb/host_keyboard.c sends for one key of each button.
TYPED = {
    **dict(up=b"\x1b[A", down=b"\x1b[B", right=b"\x1b[C", left=b"\x1b[D"),
    **dict(a=b"a", b=b"b", start=b"\r", select=b"u"),
}

# The Mini I2C Gamepad, from the seesaw library and its example.
_GAMEPAD_ADDRESS = 0x50
_CHIP_ID, _VERSION, _LEVELS, _PULL_UP = b"\x00\x01", b"\x00\x02", b"\x01\x04", b"\x01\x0b"
_ATTINY816, _PRODUCT = 0x86, 5743
_GAMEPAD_PINS = {"select": 0, "b": 1, "a": 5, "start": 16}
_ANALOG_BASE, _FIRST_CHANNEL = 0x09, 0x07
_GAMEPAD_LEANS = {"left": (14, 1023), "right": (14, 0), "up": (15, 0), "down": (15, 1023)}
_GAMEPAD_MIDDLE = 508


class AnalogStick:
    def __init__(self, names: tuple[str, ...], pins: dict[str, Pin]) -> None:
        """`names` are the pins of x and y, after "-" if the left or the top reads high."""
        self._axes = [(pins[name.lstrip("-")], name.startswith("-")) for name in names]
        for pin, _ in self._axes:
            pin.level = _STICK_MIDDLE

    def set_button(self, button: str, pressed: bool) -> None:
        axis, high = _LEANS[button]
        pin, backwards = self._axes[axis]
        pushed = _STICK_HIGH if high != backwards else _STICK_LOW
        pin.level = pushed if pressed else _STICK_MIDDLE


class Gamepad:
    """The chip at the far end of the bus. A button's pin reads low until it is pulled up."""

    def __init__(self) -> None:
        self.plugged_in = True
        self._down = self._pulled_up = 0
        self._analog = {14: _GAMEPAD_MIDDLE, 15: _GAMEPAD_MIDDLE}
        self._register = b""

    def unplug(self) -> None:
        self.plugged_in, self._pulled_up = False, 0

    def set_button(self, button: str, pressed: bool) -> None:
        if button in _GAMEPAD_LEANS:
            pin, level = _GAMEPAD_LEANS[button]
            self._analog[pin] = level if pressed else _GAMEPAD_MIDDLE
        else:
            bit = 1 << _GAMEPAD_PINS[button]
            self._down = self._down | bit if pressed else self._down & ~bit

    def receive(self, data: bytes) -> None:
        self._register = data[:2]
        if self._register == _PULL_UP:
            self._pulled_up |= int.from_bytes(data[2:])

    def answer(self) -> bytes:
        if self._register[0] == _ANALOG_BASE:
            return self._analog[self._register[1] - _FIRST_CHANNEL].to_bytes(2)
        return {
            _CHIP_ID: bytes([_ATTINY816]),
            _VERSION: (_PRODUCT << 16).to_bytes(4),
            _LEVELS: (self._pulled_up & ~self._down).to_bytes(4),
        }[self._register]


class I2C(Part):
    def __init__(self, clock: Pin, data: Pin, gamepad: Gamepad) -> None:
        if not gamepad.plugged_in:
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        super().__init__(clock, data)
        self._gamepad = gamepad
        self._locked = False

    def try_lock(self) -> bool:
        was, self._locked = self._locked, True
        return not was

    def unlock(self) -> None:
        self._locked = False

    def writeto(self, address: int, data: Any, *, start: int = 0, end: int | None = None) -> None:
        self._device_at(address).receive(bytes(data[start:end]))

    def readfrom_into(
        self, address: int, buffer: bytearray, *, start: int = 0, end: int | None = None
    ) -> None:
        memoryview(buffer)[start:end] = self._device_at(address).answer()

    def _device_at(self, address: int) -> Gamepad:
        if not self._locked:
            raise RuntimeError("Function requires lock")
        if address != _GAMEPAD_ADDRESS or not self._gamepad.plugged_in:
            raise OSError(errno.ENODEV, "No such device")
        return self._gamepad


class Stdin:
    """Follows shared/runtime/sys_stdio_mphal.c. `runtime` is told how much is waiting."""

    def __init__(self, runtime: Any) -> None:
        self._runtime, self._waiting = runtime, bytearray()
        self.send(b"")

    def send(self, data: bytes) -> None:
        self._waiting += data.replace(b"\r", b"\n")
        self._runtime.serial_bytes_available = len(self._waiting)

    def set_button(self, button: str, pressed: bool) -> None:
        self.send(TYPED[button] if pressed else b"")

    def readinto(self, buffer: bytearray) -> int:
        if len(self._waiting) < len(buffer):
            raise RuntimeError("nothing has been typed, and a board would hang")
        buffer[:], self._waiting = self._waiting[: len(buffer)], self._waiting[len(buffer) :]
        self.send(b"")
        return len(buffer)


class CardputerKeys:
    """Follows ports/espressif/module/cardputer_keyboard.c, whose scanner is always running."""

    def __init__(self, reset: Callable[[], None]) -> None:
        self.wires: list[str | int] = list(range(56))
        self.events = EventQueue(20)
        self.reset = reset
