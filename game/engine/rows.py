"""A table whose stock deals a row, and whose finished runs leave by themselves.

The columns are the game's targets. A run is finished when the game lifts one card of every rank.
It goes to the discard as part of the move or row that finished it.

The step of a move that finished a run has the bit `FINISHED`. The step of a row holds the number
of cards dealt, and in place of a target the number of runs that it finished. `memo` has a byte
for each run in the discard: its column, with `TURNED_UP` if the card under it turned over.
"""

from game.engine.moves import (
    COUNT_SHIFT,
    DRAW,
    SOURCE_MASK,
    TARGET_SHIFT,
    count_of,
    source_of,
    target_of,
)
from game.engine.piles import NO_PILE
from game.engine.table import Table
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.engine.variant import Variant

FINISHED = const(1 << 13)  # the count's highest bit, which no unfinished run is long enough to need
TURNED_UP = const(16)


class RowTable(Table):
    deals_rows = True

    def __init__(self, variant: "Variant") -> None:
        super().__init__(variant)
        self.memo = bytearray(variant.size // variant.top_rank)

    def can_draw(self) -> bool:
        """An empty column forbids a row, unless too few cards are left to fill every column."""
        sizes, columns = self.sizes, self.variant.targets
        cards = gaps = 0
        for column in columns:
            cards += sizes[column]
            gaps += not sizes[column]
        return sizes[self.variant.stock] > 0 and (not gaps or cards < len(columns))

    def move_of(self, step: int) -> int:
        return DRAW if step & SOURCE_MASK == DRAW else step & FINISHED - 1

    def rest_after(self, move: int, pile: int) -> int:
        return pile if source_of(move) == DRAW else source_of(move)

    def clears(self, step: int) -> bool:
        return (target_of(step) if source_of(step) == DRAW else step & FINISHED) > 0

    def flies_from(self, step: int, undone: bool) -> int:
        """A run that a move has finished is seen to leave, in place of the move itself."""
        if source_of(step) == DRAW:
            return NO_PILE
        return target_of(step) if undone or step & FINISHED else source_of(step)

    def flies_to(self, step: int, undone: bool) -> int:
        if undone:
            return source_of(step)
        return self.variant.discard if step & FINISHED else target_of(step)

    def flying_count(self, step: int, undone: bool) -> int:
        return 1 if step & FINISHED and not undone else self.lifted(step)

    def play(self, move: int) -> int:
        if move != DRAW:
            step = Table.play(self, move)  # `super()` would allocate
            return step | FINISHED if self._finish(target_of(move)) else step
        variant, cards = self.variant, self.cards
        sizes = self.sizes
        dealt = finished = 0
        for column in variant.targets:
            if sizes[variant.stock]:
                cards[variant.starts[column] + sizes[column]] = cards[-sizes[variant.stock]]
                sizes[column] += 1
                sizes[variant.stock] -= 1
                dealt += 1
                finished += self._finish(column)
        return dealt << COUNT_SHIFT | finished << TARGET_SHIFT | DRAW

    def revert(self, step: int) -> None:
        variant, cards = self.variant, self.cards
        sizes = self.sizes
        is_row = step & SOURCE_MASK == DRAW
        for _ in range(target_of(step) if is_row else 1 if step & FINISHED else 0):
            run = sizes[variant.discard] // variant.top_rank - 1
            column = self.memo[run] & TURNED_UP - 1
            if self.memo[run] & TURNED_UP:
                self.face_down[column] += 1
            self.memo[run] = 0
            self._carry(variant.discard, column, variant.top_rank)
        if not is_row:
            Table.revert(self, step & ~FINISHED)
            return
        for place in range(count_of(step) - 1, -1, -1):
            column = variant.targets[place]
            sizes[column] -= 1
            sizes[variant.stock] += 1
            cards[-sizes[variant.stock]] = cards[variant.starts[column] + sizes[column]]

    def _finish(self, column: int) -> bool:
        """Take a finished run from the end of a column, if there is one."""
        variant, sizes = self.variant, self.sizes
        if sizes[column] < variant.top_rank or variant.lifts(self, column) < variant.top_rank:
            return False
        run = sizes[variant.discard] // variant.top_rank
        self._carry(column, variant.discard, variant.top_rank)
        self.memo[run] = column
        if 0 < sizes[column] == self.face_down[column]:
            self.face_down[column] -= 1
            self.memo[run] |= TURNED_UP
        return True
