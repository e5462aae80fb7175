"""The pictures and palettes. Pictures stay in flash until they are painted: see docs/art.md."""

from array import array

from bitmaptools import blit, readinto
from displayio import Bitmap, Group, Palette, TileGrid

from game.portable import TYPE_CHECKING, const
from game.progress.options import CARD_BACKS, FELT, FOUR_COLOURS
from game.ui.gfx import atlas
from game.ui.gfx.colours import CHOSEN, CLEAR, OVERLAY, PANEL, PLAIN

if TYPE_CHECKING:
    from typing import Any


FACES = "A23456789TJQK"  # the ranks, in the order of their pictures
CARD_BITS = const(4)
MENU_CARDS = const(5)  # how many a menu may borrow
_INKS = const(4)
_BACKDROP = const(8)  # pixels each way,
_BACKDROP_SCALE = const(120)  # scaled to cover any screen; boards overflow above 127


class Layout:
    """A screen size's measurements, with those of one deck. `tools/art/sizes.py` explains them."""

    def __init__(self, recipe: "array[int]", width: int, height: int) -> None:
        """It fills a screen of that many of the art's pixels, whatever the art was drawn for."""
        self.art_width, art_height, bar_y, self.small_w, self.small_h = recipe[2:7]
        self.width, self.height = width, height
        self.bar_y = bar_y + height - art_height
        self.text_w, self.text_h, self.logo_w, self.logo_h, self.mark_w, self.mark_h = recipe[7:13]
        self.stamp, self.gap, self.row_h, self.line_h = recipe[13:17]
        self.card_w, self.card_h, self.pitch, self.short_h = recipe[17:21]


class Art:
    """It owns every large bitmap that play needs, and lends them to one screen after another."""

    def __init__(self, display: "Any", file: "Any", scale: int, cards: bool = True) -> None:
        """Without `cards`, it can show only text."""
        self.display, self.file = display, file
        self.scale = scale  # how many of the screen's pixels make one of the art's, each way
        self.recipe = array("H", range(atlas.RECIPE_WORDS))
        self.deck = 0  # the number of the first picture of the deck in use
        self.ranks, self.one_suit = b"", False  # of the last table's game: each rank's picture
        size = Layout(self.find(atlas.LAYOUT), display.width // scale, display.height // scale)
        self.layout = size
        self.strips = self.read_sheet(atlas.STRIPS) if cards else None
        self.small_font = self.read_sheet(atlas.SMALL_FONT)
        self.menu_font: "Bitmap" = None  # until it is fetched; `memory.py` may take it away again
        self.marks = self.read_sheet(atlas.MARKS)
        self.stamp = Bitmap(size.stamp, size.line_h, 1 << CARD_BITS)
        # What the table's cards are painted on. The next table uses them again.
        self.bitmaps = [
            Bitmap(size.card_w, size.card_h, 1 << CARD_BITS) for _ in range(MENU_CARDS * cards)
        ]
        self.palettes = [Palette(1 << CARD_BITS if i < PANEL else _INKS) for i in range(CHOSEN + 1)]
        for shade in range(PANEL):
            self.palettes[shade].make_transparent(CLEAR)
        self.palettes[OVERLAY].make_transparent(0)
        self.back = 0  # the style of the cards' backs

    def fetch_menu_font(self) -> None:
        if self.menu_font is None:
            self.menu_font = self.read_sheet(atlas.MENU_FONT)

    def give_up_bitmaps(self) -> None:
        """Keep only the menus'. They are each small enough for the next table to make again."""
        del self.bitmaps[MENU_CARDS:]

    def recolour(self, options: bytearray) -> None:
        self.back = options[CARD_BACKS]
        for theme in (
            atlas.FELT_COLOURS + options[FELT],
            atlas.BACK_COLOURS + self.back,
            atlas.DECK_COLOURS + options[FOUR_COLOURS],
        ):
            for _ in range(self.find(theme)[2]):
                slot, red, green, blue = self.file.read(4)
                self.palettes[slot >> 4][slot & 15] = red << 16 | green << 8 | blue

    def find(self, picture: int) -> "array[int]":
        """Read a picture's recipe, and leave the file at the pixels that it starts from."""
        file, recipe = self.file, self.recipe
        file.seek(2 + 2 * picture)
        file.readinto(recipe)
        file.seek(2 * recipe[0])
        file.readinto(recipe)
        if recipe[1]:
            file.seek(recipe[1] * atlas.ALIGNMENT)
        return recipe

    def read_sheet(self, picture: int) -> Bitmap:
        """Load a font, a sheet of tiles or a band of the logo."""
        recipe = self.find(picture)
        bitmap = Bitmap(recipe[2], recipe[3], 1 << recipe[4])
        readinto(bitmap, self.file, recipe[4])
        return bitmap

    def paint_card(self, card: Bitmap, picture: int, y: int = 0) -> None:
        """Paint a picture of the deck in use: any base, and then its stamps, `y` pixels lower."""
        recipe = self.find(self.deck + picture)
        if recipe[1]:
            readinto(card, self.file, CARD_BITS)
        loaded = 0
        for at in range(2, recipe[0], 2):
            if recipe[at] != loaded:
                loaded = recipe[at]
                self.file.seek(loaded * atlas.ALIGNMENT)
                readinto(self.stamp, self.file, CARD_BITS)
            place = recipe[at + 1]
            blit(card, self.stamp, place & 0xFF, y + (place >> 8), skip_source_index=CLEAR)

    def bare_felt(self) -> Group:
        """A screen to build on."""
        screen = Group(scale=self.scale)
        felt = Group(scale=_BACKDROP_SCALE // self.scale)
        felt.append(TileGrid(Bitmap(_BACKDROP, _BACKDROP, 2), pixel_shader=self.palettes[PLAIN]))
        screen.append(felt)
        return screen

    def small_line(self, length: int, x: int, y: int) -> TileGrid:
        size = self.layout
        return tiles(
            self.small_font, self.palettes[PANEL], length, 1, size.small_w, size.small_h, x, y
        )


def tiles(
    sheet: Bitmap,
    palette: Palette,
    across: int,
    down: int,
    tile_width: int,
    tile_height: int,
    x: int,
    y: int,
) -> TileGrid:
    return TileGrid(
        sheet,
        pixel_shader=palette,
        width=across,
        height=down,
        tile_width=tile_width,
        tile_height=tile_height,
        x=x,
        y=y,
    )
