"""What each board really has, taken from its firmware's source rather than from the game's
descriptions, so that a description which asks for something absent fails here too."""

from dataclasses import dataclass, field

_COMMON = (
    "analogio audiobusio audiocore board builtins busdisplay busio digitalio displayio fourwire "
    "gc keypad microcontroller neopixel_write os pwmio storage supervisor sys time"
)
_SAMD_MODULES = frozenset(f"{_COMMON} alarm audioio".split())
_RP2_MODULES = frozenset(f"{_COMMON} audiopwmio memorymap rp2pio".split())
_BLINKA_MODULES = "board builtins busdisplay busio digitalio displayio fourwire gc keypad os time"

WAYS = ("up", "down", "left", "right")
STICK, GAMEPAD, KEYBOARD = "stick", "gamepad", "keyboard"  # the last is one on `sys.stdin`
_ADAFRUIT_PINS = "A6 BUTTON_CLOCK BUTTON_LATCH BUTTON_OUT LED LIGHT NEOPIXEL SPEAKER SPEAKER_ENABLE"

# Free memory. The first three are the firmware's own counts, in emulators.
_PYBADGE_BYTES = 154_000  # 9.1.1; a PyGamer's build has the same chip, screen and modules
_WIO_BYTES = 145_800  # 9.2.4
_PICO_BYTES = 162_900  # 10.2.1
_NEWER_FIRMWARE_BYTES = 8_200  # what a Pico has lost since 9.2.4
# The other RP2040 builds are a Pico's with a screen. Allow what a Wio has less than a PyBadge.
_RP2040_BYTES = _PICO_BYTES - (_PYBADGE_BYTES - _WIO_BYTES)
_RP2350_BYTES = _RP2040_BYTES + 256 * 1024  # the chip has that much more
# Up to 10.2.1 it has Wi-Fi, DVI and a USB host. An owner of such a build of 9 reported this much.
_PICOPAD_BYTES = 126_100 - _NEWER_FIRMWARE_BYTES
# An owner of an M5Stack Dial, which has the Cardputer's module, reported this much under 9.
_CARDPUTER_BYTES = 162_900 - _NEWER_FIRMWARE_BYTES
_PSRAM_BYTES = 8_000_000

EXAMPLE_SETTINGS = """\
PATIENCE_DISPLAY = "st7735r"
PATIENCE_SIZE = "160x128"
PATIENCE_ROTATION = "90"
PATIENCE_DISPLAY_PINS = "sck=GP6,mosi=GP7,cs=GP5,dc=GP9,backlight=GP4"
PATIENCE_BUTTONS = "up=GP16,down=GP17,left=GP18,right=GP19,a=GP20,b=GP21,start=GP22,select=GP15"
"""


@dataclass(frozen=True)
class Spec:
    board_id: str
    system: str  # os.uname().sysname
    modules: frozenset[str]
    pins: dict[str, int | None]  # the ones a game might use, with their GPIO numbers on an RP2
    screen: tuple[int, int] | None  # of a built-in display
    # Where each button is wired: a pin, a scanner's key number, STICK, GAMEPAD or KEYBOARD.
    buttons: dict[str, str | int]
    free_bytes: int  # as code.py starts, with the release that leaves least; 0 for no limit
    stick: tuple[str, ...] = ()  # the pins of x and y, after "-" if the left or the top reads high
    names_display: bool = True  # as `board.DISPLAY`, and not only `supervisor.runtime.display`
    nvm_size: int = 4096
    backlight: bool = True
    dims: bool = True  # whether the built-in backlight's pin has PWM
    no_pwm: frozenset[str] = field(default_factory=frozenset)
    busy: frozenset[str] = field(default_factory=frozenset)  # pins that the system holds
    circuitpython: tuple[int, int] = (9, 0)  # the oldest that the game can use on this board
    settings: str | bytes = ""
    glass: tuple[str, tuple[int, int], int] | None = None  # the fields of a home-made `Glass`


def _pins(text: str) -> dict[str, int | None]:
    pairs = (item.partition("=") for item in text.split())
    return {name: int(number) if number else None for name, _, number in pairs}


def _pad(prefix: str, **others: str) -> dict[str, str | int]:
    return {**{way: prefix + way.upper() for way in WAYS}, **others}


