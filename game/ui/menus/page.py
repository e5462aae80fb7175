"""A page of rows and a footer, made of tile grids alone, so that it can always be loaded."""

from displayio import Palette

from game.portable import TYPE_CHECKING, const
from game.ui.gfx.art import tiles
from game.ui.gfx.colours import CHOSEN, PANEL
from game.ui.gfx.grids import dismantle, write_text

if TYPE_CHECKING:
    from typing import Any

    from displayio import TileGrid

    from game.ui.context import Context

DIM = b"~"  # begins a line that is to be dimmed
_DIM_INK = const(0x707870)
_WIDEST = const(30)  # cells
_MOST_ROWS = const(10)


class Page:
    group: "Any" = None

    def __init__(self, context: "Context") -> None:
        self.art = art = context.art
        self.sound = context.sound
        self.names = context.names  # of A, B, Start and Select
        self.cells = min(art.layout.width // art.layout.text_w, _WIDEST) - 2  # that a row can fill
        self.most_rows = min(art.layout.bar_y // art.layout.text_h - 1, _MOST_ROWS)  # and a heading
        self.dimmed = Palette(2), Palette(2)  # for a row, and for the chosen one
        for chosen in (0, 1):
            self.dimmed[chosen][chosen] = art.palettes[PANEL][0]
            self.dimmed[chosen][1 - chosen] = _DIM_INK
        self.rows: "list[TileGrid]" = []
        self.written: "list[bytes | None]" = []

    def arrange(self, count: int, headed: bool, picture: "Any" = None) -> None:
        """Start afresh with this many rows. Only a `WidgetPage` has a heading or a picture."""
        art, size = self.art, self.art.layout
        across = self.cells + 2
        self.rows = [
            tiles(art.menu_font, art.palettes[PANEL], across, 1, size.text_w, size.text_h, 0, 0)
            for _ in range(count)
        ]
        self.written = [None] * count
        self.group = art.bare_felt()
        self.place_rows((size.width - across * size.text_w) // 2, headed, picture)
        for y in (size.bar_y, size.bar_y + size.small_h):
            self.group.append(art.small_line(size.width // size.small_w, 0, y))

    def place_rows(self, x: int, headed: bool, picture: "Any") -> None:
        size = self.art.layout
        y = (size.bar_y - len(self.rows) * size.text_h) // 2
        for row in self.rows:
            row.x, row.y = x, y
            self.group.append(row)
            y += size.text_h

    def close(self) -> None:
        dismantle(self.group)
        self.rows.clear()

    def show(
        self, heading: bytes, lines: "list[bytes]", chosen: int, note: bytes, prompts: bytes
    ) -> None:
        """What follows a bar in a line is its value, which goes on the right.

        A sign after a second bar goes in the margin.
        """
        for index, row in enumerate(self.rows):
            line = lines[index] if index < len(lines) else b""
            dim = line.startswith(DIM)
            if line != self.written[index]:
                self.written[index] = line
                label, value, sign = (line[dim:] + b"||").split(b"|")[:3]
                room = self.cells - len(value)
                write_text(row, label[:room] + b" " * (room - len(label)) + value + sign, 1)
            palette = self.art.palettes[CHOSEN if index == chosen else PANEL]
            if dim:
                palette = self.dimmed[index == chosen]
            if row.pixel_shader is not palette:
                row.pixel_shader = palette
        for footer, text in ((self.group[-2], note), (self.group[-1], prompts)):
            write_text(footer, text, max(1, footer.width - len(text) + 1) // 2)
