"""settings.toml as people type it: it means what they meant, or the mistake is named."""

import re

import pytest

from game.boards.hardware import SetupError
from game.boards.setup.settings import Settings
from game.ui.gfx.finding import find_art
from tests.boards.wired import wired
from tools.errors import UserError
from tools.install.contents import files_for
from tools.install.homemade import read_wiring
from tools.specs import EXAMPLE_SETTINGS, HOME_MADE, SPECS

TIDY = EXAMPLE_SETTINGS
BUTTONS = TIDY.splitlines()[-1].split('"')[1]
MEANING = {
    "driver": "ST7735R",
    "size": (160, 128),
    "pins": "GP6 GP7 GP5 GP9 - -",
    "rotation": 90,
    "offset": (0, 0),
    "swap": False,
    "invert": False,
    "baudrate": 0,
    "mode": 0,
    "buttons": "GP16 GP17 GP18 GP19 GP20 GP21 GP22 GP15",
}


def meaning(text):
    data = text if isinstance(text, bytes) else text.encode()
    settings = Settings(data, SPECS[HOME_MADE].pins.__contains__)
    panel = settings.panel()
    settings.check_keys()
    return {**panel, "buttons": settings.buttons()}


def with_buttons(value):
    return TIDY.replace(f'"{BUTTONS}"', value)


RETYPED = {
    "tidy": TIDY,
    "lower case": TIDY.lower(),
    "upper case": TIDY.upper(),
    "spaces": TIDY.replace(",", ", ").replace("=G", " = G").replace("x", " X "),
    "no quotes": TIDY.replace('"', ""),
    "single quotes and comments": TIDY.replace('"', "'").replace("\n", "  # it's mine\n\n"),
    "curly quotes": TIDY.replace('"', "\u201d"),
    "notepad": "\ufeff" + TIDY.replace("\n", "\r\n"),
    "wide commas": TIDY.replace(",", "\uff0c"),
    "hyphens": TIDY.replace("_", "-"),
    "dashes": TIDY.replace("_", "\u2013"),
    "dotted keys": TIDY.replace("PATIENCE_", "patience."),
    "quoted keys": re.sub(r"(PATIENCE\w+)", r'"\1"', TIDY),
    "a pair": TIDY.replace('"160x128"', "[\n  160,\n  128,\n]"),
    "value on the next line": TIDY.replace(" = ", " =\n  "),
    "triple quotes": with_buttons('"""\n' + BUTTONS.replace(",", ",\n") + '\n"""'),
    "triple quotes, no commas": with_buttons("'''\n" + BUTTONS.replace(",", "\n") + "'''"),
    "backslashes": with_buttons('"' + BUTTONS.replace(",", ",\\\n") + '"'),
    "an array": with_buttons('[\n"' + BUTTONS.replace(",", '", # next\n"') + '",\n]'),
    "a table": with_buttons("{\n" + re.sub(r"=(\w+),?", r' = "\1",\n', BUTTONS) + "}"),
    "two strings": TIDY.replace(",select", ',"\n"select'),
    "closed too soon": TIDY.replace(',select=GP15"', '"\nselect=GP15'),
    "a code fence": f"```toml\n{TIDY}```\n",
    "wide letters": TIDY.translate({code: code + 0xFEE0 for code in b"GP=0169a"}),
    "a comment in UTF-16": TIDY.replace("\n", " # \u4e0a\u4e0d\u4e0b\n").encode("utf-16"),
    **{
        f"{name} in {encoding}": TIDY.replace(old, new).encode(encoding)
        for encoding in ("utf-8", "cp1252", "utf-16", "utf-16-be", "utf-16-le")
        for name, old, new in (
            ("times sign", "x", "\u00d7"),
            ("curly quotes", '"', "\u2019"),
            ("hard spaces", "=", "\u00a0=\u00a0"),
            ("dashes", "_", "\u2013"),
        )
    },
}


@pytest.mark.parametrize("text", RETYPED.values(), ids=RETYPED)
def test_settings_as_people_type_them_mean_the_same(text):
    assert meaning(text) == MEANING


@pytest.mark.parametrize("quote", ['"', ""])
def test_a_line_wrapped_anywhere_in_its_value_is_read_whole_or_refused(quote):
    for at in range(len(BUTTONS) + 1):
        text = with_buttons(quote + BUTTONS[:at] + "\n" + BUTTONS[at:] + quote)
        try:
            assert meaning(text) == MEANING, at
        except SetupError:
            assert not quote, at


