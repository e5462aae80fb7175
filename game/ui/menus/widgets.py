"""The page of the larger menus. Adafruit's layouts stack its picture, its heading and its rows.

The heading is a Label. The rows stay tile grids, since a Label takes 150 bytes a letter.
"""

from adafruit_display_text.label import Label
from adafruit_displayio_layout.layouts.linear_layout import LinearLayout
from adafruit_displayio_layout.widgets.widget import Widget

from game.portable import TYPE_CHECKING, const
from game.ui.gfx.colours import ACCENT_INK, PANEL
from game.ui.menus.page import Page

if TYPE_CHECKING:
    from typing import Any

    from game.ui.gfx.art import Art

_GAP = const(2)  # pixels


class MenuFont:
    """The menu font in the shape that Label expects. It serves as its own glyph."""

    dx = dy = shift_y = descent = tile_index = 0

    def __init__(self, art: "Art") -> None:
        self.bitmap = art.menu_font
        self.width = self.shift_x = art.layout.text_w
        self.height = self.ascent = art.layout.text_h

    def get_bounding_box(self) -> "tuple[int, int]":
        return self.width, self.height

    def get_glyph(self, code: int) -> "MenuFont":
        self.tile_index = code
        return self


class WidgetPage(Page):
    def place_rows(self, x: int, headed: bool, picture: "Any") -> None:
        size = self.art.layout
        stack = LinearLayout(0, 0, padding=_GAP)
        if picture is not None:
            stack.add_content(picture)
        middle = size.width // 2, 0
        self.heading = Label(MenuFont(self.art), anchor_point=(0.5, 0), anchored_position=middle)
        if headed:
            banner = Widget(width=size.width, height=size.text_h)
            banner.append(self.heading)
            stack.add_content(banner)
        # A layout takes a tile grid's height in tiles, hence the padding.
        rows = LinearLayout(x, 0, padding=size.text_h - 1)
        for row in self.rows:
            rows.add_content(row)
        body = Widget(width=size.width, height=len(self.rows) * size.text_h)
        body.append(rows)
        stack.add_content(body)
        stack.y = max(0, size.bar_y - body.y - body.height) // 2
        self.group.append(stack)

    def show(
        self, heading: bytes, lines: "list[bytes]", chosen: int, note: bytes, prompts: bytes
    ) -> None:
        if self.heading.text.encode() != heading:
            self.heading.color = self.art.palettes[PANEL][ACCENT_INK]
            self.heading.text = heading.decode()
        super().show(heading, lines, chosen, note, prompts)
