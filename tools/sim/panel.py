"""A panel at the far end of Blinka's display bus, so only what is sent can be seen."""

import random
from collections.abc import Callable
from typing import Any

import busdisplay
import displayio
import fourwire
from PIL import Image

from ..panel import PanelMemory
from .glass import Glass

_RESET, _WAKE = 0x01, 0x11
_INVERSIONS = (0x20, 0x21)  # off and on
_RESET_MS = 120  # before it can be woken, in the data sheets of all three chips
_MEMORY = 512  # pixels each way, which covers any offset


class Panel(fourwire.FourWire):
    def __init__(self, clock: Callable[[], float], side: int = 0) -> None:
        """`side` is the screen's longer one, in case that is more than a usual chip has."""
        self._clock = clock
        self._reset_at = float("-inf")
        self.baudrate = self.mode = 0
        self.in_step = True
        self.awake = True  # a built-in panel is started by the firmware
        self.registers: dict[int, bytes] = {}  # the last arguments of each setting-up command
        self.memory = PanelMemory(max(side, _MEMORY), max(side, _MEMORY))
        self.inversion = _INVERSIONS[0]

    @property
    def pixels_sent(self) -> int:
        return self.memory.pixels

    def reset(self) -> None:
        self.memory.command(0)
        self._reset_at, self.awake = self._clock(), False

    def send(self, command: int, data: Any, **_options: Any) -> None:
        if not self.in_step:
            return
        self.registers[command] = bytes(data)
        if command == _RESET:
            self.reset()
        elif command in _INVERSIONS:
            self.inversion = command
        elif command == _WAKE:
            self.awake = self._clock() - self._reset_at >= _RESET_MS

    def _free(self) -> bool:
        return True

    def _begin_transaction(self) -> bool:
        return True

    def _end_transaction(self) -> None:
        """Nothing else shares this bus."""

    def _send(self, data_type: int, _chip_select: int, data: Any) -> None:
        if data_type == displayio._constants.DISPLAY_COMMAND:
            self.memory.command(data[0])
        else:
            self.memory.write(bytes(data))


class Display(busdisplay.BusDisplay):
    """Blinka's own display on that panel, with a backlight or without."""

    def __init__(
        self, bus: Panel, _start: bytes = b"", *, backlight_pin: object = None, **options: Any
    ) -> None:
        self.panel = bus
        self.has_backlight = self.dims = True
        self._origin = options.get("colstart", 0), options.get("rowstart", 0)
        super().__init__(bus, b"", **{**options, "auto_refresh": False})
        self.has_backlight = backlight_pin is not None
        self.drawing = True  # tests that never look at the screen turn this off
        self._glass: Glass | None = None

    def mount(self, glass: Glass) -> None:
        """From now on a wrong setting looks wrong. What is never drawn on shows as noise."""
        self._glass, noise = glass, random.Random(0)
        for row in self.panel.memory.rows:
            row[:] = noise.randbytes(len(row))

    @property
    def brightness(self) -> float:
        return self._brightness

    @brightness.setter
    def brightness(self, value: float) -> None:
        if not self.has_backlight:
            raise RuntimeError("Brightness not adjustable")
        if not 0 <= value <= 1:
            raise ValueError("brightness must be 0.0-1.0")
        self._brightness = value

    @property
    def light(self) -> float:
        """What can be seen. The firmware turns a light without PWM on only above 0.99."""
        if not self.panel.awake:
            return 0
        return self._brightness if self.dims else float(self._brightness > 0.99)

    def refresh(self, **_pace: Any) -> bool:
        if not self.drawing:
            self._core.full_refresh = True
            return True
        whole = self._core.full_refresh
        super().refresh()
        if whole and self.root_group is not None:
            # Blinka would paint it all again next time; boards do not.
            self.root_group._get_refresh_areas([])
            self.root_group._finish_refresh()
        return True

    def look(self) -> Image.Image:
        """The picture, on a display that is otherwise not `drawing`."""
        self.drawing = True
        self.refresh()
        self.drawing = False
        return self.picture()

    def picture(self) -> Image.Image:
        """What its glass shows; or with none, what was drawn, the right way up."""
        memory = self.panel.memory.picture()
        if self._glass:
            return self._glass.shows(memory, self.panel.inversion, self.panel.registers)
        (x, y), area = self._origin, self._core.area
        held = memory.crop((x, y, x + area.x2, y + area.y2))
        return held.rotate(self.rotation, expand=True)
