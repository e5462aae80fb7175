"""One power-on of a board: the modules that its firmware has, and no others."""

import errno
import io
import os
import random
import weakref
from collections.abc import Callable, Mapping
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import displayio

from .. import DRIVE
from ..specs import GAMEPAD, KEYBOARD, STICK, Spec
from . import inputs, parts
from .chip import Chip
from .drive import ResetReason, RunReason, SpareRam
from .glass import Glass
from .panel import Display, Panel
from .storage import Storage

TICKS_PERIOD = 1 << 29
_FIRST_TICK = TICKS_PERIOD - 65_000  # as on a board, the clock wraps soon after power-on
_CLUSTER = 512
_ROOMY_DRIVE = 8 << 20  # free bytes, unless the storage has its own `free_bytes`
# The readings of a battery at 4 V.
_BATTERY_LEVELS = {"A6": 39700, "VOLTAGE_MONITOR": 39700, "BAT_ADC": 39700, "BAT_SENSE": 26500}
_REGISTER_PINS = ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH")
_RAW_INTERRUPTS = {"rp2040": 0x400140F0, "rp2350a": 0x40028230, "rp2350b": 0x40028230}


class Reload(BaseException):
    """The program asked the firmware to start it again."""


class Reset(Reload):
    """The program asked for a hard reset."""


