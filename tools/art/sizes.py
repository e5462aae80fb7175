"""The measurements of each screen size and each of its decks."""

from dataclasses import dataclass, replace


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
    index_rows: int = 3  # of tiles, that a card needs to show its rank and suit

    @property
    def name(self) -> str:
        return f"{self.width}x{self.height}"


def _decks(screen: Size, *cards: tuple[int, int, int, int]) -> list[Size]:
    return [
        replace(screen, card_w=w, card_h=h, pitch=p, index_rows=rows) for w, h, p, rows in cards
    ]


# Each size's decks: for seven, eight and ten cards abreast.
DECKS = {
    "320x240": _decks(
        Size(320, 240, 216, 8, 12, 9, 18, 256, 64, 19, 15, 12, 4, 5, 15),
        (40, 46, 45, 3),
        (40, 46, 40, 3),
        (32, 46, 32, 3),
    ),
    "240x240": _decks(
        Size(240, 240, 220, 6, 10, 9, 18, 216, 64, 17, 15, 12, 4, 5, 15),
        (34, 46, 34, 3),
        (30, 46, 30, 3),
        (24, 40, 24, 3),
    ),
    "160x128": _decks(
        Size(160, 128, 112, 5, 8, 6, 10, 144, 34, 11, 9, 8, 0, 3, 9),
        (22, 26, 23, 3),
        (20, 24, 20, 3),
        (16, 24, 16, 7),
    ),
    "128x128": _decks(
        Size(128, 128, 112, 4, 8, 5, 10, 120, 34, 9, 9, 8, 0, 3, 9),
        (18, 26, 18, 3),
        (16, 24, 16, 3),
        (14, 24, 12, 7),
    ),
}
