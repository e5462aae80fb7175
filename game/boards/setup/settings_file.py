"""The keys and values in settings.toml.

The file is read here because `os.getenv` differs between firmware versions, is strict about letter
case and quotes, and cannot notice a key that is not a setting. A line that cannot be read as
it stands is named, never repaired. `patience flash` adds advice, and guesses at misspellings.
"""

from game.boards.hardware import SetupError
from game.boards.setup.recipes import RECIPES
from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

PANEL_KEYS = "SIZE ROTATION DISPLAY_PINS OFFSET SWAP_RED_BLUE INVERT SPI_SPEED SPI_MODE"
_OTHER_KEYS = "DISPLAY BUTTONS STICK GAMEPAD KEYBOARD SPEAKER RECIPE "
PANEL_ROLES = "SCK MOSI CS DC RESET BACKLIGHT"
BUTTON_ROLES = "UP DOWN LEFT RIGHT A B START SELECT"
RICH_TEXT = "is rich text. Save it as plain text"
NOT_PLAIN = "has a character that is not plain ASCII"
NOT_WHOLE = "is not a whole setting"
_WIDE = "\x7f"  # stands for an East Asian wide letter or sign, and "?" for the rest beyond ASCII
_TRIPLE = '"""'


def problem(key: str, text: str) -> SetupError:
    return SetupError("settings.toml: %s %s" % (key, text))


def _plain_lines(data: bytes) -> "list[str]":
    """In ASCII capitals, with no spaces and one kind of quote. The firmware decodes only UTF-8."""
    head = data[:4]
    width = 4 if b"\0\0" in head else 2 if b"\0" in head or head[:1] in (b"\xfe", b"\xff") else 1
    order: "Any" = "big" if head[:1] in (b"\0", b"\xfe") else "little"
    if width == 1:
        data = data.replace(b"\xef\xbb\xbf", b"")
    text = bytearray()
    for at in range(0, len(data), width):
        code = int.from_bytes(data[at : at + width], order)
        if 0x20 < code < 0x7F or code in (10, 13):
            text.append(code)
        elif code > 0x7F and code != 0xFEFF:
            text.append(ord(_WIDE if code == 0xEF or code >> 8 == 0xFF else "?"))
    plain = bytes(text).decode().upper().replace("'", '"')
    return plain.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def bare(name: str) -> str:
    return name.replace("-", "").replace("_", "")


class SettingsFile:
    def __init__(self, data: bytes, has_pin: "Callable[[str], bool]") -> None:
        self.has_pin = has_pin
        self.keys = ["PATIENCE_%s" % key for key in (_OTHER_KEYS + PANEL_KEYS).split()]
        self.values: "dict[str, str]" = {}
        self.error: "SetupError | None" = None  # kept until there is a display to show it on
        self.others: "list[str]" = []  # other programs' keys, which `patience flash` looks over
        self.printed: "tuple[str, str, str, str] | None" = None  # on a recipe's buttons
        if data.startswith(b"{\\rtf"):
            self.refuse("the file", RICH_TEXT)
        ours = ""  # the last statement, if it was one of ours
        quoted = False  # within another program's string of several lines
        for number, whole in enumerate(_plain_lines(data), 1):
            line = whole.split("#")[0]
            key, _, value = line.partition("=")
            name = key.strip('"?').replace("-", "_").replace(".", "_")
            if quoted:
                quoted = _TRIPLE not in whole
            elif line.lstrip("?")[:1] in ("", ";", "/", "`"):
                pass  # nothing, another language's comment, or the fence round a pasted example
            elif name[:9] in ("PATIENCE_", "PATIENCE?") or _WIDE in key:
                self.read(number, name, line)
                ours = line
            elif ours and self.carries_on(ours, line):
                self.refuse("line %d" % number, NOT_WHOLE)
            else:
                self.others.append(key.strip('"'))
                ours = ""
                quoted = value.startswith(_TRIPLE) and whole.count(_TRIPLE) == 1
        if quoted:
            self.refuse("a string in triple quotes", "never ends")
        if self.values.get("PATIENCE_RECIPE"):
            self.follow_recipe(self.values["PATIENCE_RECIPE"])

    def follow_recipe(self, typed: str) -> None:
        """The file's own settings take the place of the recipe's."""
        for name, (values, printed) in RECIPES.items():
            if bare(typed).endswith(bare(name)):  # its maker's name may come first
                self.printed = None if "PATIENCE_BUTTONS" in self.values else printed
                self.values = dict(values, **self.values)
                return
        self.refuse("PATIENCE_RECIPE", "must be one of: " + ", ".join(sorted(RECIPES)).lower())

    def refuse(self, what: str, text: str) -> None:
        """The first fault is kept, since it may have caused the rest."""
        self.error = self.error or problem(what, text)

    def read(self, number: int, key: str, line: str) -> None:
        _, equals, value = line.partition("=")
        for sign in '"[]{}':
            value = value.replace(sign, "")
        unclosed = line.count("[") + line.count("{") - line.count("]") - line.count("}")
        if "?" in line or _WIDE in line:
            self.refuse("line %d" % number, NOT_PLAIN)
        elif unclosed or line.count('"') % 2 or line[-1] in ",\\+":
            self.refuse("line %d" % number, NOT_WHOLE)
        else:
            if key not in self.keys:
                self.refuse(key, "is not a setting")
            elif not equals:
                self.refuse(key, 'needs "=" and a value')
            elif self.values.get(key, value) != value:
                self.refuse(key, "is set twice")
            self.values[key] = value

    def carries_on(self, ours: str, line: str) -> bool:
        """Whether the line after one of ours is the rest of it, and not another program's."""
        key, equals, value = line.partition("=")
        if not equals:
            return line[0] != "[" or ours[-1] == "="  # a table's heading is another program's
        if not key or "," in key or key.count('"') % 2:
            return True
        if not value[:1].isalpha() or value in ("TRUE", "FALSE"):
            return False
        is_role = key.strip('"?') in (PANEL_ROLES + " " + BUTTON_ROLES).split()
        return is_role or ("_" not in key and self.has_pin(value.split(",")[0].strip('"')))

    def check_keys(self) -> None:
        if self.error:
            raise self.error
