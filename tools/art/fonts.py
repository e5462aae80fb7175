"""The bar's font and the menu font."""

from game import signs

from .kit import Kit
from .picture import INK, Picture
from .recipes import Sheet
from .source import Source

_ACROSS, _CODES = 16, 128
_NOT_IN_BAR = "{|}~"
BACKGROUND, PLAIN, ACCENT, WARNING = range(4)

# The name of each code's drawing, and its ink in the bar.
GLYPHS = {
    signs.SIGN_UP: ("up", ACCENT),
    signs.SIGN_DOWN: ("down", ACCENT),
    signs.SIGN_LEFT: ("left", ACCENT),
    signs.SIGN_RIGHT: ("right", ACCENT),
    signs.SIGN_REDEAL: ("redeal", PLAIN),
    signs.SIGN_CROSS: ("cross", PLAIN),
    signs.SIGN_TICK: ("tick", ACCENT),
    signs.SIGN_STAR: ("star", ACCENT),
    signs.SIGN_SUIT: ("clubs", PLAIN),
    signs.SIGN_SUIT + 1: ("spades", PLAIN),
    signs.SIGN_SUIT + 2: ("hearts", WARNING),
    signs.SIGN_SUIT + 3: ("diamonds", WARNING),
    signs.SIGN_MEDAL: ("bronze", WARNING),
    signs.SIGN_MEDAL + 1: ("silver", PLAIN),
    signs.SIGN_MEDAL + 2: ("gold", ACCENT),
    signs.SIGN_STREAK: ("streak", ACCENT),
    **{signs.SIGN_BATTERY + n: (f"battery{n}", PLAIN if n else WARNING) for n in range(4)},
    **{signs.BUTTON_DIGITS + n: (str(n), ACCENT) for n in range(10)},
    **{code: (chr(code), ACCENT if chr(code).isupper() else PLAIN) for code in range(33, 127)},
}


def bar_font(kit: Kit) -> Sheet:
    glyphs = {
        code: (name.upper() if len(name) == 1 else name, ink)
        for code, (name, ink) in GLYPHS.items()
        if chr(code) not in _NOT_IN_BAR
    }
    return Sheet(_sheet(kit.bar_font, glyphs, kit.layout.small_w, kit.layout.small_h), 2)


def menu_font(kit: Kit) -> Sheet:
    glyphs = {code: (name, PLAIN) for code, (name, _) in GLYPHS.items()}
    return Sheet(_sheet(kit.menu_font, glyphs, kit.layout.text_w, kit.layout.text_h), 1)


def _sheet(font: Source, glyphs: dict[int, tuple[str, int]], width: int, height: int) -> Picture:
    cells = [Picture.blank(width, height, BACKGROUND) for _ in range(_CODES)]
    for code, (name, ink) in glyphs.items():
        glyph = font[name]
        top = 0 if glyph.height == height else (height - font["H"].height) // 2
        suit = code - signs.SIGN_SUIT
        if suit in range(4) and glyph.width == width + 1:
            cells[signs.PIP_EDGES + suit].draw(glyph.inked(ink), -width, top)
            glyph = glyph.crop(0, 0, width, glyph.height)
        if any(x >= width or top + y >= height for x, y, _ in glyph.pixels()):
            raise font.fault(name, f"does not fit in {width}x{height - top} pixels")
        if any(colour != INK for _, _, colour in glyph.pixels()):
            raise font.fault(name, "may only use '#' and '.'")
        cells[code].draw(glyph.inked(ink), 0, top)
    return Picture.sheet(cells, _ACROSS)
