"""The two lines under the table: a message, score and clock; then prompts and signs.

In the small font, capitals are drawn in the accent colour: they name buttons.
"""

from game.engine.cards import SUIT_MASK
from game.engine.variant import VEGAS
from game.portable import TYPE_CHECKING, const
from game.signs import PIP_EDGES, SIGN_BATTERY, SIGN_STAR, SIGN_SUIT
from game.ui.gfx.colours import ALARM, PANEL
from game.ui.gfx.grids import SPACE, reveal, write_digits, write_text
from game.ui.table.scene import MESSAGE, PROMPTS, TAIL, TIMELINE

if TYPE_CHECKING:
    from displayio import Group, TileGrid

    from game.ui.gfx.art import Art

NO_CLOCK = const(-1)

_PIP_WIDTH = const(5)
_TALLY_CELLS = const(19)
_HIGHEST_FIGURE = const(9999)
# What needs writing again.
_FIGURES = const(1)
_SIGNS = const(2)


class Bar:
    def __init__(self, art: "Art", group: "Group") -> None:
        self.art, self.group = art, group
        self.cells = group[MESSAGE].width
        self.width = self.cells + TAIL
        self.text = bytearray(TAIL)
        self.message = self.words = self.prompts = b""
        self.starred = False
        self.counted, self.moves = bytearray(_TALLY_CELLS), 0
        self.score = self.scoring = 0
        self.seconds = self.battery = -1  # neither is shown
        self.stale = _FIGURES | _SIGNS

    def show_score(self, score: int, scoring: int) -> None:
        if score != self.score or scoring != self.scoring:
            self.score, self.scoring = score, scoring
            self.stale |= _FIGURES

    def show_clock(self, seconds: int) -> bool:
        """Returns whether it changed."""
        if seconds == self.seconds:
            return False
        self.seconds = seconds
        self.stale |= _FIGURES
        return True

    def show_signs(self, starred: bool, battery: int) -> bool:
        """Returns whether they changed."""
        if starred == self.starred and battery == self.battery:
            return False
        self.starred, self.battery = starred, battery
        self.stale |= _SIGNS
        return True

    def tally(self, moves: int, words: bytes) -> bytes:
        """A message of this number and these words, which allocates nothing."""
        text = self.counted
        if moves != self.moves:
            self.moves, self.message = moves, b""  # so that it is written again
            digits = 1 + (moves > 9) + (moves > 99) + (moves > 999)
            write_digits(text, digits, min(moves, _HIGHEST_FIGURE))
            for i in range(len(text) - digits):
                text[digits + i] = words[i] if i < len(words) else SPACE
        return text  # type: ignore[return-value]

    def alarm(self, shown: bool) -> None:
        palette = self.art.palettes[ALARM if shown else PANEL]
        if self.group[TIMELINE].pixel_shader is not palette:
            for i in range(len(self.group)):
                self.group[i].pixel_shader = palette

    def show_place(self, at: int, total: int, shown: bool) -> None:
        """Mark move `at` on a line that stands for all `total` of them."""
        line = self.group[TIMELINE]
        reveal(line, shown and total > 0)
        if shown and total:
            knob = line.tile_width
            x = (self.art.layout.width - knob) * min(at, total) // total
            line.x = x - line.width // 2 * knob  # the knob is its middle tile

    def draw(self, message: bytes, prompts: bytes) -> None:
        group, text = self.group, self.text
        if message is not self.message:
            self.message = self.words = message
            if self.art.layout.small_w < _PIP_WIDTH:
                self.words = _with_pip_edges(message)
            write_text(group[MESSAGE], self.words)
            self.stale |= _FIGURES
        if prompts is not self.prompts:
            if max(len(prompts), len(self.prompts)) >= self.cells:
                self.stale |= _SIGNS
            self.prompts = prompts
            write_text(group[PROMPTS], prompts)
        if self.stale & _FIGURES:
            self.write_tail(group[MESSAGE + 1], self.words, self.write_figures())
        if self.stale & _SIGNS:
            start = TAIL
            if self.battery >= 0:
                start -= 1
                text[start] = SIGN_BATTERY + self.battery
            if self.starred:
                if start < TAIL:
                    start -= 1
                    text[start] = SPACE
                start -= 1
                text[start] = SIGN_STAR
            self.write_tail(group[PROMPTS + 1], prompts, start)
        self.stale = 0

    def write_figures(self) -> int:
        """They go at the end of `text`. Returns where they start."""
        text, seconds = self.text, self.seconds
        start = TAIL
        if seconds != NO_CLOCK:
            in_hours = seconds >= 100 * 60
            units = min(seconds // 60, 100 * 60 - 1) if in_hours else seconds
            start = write_digits(text, start, units % 60, 2) - 1
            text[start] = 0x68 if in_hours else 0x3A  # h or :
            start = write_digits(text, start, units // 60)
        if self.scoring:
            end = start if start == TAIL else TAIL - 6
            start = write_digits(text, end, min(abs(self.score), _HIGHEST_FIGURE))
            if self.scoring == VEGAS:
                start -= 1
                text[start] = 0x24  # $
            if self.score < 0:
                start -= 1
                text[start] = 0x2D  # -
        return start

    def write_tail(self, line: "TileGrid", message: bytes, start: int) -> None:
        """Fill a line's second grid: the rest of its words, then `text` if that still fits."""
        skip = self.cells
        end = len(message) - skip
        if end >= start:
            start = TAIL
        for i in range(TAIL):
            tile = message[skip + i] if i < end else SPACE if i < start else self.text[i]
            if line[i] != tile:
                line[i] = tile


def _with_pip_edges(text: bytes) -> bytes:
    """Where a pip is wider than a cell, the space after it draws the rest."""
    for at in range(len(text)):
        suit = text[at] - SIGN_SUIT
        if 0 <= suit <= SUIT_MASK and text[at + 1 : at + 2] in (b" ", b""):
            text = text[: at + 1] + bytes((PIP_EDGES + suit,)) + text[at + 2 :]
    return text
