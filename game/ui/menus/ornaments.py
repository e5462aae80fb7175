"""Pictures for the tops of the larger menus."""

from adafruit_displayio_layout.layouts.linear_layout import LinearLayout
from adafruit_displayio_layout.widgets.widget import Widget
from displayio import Group, TileGrid

from game.portable import TYPE_CHECKING
from game.ui.gfx.colours import PLAIN

if TYPE_CHECKING:
    from game.ui.gfx.art import Art


def picture_of(art: "Art", height: int, *layers: "Group | TileGrid") -> Widget:
    """For the top of a `WidgetPage`."""
    picture = Widget(width=art.layout.width, height=height)
    for layer in layers:
        picture.append(layer)
    return picture


def hand_of(art: "Art", pictures: bytes) -> Widget:
    """They are painted on the first of the art's bitmaps."""
    size = art.layout
    left = (size.width - len(pictures) * size.card_w) // 2
    row = LinearLayout(left, 0, LinearLayout.HORIZONTAL_ORIENTATION)
    for bitmap, number in zip(art.bitmaps, pictures):
        art.paint_card(bitmap, number)
        row.add_content(TileGrid(bitmap, pixel_shader=art.palettes[PLAIN]))
    return picture_of(art, size.card_h, row)