OTHERS = [
    'CIRCUITPY_WIFI_SSID = "caf\u00e9"',
    'WIFI_PASSWORD = "patience_#1"',
    "DEBUG = true",
    "password = hunter2",
    'ROTATION = "180"',
    'SELECT = "GP2"',
    "RESET = 1",
    'PATIENT_NAME = "x"',
    "PATIENCE = 3",
    "TRAINING_PATIENCE = 5",
    '[display]\nsize = "320x240"',
    'HOSTS = [\n  "a=b",\n  "c",\n]',
    'NOTE = """\nPATIENCE_ROTATION = "180"\n"""',
    'NOTE = """a # b"""',
    '# PATIENCE_ROTATION = "180"',
    '; PATIENCE_ROTATION = "180"',
]


@pytest.mark.parametrize("other", OTHERS)
def test_other_programs_keys_are_left_alone_wherever_they_stand(other):
    lines = TIDY.splitlines()
    for at in range(len(lines) + 1):
        assert meaning("\n".join([*lines[:at], other, *lines[at:]])) == MEANING
    assert not read_wiring((TIDY + other).encode(), HOME_MADE).warnings


def test_any_one_slip_in_a_key_is_understood_or_named_by_flash():
    key = "PATIENCE_ROTATION"
    for at in range(len(key)):
        head, tail = key[:at], key[at + 1 :]
        swapped = head + tail[:1] + key[at] + tail[1:]
        for typed in (head + tail, head + "S" + tail, head + "S" + key[at:], swapped):
            try:
                read_wiring(TIDY.replace(key, typed).encode(), HOME_MADE)
                assert meaning(TIDY.replace(key, typed)) == MEANING
            except UserError as error:
                assert typed in str(error)


@pytest.mark.parametrize(
    "typed", ["62500000", "62_500_000", "62,500,000", "62.5 MHz", "62500 kHz", "62500000Hz"]
)
def test_a_speed_may_be_written_in_any_usual_way(typed):
    assert meaning(f"{TIDY}PATIENCE_SPI_SPEED = '{typed}'")["baudrate"] == 62_500_000


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("st7735r", "ssd1306", "PATIENCE_DISPLAY must be one of: st7735r, st7789, ili9341"),
        ("PATIENCE_DISPLAY =", "#", "PATIENCE_DISPLAY is missing"),
        ("160x128", "160", "PATIENCE_SIZE"),
        ("160x128", "160x80", "PATIENCE_SIZE"),
        ('"90"', '"45"', "PATIENCE_ROTATION"),
        (' = "90"', "", "PATIENCE_ROTATION"),
        (' = "90"', ": 90", "PATIENCE_ROTATION"),
        ("PATIENCE_SIZE", "PATIENCE_SIZ", "PATIENCE_SIZ is not"),
        (",dc=GP9", "", "PATIENCE_DISPLAY_PINS needs a pin for dc"),
        (",cs=GP5", "", "PATIENCE_DISPLAY_PINS needs a pin for cs"),
        ("GP9", "GP99", "PATIENCE_DISPLAY_PINS"),
        ("GP9", "board_id", "PATIENCE_DISPLAY_PINS"),
        ("a=GP20", "a=GP6", "PATIENCE_BUTTONS uses GP6"),
        ("start=", "strat=", "PATIENCE_BUTTONS"),
        (',select=GP15"', '"\nselct=GP15', "PATIENCE_BUTTONS"),
        (',select=GP15"', '"\nselect GP15', 'has no "="'),
        ("PATIENCE_ROT", 'NOTE = """\nPATIENCE_ROT', "never ends"),
        ("PATIENCE_", "OTHER_", "Unknown board raspberry_pi_pico. Describe it in settings.toml"),
        *[
            ('GP15"', f'GP15"\nPATIENCE_{line}', "PATIENCE_" + line.split()[0])
            for line in (
                "SPEAKER = GP77",
                "OFFSET = -1",
                "OFFSET = \u22121,0",
                "SIZE = 128x128",
                "SPI_MODE = 4",
                "SPI_SPEED = 24",
                "SPI_SPEED = 2,4MHz",
                "SPI_SPEED = fast",
                "INVERT = maybe",
                "INVERT = \u0434\u0430",
            )
        ],
    ],
)
def test_a_wrong_setting_is_named(old, new, message):
    with pytest.raises(SetupError, match=message):
        wired(settings=TIDY.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("PATIENCE_ROT", "PATIENSE_ROT", "PATIENSE_ROTATION should be PATIENCE_ROTATION"),
        ("PATIENCE_ROT", "POCKET_PATIENCE_ROT", "should be PATIENCE_ROTATION"),
        ("PATIENCE_SIZE", "PATIENCE_SIZ", "should be PATIENCE_SIZE"),
        ("PATIENCE_ROTATION", "PATIENSE_TURN", "PATIENSE_TURN is not a setting"),
        ("PATIENCE_ROTATION", "[patience]\nrotation", "use no .patience. table"),
        ("PATIENCE_", "PATIANCE_", "should be PATIENCE_"),
        ("PATIENCE_SIZE", "SIZE", "is missing.* write PATIENCE_SIZE"),
        ("sck=GP6,mosi", "SCL=GP6,SDA", 'For "scl", write "sck". For "sda", write "mosi"'),
        ("start=", "strat=", 'For "strat", write "start"'),
        ("sck=GP6,mosi=GP7", "sck=GP7,mosi=GP6", "cannot drive a display with sck=GP7"),
        ("mosi=GP7", "mosi=GP11", "cannot drive a display"),
    ],
)
def test_flash_guesses_what_was_meant(old, new, message):
    with pytest.raises(UserError, match=message):
        read_wiring(TIDY.replace(old, new).encode(), HOME_MADE)


