"""A table whose stock may deal rows, and whose finished runs may leave by themselves.

The columns are the first piles. The step of a row holds the number of cards dealt. A finished run
is one face-up card of every rank, in one suit and in order. It goes to the discard as an event:
part of the move or row that left it at the end of a column.

A step counts its events, and `memo` has a byte for each that has happened in the deal: its column,
with `TURNED_UP` if the card under the run turned over.
"""

from game.engine.cards import ONE_RANK, SUIT_MASK
from game.engine.moves import (
    COUNT_SHIFT,
    DRAW,
    EVENTS_SHIFT,
    SOURCE_MASK,
    count_of,
    events_of,
    source_of,
    target_of,
)
from game.engine.piles import COLUMN, NO_PILE
from game.engine.table import Table
from game.engine.vocabulary import ROWS
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.engine.variant import Variant

COLUMN_MASK = const(15)
TURNED_UP = const(16)


class RowTable(Table):
    def __init__(self, variant: "Variant") -> None:
        super().__init__(variant)
        self.deals_rows = variant.deals_rows
        self.columns = list(variant.kinds).count(COLUMN)
        self.memo = bytearray(variant.runs_leave * variant.size // variant.top_rank)

    def deal_from(self, deck: bytearray) -> None:
        super().deal_from(deck)
        for column in range(self.columns):
            self.settle(column)

    def can_draw(self) -> bool:
        """Where a gap forbids a row, it does not once too few cards are left to fill it."""
        if not self.deals_rows:
            return Table.can_draw(self)  # `super()` would allocate
        sizes, variant = self.sizes, self.variant
        cards = gaps = 0
        for column in range(self.columns):
            cards += sizes[column]
            gaps += not sizes[column]
        allowed = not gaps or cards < self.columns or variant.stock_goes == ROWS
        return allowed and sizes[variant.stock] > 0

    def rest_after(self, move: int, pile: int) -> int:
        return pile if self._is_row(move) else Table.rest_after(self, move, pile)

    def clears(self, step: int) -> bool:
        return events_of(step) > 0 if self.variant.runs_leave else Table.clears(self, step)

    def flies_from(self, step: int, undone: bool) -> int:
        if self._is_row(step):
            return NO_PILE
        if self._shows_run(step, undone):
            return self.memo[self.events() - 1] & COLUMN_MASK
        return Table.flies_from(self, step, undone)

    def flies_to(self, step: int, undone: bool) -> int:
        if self._shows_run(step, undone):
            return self.variant.discard
        return Table.flies_to(self, step, undone)

    def flying_count(self, step: int, undone: bool) -> int:
        return 1 if self._shows_run(step, undone) else Table.flying_count(self, step, undone)

    def play(self, move: int) -> int:
        if move != DRAW:
            step = Table.play(self, move)
            events = self.settle(target_of(move))
            return step | events + self.settle(move & SOURCE_MASK) << EVENTS_SHIFT
        if not self.deals_rows:
            return Table.play(self, move)
        variant, cards = self.variant, self.cards
        sizes = self.sizes
        dealt = min(self.columns, sizes[variant.stock])
        events = 0
        for column in range(dealt):
            cards[variant.starts[column] + sizes[column]] = cards[-sizes[variant.stock]]
            sizes[column] += 1
            sizes[variant.stock] -= 1
            events += self.settle(column)
        return events << EVENTS_SHIFT | dealt << COUNT_SHIFT | DRAW

    def revert(self, step: int) -> None:
        for _ in range(events_of(step)):
            last = self.events() - 1
            self.revert_event(self.memo[last])
            self.memo[last] = 0
        if not self._is_row(step):
            Table.revert(self, step)
            return
        variant, cards = self.variant, self.cards
        sizes = self.sizes
        for column in range(count_of(step) - 1, -1, -1):
            sizes[column] -= 1
            sizes[variant.stock] += 1
            cards[-sizes[variant.stock]] = cards[variant.starts[column] + sizes[column]]

    def events(self) -> int:
        """How many have happened in this deal."""
        variant = self.variant
        return variant.runs_leave and self.sizes[variant.discard] // variant.top_rank

    def settle(self, pile: int) -> int:
        """Take any finished runs from the end of a pile. Returns how many events that made."""
        variant, sizes = self.variant, self.sizes
        cards, length = self.cards, variant.top_rank
        events = 0
        may_finish = variant.runs_leave and pile < self.columns
        while may_finish and sizes[pile] - self.face_down[pile] >= length:
            last = variant.starts[pile] + sizes[pile] - 1
            lowest = ONE_RANK | cards[last] & SUIT_MASK
            for depth in range(length):
                if cards[last - depth] != lowest + depth * ONE_RANK:
                    return events
            event = pile
            self._carry(pile, variant.discard, length)
            if 0 < sizes[pile] == self.face_down[pile]:
                self.face_down[pile] -= 1
                event |= TURNED_UP
            self.memo[self.events() - 1] = event
            events += 1
        return events

    def revert_event(self, event: int) -> None:
        if event & TURNED_UP:
            self.face_down[event & COLUMN_MASK] += 1
        self._carry(self.variant.discard, event & COLUMN_MASK, self.variant.top_rank)

    def _is_row(self, step: int) -> bool:
        return self.deals_rows and source_of(step) == DRAW

    def _shows_run(self, step: int, undone: bool) -> bool:
        """A run that a move has finished is seen to leave, in place of the move itself."""
        return self.variant.runs_leave and not undone and events_of(step) > 0
