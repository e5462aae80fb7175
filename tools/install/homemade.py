"""Looking over a settings.toml on the desktop, which can guess what a board only names."""

import difflib
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from game.boards.hardware import SetupError
from game.boards.setup.description import Description
from game.boards.setup.settings import GAMEPAD_ROLES, Settings
from game.boards.setup.settings_file import (
    BUTTON_ROLES,
    NOT_PLAIN,
    NOT_WHOLE,
    PANEL_ROLES,
    RICH_TEXT,
)

from ..errors import UserError
from ..specs import ALIASES, HOME_MADE, SPECS, SPRIG

# The columns and rows of each chip's memory, as the game addresses it at rotation 0.
CHIP_MEMORY = {"ST7735R": (132, 162), "ST7789": (240, 320), "ILI9341": (320, 240)}
_PREFIX = "PATIENCE"
_ALIKE = 0.85  # about one slip in the prefix, or two in a whole key
_ADVICE = {
    NOT_PLAIN: "Look for curly quotes, wide letters, long dashes, hard spaces or a times sign, "
    "and retype the line in a plain-text editor",
    NOT_WHOLE: "Put each setting on one line, with its quotes closed, and begin a comment with #",
    RICH_TEXT: "In TextEdit, choose Format and then Make Plain Text. On Windows, use Notepad",
}
# What modules have printed beside their pins.
_PRINTED = {
    **dict.fromkeys(("scl", "sclk", "clk"), "sck"),
    **dict.fromkeys(("sda", "sdi", "din"), "mosi"),
    **dict.fromkeys(("a0", "rs"), "dc"),
    **dict.fromkeys(("res", "rst"), "reset"),
    **dict.fromkeys(("bl", "blk", "led", "lite"), "backlight"),
}
# Other names for pins, and pins with a job on the board, that a Pico's `board` module also has.
_PICO_EXTRAS = "A0 A1 A2 A3 GP26_A0 GP27_A1 GP28_A2 LED SMPS_MODE VBUS_SENSE VOLTAGE_MONITOR"
_WITHOUT_WIFI = "GP23 GP24 GP25"
_SPRIG_EXTRAS = "SCK MOSI MISO CARD_CS TFT_DC TFT_CS TFT_RESET TFT_BACKLIGHT TFT_LITE"
# The clock and data pins of each of a Pico's two SPI units.
_PICO_SPI = (
    ("GP2 GP6 GP18 GP22", "GP3 GP7 GP19 GP23"),
    ("GP10 GP14 GP26 GP26_A0 A0", "GP11 GP15 GP27 GP27_A1 A1"),
)
# The same for its two I2C units.
_PICO_I2C = (
    ("GP1 GP5 GP9 GP13 GP17 GP21", "GP0 GP4 GP8 GP12 GP16 GP20 GP28 GP28_A2 A2"),
    ("GP3 GP7 GP11 GP15 GP19 GP27 GP27_A1 A1", "GP2 GP6 GP10 GP14 GP18 GP22 GP26 GP26_A0 A0"),
)
_PICO_ANALOG = "GP26 GP27 GP28 GP26_A0 GP27_A1 GP28_A2 A0 A1 A2 A3"


@dataclass(frozen=True)
class Wiring:
    panel: dict[str, Any] | None  # the arguments of the game's `Panel`
    description: Description | None  # of the rest, unless the file has no settings of ours
    pins: list[str]
    warnings: list[str]


def read_wiring(data: bytes, board_id: str, has_boot_py: bool = False) -> Wiring:
    """What would stop the game is an error. An owner's boot.py may make the display."""
    is_pico = ALIASES.get(board_id, board_id) == HOME_MADE
    has_pico_pins = is_pico or board_id == SPRIG
    settings = Settings(data, _pin_check(board_id) if has_pico_pins else str.isidentifier)
    if not str(settings.error).endswith(RICH_TEXT):  # whose markup would pass for misspellings
        for key in (*settings.others, *settings.values):
            _refuse_if_misspelt(key, settings.keys)
    try:
        settings.check_keys()
        if not settings.values:
            return Wiring(None, None, [], _warnings(settings, None))
        needs_panel = (is_pico and not has_boot_py) or "PATIENCE_DISPLAY" in settings.values
        panel = settings.panel() if needs_panel else None
        description = settings.describe("", panel is not None, dims=False)
    except SetupError as error:
        advice = [text for fault, text in _ADVICE.items() if str(error).endswith(fault)]
        raise UserError(". ".join([str(error), *advice, *_guesses(settings)])) from None
    if is_pico:
        _check_pico_pins(panel, description)
    return Wiring(panel, description, settings.used_pins, _warnings(settings, panel))


def has_settings(data: bytes) -> bool:
    return bool(Settings(data, str.isidentifier).values)


def _warnings(settings: Settings, panel: dict[str, Any] | None) -> list[str]:
    doubts = (*_bare_keys(settings), *(_beyond_the_chip(panel) if panel else ()))
    return [f"Warning: in settings.toml, {doubt}." for doubt in doubts]