@pytest.mark.parametrize(
    ("chip", "size", "rotation", "offset", "warning"),
    [
        ("st7735r", "160x128", 90, "2,1", ""),
        ("st7735r", "160x128", 0, "0,0", "Try PATIENCE_ROTATION 90 or 270"),
        ("st7735r", "160x128", 270, "5,0", "Try a smaller PATIENCE_OFFSET"),
        ("st7735r", "240x240", 0, "0,0", "Check PATIENCE_DISPLAY"),
        ("st7789", "240x240", 180, "0,80", ""),
        ("st7789", "240x240", 0, "80,0", "Try a smaller PATIENCE_OFFSET"),
        ("st7789", "240x135", 270, "53,40", ""),
        ("ili9341", "320x240", 0, "0,0", ""),
        ("ili9341", "320x240", 90, "0,0", "Try PATIENCE_ROTATION 0 or 180"),
    ],
)
def test_flash_warns_of_a_picture_that_the_chip_cannot_show(chip, size, rotation, offset, warning):
    text = TIDY.replace("st7735r", chip).replace("160x128", size).replace("90", str(rotation))
    warnings = read_wiring(f"{text}PATIENCE_OFFSET = '{offset}'".encode(), HOME_MADE).warnings
    assert [warning in each for each in warnings] == [True] * bool(warning)


def test_a_built_in_screen_that_is_too_small_is_called_so():
    _, hardware = wired("pybadge", screen=(160, 80))
    with pytest.raises(SetupError, match="too small: it is 160x80"):
        find_art(hardware)


def test_a_display_setting_that_a_built_in_display_does_not_use_is_reported(capsys):
    board = "pimoroni_picosystem"
    buttons = ",".join(f"{button}={pin}" for button, pin in SPECS[board].buttons.items())
    wired(board, board_id="unheard_of", settings=f"PATIENCE_BUTTONS={buttons}\nPATIENCE_INVERT=1")
    assert "PATIENCE_INVERT does nothing without PATIENCE_DISPLAY" in capsys.readouterr().out


def test_a_sprig_that_its_owner_has_described_keeps_that_description():
    pins = "up=_I,down=_K,left=_J,right=_L,a=_D,b=_S,start=_W".replace("_", "BUTTON_")
    _, described = wired("hack_club_sprig", settings=f'patience_buttons = "{pins}"')
    _, usual = wired("hack_club_sprig", settings='CIRCUITPY_WIFI_SSID = "home"')
    assert [board.description.buttons.split()[0] for board in (described, usual)] == [
        "BUTTON_I",
        "BUTTON_W",
    ]
    assert b"boards/setup/settings.py" in files_for("hack_club_sprig")["game/lines.txt"]
