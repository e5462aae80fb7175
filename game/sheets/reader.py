"""What a sheet says, checked against the vocabulary and the limits in docs/sheets.md."""

from game.engine.cards import SUITS
from game.engine.piles import (
    CELL,
    FOUNDATION,
    LONGEST_NAME,
    MOST_ABREAST,
    MOST_CARDS,
    MOST_DECKS,
    MOST_DRAWN,
    RESERVE,
    WASTE,
)
from game.engine.vocabulary import (
    ALL_RANKS,
    BEGIN_EMPTY,
    FIRST_DEALT,
    FROM_RESERVE,
    STARTED,
    TO_WASTE,
    WHOLE_RUNS,
)
from game.portable import const
from game.sheets.dealing import CELL_LETTERS, Dealing
from game.sheets.lines import WHOLE_FILE, SheetError, can_be_shown, quoted, read_lines

# Each key's words, in the order of their numbers in `game/engine/vocabulary.py`.
_BUILD = b"alternate colours, same colour, same suit, other suit, any suit"
_MOVE = b"runs, one card, suit runs, runs if room, one card or whole column, any cards"
_EMPTY = b"any card, king, reserve"
_STOCK = b"waste, rows, rows if no gaps"
_FOUNDATIONS = b"empty, started, whole runs"
_PASSES = b"unlimited, 1, 2, 3"
_SUITS = b"4, 2, 1"
_SUIT_LETTERS = (SUITS, "CCHH", "CCCC")
_KEYS = (
    b"title about family decks ranks suits columns cells deal build move empty stock draw passes "
    b"foundations"
)

_LONGEST_TITLE = const(23)
_LONGEST_ABOUT = const(30)
_USUAL_COLUMNS = const(7)
_FEWEST_RANKS = const(2)
_CURLY_APOSTROPHE = b"\xe2\x80\x99"


class Sheet:
    """Raises SheetError at a mistake."""

    def __init__(self, name: str, data: bytes) -> None:
        stem = name.encode()
        if not (0 < len(stem) <= LONGEST_NAME and can_be_shown(stem)):
            raise SheetError(WHOLE_FILE, "name it with up to %d plain letters" % LONGEST_NAME)
        self.name, self.lines = name.lower(), read_lines(data)
        for line, key in sorted([(self.lines[key][0], key) for key in self.lines]):
            if key not in _KEYS.split():
                raise SheetError(line, "there is no key " + quoted(key))
        if b"deal" not in self.lines:
            raise SheetError(WHOLE_FILE, 'it needs a line like deal = "1-7"')
        self.title = self._text(b"title", _LONGEST_TITLE) or stem
        self.about = self._text(b"about", _LONGEST_ABOUT)
        self.family = self._text(b"family", LONGEST_NAME).lower().decode() or self.name
        self.decks = self._number(b"decks", 1, 1, MOST_DECKS)
        self.ranks = self._ranks()
        self.suits = _SUIT_LETTERS[self._choice(b"suits", _SUITS)]
        self.columns = self._number(b"columns", _USUAL_COLUMNS, 1, MOST_ABREAST)
        self.cells = self._number(b"cells", 0, 0, len(CELL_LETTERS))
        self.building = self._choice(b"build", _BUILD)
        self.moving = self._choice(b"move", _MOVE)
        self.filling = self._choice(b"empty", _EMPTY)
        self.stock_goes = self._choice(b"stock", _STOCK)
        self.draw = self._number(b"draw", 1, 1, MOST_DRAWN)
        self.passes = self._choice(b"passes", _PASSES) if b"passes" in self.lines else 1
        self.homes_begin = self._choice(b"foundations", _FOUNDATIONS)
        self.size = len(self.ranks) * len(SUITS) * self.decks
        self.require(self.size <= MOST_CARDS, b"decks", "a game has at most %d cards" % MOST_CARDS)
        line, text = self.lines[b"deal"]
        self.dealing = Dealing(line, text, self.columns, self.cells)
        cards = self.size - (self.homes_begin == STARTED) * len(SUITS) * self.decks
        self.left = cards - len(self.dealing.places)  # for the stock
        self.require(
            self.left >= 0, b"deal", "it deals %d cards of %d" % (cards - self.left, cards)
        )
        self._check_agreement()
        if self.dealing.count(FOUNDATION):
            self.homes_begin = FIRST_DEALT

    def require(self, met: object, key: bytes, cause: str) -> None:
        """Blame the key's line, or the deal's if the sheet leaves that key out."""
        if not met:
            raise SheetError(self.lines.get(key, self.lines[b"deal"])[0], cause)

    def _check_agreement(self) -> None:
        require, count = self.require, self.dealing.count
        whole_runs = self.homes_begin == WHOLE_RUNS
        require(self.suits == SUITS or whole_runs, b"suits", "fewer suits need whole runs")
        require(count(FOUNDATION) <= 1, b"deal", "only one card can be dealt home")
        require(
            not count(FOUNDATION) or self.homes_begin == BEGIN_EMPTY,
            b"deal",
            "home needs empty foundations",
        )
        require(self.filling != FROM_RESERVE or count(RESERVE), b"empty", "no reserve is dealt")
        for cell in range(self.cells):
            require(count(CELL, cell) <= 1, b"deal", "a cell holds one card")
        if self.stock_goes != TO_WASTE:
            require(not count(WASTE), b"deal", "rows leave no waste to deal to")
            require(self.draw == 1, b"draw", "rows are not drawn")
            require(self.passes == 1, b"passes", "rows make only one pass")

    def _value(self, key: bytes) -> bytes:
        return self.lines[key][1] if key in self.lines else b""

    def _text(self, key: bytes, longest: int) -> bytes:
        text = self._value(key).replace(_CURLY_APOSTROPHE, b"'")
        self.require(can_be_shown(text), key, "the screen lacks a letter of " + quoted(text))
        self.require(len(text) <= longest, key, "use at most %d letters" % longest)
        return text

    def _number(self, key: bytes, default: int, least: int, most: int) -> int:
        if key not in self.lines:
            return default
        digits = self._value(key)
        allowed = [b"%d" % number for number in range(least, most + 1)]
        self.require(digits in allowed, key, "%s must be %d to %d" % (key.decode(), least, most))
        return least + allowed.index(digits)

    def _choice(self, key: bytes, choices: bytes) -> int:
        if key not in self.lines:
            return 0
        words = b" ".join(self._value(key).lower().split()).replace(b"color", b"colour")
        allowed = choices.split(b", ")
        if words not in allowed:  # the cause is slow to make
            self.require(False, key, "%s is not one of: %s" % (quoted(words), choices.decode()))
        return allowed.index(words)

    def _ranks(self) -> bytes:
        every = ALL_RANKS.encode()
        if b"ranks" not in self.lines:
            return every
        ranks = b"".join(self._value(b"ranks").upper().split()).replace(b"10", b"T")
        sound = _FEWEST_RANKS <= len(ranks) == len(set(ranks) & set(every))
        self.require(sound, b"ranks", "give two or more of %s, each once" % ALL_RANKS)
        return ranks
