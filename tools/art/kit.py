"""Which drawings each screen size uses, and where they sit on a card."""

from dataclasses import dataclass, replace
from pathlib import Path

from game.ui.gfx.atlas import ROOMY_ROWS
from game.ui.gfx.colours import BLACK, CLUB, DIAMOND, RED, RED_FILL

from .picture import Picture
from .sizes import DECKS
from .source import COURT_LETTERS, LETTERS, Source

FACES, SUITS = "A23456789TJQK", "CSHD"
SUIT_INKS = (CLUB, BLACK, RED, DIAMOND)
RANK_INKS = (BLACK, BLACK, RED, RED)
_TALLEST_THIN_PIP = 9  # a taller one, when hollow, has an outline two pixels thick


@dataclass(frozen=True)
class Style:
    scale: str  # the ending of drawings that come in "small" and "large"
    corner: int
    margin: int  # from the picture's left side to the rank
    index_y: int
    roomy: tuple[str, str]  # the sizes of the rank and the pip
    tight: tuple[str, str]
    ghost: tuple[str, str]  # on an empty pile
    sliver_rank: str  # also on short cards and the lines of foundations
    sliver_pip: str
    big_pip: str
    pips: tuple[str, ...] = ()  # the size for each card from 2 to 10, where there is room for all
    courts: str = ""  # which portraits there is room for
    ace_pip: str = ""  # where there is room for a frame round it
    stacked: bool = False  # a large rank above the pip, where there is no room for both abreast


_SMALL = Style(
    scale="small",
    corner=1,
    margin=2,
    index_y=2,
    roomy=("6", "6"),
    tight=("5-bold", "5-wide"),
    ghost=("8", "11"),
    sliver_rank="6",
    sliver_pip="7",
    big_pip="13",
    courts="small",
    ace_pip="11",
)
_NARROW = replace(
    _SMALL,
    roomy=("6-narrow", "6"),
    tight=("5-bold-narrow", "5-wide"),
    sliver_rank="6-narrow",
    big_pip="11",
    ace_pip="",
)
_NARROWER = replace(
    _NARROW,
    roomy=("6-narrow", "6-narrow"),
    tight=("5-bold-narrow", "5"),
    ghost=("6-narrow", "9"),
    sliver_pip="6-narrow",
    big_pip="9",
)
_STACKED = replace(_NARROWER, courts="", stacked=True)
_LARGE = Style(
    scale="large",
    corner=2,
    margin=4,
    index_y=3,
    roomy=("11", "11"),
    tight=("8", "9"),
    ghost=("11", "21"),
    sliver_rank="11",
    sliver_pip="13",
    big_pip="21",
    pips=("9", "7", "7", "7", "7", "7", "7", "6", "6"),
    courts="large",
    ace_pip="21",
)
_MEDIUM = replace(_LARGE, margin=3, sliver_pip="11")
# Each size's bar font and menu font, then the style of each of its decks.
STYLES = {
    "128x128": (
        "3x6",
        "4x9",
        (
            _NARROW,
            _NARROWER,
            replace(_STACKED, roomy=("5", "5"), tight=("5", "5"), sliver_rank="5"),
        ),
    ),
    "160x128": ("4x6", "5x9", (_SMALL, replace(_NARROW, ghost=("6", "11")), _STACKED)),
    "240x240": (
        "5x9",
        "7x14",
        (
            _MEDIUM,
            replace(_MEDIUM, margin=2),
            replace(
                _MEDIUM,
                margin=2,
                roomy=("8", "9"),
                ghost=("11", "13"),
                sliver_rank="8",
                sliver_pip="9",
                big_pip="13",
                pips=(),
                courts="small",
                ace_pip="13",
            ),
        ),
    ),
    "320x240": ("7x9", "7x14", (_LARGE, _LARGE, _MEDIUM)),
}


class Sources:
    """The files of drawings, each read once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._read: dict[str, Source] = {}

    def __getitem__(self, name: str) -> Source:
        if name not in self._read:
            letters = COURT_LETTERS if name == "courts" else LETTERS
            self._read[name] = Source(self.folder / f"{name}.txt", letters)
        return self._read[name]


class Kit:
    """Everything needed to draw one deck of one screen size."""

    def __init__(self, size: str, deck: int, sources: Sources) -> None:
        self.deck = deck
        self.layout = layout = DECKS[size][deck]
        bar_font, menu_font, decks = STYLES[size]
        self.style = decks[deck]
        self.large = self.style.scale == "large"
        self.ranks, self.suits = sources["ranks"], sources["suits"]
        self.courts, self.table, self.logo = sources["courts"], sources["table"], sources["logo"]
        self.bar_font, self.menu_font = sources[f"font-{bar_font}"], sources[f"font-{menu_font}"]
        # A card is shaded on its right and bottom, which leaves its paper a middle column.
        self.middle = layout.card_w // 2 - 1
        self.body_top = ROOMY_ROWS * layout.row_h
        self.body_h = layout.card_h - 2 - self.body_top

    def rank(self, rank: int, size: str, colour: int) -> Picture:
        return _variant(self.ranks, FACES[rank], size).inked(colour)

    def pip(self, suit: int, size: str, colour: int | None = None) -> Picture:
        """A red suit's middle has a colour of its own, so that a palette can leave it hollow."""
        shape = _variant(self.suits, SUITS[suit], size)
        if colour is not None:
            return shape.inked(colour)
        pip = shape.inked(SUIT_INKS[suit])
        if RANK_INKS[suit] == RED:
            middle = shape.shrunk()
            if shape.height > _TALLEST_THIN_PIP:
                middle = middle.shrunk()
            pip.draw(middle.inked(RED_FILL), 0, 0)
        return pip

    def ornament(self, name: str) -> Picture:
        return self.table[f"{name}-{self.style.scale}"]


def _variant(source: Source, letter: str, size: str) -> Picture:
    """A size such as "6-narrow" falls back to "6" for the drawings that need no variant."""
    name = f"{letter}-{size}"
    return source[name if name in source else f"{letter}-{size.rpartition('-')[0] or size}"]
