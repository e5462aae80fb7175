"""Reading words back from the display objects that a screen shows."""

from collections.abc import Iterator
from typing import Any

import displayio

from game import signs

_SIGNS = {
    **dict(enumerate(signs.SIGNS, signs.SIGN_UP)),
    **{signs.BUTTON_DIGITS + digit: str(digit) for digit in range(10)},
    **{signs.SIGN_BATTERY + level: "" for level in range(4)},
    **{signs.PIP_EDGES + suit: " " for suit in range(4)},
}


def text_of(grid: Any) -> str:
    return "".join(chr(grid[i]) for i in range(grid.width * grid.height))


def bar_lines(group: Any, art: Any) -> list[str]:
    """The lines of small text at the foot of the screen, in capitals as they are drawn."""
    lines: dict[int, str] = {}
    for y, _, grid in sorted(_grids(group, art.small_font), key=lambda found: found[:2]):
        if y >= art.layout.bar_y:
            lines[y] = lines.get(y, "") + text_of(grid)
    return [" ".join(line.translate(_SIGNS).upper().split()) for line in lines.values()]


def _grids(group: Any, font: Any) -> Iterator[tuple[int, int, Any]]:
    for layer in group:
        if isinstance(layer, displayio.Group):
            yield from () if layer.hidden else _grids(layer, font)
        elif layer.bitmap is font and not layer.hidden:
            yield layer.y, layer.x, layer
