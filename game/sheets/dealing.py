"""The words of a sheet's `deal`, as the place that each card goes to."""

from game.engine.piles import CELL, COLUMN, FOUNDATION, MOST_CARDS, RESERVE, WASTE
from game.portable import TYPE_CHECKING, const
from game.sheets.lines import SheetError, quoted

if TYPE_CHECKING:
    # A kind of pile, which one of that kind, and whether the card is dealt face down.
    Place = tuple[int, int, bool]

CELL_LETTERS = b"abcdeg"  # f is a foundation
_NAMED = {b"waste": WASTE, b"reserve": RESERVE, b"home": FOUNDATION}
_SPELLINGS = (
    (b"\xe2\x80\x93", b"-"),  # an en dash
    (b"\xc3\x97", b"x"),  # a times sign
    (b" -", b"-"),
    (b"- ", b"-"),
    (b" x ", b" x"),
)
_MOST_DIGITS = const(4)


class Dealing:
    def __init__(self, line: int, text: bytes, columns: int, cells: int) -> None:
        self.line, self.columns, self.cells = line, columns, cells
        self.places: "list[Place]" = []
        text = b" ".join(text.lower().split()).rstrip(b",")
        for typed, meant in _SPELLINGS:
            text = text.replace(typed, meant)
        for step in text.split(b","):
            words, times = step.split(), 1
            if words and words[-1].startswith(b"x"):
                times = self._number(words[-1][1:], words.pop())
            places = self._step(words)
            if not (places and times):
                raise SheetError(line, "the step %s deals no cards" % quoted(step.strip()))
            self._check_room(len(self.places) + len(places) * times)
            self.places += places * times

    def count(self, kind: int, index: int = 0) -> int:
        return len([place for place in self.places if place[0] == kind and place[1] == index])

    def face_down(self, column: int) -> int:
        """How many of a column's cards stay face down. Its last one is uncovered, so turns up."""
        sides = [down for kind, index, down in self.places if kind == COLUMN and index == column]
        count = sum(sides[:-1])
        if not all(sides[:count]):
            raise SheetError(self.line, "column %d has a down card on an up one" % (column + 1))
        return count

    def _step(self, words: "list[bytes]") -> "list[Place]":
        places: "list[Place]" = []
        down = False
        while words:
            word = words.pop(0)
            if word in (b"down", b"up"):
                down = word == b"down"
            elif word in _NAMED:
                places.append((_NAMED[word], 0, False))
            elif len(word) == 1 and word in CELL_LETTERS:
                if CELL_LETTERS.find(word) >= self.cells:
                    raise SheetError(self.line, "there is no cell " + quoted(word))
                places.append((CELL, CELL_LETTERS.find(word), False))
            else:
                first = last = self._ends(word)
                if words[:1] == [b"to"] and len(words) > 1:
                    last, words = self._ends(words[1]), words[2:]
                places += [(COLUMN, column - 1, down) for column in _rows(first, last)]
            self._check_room(len(places))
        return places

    def _ends(self, word: bytes) -> "list[int]":
        """The first and last column of `3` or `1-7`."""
        first, dash, last = word.partition(b"-")
        ends = [self._number(first, word), self._number(last if dash else first, word)]
        for column in ends:
            if not 1 <= column <= self.columns:
                raise SheetError(self.line, "no column %d, of %d" % (column, self.columns))
        return ends

    def _number(self, digits: bytes, word: bytes) -> int:
        if not digits.isdigit() or len(digits) > _MOST_DIGITS:
            raise SheetError(self.line, "cannot deal " + quoted(word))
        return int(digits.decode())

    def _check_room(self, cards: int) -> None:
        if cards > MOST_CARDS:
            raise SheetError(self.line, "it deals more than %d cards" % MOST_CARDS)


def _rows(ends: "list[int]", last: "list[int]") -> "list[int]":
    """Row after row of columns, with each end moving one column a row until it arrives."""
    columns: "list[int]" = []
    while True:
        way = 1 if ends[1] >= ends[0] else -1
        columns += list(range(ends[0], ends[1] + way, way))
        if ends == last:
            return columns
        ends = [end + (goal > end) - (goal < end) for end, goal in zip(ends, last)]
