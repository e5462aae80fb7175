"""The backlight's dimming and sleep, and the battery's level."""

from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.boards.hardware import Hardware

NO_BATTERY = const(-1)
DIM_AFTER_MS = const(60_000)
SLEEP_AFTER_MS = const(180_000)
_BATTERY_EVERY_MS = const(20_000)
_PERCENT = b"\x0f\x1e\x32\x4b\x64"  # 15, 30, 50, 75 and 100, for each brightness option
_DIMMED_PERCENT = const(6)
_ADC_FULL_MV = const(3300)
# A lithium cell's charge falls by about a third with each step.
_EMPTY_MV = const(3300)
_STEP_MV = const(200)


class Power:
    def __init__(self, hardware: "Hardware") -> None:
        self.hardware = hardware
        self.brightness = -1
        self.idle_ms = self.wait_ms = 0
        self.asleep = False
        self.battery = NO_BATTERY  # or 0 to 3
        self.tick(0)

    def set_brightness(self, level: int) -> None:
        self.brightness = level
        self.light(_PERCENT[level])

    def wake(self) -> None:
        if self.idle_ms >= DIM_AFTER_MS:
            self.set_brightness(self.brightness)
        self.idle_ms = 0
        self.asleep = False

    def tick(self, elapsed_ms: int) -> None:
        if self.asleep:
            return
        before = self.idle_ms
        self.idle_ms += elapsed_ms
        if self.idle_ms >= SLEEP_AFTER_MS:
            self.asleep = True
            self.light(0)
        elif before < DIM_AFTER_MS <= self.idle_ms:
            self.light(_DIMMED_PERCENT)
        self.wait_ms -= elapsed_ms
        if self.wait_ms <= 0:
            self.wait_ms = _BATTERY_EVERY_MS
            hardware = self.hardware
            if hardware.battery:
                mv = hardware.battery.value * _ADC_FULL_MV * hardware.description.divider >> 16
                self.battery = max(0, min((mv - _EMPTY_MV) // _STEP_MV, 3))

    def light(self, percent: int) -> None:
        display = self.hardware.display
        if percent and not self.hardware.description.dims:
            percent = 100  # the firmware turns such a light off at anything less
        try:
            display.brightness = percent / 100
        except RuntimeError:  # no backlight pin, so black is the best that this board can do
            if not percent:
                display.root_group = None
                display.refresh()
