"""Stand-ins for the firmware's classes that talk to pins. Each refuses what a board would."""

from collections import deque
from dataclasses import dataclass
from typing import Any

_I2S_RATES = (8000, 16000, 32000, 44100, 48000, 88200, 96000)  # a MAX98357A's data sheet


@dataclass(eq=False)
class Pin:
    name: str
    in_use: bool = False
    level: int = 0  # what is put out, or the 16-bit voltage coming in
    hertz: int = 0  # of a tone, while one sounds
    loudness: float = 0


class Part:
    def __init__(self, *pins: Any) -> None:
        self.pins = pins
        for pin in pins:
            if not isinstance(pin, Pin):
                raise TypeError(f"Expected a Pin, not {type(pin).__name__}")
            if pin.in_use:
                raise ValueError(f"{pin.name} in use")
            pin.in_use = True

    def deinit(self) -> None:
        for pin in self.pins:
            pin.in_use, pin.level, pin.hertz = False, 0, 0


class Event:
    def __init__(self) -> None:
        self.key_number, self.pressed, self.timestamp = 0, False, 0


class UntimedEvent:
    """Blinka's events have no timestamp."""

    __slots__ = ("key_number", "pressed")


class EventQueue:
    def __init__(self, length: int) -> None:
        self._length = length
        self._events: deque[tuple[int, bool, int]] = deque()
        self.overflowed = False

    def __len__(self) -> int:
        return len(self._events)

    def put(self, key_number: int, pressed: bool, timestamp: int) -> None:
        if len(self._events) == self._length:
            self.overflowed = True
        else:
            self._events.append((key_number, pressed, timestamp))

    def get_into(self, event: Any) -> bool:
        if not self._events:
            return False
        event.key_number, event.pressed, timestamp = self._events.popleft()
        if isinstance(event, Event):
            event.timestamp = timestamp
        return True

    def clear(self) -> None:
        self._events.clear()
        self.overflowed = False


class Scanner(Part):
    def __init__(self, pins: list[Pin], wires: list[str | int], max_events: int) -> None:
        super().__init__(*pins)
        self.wires = wires  # by key number
        self.events = EventQueue(max_events)


@dataclass
class ButtonWires:
    down: set[str | int]
    shifted: int = 0  # the key that a shift register is giving out


class DigitalInOut(Part):
    def __init__(self, pin: Pin, wires: ButtonWires) -> None:
        super().__init__(pin)
        self._wires = wires

    def switch_to_output(self, value: bool = False) -> None:
        self.value = value

    def switch_to_input(self, pull: str | None = None) -> None:
        self.pins[0].level = int(pull == "up")

    @property
    def value(self) -> bool:
        pin, wires = self.pins[0], self._wires
        if pin.name == "BUTTON_OUT":
            return wires.shifted in wires.down
        return bool(pin.level) and pin.name not in wires.down

    @value.setter
    def value(self, level: bool) -> None:
        pin = self.pins[0]
        if pin.name == "BUTTON_LATCH" and not level:
            self._wires.shifted = 0
        elif pin.name == "BUTTON_CLOCK" and level > pin.level:
            self._wires.shifted += 1
        pin.level = int(level)


class AnalogIn(Part):
    @property
    def value(self) -> int:
        return self.pins[0].level


class PWMOut(Part):
    def __init__(self, pin: Pin, *, variable_frequency: bool = False) -> None:
        super().__init__(pin)
        self._variable, self._frequency = variable_frequency, 500

    def _set_frequency(self, hertz: int) -> None:
        if not self._variable:
            raise AttributeError("Invalid variable_frequency")
        self._frequency = hertz

    def _set_duty_cycle(self, duty: int) -> None:
        self.pins[0].hertz, self.pins[0].loudness = self._frequency if duty else 0, duty / 32768

    frequency = property(fset=_set_frequency)
    duty_cycle = property(fset=_set_duty_cycle)


class RawSample:
    def __init__(self, wave: Any, *, sample_rate: int = 8000) -> None:
        self.wave, self.sample_rate = wave, sample_rate


class AudioOut(Part):
    def play(self, sample: RawSample, *, loop: bool = False) -> None:
        wave = sample.wave
        rises = sum(wave[i - 1] < 0 < wave[i] for i in range(len(wave)))
        self.pins[0].hertz = sample.sample_rate * rises // len(wave) if loop else 0
        self.pins[0].loudness = max(wave) / 12000

    def stop(self) -> None:
        self.pins[0].hertz = 0


class I2SOut(AudioOut):
    def __init__(self, clock: Pin, word: Pin, data: Pin) -> None:
        super().__init__(data, clock, word)

    def play(self, sample: RawSample, *, loop: bool = False) -> None:
        """At any other rate, the amplifier stays silent."""
        super().play(sample, loop=loop and sample.sample_rate in _I2S_RATES)


class SPI(Part):
    def __init__(self, clock: Pin, data: Pin) -> None:
        super().__init__(clock, data)
        self.polarity = 0
        self._locked = False

    def try_lock(self) -> bool:
        was, self._locked = self._locked, True
        return not was

    def unlock(self) -> None:
        self._locked = False

    def configure(self, *, polarity: int, phase: int) -> None:
        if not self._locked:
            raise RuntimeError("Function requires lock")
        self.polarity = polarity


class StateMachine(Part):
    """Runs only programs of `set pins` instructions, whose delays give the pitch."""

    def __init__(self, program: Any, frequency: int, *, first_set_pin: Pin) -> None:
        if any(word & 0xE0FE != 0xE000 for word in program) or frequency < 2300:
            raise ValueError("not a program and speed that make a tone")
        super().__init__(first_set_pin)
        cycles = [(word >> 8 & 31) + 1 for word in program]
        first_set_pin.hertz = frequency // sum(cycles)
        first_set_pin.loudness = 2 * cycles[0] / sum(cycles)


class EdgeRegisters:
    """An RP2's raw interrupt registers: four bits a pin, of which the upper two latch edges."""

    def __init__(self) -> None:
        self._bytes = bytearray(b"\x22" * 16)

    def set_level(self, gpio: int, low: bool) -> None:
        shift = gpio % 2 * 4
        self._bytes[gpio // 2] &= ~(3 << shift) & 0xFF
        self._bytes[gpio // 2] |= (0b0101 if low else 0b1010) << shift

    def __getitem__(self, where: slice) -> bytearray:
        return self._bytes[where]

    def __setitem__(self, where: slice, data: bytes) -> None:
        for i, ones in enumerate(data, where.start):
            self._bytes[i] &= ~(ones & 0xCC) & 0xFF
