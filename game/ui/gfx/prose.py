"""A screen of plain text, for when the menus cannot be trusted."""

from displayio import Group, Palette

from game.portable import TYPE_CHECKING
from game.ui.gfx.art import tiles
from game.ui.gfx.grids import SPACE, wrapped

if TYPE_CHECKING:
    from game.ui.gfx.art import Art


def show_prose(art: "Art", text: str) -> None:
    size = art.layout
    art.fetch_menu_font()
    across, down = size.width // size.text_w - 1, size.height // size.text_h
    palette = Palette(2)
    palette[0], palette[1] = 0x000000, 0xFFFFFF
    margin = size.text_w // 2
    grid = tiles(art.menu_font, palette, across, down, size.text_w, size.text_h, margin, 2)
    lines = [line for part in text.encode().split(b"\n") for line in wrapped(part, across)]
    if len(lines) > down:
        lines[down - 3 : -3] = []  # the last lines say what to do
    for row in range(down):
        line = lines[row] if row < len(lines) else b""
        for i in range(across):
            grid[row * across + i] = min(line[i], 0x7F) if i < len(line) else SPACE
    screen = Group(scale=art.scale)
    screen.append(grid)
    art.display.root_group = screen
    art.display.refresh()
