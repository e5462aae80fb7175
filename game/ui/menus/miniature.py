"""A small picture of a game's table, as it is dealt.

It is painted from an outline, which has five bytes for each pile: its kind, its place across, its
row, and how many of its cards are face down and face up.
"""

from bitmaptools import fill_region

from game.engine.piles import COLUMN, SPOT, STOCK
from game.engine.session import Session
from game.portable import TYPE_CHECKING, const
from game.ui.gfx.colours import BACK_DARK, BACK_LIGHT, BLACK, EDGE, FELT, FELT_LINE, PAPER, RED

if TYPE_CHECKING:
    from displayio import Bitmap

    from game.engine.variant import Variant

_PILE_BYTES = const(5)
_MARGIN = const(3)
_WIDEST_PITCH = const(6)


def outline_of(variant: "Variant") -> bytes:
    table, outline = Session(variant, 1, 0).table, b""
    for row, across, pile in sorted(zip(variant.rows, variant.xs, range(len(variant.kinds)))):
        kind, size = variant.kinds[pile], table.sizes[pile]
        down = size if kind == STOCK and not variant.open_stock else table.face_down[pile]
        outline += bytes((kind, across, row, down, size - down))
    return outline


def paint_miniature(bitmap: "Bitmap", outline: bytes) -> None:
    piles = [outline[at : at + _PILE_BYTES] for at in range(0, len(outline), _PILE_BYTES)]
    bitmap.fill(FELT)
    if not piles:
        return
    halves = max([pile[1] for pile in piles]) + 2
    pitch = min(2 * (bitmap.width - _MARGIN) // halves, _WIDEST_PITCH)
    left, floor = (bitmap.width - halves * pitch // 2 + 1) // 2, bitmap.height - _MARGIN
    width, height = pitch - 1, pitch + 1
    top = bottom = _MARGIN  # of the row in hand
    for at, (kind, across, row, down, up) in enumerate(piles):
        if at and row != piles[at - 1][2]:
            overlaps = kind == SPOT and SPOT in [p[0] for p in piles if p[2] == row - 1]
            top = min(top + height // 2 + 1 if overlaps else bottom + 2, floor - height)
        x, y = left + across * pitch // 2, top
        if kind == COLUMN:  # a stripe for each covered card, as far as there is room
            for card in range(min(down + up - 1, (floor - height - top) // 2)):
                _stripe(bitmap, x, y, width, card < down)
                y += 2
        if up:
            fill_region(bitmap, x, y, x + width, y + height, PAPER)
            ink, inset = RED if (across + row * 2) % 4 < 2 else BLACK, width > 2
            fill_region(bitmap, x + inset, y + 2, x + width - inset, y + height - 1 - inset, ink)
        elif down:
            fill_region(bitmap, x, y, x + width, y + height, BACK_LIGHT)
            fill_region(bitmap, x + 1, y + 1, x + width - 1, y + height - 1, BACK_DARK)
        else:
            fill_region(bitmap, x, y, x + width, y + height, FELT_LINE)
            fill_region(bitmap, x + 1, y + 1, x + width - 1, y + height - 1, FELT)
        bottom = max(bottom, y + height)


def _stripe(bitmap: "Bitmap", x: int, y: int, width: int, face_down: bool) -> None:
    fill_region(bitmap, x, y, x + width, y + 1, BACK_LIGHT if face_down else PAPER)
    fill_region(bitmap, x, y + 1, x + width, y + 2, BACK_DARK if face_down else EDGE)
