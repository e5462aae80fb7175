"""Pictures for the menus: the logo, and a hand of cards."""

from adafruit_displayio_layout.layouts.linear_layout import LinearLayout
from adafruit_displayio_layout.widgets.widget import Widget
from displayio import TileGrid

from game.portable import TYPE_CHECKING
from game.ui.gfx.atlas import LOGO, LOGO_BANDS
from game.ui.gfx.colours import PLAIN

if TYPE_CHECKING:
    from game.ui.gfx.art import Art


def logo_of(art: "Art") -> Widget:
    """It comes in bands, since a well-used heap has only small gaps."""
    size = art.layout
    picture = Widget(width=size.width, height=size.logo_h)
    x, y = (size.width - size.logo_w) // 2, 0
    for band in range(LOGO_BANDS):
        bitmap = art.read_sheet(LOGO + band)
        picture.append(TileGrid(bitmap, pixel_shader=art.palettes[PLAIN], x=x, y=y))
        y += bitmap.height
    return picture


def hand_of(art: "Art", pictures: bytes) -> Widget:
    """They are painted on the first of the art's bitmaps."""
    size = art.layout
    left = (size.width - len(pictures) * size.card_w) // 2
    row = LinearLayout(left, 0, LinearLayout.HORIZONTAL_ORIENTATION)
    for bitmap, number in zip(art.bitmaps, pictures):
        art.paint_card(bitmap, number)
        row.add_content(TileGrid(bitmap, pixel_shader=art.palettes[PLAIN]))
    picture = Widget(width=size.width, height=size.card_h)
    picture.append(row)
    return picture
