"""One deal being played: its table, undo and redo history, score and clock."""

from game.engine.moves import AUTOMATIC, DRAW, STEP_BYTES, source_of
from game.engine.table import new_table
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.engine.variant import Variant

HISTORY = const(1024)


class Session:
    deal = moves = undoable = redoable = elapsed_ms = 0

    def __init__(self, variant: "Variant | None", deal: int, history: int = HISTORY) -> None:
        """With no variant it only holds its memory, until `start` is called."""
        self.steps = bytearray(STEP_BYTES * history)  # a ring, low bytes first, as it is saved
        if variant:
            self.start(variant, deal)

    def start(self, variant: "Variant", deal: int) -> None:
        """Begin another deal, reusing the history's memory. Deal 0 leaves the table bare."""
        table = new_table(variant)
        if deal:
            table.deal(deal)
        self.table = table
        self.deal = deal
        self.forget()

    def forget(self) -> None:
        """Take the table as it is for the start of the game."""
        self.moves = 0
        self.undoable = 0
        self.redoable = 0
        self.points = 0
        self.elapsed_ms = 0

    def play(self, move: int, automatic: bool = False) -> bool:
        """Play a move, or return False and change nothing if it is illegal."""
        if not self.table.is_legal(move):
            return False
        self._advance(move, AUTOMATIC if automatic else 0)
        self.redoable = 0
        return True

    def undo(self) -> bool:
        if not self.undoable:
            return False
        step = AUTOMATIC
        while step & AUTOMATIC and self.undoable:
            step = self.step_at(self.moves - 1)
            self.points -= self._points_for(step)
            self.moves -= 1
            self.undoable -= 1
            self.redoable += 1
            self.table.revert(step)
        return True

    def redo(self) -> bool:
        if not self.redoable:
            return False
        while True:
            step = self.step_at(self.moves)
            self._advance(self.table.move_of(step), step & AUTOMATIC)
            self.redoable -= 1
            if not (self.redoable and self.step_at(self.moves) & AUTOMATIC):
                return True

    def step_at(self, number: int) -> int:
        steps = self.steps
        at = number * STEP_BYTES % len(steps)
        return steps[at] | steps[at + 1] << 8 | steps[at + 2] << 16

    def score(self, scoring: int) -> int:
        return self.table.variant.score(self.table, self.points, scoring)

    def chain(self) -> int:
        """How many cards have been played since the last draw."""
        count = 0
        while count < self.undoable and source_of(self.step_at(self.moves - 1 - count)) != DRAW:
            count += 1
        return count

    def _points_for(self, step: int) -> int:
        variant = self.table.variant
        return variant.points(self.table, step, self.chain() if variant.chains_score else 0)

    def _advance(self, move: int, automatic: int) -> None:
        step = self.table.play(move) | automatic
        steps = self.steps
        at = self.moves * STEP_BYTES % len(steps)
        for i in range(STEP_BYTES):
            steps[at + i] = step >> 8 * i & 0xFF
        self.moves += 1
        self.undoable = min(self.undoable + 1, len(steps) // STEP_BYTES)
        self.points += self._points_for(step)