class Firmware:
    def __init__(
        self,
        spec: Spec,
        storage: Storage,
        repeatable: bool = True,
        drawing: bool = True,
        chip: Chip | None = None,
    ) -> None:
        self.spec, self.storage = spec, storage
        self.sheets: Mapping[str, Path] = {}  # the files in the drive's folder of them, by path
        self._drawing = drawing
        self.ms = 0.0
        self.chip = chip or Chip(spec)
        self.mount = self.chip.mount
        self.runtime = self.mount  # which stands for `supervisor.runtime` too
        self.ram = SpareRam()
        self.interrupts = True  # the key scanner stops while an RP2 erases flash
        self.scanner: parts.Scanner | inputs.CardputerKeys | None = None
        self.neopixels = b""
        self._spi: weakref.ref[parts.SPI] | None = None
        self.pins = {
            name: parts.Pin(name, name in spec.busy, _BATTERY_LEVELS.get(name, 0))
            for name in spec.pins
        }
        self.gamepad, self.stdin = inputs.Gamepad(), inputs.Stdin(self.runtime)
        self._stick = inputs.AnalogStick(spec.stick, self.pins)
        self._cardputer_keys = inputs.CardputerKeys(self._scan_afresh)
        self._down: set[str | int] = set()
        self._wires = parts.ButtonWires(self._down)
        self._scanned: set[str | int] = set()
        self._edges = parts.EdgeRegisters()
        self._urandom: Callable[[int], bytes] = (
            random.Random(0).randbytes if repeatable else os.urandom
        )
        self._display_parts: list[parts.Part] = []
        displayio.release_displays()
        self.display: Display | None = None
        if spec.screen:
            backlight = parts.Pin("backlight") if spec.backlight else None
            self._new_display(
                Panel(lambda: self.ms, max(spec.screen)),
                width=spec.screen[0],
                height=spec.screen[1],
                backlight_pin=backlight,
            )
        self._modules = self._make_modules()
        self.chip.boot(self.load)

    def load(self, name: str) -> Any:
        if name not in self.spec.modules or name not in self._modules:
            raise ImportError(f"no module named '{name}'")
        return self._modules[name]

    def ticks_ms(self) -> int:
        return (_FIRST_TICK + int(self.ms)) % TICKS_PERIOD

    def set_button(self, button: str, pressed: bool) -> None:
        wire = self.spec.buttons[button]
        others: dict[str | int, Any] = {
            STICK: self._stick,
            GAMEPAD: self.gamepad,
            KEYBOARD: self.stdin,
        }
        if wire in others:
            others[wire].set_button(button, pressed)
            return
        (self._down.add if pressed else self._down.discard)(wire)
        gpio = self.spec.pins.get(str(wire))
        if gpio is not None:
            self._edges.set_level(gpio, pressed)
        self.scan()

    def scan(self) -> None:
        if self.scanner and self.interrupts:
            for number, wire in enumerate(self.scanner.wires):
                if (wire in self._down) != (wire in self._scanned):
                    self.scanner.events.put(number, wire in self._down, self.ticks_ms())
            self._scanned = set(self._down)

    def _scan_afresh(self) -> None:
        self._scanned = set()
        self.scan()

    def tone(self) -> tuple[int, float]:
        """The pitch and loudness of whatever is sounding."""
        return max((pin.hertz, pin.loudness if pin.hertz else 0) for pin in self.pins.values())

    def sleep(self, seconds: float) -> None:
        self.ms += seconds * 1000

    def _make_modules(self) -> dict[str, Any]:
        spec, module = self.spec, SimpleNamespace
        board = module(board_id=spec.board_id, **self.pins)
        if self.display and spec.names_display:
            board.DISPLAY = self.display
        if self.display and not spec.names_display:
            self.runtime.display = self.display  # type: ignore[attr-defined]
        gpios = {f"GPIO{n}": self.pins[name] for name, n in spec.pins.items() if n is not None}
        event = parts.Event if "supervisor" in spec.modules else parts.UntimedEvent
        return {
            "alarm": module(sleep_memory=self.chip.sleep_memory),
            "analogio": module(AnalogIn=parts.AnalogIn),
            "audiobusio": module(I2SOut=parts.I2SOut),
            "audiocore": module(RawSample=parts.RawSample),
            "audioio": module(AudioOut=parts.AudioOut),
            "board": board,
            "builtins": module(open=self._open),
            "busdisplay": module(BusDisplay=self._new_display),
            "busio": module(SPI=parts.SPI, I2C=lambda scl, sda: inputs.I2C(scl, sda, self.gamepad)),
            "cardputer_keyboard": module(
                KEYBOARD=self._cardputer_keys, detach_serial=self._detach_serial
            ),
            "digitalio": module(DigitalInOut=self._digital, Pull=module(UP="up")),
            "displayio": module(release_displays=self._release_displays),
            "fourwire": module(FourWire=self._new_bus),
            "keypad": module(Event=event, Keys=self._keys, ShiftRegisterKeys=self._shift_register),
            "memorymap": module(AddressRange=self._address_range),
            "microcontroller": module(
                nvm=self.storage.nvm,
                pin=module(**gpios),
                reset=self._reset,
                cpu=self.chip,
                ResetReason=ResetReason,
            ),
            "neopixel_write": module(neopixel_write=self._write_neopixels),
            "os": module(
                uname=lambda: module(sysname=spec.system, release="simulated"),
                urandom=self._urandom,
                stat=lambda path: self._open(path, "rb").close(),
                statvfs=self._statvfs,
                listdir=self._listdir,
                rename=lambda old, new: self.storage.rename(old, new),
                sync=self.storage.sync,
                fsync=lambda _descriptor: self.storage.sync(),
            ),
            "pwmio": module(PWMOut=self._pwm),
            "rp2pio": module(StateMachine=parts.StateMachine),
            "storage": module(
                remount=self.mount.remount,
                getmount=lambda _path: self.mount,
                disable_usb_drive=self.mount.disable_usb_drive,
            ),
            "supervisor": module(
                runtime=self.runtime,
                RunReason=RunReason,
                ticks_ms=self.ticks_ms,
                reload=self._reload,
                set_next_code_file=self.ram.set_next_code_file,
            ),
            "sys": module(stdin=self.stdin),
            "time": module(
                sleep=lambda seconds: self.sleep(seconds),
                monotonic_ns=lambda: int(self.ms * 1_000_000),
            ),
        }

    def _open(self, path: str, mode: str) -> Any:
        if mode != "rb" and self.mount.readonly:
            raise OSError(errno.EROFS, "Read-only filesystem")
        if path.startswith("assets/"):
            return io.BytesIO((DRIVE / path).read_bytes())
        if path == "settings.toml" and (settings := self.spec.settings):
            return io.BytesIO(settings if isinstance(settings, bytes) else settings.encode())
        if path in self.sheets:
            return io.BytesIO(self.sheets[path].read_bytes())
        return self.storage.open(path, mode)

    def _listdir(self, path: str) -> list[str]:
        inside = [name for name in self.sheets if name.startswith(path + "/")]
        if not inside:
            raise OSError(errno.ENOENT, "No such file/directory")
        return [name.removeprefix(path + "/") for name in inside]

    def _reload(self) -> None:
        raise Reload

    def _reset(self) -> None:
        raise Reset

    def _statvfs(self, _path: str) -> tuple[int, ...]:
        blocks = getattr(self.storage, "free_bytes", _ROOMY_DRIVE) // _CLUSTER
        return (_CLUSTER, _CLUSTER, blocks, blocks, blocks, 0, 0, 0, 0, 255)

    def _release_displays(self) -> None:
        displayio.release_displays()
        while self._display_parts:
            self._display_parts.pop().deinit()

    def _new_bus(
        self,
        spi: parts.SPI,
        *,
        command: Any,
        chip_select: Any,
        reset: Any,
        baudrate: int,
        polarity: int,
        phase: int,
    ) -> Panel:
        self._display_parts.append(parts.Part(*filter(None, (command, chip_select, reset))))
        self._spi = weakref.ref(spi)  # only a display keeps it alive: see displayio_gc_collect
        panel = Panel(lambda: self.ms)
        panel.baudrate, panel.mode = baudrate, 2 * polarity + phase
        # With no chip select, a clock that changes its resting level shifts in a stray bit.
        panel.in_step = chip_select is not None or polarity == spi.polarity
        if reset:
            panel.reset()
        return panel

    def _new_display(self, *arguments: Any, backlight_pin: Any, **options: Any) -> Display:
        if self._spi and self._spi() is None:
            raise RuntimeError("the SPI bus has been collected, and a board would hang")
        if isinstance(backlight_pin, parts.Pin):
            self._display_parts.append(parts.Part(backlight_pin))
        self.display = Display(*arguments, backlight_pin=backlight_pin, **options)
        if self.spec.glass:
            self.display.mount(Glass(*self.spec.glass))
        self.display.drawing = self._drawing
        self.display.dims = self.spec.dims and (
            backlight_pin is None or backlight_pin.name not in self.spec.no_pwm
        )
        return self.display

    def _keys(
        self,
        pins: list[Any],
        *,
        value_when_pressed: bool,
        pull: bool,
        interval: float,
        max_events: int,
    ) -> Any:
        if value_when_pressed or not pull:
            raise ValueError("these buttons pull their pins low, and need pull-ups")
        self.scanner = parts.Scanner(pins, [getattr(pin, "name", "") for pin in pins], max_events)
        self._scanned = set(self._down)  # a key that is down already makes no event
        return self.scanner

    def _shift_register(
        self,
        *,
        clock: Any,
        data: Any,
        latch: Any,
        key_count: int,
        value_when_pressed: bool,
        interval: float,
        max_events: int,
    ) -> Any:
        wiring = (clock.name, data.name, latch.name)
        if wiring != _REGISTER_PINS or not value_when_pressed:
            raise ValueError("the shift register is not wired that way")
        self.scanner = parts.Scanner([clock, data, latch], list(range(key_count)), max_events)
        self._scanned = set(self._down)  # a key that is down already makes no event
        return self.scanner

    def _detach_serial(self) -> None:
        """Until then, the firmware takes the keyboard's events for itself."""
        self.scanner, self._scanned = self._cardputer_keys, set(self._down)

    def _digital(self, pin: Any) -> parts.DigitalInOut:
        return parts.DigitalInOut(pin, self._wires)

    def _pwm(self, pin: parts.Pin, **options: Any) -> parts.PWMOut:
        if pin.name in self.spec.no_pwm:
            raise RuntimeError("Internal resource(s) in use")
        return parts.PWMOut(pin, **options)

    def _address_range(self, *, start: int, length: int) -> parts.EdgeRegisters:
        if (start, length) != (_RAW_INTERRUPTS[self.spec.system], 16):
            raise ValueError("Address range not allowed")
        return self._edges

    def _write_neopixels(self, pin: parts.DigitalInOut, colours: bytes) -> None:
        self.neopixels = bytes(colours)
