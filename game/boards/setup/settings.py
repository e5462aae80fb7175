"""A home-made handheld, as described by the values in settings.toml."""

from game.boards.hardware import ESP32, RP2, SAMD51, SetupError
from game.boards.keys import HOLD
from game.boards.setup.description import NO_KEYBOARD, STDIN, Description
from game.boards.setup.settings_file import (
    BUTTON_ROLES,
    PANEL_KEYS,
    PANEL_ROLES,
    SettingsFile,
    bare,
    problem,
)
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.boards.board import Board

STICK_ROLES = "X Y"
GAMEPAD_ROLES = "SCL SDA"
# Each driver, and how its chips' names begin. Shops add letters, as in ST7735S and ST7789V2.
_CHIPS = (("ST7735R", "ST7735"), ("ST7789", "ST7789"), ("ILI9341", "ILI9341"))
_SMALLEST = const(128)
_LARGEST = const(320)
_SLOWEST_HZ = const(100_000)
_FASTEST_HZ = const(125_000_000)


def chip_called(system: str) -> int:
    """An unfamiliar chip is treated like the one whose flash needs most care."""
    name = system.lower()
    return RP2 if "rp2" in name else ESP32 if "esp" in name else SAMD51


def _hertz(value: str) -> int:
    """From "24000000", "24_000_000", "24,000,000", "62.5MHZ" or "800KHZ"; otherwise 0."""
    places = 0
    for unit, zeros in (("MHZ", 6), ("KHZ", 3), ("HZ", 0)):
        if value.endswith(unit):
            value, places = value[: -len(unit)], zeros
    groups = value.replace("_", ",").split(",")
    whole, _, fraction = "".join(groups).partition(".")
    digits = whole + (fraction + "0" * places)[:places]
    grouped = all([len(group) == 3 for group in groups[1:]])
    if grouped and digits.isdigit() and len(fraction) <= places and len(digits) < 10:
        return int(digits)
    return 0


