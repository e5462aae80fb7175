"""The measurements of each screen size and each of its decks."""

from dataclasses import dataclass, replace

from game.ui.gfx.atlas import ROOMY_ROWS

_FOOT = 2  # a card's shaded edge, and its halo


@dataclass(frozen=True)
class Size:
    """A board reads these fields, in this order, into a `game.ui.gfx.art.Layout`."""

    width: int
    height: int
    bar_y: int
    small_w: int  # a cell of the bar's font
    small_h: int
    text_w: int  # a cell of the menu font
    text_h: int
    logo_w: int
    logo_h: int
    mark_w: int
    mark_h: int
    stamp: int  # the width of a stamp, which is a line high
    gap: int  # the least room between two rows of piles
    row_h: int  # a tile of a column
    line_h: int  # a line of a suit with several foundations
    card_w: int = 0
    card_h: int = 0
    pitch: int = 0  # from one card to the next
    short_h: int = 0  # of a card that is cut short, to its rank and suit

    @property
    def name(self) -> str:
        return f"{self.width}x{self.height}"


def _decks(screen: Size, *cards: tuple[int, int, int]) -> list[Size]:
    short_h = ROOMY_ROWS * screen.row_h + _FOOT
    return [replace(screen, card_w=w, card_h=h, pitch=p, short_h=short_h) for w, h, p in cards]


# Each size's decks: for seven, eight and ten cards abreast.
DECKS = {
    "320x240": _decks(
        Size(320, 240, 216, 8, 12, 9, 18, 256, 64, 19, 15, 12, 4, 5, 15),
        (40, 46, 45),
        (40, 46, 40),
        (32, 46, 32),
    ),
    "240x240": _decks(
        Size(240, 240, 220, 6, 10, 9, 18, 216, 64, 17, 15, 12, 4, 5, 15),
        (34, 46, 34),
        (30, 46, 30),
        (24, 40, 24),
    ),
    "160x128": _decks(
        Size(160, 128, 112, 5, 8, 6, 10, 144, 34, 11, 9, 8, 0, 3, 9),
        (22, 26, 23),
        (20, 24, 20),
        (16, 24, 16),
    ),
    "128x128": _decks(
        Size(128, 128, 112, 4, 8, 5, 10, 120, 34, 9, 9, 8, 0, 3, 9),
        (18, 26, 18),
        (16, 24, 16),
        (14, 24, 12),
    ),
}
