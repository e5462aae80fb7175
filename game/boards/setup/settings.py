"""A home-made handheld, as described in settings.toml.

The file is read here because `os.getenv` differs between firmware versions, is strict about letter
case and quotes, and cannot notice a key that is not a setting. This runs at every start, so
whatever a tidy file does not need is in `untidy.py`. `patience flash` guesses at misspellings.
"""

from game.boards.hardware import ESP32, RP2, SAMD51, SetupError
from game.boards.setup.description import Description
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.boards.board import Board

_PANEL_KEYS = "SIZE ROTATION DISPLAY_PINS OFFSET SWAP_RED_BLUE INVERT SPI_SPEED SPI_MODE"
_OTHER_KEYS = "DISPLAY BUTTONS SPEAKER "
PANEL_ROLES = "SCK MOSI CS DC RESET BACKLIGHT"
BUTTON_ROLES = "UP DOWN LEFT RIGHT A B START SELECT"
_SPACES = (9, 10, 13)  # the control characters that a text may hold
_MARK = "\x7f"
_TRIPLE = '"""'
_SMALLEST = const(128)
_LARGEST = const(320)
_SLOWEST_HZ = const(100_000)
_FASTEST_HZ = const(125_000_000)


def problem(key: str, text: str) -> SetupError:
    return SetupError("settings.toml: %s %s" % (key, text))


class Settings:
    def __init__(self, data: bytes, has_pin: "Callable[[str], bool]") -> None:
        self.has_pin = has_pin
        self.keys = ["PATIENCE_%s" % key for key in (_OTHER_KEYS + _PANEL_KEYS).split()]
        self.used_pins: "list[str]" = []
        self.values: "dict[str, str]" = {}
        self.error: "SetupError | None" = None  # kept until there is a display to show it on
        self.others: "list[str]" = []  # other programs' keys, which `patience flash` looks over
        if max(data or b" ") > 0x7F:
            from game.boards.setup.untidy import narrow

            data = narrow(data)
        for line in self.lines(data):
            blank = '""' in line
            for sign in b'"[]{}\\+':
                line = line.replace(chr(sign), "")
            key, equals, value = line.partition("=")
            if _MARK in line:
                from game.boards.setup.untidy import unmark

                key, value = unmark(key, value, blank)
            key = key.replace("-", "_").replace(".", "_")
            if key not in self.keys:
                self.error = problem(key, "is not a setting")
            elif not equals:
                self.error = problem(key, 'needs "=" and a value')
            elif self.values.get(key, value) != value:
                self.error = problem(key, "is set twice")
            self.values[key] = value

    def lines(self, data: bytes) -> "list[str]":
        """Our statements, each on one line, in capitals and without spaces or comments."""
        # Our keys and values are ASCII, so the encoding does not matter.
        text = bytes([b if 0x1F < b < 0x7F or b in _SPACES else 0x7F for b in data if b]).decode()
        lines: "list[str]" = []
        ours = quoted = False
        for whole in text.upper().replace("'", '"').replace("\r", "\n").split("\n"):
            line = "".join(whole.split("#")[0].split()).lstrip(_MARK)
            key, _, value = line.partition("=")
            key = key.strip('"')
            if quoted:  # within another program's string of several lines
                quoted = _TRIPLE not in whole
            elif key.encode()[:9] in (b"PATIENCE_", b"PATIENCE-", b"PATIENCE.", b"PATIENCE\x7f"):
                lines.append(line)
                ours = True
            elif key.encode().startswith(b"CIRCUITPY_"):
                ours = False
            elif line:
                from game.boards.setup.untidy import join

                try:
                    roles = PANEL_ROLES + " " + BUTTON_ROLES
                    ours = ours and join(lines, line, roles.split(), self.has_pin)
                    if not ours:
                        self.others.append(key)
                        quoted = value.startswith(_TRIPLE) and whole.count(_TRIPLE) == 1
                except SetupError as error:
                    self.error = error
        if quoted:
            self.error = SetupError("settings.toml: a string in triple quotes never ends")
        return lines

    def check_keys(self) -> None:
        if self.error:
            raise self.error

    def panel(self) -> "dict[str, Any]":
        try:
            driver = self.choice("PATIENCE_DISPLAY", None, "ST7735R ST7789 ILI9341")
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

    def describe(self, system: str, has_panel: bool, dims: bool) -> Description:
        """All but the panel. `system` is the firmware's name for the chip."""
        self.check_keys()
        for key in self.values:
            if not has_panel and key.partition("_")[2] in _PANEL_KEYS.split():
                print("patience: %s does nothing without PATIENCE_DISPLAY" % key)
        # An unfamiliar chip is treated like the one whose flash needs most care.
        chip = RP2 if "rp2" in system else ESP32 if "esp" in system else SAMD51
        buttons = self.buttons()
        has_select = len(buttons.split()) == len(BUTTON_ROLES.split())
        printed = ("A", "B", "START", "SEL" if has_select else "")
        return Description(
            chip, dims=dims, buttons=buttons, printed=printed, speaker=self.speaker()
        )

    def buttons(self) -> str:
        return self.pins("PATIENCE_BUTTONS", BUTTON_ROLES, "SELECT").rstrip("-").rstrip()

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
        from game.boards.setup.untidy import hertz

        speed = hertz(value)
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
                pins[role] = "-" if absent else self.pin(key, name)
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
