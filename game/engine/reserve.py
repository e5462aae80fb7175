"""A table with the rest of what a sheet can ask for: cards that start home, and a reserve.

A gap that the reserve fills is an event, as in `rows.py`, and its byte has `FILLED`. Where the
deal chooses the lowest rank, the last byte of `memo` is that rank's letter.
"""

from game.engine.cards import ONE_RANK, RANK_SHIFT, SUIT_MASK
from game.engine.piles import NO_PILE
from game.engine.rows import COLUMN_MASK, RowTable
from game.engine.vocabulary import FIRST_DEALT, FROM_RESERVE, STARTED
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.engine.variant import Variant

FILLED = const(32)


class ReserveTable(RowTable):
    filler = NO_PILE  # the reserve, if it fills gaps

    def __init__(self, variant: "Variant") -> None:
        super().__init__(variant)
        fills = variant.filling == FROM_RESERVE
        if fills:
            self.filler = variant.reserve
        fillings = variant.rooms[self.filler] if fills else 0
        self.memo = bytearray(len(self.memo) + fillings + (variant.homes_begin == FIRST_DEALT))

    def deal_from(self, deck: bytearray) -> None:
        variant = self.variant
        if variant.homes_begin == FIRST_DEALT:
            at = len(deck) - 1 - variant.home_after
            lower = (deck[at] >> RANK_SHIFT) - 1  # how many ranks now come after the highest
            self._start_ranks_at(variant.ranks[lower])
            span = variant.top_rank * ONE_RANK
            deck = bytearray([(card - (lower + 1) * ONE_RANK) % span + ONE_RANK for card in deck])
            self.lay_home(ONE_RANK | deck[at] & SUIT_MASK)
            deck = deck[:at] + deck[at + 1 :]
        elif variant.homes_begin == STARTED:
            for card in deck:
                if card >> RANK_SHIFT == 1:
                    self.lay_home(card)
            deck = bytearray([card for card in deck if card >> RANK_SHIFT > 1])
        super().deal_from(deck)

    def unpack(self, packed: memoryview) -> None:
        super().unpack(packed)
        if self.variant.homes_begin == FIRST_DEALT:
            self._start_ranks_at(chr(self.memo[-1]))

    def fills_gaps(self) -> bool:
        return self.filler != NO_PILE and self.sizes[self.filler] > 0

    def events(self) -> int:
        runs = RowTable.events(self)  # `super()` would allocate
        if self.filler == NO_PILE:
            return runs
        return runs + self.variant.rooms[self.filler] - self.sizes[self.filler]

    def settle(self, pile: int) -> int:
        sizes, reserve = self.sizes, self.filler
        events = RowTable.settle(self, pile)
        if pile >= self.columns or sizes[pile] or not self.fills_gaps():
            return events
        self._carry(reserve, pile, 1)
        self.face_down[reserve] = max(0, sizes[reserve] - 1)
        self.memo[self.events() - 1] = FILLED | pile
        return events + 1

    def revert_event(self, event: int) -> None:
        if event & FILLED:
            self.face_down[self.filler] = self.sizes[self.filler]
            self._carry(event & COLUMN_MASK, self.filler, 1)
        else:
            RowTable.revert_event(self, event)

    def _start_ranks_at(self, lowest: str) -> None:
        """A card's rank counts from the lowest, so only the letters of the ranks change.

        They are the variant's, which therefore names the cards of the deal that was dealt last.
        """
        ranks = self.variant.ranks
        at = ranks.index(lowest)
        self.variant.ranks = ranks[at:] + ranks[:at]
        self.memo[-1] = ord(lowest)
