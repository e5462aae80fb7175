"""Contact sheets, for looking at the art without running the game."""

from PIL import Image

from game.ui.gfx import atlas
from game.ui.gfx.colours import BLACK, FELT, PLAIN

from .palettes import colours, panel_colours
from .picture import Picture
from .recipes import Pictures, Recipe, Sheet
from .sizes import DECKS

GAP = 4
_ACROSS = 24


def coloured(picture: Picture, palette: list[int]) -> Image.Image:
    """The picture as an RGB565 panel shows it."""
    image = picture.inked(BLACK).image
    image.putpalette(b"".join((colour & 0xF8FCF8).to_bytes(3, "big") for colour in palette))
    return image.convert("RGB")


def contact_sheet(size: str, pictures: Pictures) -> Image.Image:
    """Every picture of one size: its three decks, and then its sheets."""
    table, panel = colours(0, 0, 0, PLAIN), list(panel_colours(0))
    parts = []
    for number, deck in enumerate(DECKS[size]):
        felt = Picture.blank(deck.card_w, deck.card_h, FELT)
        own = [pictures[number * atlas.DECK + picture] for picture in range(atlas.DECK)]
        flat = [picture.flat(felt) for picture in own if isinstance(picture, Recipe)]
        parts.append(coloured(Picture.sheet(flat, _ACROSS), table))
    for _, sheet in sorted(pictures.items()):
        if isinstance(sheet, Sheet):
            parts.append(coloured(sheet.picture, table if sheet.bits > 2 else panel))
    extent = max(part.width for part in parts), sum(part.height + GAP for part in parts)
    image, y = coloured(Picture.blank(*extent), table), 0
    for part in parts:
        image.paste(part, (0, y))
        y += part.height + GAP
    return image
