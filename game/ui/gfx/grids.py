"""Changing what is on screen without making displayio redraw what has not changed."""

from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from displayio import Group, TileGrid

SPACE = const(0x20)


def dismantle(group: "Group") -> None:
    """One stale pointer on the firmware's stack could keep all of a whole group alive."""
    while len(group):
        group.pop()


def reveal(grid: "TileGrid | Group", shown: bool) -> None:
    if grid.hidden == shown:  # setting it at all makes displayio redraw
        grid.hidden = not shown


def blank_from(grid: "TileGrid", at: int, tile: int) -> None:
    """Fill a grid with a blank tile from a cell on, as far as one that has it already."""
    for i in range(at, grid.width * grid.height):
        if grid[i] == tile:
            break
        grid[i] = tile


def write_text(line: "TileGrid", text: "bytes | bytearray", start: int = 0) -> None:
    """Show text from a cell on, blank elsewhere."""
    end = start + len(text)
    for i in range(line.width):
        tile = text[i - start] if start <= i < end else SPACE
        if line[i] != tile:
            line[i] = tile


def wrapped(text: bytes, cells: int) -> "list[bytes]":
    """Break text into lines, between words where it can. It is bytes, as `str` is slow to make."""
    lines = []
    while len(text) > cells:
        end = text.rfind(b" ", 1, cells + 1)
        lines.append(text[:end] if end > 0 else text[:cells])
        text = text[end + 1 :] if end > 0 else text[cells:]
    return lines + [text]


def write_digits(text: bytearray, end: int, number: int, least: int = 1) -> int:
    """Put a number just before `end`, without allocating, and return where it starts.

    What comes before it is blanked.
    """
    start = end
    while end:
        end -= 1
        text[end] = SPACE
        if number or least > 0:
            text[end] = 0x30 + number % 10
            number //= 10
            least -= 1
            start = end
    return start