_PICO = Spec(
    "raspberry_pi_pico",
    "rp2040",
    _RP2_MODULES,
    {f"GP{n}": n for n in (*range(23), 26, 27, 28)},
    None,
    dict(
        up="GP16",
        down="GP17",
        left="GP18",
        right="GP19",
        a="GP20",
        b="GP21",
        start="GP22",
        select="GP15",
    ),
    _PICO_BYTES,
    settings=EXAMPLE_SETTINGS,
)
_FOUR_KEYS: dict[str, str | int] = {"b": 0, "a": 1, "start": 2, "select": 3}
_SWITCHES = _pad("SW_", a="SW_A", b="SW_B", start="SW_X", select="SW_Y")
_UGAME = _pad("BUTTON_", a="BUTTON_O", b="BUTTON_X", start="BUTTON_Z")

SPECS = {
    "pybadge": Spec(
        "pybadge",
        "samd51",
        _SAMD_MODULES,
        _pins(_ADAFRUIT_PINS),
        (160, 128),
        {**_FOUR_KEYS, "right": 4, "down": 5, "up": 6, "left": 7},
        _PYBADGE_BYTES,
        nvm_size=8192,
        no_pwm=frozenset({"SPEAKER"}),
    ),
    "pygamer": Spec(
        "pygamer",
        "samd51",
        _SAMD_MODULES,
        _pins(f"{_ADAFRUIT_PINS} JOYSTICK_X JOYSTICK_Y"),
        (160, 128),
        {**_FOUR_KEYS, **dict.fromkeys(WAYS, STICK)},
        _PYBADGE_BYTES,
        stick=("JOYSTICK_X", "JOYSTICK_Y"),
        nvm_size=8192,
        no_pwm=frozenset({"SPEAKER"}),
    ),
    "seeeduino_wio_terminal": Spec(
        "seeeduino_wio_terminal",
        "samd51",
        _SAMD_MODULES,
        _pins(
            "SWITCH_UP SWITCH_DOWN SWITCH_LEFT SWITCH_RIGHT SWITCH_PRESS "
            "BUTTON_1 BUTTON_2 BUTTON_3 BUZZER LED LIGHT"
        ),
        (320, 240),
        _pad("SWITCH_", a="BUTTON_1", b="BUTTON_2", select="BUTTON_3", start="SWITCH_PRESS"),
        _WIO_BYTES,
        nvm_size=8192,
        dims=False,
    ),
    "pimoroni_picosystem": Spec(
        "pimoroni_picosystem",
        "rp2040",
        _RP2_MODULES,
        _pins(
            "AUDIO=11 LED_G=13 LED_R=14 LED_B=15 SW_Y=16 SW_X=17 SW_A=18 SW_B=19 "
            "SW_DOWN=20 SW_RIGHT=21 SW_LEFT=22 SW_UP=23 BAT_SENSE=26"
        ),
        (240, 240),
        _SWITCHES,
        _RP2040_BYTES,
    ),
    "pajenicko_picopad": Spec(
        "pajenicko_picopad",
        "rp2040",
        _RP2_MODULES,
        _pins(
            "SW_RIGHT=2 SW_LEFT=3 SW_UP=4 SW_DOWN=5 SW_B=6 SW_A=7 SW_Y=8 SW_X=9 AUDIO=15 GP22=22"
        ),
        (320, 240),
        _SWITCHES,
        _PICOPAD_BYTES,
    ),
    "hack_club_sprig": Spec(
        "hack_club_sprig",
        "rp2040",
        _RP2_MODULES,
        _pins(
            "BLUE_LED=4 BUTTON_W=5 BUTTON_A=6 BUTTON_S=7 BUTTON_D=8 AUDIO_DIN=9 AUDIO_BCLK=10 "
            "AUDIO_LRCLK=11 BUTTON_I=12 BUTTON_J=13 BUTTON_K=14 BUTTON_L=15 WHITE_LED=28"
        ),
        (160, 128),
        {
            **dict(up="BUTTON_W", down="BUTTON_S", left="BUTTON_A", right="BUTTON_D"),
            **dict(a="BUTTON_L", b="BUTTON_K", start="BUTTON_I", select="BUTTON_J"),
        },
        _RP2040_BYTES,
    ),
    "ugame22": Spec(
        "ugame22",
        "rp2040",
        _RP2_MODULES,
        _pins(
            "BUTTON_Z=0 BUTTON_X=6 BUTTON_DOWN=7 BUTTON_O=8 BUTTON_RIGHT=9 BUTTON_UP=10 "
            "BUTTON_LEFT=11 GAIN=22 I2S_DIN=23 I2S_BCLK=24 I2S_LRCLK=25"
        ),
        (320, 240),
        _UGAME,
        _RP2040_BYTES,
        backlight=False,
    ),
    "deshipu_ugame_s3": Spec(
        "deshipu_ugame_s3",
        "ESP32S3",
        frozenset(_COMMON.split()),
        _pins(
            "BUTTON_UP BUTTON_DOWN BUTTON_LEFT BUTTON_RIGHT BUTTON_O BUTTON_X BUTTON_Z "
            "AUDIO_BCLK AUDIO_LRCLK AUDIO_DATA AUDIO_GAIN BATTERY LIGHT"
        ),
        (320, 240),
        _UGAME,
        _PSRAM_BYTES,
        nvm_size=8192,
        circuitpython=(10, 2),
    ),
    "tinycircuits_thumby_color": Spec(
        "tinycircuits_thumby_color",
        "rp2350a",
        _RP2_MODULES,
        _pins(
            "BUTTON_LEFT=0 BUTTON_UP=1 BUTTON_RIGHT=2 BUTTON_DOWN=3 BUTTON_BUMPER_LEFT=6 LED_G=10 "
            "LED_R=11 LED_B=12 SPEAKER_ENABLE=20 BUTTON_A=21 BUTTON_BUMPER_RIGHT=22 SPEAKER=23 "
            "BUTTON_B=25 BUTTON_MENU=26 VOLTAGE_MONITOR=29"
        ),
        (128, 128),
        _pad(
            "BUTTON_", a="BUTTON_A", b="BUTTON_B", start="BUTTON_MENU", select="BUTTON_BUMPER_LEFT"
        ),
        _RP2350_BYTES,
        no_pwm=frozenset({"SPEAKER"}),
        circuitpython=(10, 2),
    ),
    "m5stack_cardputer": Spec(
        "m5stack_cardputer",
        "ESP32S3",
        frozenset(f"{_COMMON} cardputer_keyboard".split()),
        _pins("NEOPIXEL I2S_BIT_CLOCK I2S_WORD_SELECT I2S_DATA BAT_ADC BUTTON"),
        (240, 135),
        dict(up=12, down=5, left=33, right=34, a=36, b=3, start=13, select=17),
        _CARDPUTER_BYTES,
        nvm_size=8192,
        circuitpython=(9, 2),
    ),
    "adafruit_fruit_jam": Spec(
        "adafruit_fruit_jam",
        "rp2350b",
        _RP2_MODULES,
        _pins("BUTTON1=0 BUTTON2=4 BUTTON3=5 LED=29 NEOPIXEL=32"),
        (640, 480),  # or 720x400, on a monitor that prefers it
        {**dict.fromkeys((*WAYS, "start", "select"), KEYBOARD), "a": "BUTTON3", "b": "BUTTON2"},
        _PSRAM_BYTES,
        names_display=False,
        backlight=False,
        circuitpython=(10, 0),
    ),
    "pi_tft_bonnet": Spec(
        "RASPBERRY_PI_4B",
        "Linux",
        frozenset(_BLINKA_MODULES.split()),
        _pins("SCK MOSI CE0 CE1 " + " ".join(f"D{n}" for n in range(28))),
        None,
        dict(up="D17", down="D22", left="D27", right="D23", a="D5", b="D6", start="D4"),
        free_bytes=0,
        nvm_size=0,
        busy=frozenset({"CE0", "CE1"}),
    ),
    "raspberry_pi_pico": _PICO,
}
LEAST_FREE_BYTES = min(spec.free_bytes for spec in SPECS.values() if spec.free_bytes)
DEFAULT_BOARD = "pybadge"
HOME_MADE = "raspberry_pi_pico"
SPRIG = "hack_club_sprig"  # settings.toml can describe this one too


ALIASES = {
    "pybadge_lc": "pybadge",
    "edgebadge": "pybadge",
    **{f"raspberry_pi_{model}": HOME_MADE for model in ("pico_w", "pico2", "pico2_w")},
}
