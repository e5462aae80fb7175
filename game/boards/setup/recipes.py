"""Modules that have a screen and buttons together, so that one setting can describe them."""

_WAVESHARE = {
    "PATIENCE_DISPLAY": "ST7789",
    "PATIENCE_DISPLAY_PINS": "SCK=GP10,MOSI=GP11,CS=GP9,DC=GP8,RESET=GP12,BACKLIGHT=GP13",
    "PATIENCE_ROTATION": "270",
}
_PAD = "UP=GP2,DOWN=GP18,LEFT=GP16,RIGHT=GP20,A=GP15,B=GP17,"

# By name: its settings, and what it calls A, B, Start and Select.
RECIPES = {
    "PICO-LCD-1.3": (
        dict(
            _WAVESHARE,
            PATIENCE_SIZE="240X240",
            PATIENCE_OFFSET="0,80",
            PATIENCE_BUTTONS=_PAD + "START=GP19,SELECT=GP21",
        ),
        ("A", "B", "X", "Y"),
    ),
    "PICO-LCD-1.14": (
        dict(
            _WAVESHARE,
            PATIENCE_SIZE="240X135",
            PATIENCE_OFFSET="53,40",
            PATIENCE_BUTTONS=_PAD + "START=GP3",
        ),
        ("A", "B", "PUSH", ""),
    ),
}
