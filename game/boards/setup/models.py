"""The handhelds that the game knows by their board id. `Description` explains each field.

Each entry is a function, so that start-up makes only the description that it needs. The installer
gives a listed board only its own.
"""

from game.boards.hardware import ESP32, LINUX, RP2, SAMD51
from game.boards.setup.description import CARDPUTER, STDIN, Description

_SWITCHES = "SW_UP SW_DOWN SW_LEFT SW_RIGHT SW_A SW_B SW_X SW_Y"
_UGAME = "BUTTON_UP BUTTON_DOWN BUTTON_LEFT BUTTON_RIGHT BUTTON_O BUTTON_X BUTTON_Z"

MODELS = {
    # Adafruit PyBadge, PyBadge LC and EdgeBadge.
    "pybadge": lambda: Description(
        chip=SAMD51,
        shift_register="BUTTON_CLOCK BUTTON_OUT BUTTON_LATCH b a start select right down up left",
        speaker="dac SPEAKER",
        amplifier="SPEAKER_ENABLE",
        leds="NEOPIXEL",
        pixels=5,
        battery="A6",
    ),
    "pygamer": lambda: Description(
        chip=SAMD51,
        shift_register="BUTTON_CLOCK BUTTON_OUT BUTTON_LATCH b a start select",
        stick="JOYSTICK_X JOYSTICK_Y",
        speaker="dac SPEAKER",
        amplifier="SPEAKER_ENABLE",
        leds="NEOPIXEL",
        pixels=5,
        battery="A6",
    ),
    # Its top buttons are numbered from the right, and the stick also presses.
    "seeeduino_wio_terminal": lambda: Description(
        chip=SAMD51,
        dims=False,
        buttons="SWITCH_UP SWITCH_DOWN SWITCH_LEFT SWITCH_RIGHT "
        "BUTTON_1 BUTTON_2 SWITCH_PRESS BUTTON_3",
        printed=("1", "2", "PUSH", "3"),
        speaker="pwm BUZZER",
        leds="LED",
    ),
    "pimoroni_picosystem": lambda: Description(
        chip=RP2,
        buttons=_SWITCHES,
        printed=("A", "B", "X", "Y"),
        speaker="pwm AUDIO",
        leds="LED_R LED_G LED_B",
        battery="BAT_SENSE",
        divider=3,
    ),
    # Its battery pin is also the Wi-Fi clock, so it is left alone.
    "pajenicko_picopad": lambda: Description(
        chip=RP2,
        buttons=_SWITCHES,
        printed=("A", "B", "X", "Y"),
        speaker="pwm AUDIO",
        leds="GP22",  # `board.LED` is defined twice
    ),
    # W, A, S and D are under the left thumb; I, J, K and L are under the right.
    "hack_club_sprig": lambda: Description(
        chip=RP2,
        buttons="BUTTON_W BUTTON_S BUTTON_A BUTTON_D BUTTON_L BUTTON_K BUTTON_I BUTTON_J",
        printed=("L", "K", "I", "J"),
        speaker="i2s AUDIO_BCLK AUDIO_LRCLK AUDIO_DIN",
        leds="WHITE_LED BLUE_LED",
    ),
    "ugame22": lambda: Description(
        chip=RP2,
        buttons=_UGAME,
        printed=("O", "X", "Z", ""),
        speaker="i2s I2S_BCLK I2S_LRCLK I2S_DIN",
    ),
    "deshipu_ugame_s3": lambda: Description(
        chip=ESP32,
        buttons=_UGAME,
        printed=("O", "X", "Z", ""),
        speaker="i2s AUDIO_BCLK AUDIO_LRCLK AUDIO_DATA",
    ),
    "tinycircuits_thumby_color": lambda: Description(
        chip=RP2,
        buttons="BUTTON_UP BUTTON_DOWN BUTTON_LEFT BUTTON_RIGHT "
        "BUTTON_A BUTTON_B BUTTON_MENU BUTTON_BUMPER_LEFT",
        printed=("A", "B", "MENU", "LB"),
        speaker="pio SPEAKER",  # its PWM channel is the backlight's too
        amplifier="SPEAKER_ENABLE",
        leds="LED_R LED_G LED_B",
        lit=False,
        battery="VOLTAGE_MONITOR",
    ),
    "m5stack_cardputer": lambda: Description(
        chip=ESP32,
        keyboard=CARDPUTER,
        printed=("A", "B", "ENTER", "U"),
        speaker="i2s I2S_BIT_CLOCK I2S_WORD_SELECT I2S_DATA",
        leds="NEOPIXEL",
        pixels=1,
        battery="BAT_ADC",
    ),
    # A monitor and a USB keyboard. Its sound chip needs a driver of its own, so it is silent.
    "adafruit_fruit_jam": lambda: Description(
        chip=RP2,
        dims=False,
        buttons="- - - - BUTTON3 BUTTON2",  # the other one selects the bootloader
        keyboard=STDIN,
        printed=("A", "B", "ENTER", "U"),
        leds="NEOPIXEL",
        pixels=5,
    ),
    # A Raspberry Pi with Adafruit's 1.3" Color TFT Bonnet, under Blinka. The kernel drives
    # the panel's chip select, CE0, and lets nobody else have it.
    "pi_tft_bonnet": lambda: Description(
        chip=LINUX,
        panel={
            "driver": "ST7789",
            "size": (240, 240),
            "rotation": 180,
            "offset": (0, 80),
            "pins": "SCK MOSI - D25 D24 D26",
        },
        buttons="D17 D22 D27 D23 D5 D6 D4",
        printed=("5", "6", "PUSH", ""),
    ),
}
