"""The page that menus are drawn on: pictures, a heading, rows and a footer.

Adafruit's layouts stack these, and its Labels place the heading and each row's value. The rows'
own words are tile grids, since a Label takes 150 bytes a letter.
"""

from adafruit_display_text.label import Label
from adafruit_displayio_layout.layouts.linear_layout import LinearLayout
from adafruit_displayio_layout.widgets.widget import Widget
from displayio import Palette

from game.portable import TYPE_CHECKING, const
from game.ui.gfx.art import empty, write
from game.ui.gfx.atlas import MENU_FONT
from game.ui.gfx.parts import new_scene, read_sheet, small_line, tiles

if TYPE_CHECKING:
    from typing import Any

    from game.boards.sound.tunes import Sound
    from game.ui.gfx.art import Art

ROWS = const(10)
_WIDEST = const(30)  # cells
_SCROLLING = "\x01\x02"
_GAP = const(2)  # pixels


class Font:
    """The menu font in the shape that Label expects. It serves as its own glyph."""

    dx = dy = shift_y = descent = tile_index = 0

    def __init__(self, art: "Art") -> None:
        self.bitmap = read_sheet(art, MENU_FONT)
        self.width = self.shift_x = art.layout.text_w
        self.height = self.ascent = art.layout.text_h

    def get_bounding_box(self) -> "tuple[int, int]":
        return self.width, self.height

    def get_glyph(self, code: int) -> "Font":
        self.tile_index = code
        return self


class Page:
    group: "Any" = None

    def __init__(self, art: "Art", sound: "Sound", names: "tuple[str, str, str, str]") -> None:
        self.art, self.sound = art, sound
        self.names = names  # of A, B, Start and Select
        self.font = Font(art)
        self.cells = min(art.layout.width // art.layout.text_w, _WIDEST) - 2  # that a row can fill
        self.chosen = Palette(2)

    def arrange(self, rows: int, pictures: "list[Widget]", heading: bool) -> None:
        """Start afresh with this many rows, under the pictures and the heading."""
        art, size = self.art, self.art.layout
        width = (self.cells + 2) * size.text_w
        stack = LinearLayout(0, 0, padding=_GAP)
        self.heading = Label(
            self.font, anchor_point=(0.5, 0), anchored_position=(size.width // 2, 0)
        )
        if heading:
            pictures = pictures + [Widget(width=size.width, height=size.text_h)]
            pictures[-1].append(self.heading)
        for picture in pictures:
            stack.add_content(picture)
        # A layout takes a tile grid's height in tiles, hence the padding.
        self.rows = LinearLayout((size.width - width) // 2, 0, padding=size.text_h - 1)
        for _ in range(rows):
            self.rows.add_content(
                tiles(
                    self.font.bitmap, art.panel, self.cells + 2, 1, size.text_w, size.text_h, 0, 0
                )
            )
        body = Widget(width=size.width, height=rows * size.text_h)
        body.append(self.rows)
        stack.add_content(body)
        stack.y = max(0, size.bar_y - body.y - body.height) // 2
        self.lines = [""] * rows
        self.values: "dict[int, Label]" = {}
        self.group = new_scene(art)
        self.group.append(stack)
        for line in (0, 1):
            y = size.bar_y + line * size.small_h
            self.group.append(small_line(art, size.width // size.small_w, 0, y))

    def close(self) -> None:
        """Take it apart: one stale pointer on the firmware's stack could keep all of it alive."""
        empty(self.group)
        empty(self.rows)
        self.values.clear()

    def show(self, heading: str, lines: "list[str]", chosen: int, note: str, prompts: str) -> None:
        """What follows a tab in a line is its value, which goes on the right."""
        panel = self.art.panel
        if self.chosen[0] != panel[2] or self.chosen[1] != panel[0]:
            self.chosen[0], self.chosen[1] = panel[2], panel[0]
        if self.heading.text != heading:
            self.heading.color = panel[2]
            self.heading.text = heading
        for index in range(len(self.lines)):
            row = self.rows[index]
            line, _, value = (lines[index] if index < len(lines) else "").partition("\t")
            if line != self.lines[index] or not line:
                self.lines[index] = line
                write(row, line.encode(), 1)
            palette = self.chosen if index == chosen else panel
            if row.pixel_shader is not palette:
                row.pixel_shader = palette
            if value and index not in self.values:
                self.values[index] = Label(self.font, anchor_point=(1, 0))
                self.rows.append(self.values[index])
            if index in self.values:
                label = self.values[index]
                if label.color != palette[1]:
                    label.color = palette[1]
                if label.text != value:
                    label.text = value
                    margin = value not in _SCROLLING  # those arrows sit in it
                    label.anchored_position = (self.cells + 2 - margin) * self.font.width, row.y
        for footer, text in ((self.group[-2], note), (self.group[-1], prompts)):
            write(footer, text.encode(), max(1, footer.width - len(text) + 1) // 2)
