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
    "pins": "GP6 GP7 GP5 GP9 - GP4",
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
    return {**panel, "buttons": settings.describe("rp2040", True, True).buttons}


def with_buttons(value):
    return TIDY.replace(f'"{BUTTONS}"', value)


RETYPED = {
    "tidy": TIDY,
    "lower case": TIDY.lower(),
    "upper case": TIDY.upper(),
    "spaces": TIDY.replace(",", ", ").replace("=G", " = G").replace("x", " X "),
    "no quotes": TIDY.replace('"', ""),
    "single quotes and comments": TIDY.replace('"', "'").replace("\n", "  # it's mine\n\n"),
    "notepad": "\ufeff" + TIDY.replace("\n", "\r\n"),
    "old mac": TIDY.replace("\n", "\r"),
    "hyphens": TIDY.replace("_", "-"),
    "dotted keys": TIDY.replace("PATIENCE_", "patience."),
    "quoted keys": re.sub(r"(PATIENCE\w+)", r'"\1"', TIDY),
    "a pair": TIDY.replace('"160x128"', "[160, 128]"),
    "a table": with_buttons("{" + re.sub(r"=(\w+)", r' = "\1"', BUTTONS) + "}"),
    "a code fence": f"```toml\n{TIDY}```\n",
    "an empty value": TIDY + "PATIENCE_SPEAKER =\nDEBUG = true",
    "a comment in cp1252": TIDY.replace("\n", " # na\u00efve\n").encode("cp1252"),
    "UTF-16 added to UTF-8": TIDY[:40].encode() + TIDY[40:].encode("utf-16-le"),
    **{  # in UTF-16, these characters hold the bytes of line endings
        encoding: TIDY.replace("\n", " # \u4e0a\u4e0d\u4e0b\n").encode(encoding)
        for encoding in ("utf-8", "utf-16", "utf-16-be", "utf-16-le", "utf-32")
    },
}


@pytest.mark.parametrize("text", RETYPED.values(), ids=RETYPED)
def test_settings_as_people_type_them_mean_the_same(text):
    assert meaning(text) == MEANING


def assert_named(data, line, advice):
    with pytest.raises(SetupError, match=f"line {line} "):
        wired(settings=data)
    with pytest.raises(UserError, match=f"line {line} .*{advice}"):
        read_wiring(data, HOME_MADE)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be"])
@pytest.mark.parametrize(
    "line",
    [
        "PATIENCE_INVERT = \u201cyes\u201d",
        "\u201cPATIENCE_INVERT\u201d = 1",
        "PATIENCE\u2013INVERT = 1",
        "\u00a0PATIENCE_INVERT\u00a0= 1",
        "\uff30ATIENCE_INVERT = 1",
        "".join(chr(code + 0xFEE0) for code in b"PATIENCE_INVERT=1"),
        "PATIENCE_INVERT = \u0434\u0430",
        "PATIENCE_OFFSET = \u22121,0",
        "PATIENCE_OFFSET = 2\uff0c1",
    ],
)
def test_a_line_that_is_not_plain_is_named_and_flash_says_what_to_look_for(line, encoding):
    assert_named(f"# mine\r\n{line}\r\n{TIDY}".encode(encoding), 2, "curly quotes")


BROKEN = {
    "a pair": (TIDY.replace('"160x128"', "[\n  160,\n  128,\n]"), 2),
    "value on the next line": (TIDY.replace(' "90"', '\n"90"'), 4),
    "array on the next line": (TIDY + "PATIENCE_OFFSET =\n[2, 1]", 7),
    "triple quotes": (with_buttons('"""\n' + BUTTONS.replace(",", ",\n") + '\n"""'), 5),
    "backslashes": (with_buttons(BUTTONS.replace(",", ",\\\n")), 5),
    "a table": (with_buttons("{\n" + re.sub(r"=(\w+),?", r' = "\1",\n', BUTTONS) + "}"), 5),
    "two strings": (TIDY.replace(",select", ',"\n"select'), 6),
    "closed too soon": (TIDY.replace(',select=GP15"', '"\n\nselect=GP15'), 7),
    "and misspelt": (TIDY.replace(',select=GP15"', '"\nselct=GP15'), 6),
    "and with no sign": (TIDY.replace(',select=GP15"', '"\nselect GP15'), 6),
}


@pytest.mark.parametrize(("text", "line"), BROKEN.values(), ids=BROKEN)
def test_a_broken_line_is_named_and_flash_says_to_join_it(text, line):
    assert_named(text.encode(), line, "on one line")


@pytest.mark.parametrize("quote", ['"', ""])
def test_a_line_wrapped_anywhere_in_its_value_is_named(quote):
    for at in range(len(BUTTONS)):
        with pytest.raises(SetupError, match="line [56] is not a whole"):
            meaning(with_buttons(quote + BUTTONS[:at] + "\n" + BUTTONS[at:] + quote))


OTHERS = [
    'CIRCUITPY_WIFI_SSID = "caf\u00e9"',
    'WIFI_PASSWORD = "patience_#1"',
    "DEBUG = true",
    "password = hunter2",
    'ROTATION = "180"',
    'SELECT = "GP2"',
    "RESET = 1",
    "RESET = true",
    '"cl\u00e9" = 1',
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
        ("PATIENCE_ROT", 'NOTE = """\nPATIENCE_ROT', "never ends"),
        ("PATIENCE_", "OTHER_", "Unknown board raspberry_pi_pico. Describe it in settings.toml"),
        *[
            ('GP15"', f'GP15"\nPATIENCE_{line}', "PATIENCE_" + line.split()[0])
            for line in (
                "SPEAKER = GP77",
                "OFFSET = -1",
                "SIZE = 128x128",
                "SPI_MODE = 4",
                "SPI_SPEED = 24",
                "SPI_SPEED = 2,4MHz",
                "SPI_SPEED = fast",
                "INVERT = maybe",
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


@pytest.mark.slow
def test_a_sprig_that_its_owner_has_described_keeps_that_description():
    pins = "up=_I,down=_K,left=_J,right=_L,a=_D,b=_S,start=_W".replace("_", "BUTTON_")
    _, described = wired("hack_club_sprig", settings=f'patience_buttons = "{pins}"')
    _, usual = wired("hack_club_sprig", settings='CIRCUITPY_WIFI_SSID = "home"')
    assert [board.description.buttons.split()[0] for board in (described, usual)] == [
        "BUTTON_I",
        "BUTTON_W",
    ]
    assert b"boards/setup/settings.py" in files_for("hack_club_sprig")["game/lines.txt"]