def _pin_check(board_id: str) -> Callable[[str], bool]:
    pins = {*SPECS[HOME_MADE].pins, *_PICO_EXTRAS.split()}
    if not board_id.endswith("_w"):
        pins.update(_WITHOUT_WIFI.split())
    if board_id == SPRIG:
        pins.update(SPECS[SPRIG].pins, _SPRIG_EXTRAS.split())
    return pins.__contains__


def _words(key: str) -> str:
    return "_".join(re.findall("[A-Z0-9]+", key))


def _refuse_if_misspelt(typed: str, keys: list[str]) -> None:
    if typed in keys:
        return
    key = _words(typed)
    first, _, rest = key.partition("_")
    like_ours = difflib.get_close_matches(first, [_PREFIX], cutoff=_ALIKE)
    if typed.startswith("["):
        if like_ours and not rest:
            raise UserError(f"settings.toml: use no [patience] table. Begin each key {_PREFIX}_")
        return
    meant = [name for name in keys if key.endswith(name)]
    for name in meant or difflib.get_close_matches(key, keys, 1, _ALIKE):
        raise UserError(f"settings.toml: {key} should be {name}")
    if like_ours and rest:
        raise UserError(f"settings.toml: {key} is not a setting")


def _bare_keys(settings: Settings) -> Iterator[str]:
    """They may be another program's, so they are no reason to refuse."""
    for key in map(_words, settings.others):
        if f"{_PREFIX}_{key}" in set(settings.keys) - set(settings.values):
            yield f"{key} is ignored. If it is for the game, write {_PREFIX}_{key}"


def _guesses(settings: Settings) -> Iterator[str]:
    yield from _bare_keys(settings)
    for key, roles in (
        ("DISPLAY_PINS", PANEL_ROLES),
        ("BUTTONS", BUTTON_ROLES),
        ("GAMEPAD", GAMEPAD_ROLES),
    ):
        known = roles.lower().split()
        for typed in re.findall(r"(\w+)=", settings.values.get(f"{_PREFIX}_{key}", "").lower()):
            meant = _PRINTED.get(typed)
            for role in [meant] if meant in known else difflib.get_close_matches(typed, known, 1):
                if role != typed:
                    yield f'For "{typed}", write "{role}"'


def _check_pico_pins(panel: dict[str, Any] | None, description: Description) -> None:
    if panel:
        _check_spi(*panel["pins"].split()[:2])
    for pin in description.stick.replace("-", "").split():
        if pin not in _PICO_ANALOG.split():
            raise UserError(
                f"settings.toml: a Pico cannot read a stick on {pin}. Use GP26, GP27 or GP28"
            )
    if description.gamepad and not _on_one_unit(_PICO_I2C, *description.gamepad.split()):
        raise UserError(
            "settings.toml: a Pico cannot read a gamepad on those pins. Use an even one for sda, "
            "and the next for scl, as in scl=GP1,sda=GP0"
        )


def _on_one_unit(units: tuple[tuple[str, str], ...], clock: str, data: str) -> bool:
    return any(clock in clocks.split() and data in datas.split() for clocks, datas in units)


def _check_spi(clock: str, data: str) -> None:
    if not _on_one_unit(_PICO_SPI, clock, data):
        raise UserError(
            f"settings.toml: a Pico cannot drive a display with sck={clock} and mosi={data}. Use "
            "sck GP2, GP6, GP18 or GP22 with mosi GP3, GP7 or GP19; or sck GP10, GP14 or GP26 "
            "with mosi GP11, GP15 or GP27"
        )


def unrotated(size: tuple[int, int], rotation: int) -> tuple[int, int]:
    """The columns and rows that a picture of this size takes in the chip."""
    return (size[1], size[0]) if rotation % 180 else size


def _beyond_the_chip(panel: dict[str, Any]) -> Iterator[str]:
    (columns, rows), (x, y) = CHIP_MEMORY[panel["driver"]], panel["offset"]
    size, rotation = panel["size"], panel["rotation"]

    def fits(rotation: int, x: int, y: int) -> bool:
        across, down = unrotated(size, rotation)
        return x + across <= columns and y + down <= rows

    if not fits(rotation, x, y):
        turned = (rotation + 90) % 180
        remedy = f"Check {_PREFIX}_DISPLAY and {_PREFIX}_SIZE"
        if fits(turned, x, y) or (fits(turned, 0, 0) and not fits(rotation, 0, 0)):
            remedy = f"Try {_PREFIX}_ROTATION {turned} or {turned + 180}"
        elif fits(rotation, 0, 0):
            remedy = f"Try a smaller {_PREFIX}_OFFSET"
        yield (
            f"an {panel['driver']} has {columns} columns and {rows} rows, so it cannot show all of "
            f"{size[0]}x{size[1]} at rotation {rotation} and offset {x},{y}. {remedy}"
        )