class Settings(SettingsFile):
    def __init__(self, data: bytes, has_pin: "Callable[[str], bool]") -> None:
        super().__init__(data, has_pin)
        self.used_pins: "list[str]" = []

    def panel(self) -> "dict[str, Any]":
        try:
            driver = self.driver()
            size = self.pair("PATIENCE_SIZE", None, 'must be like "160x128"')
            if not _SMALLEST <= min(size) <= max(size) <= _LARGEST:
                raise problem("PATIENCE_SIZE", "must be 128 to 320 each way")
            spare = "RESET BACKLIGHT CS" if driver == "ST7789" else "RESET BACKLIGHT"
            pins = self.pins("PATIENCE_DISPLAY_PINS", PANEL_ROLES, spare)
            # Without a chip select, an ST7789 follows only a clock that rests high.
            mode = "3" if pins.split()[2] == "-" else "0"
            return {
                "driver": driver,
                "size": size,
                "pins": pins,
                "rotation": int(self.choice("PATIENCE_ROTATION", "0", "0 90 180 270")),
                "offset": self.pair("PATIENCE_OFFSET", "0,0", 'must be like "2,1"'),
                "swap": self.yes("PATIENCE_SWAP_RED_BLUE"),
                "invert": self.yes("PATIENCE_INVERT"),
                "baudrate": self.speed(),
                "mode": int(self.choice("PATIENCE_SPI_MODE", mode, "0 1 2 3")),
            }
        except SetupError:
            self.check_keys()  # a misspelt key is the likelier fault
            raise

    def driver(self) -> str:
        typed = bare(self.get("PATIENCE_DISPLAY", None))
        drivers = [driver for driver, chip in _CHIPS if chip in typed]
        if len(drivers) != 1:
            text = "must be one of: st7735r, st7789, ili9341. Start any other in own_boot.py"
            raise problem("PATIENCE_DISPLAY", text)
        return drivers[0]

    def describe(self, system: str, has_panel: bool, dims: bool) -> Description:
        """All but the panel. `system` is the firmware's name for the chip."""
        self.check_keys()
        for key in self.values:
            if not has_panel and key.partition("_")[2] in PANEL_KEYS.split():
                print("patience: %s does nothing without PATIENCE_DISPLAY" % key)
        stick = self.any_pins("PATIENCE_STICK", STICK_ROLES)
        gamepad = self.any_pins("PATIENCE_GAMEPAD", GAMEPAD_ROLES)
        if stick and gamepad:
            raise problem("PATIENCE_STICK", "cannot be used beside a gamepad's own")
        keyboard = STDIN if self.yes("PATIENCE_KEYBOARD") else NO_KEYBOARD
        if gamepad or keyboard:
            buttons = self.any_pins("PATIENCE_BUTTONS", BUTTON_ROLES, BUTTON_ROLES)
            printed = ("A", "B", "START", "SEL") if gamepad else ("A", "B", "ENTER", "U")
        else:
            spare = "START SELECT" + (" UP DOWN LEFT RIGHT" if stick else "")
            buttons = self.pins("PATIENCE_BUTTONS", BUTTON_ROLES, spare)
            printed = _names_for(buttons)
        return Description(
            chip_called(system),
            dims=dims,
            buttons=buttons,
            stick=stick,
            gamepad=gamepad,
            keyboard=keyboard,
            printed=self.printed or printed,
            speaker=self.speaker(),
        )

    def any_pins(self, key: str, roles: str, spare: str = "") -> str:
        return self.pins(key, roles, spare) if self.values.get(key) else ""

    def speaker(self) -> str:
        name = self.get("PATIENCE_SPEAKER", "")
        return name and "pwm " + self.pin("PATIENCE_SPEAKER", name)

    def get(self, key: str, default: "str | None") -> str:
        value = self.values.get(key) or default
        if value is None:
            raise problem(key, "is missing from the file")
        return value

    def choice(self, key: str, default: "str | None", words: str) -> str:
        value = self.get(key, default)
        if value not in words.split():
            raise problem(key, "must be one of: " + ", ".join(words.lower().split()))
        return value

    def yes(self, key: str) -> bool:
        value = self.get(key, "0")
        if value not in "YES TRUE 1 NO FALSE 0".split():  # noqa: SIM905
            raise problem(key, "must be yes or no")
        return value[:1].encode() in b"YT1"

    def pair(self, key: str, default: "str | None", text: str) -> "tuple[int, int]":
        parts = self.get(key, default).rstrip(",").replace("X", ",").split(",")
        if len(parts) != 2 or not all([part.isdigit() and len(part) < 4 for part in parts]):
            raise problem(key, text)
        return int(parts[0]), int(parts[1])

    def speed(self) -> int:
        """In hertz, or 0 for the driver's usual speed."""
        value = self.get("PATIENCE_SPI_SPEED", "")
        if not value:
            return 0
        speed = _hertz(value)
        if not _SLOWEST_HZ <= speed <= _FASTEST_HZ:
            raise problem("PATIENCE_SPI_SPEED", 'must be like "24MHz", from 0.1 to 125 MHz')
        return speed

    def pins(self, key: str, roles: str, spare: str) -> str:
        """The pins in the order of their roles. A role in `spare` may be left out, and gets "-"."""
        pins = {}
        for item in self.get(key, None).split(","):
            role, _, name = item.partition("=")
            if item and (role not in roles.split() or role in pins):
                raise problem(key, 'has an unexpected "' + role.lower() + '"')
            if item:
                absent = name == "NONE" and role in spare.split()
                sign = "-" if roles == STICK_ROLES and name.startswith("-") else ""
                pins[role] = "-" if absent else sign + self.pin(key, name[len(sign) :])
        for role in roles.split():
            if role not in pins and role not in spare.split():
                raise problem(key, "needs a pin for " + role.lower())
        return " ".join([pins.get(role, "-") for role in roles.split()])

    def pin(self, key: str, name: str) -> str:
        if not self.has_pin(name):
            raise problem(key, 'names "%s", which is not a pin of this board' % name)
        if name in self.used_pins:
            raise problem(key, "uses %s, which is used already" % name)
        self.used_pins.append(name)
        return name


def _names_for(buttons: str) -> "tuple[str, str, str, str]":
    has_start, has_select = [pin != "-" for pin in buttons.split()[-2:]]
    if has_start:
        return "A", "B", "START", "SEL" if has_select else ""
    if has_select:
        raise problem("PATIENCE_BUTTONS", "needs a pin for start, before it has one for select")
    return "A", "B", HOLD + "A", HOLD + "B"


def read_settings(board: "Board", data: bytes) -> Settings:
    pins = board.load("board")
    settings = Settings(data, lambda name: hasattr(pins, name))
    if not settings.values:
        settings.check_keys()
        raise SetupError(
            "Unknown board " + pins.board_id + ". Describe it in settings.toml: PATIENCE_DISPLAY, "
            "PATIENCE_SIZE, PATIENCE_DISPLAY_PINS and PATIENCE_BUTTONS."
        )
    return settings
