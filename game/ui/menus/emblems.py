"""Pictures that several menus share: the logo, the medals and the ladder."""

from bitmaptools import fill_region
from displayio import Bitmap, Group, Palette, TileGrid

from game.portable import TYPE_CHECKING, const
from game.progress.statistics import BRONZE, GOLD, TOP_RUNG
from game.ui.gfx import atlas, colours
from game.ui.gfx.art import CARD_BITS, tiles
from game.ui.gfx.colours import METALS, OVERLAY, PLAIN, SHADES
from game.ui.gfx.grids import reveal, write_text

if TYPE_CHECKING:
    from collections.abc import Sequence

    from game.ui.gfx.art import Art

_METALS = (0x78380C, 0xC87430, 0xF0B070, 0x68748C, 0xB8C4D4, 0xFFFFFF, 0xB07000, 0xFFC820, 0xFFF4A0)
_COUNT_CELLS = const(4)
_FINE_TEXT = const(10)  # art whose text is this high has its small pictures at their true size

LADDER_WIDTH = const(13)
LADDER_HEIGHT = const(52)
_RUNG_PITCH = const(5)
_CLIMBER_HEIGHT = const(7)


def scale_of(art: "Art") -> int:
    """For the pictures that are painted on the board, and so must be small."""
    return 1 if art.layout.text_h <= _FINE_TEXT else 2


def banded(art: "Art", first: int, bands: int, palette: Palette) -> "tuple[Group, int, int]":
    """With its width and height. It comes in bands, since a well-used heap has only small gaps."""
    group, y = Group(), 0
    for band in range(bands):
        bitmap = art.read_sheet(first + band)
        group.append(TileGrid(bitmap, pixel_shader=palette, y=y))
        y += bitmap.height
    return group, bitmap.width, y


def logo_of(art: "Art") -> Group:
    logo, width, _ = banded(art, atlas.LOGO, atlas.LOGO_BANDS, art.palettes[PLAIN])
    logo.x = (art.layout.width - width) // 2
    return logo


def medal_palette(art: "Art", first: int = BRONZE) -> Palette:
    """The large medal is drawn in the first metal."""
    palette, plain = Palette(1 << CARD_BITS), art.palettes[PLAIN]
    palette.make_transparent(0)
    palette[colours.MEDAL_OUTLINE], palette[colours.SOCKET] = 0x101010, plain[colours.FELT_LINE]
    palette[colours.RIBBON], palette[colours.RIBBON_STRIPE] = 0xD03820, 0xFFFCF0
    for shade, colour in enumerate(_METALS[(first - BRONZE) * SHADES :]):
        palette[METALS + shade] = colour
    return palette


class SmallMedals:
    """A tile's number is 0 for no medal, and then bronze, silver and gold."""

    def __init__(self, art: "Art") -> None:
        self.sheet, self.palette = art.read_sheet(atlas.SMALL_MEDALS), medal_palette(art)
        self.width, self.height = self.sheet.width // atlas.MEDAL_TILES, self.sheet.height

    def grid(self, across: int, down: int, x: int, y: int) -> TileGrid:
        return tiles(self.sheet, self.palette, across, down, self.width, self.height, x, y)


class Tally:
    """A line of the three medals, each with its count."""

    def __init__(self, art: "Art", medals: SmallMedals) -> None:
        size, self.group = art.layout, Group()
        pitch = medals.width + _COUNT_CELLS * size.text_w
        for place in range(GOLD - BRONZE + 1):
            x = (size.width - 3 * pitch) // 2 + size.text_w + place * pitch
            self.group.append(medals.grid(1, 1, x, 0))
            self.group[-1][0] = GOLD - BRONZE + 1 - place
            x, y = x + medals.width, medals.height - size.text_h
            ink = art.palettes[OVERLAY]
            self.group.append(
                tiles(art.menu_font, ink, _COUNT_CELLS, 1, size.text_w, size.text_h, x, y)
            )

    def show(self, figures: "Sequence[int]") -> None:
        for place in range(GOLD - BRONZE + 1):
            count = min(figures[GOLD - place], 10**_COUNT_CELLS - 1)
            write_text(self.group[2 * place + 1], b"%d" % count)
        reveal(self.group, any(figures[BRONZE : GOLD + 1]))


class Ladder:
    """It is gold as far up as a little card has climbed."""

    def __init__(self, art: "Art", rung: int, x: int) -> None:
        self.bitmap = Bitmap(LADDER_WIDTH, LADDER_HEIGHT, 1 << CARD_BITS)
        self.group = Group(scale=scale_of(art), x=x)
        self.group.append(TileGrid(self.bitmap, pixel_shader=art.palettes[PLAIN]))
        self.show(rung)

    def show(self, rung: int) -> None:
        bitmap, right = self.bitmap, LADDER_WIDTH - 2
        bitmap.fill(colours.FELT)
        for top, colour in ((TOP_RUNG, colours.FELT_LINE), (min(rung, TOP_RUNG), colours.GOLD)):
            for step in range(top + 1):
                y = LADDER_HEIGHT - 4 - step * _RUNG_PITCH
                fill_region(bitmap, 0, y, LADDER_WIDTH, y + 2, colour)
            for x in (0, right):
                fill_region(bitmap, x, y - 3, x + 2, LADDER_HEIGHT, colour)
        top = y - _CLIMBER_HEIGHT
        fill_region(bitmap, 3, top - 1, right - 1, y, colours.BLACK)
        fill_region(bitmap, 4, top, right - 2, y, colours.PAPER)
        fill_region(bitmap, 5, top + 2, right - 3, y - 2, colours.RED)
