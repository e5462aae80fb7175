"""The coach's own copy of a position, holding only the cards that the player has seen.

An unseen card is 0 here, so nothing that works on a sketch can be unfair.

It plays compound moves: an ordinary move, after drawing as often as it takes to bring a seen card
to the top of the waste. Drawing alone is never one, so a search cannot get lost in it.
"""

from game.engine.cards import ONE_RANK, RANK_SHIFT, RED, SUIT_MASK, TWIN_SHIFT
from game.engine.moves import COUNT_SHIFT, ONE_CARD, SOURCE_MASK, STEP_BITS, TARGET_SHIFT
from game.engine.piles import COLUMN
from game.engine.table import Table
from game.portable import TYPE_CHECKING, const
from game.rules.seven_columns import COLUMNS, FOUNDATION, STOCK, WASTE

if TYPE_CHECKING:
    from game.engine.variant import Variant

# Above its move or step, a compound move from the waste holds the waste's size once the drawing
# is done, and whether the waste was turned over on the way.
DRAWN_SHIFT = const(STEP_BITS)
REDEAL_SHIFT = const(DRAWN_SHIFT + 7)
SIZE_MASK = const(127)

NODES = const(170)  # of a search. At most 181, so that four numbers below it fit in 30 bits
_CARD_CODES = const(60)  # every card, with a spare rank at each end


# `card_at` is inlined here: in a search's inner loops, the calls would slow a board.
class Sketch(Table):
    """A family's subclass says what a compound move gains, and what a position is worth besides."""

    patience = 0  # how many slices a search goes on for without finding a better plan

    def __init__(self, variant: "Variant", scoring: int, compounds: "list[int]") -> None:
        super().__init__(variant)
        self.scoring = scoring
        self.redeal_cost = 0  # in points
        self.compounds = compounds  # a search's, and after them those waiting to be tried
        self.listed = 0  # where the next compound move is listed; counts on past the room there is
        self.stock_seen = False  # whether the player knows all of it
        # How many copies of each card were unseen when loaded, and how many seen but not in play.
        self.unseen = bytearray(_CARD_CODES)
        self.waiting = bytearray(_CARD_CODES)
        self.wanted = [0] * COLUMNS  # the rank and colour that each column takes
        self.first_empty = -1  # of the columns
        # The waste's size before each compound move from it, by the cards that this left to draw.
        self.waste_sizes = bytearray(variant.rooms[WASTE])

    if TYPE_CHECKING:  # what a subclass must add

        def gain(self, compound: int, card: int) -> int:
            """What this compound move of this card is worth, asked just after it is played."""
            ...

        def value(self) -> int: ...

    def load(self, table: Table) -> None:
        variant, cards = self.variant, self.cards
        sizes = self.sizes
        unseen, waiting = self.unseen, self.waiting
        self.copy_counts(table)
        for card in range(ONE_RANK, variant.top_rank + 1 << RANK_SHIFT):
            unseen[card] = variant.decks - self.at_home[card]
            waiting[card] = 0
        self.stock_seen = table.redeals > 0 or not sizes[STOCK]
        for pile in range(STOCK + self.stock_seen):  # an unseen stock is never drawn from, nor read
            start = variant.starts[pile] if pile < STOCK else -sizes[STOCK]
            face_up = start + self.face_down[pile]
            for i in range(start, start + sizes[pile]):
                card = cards[i] = table.cards[i] if i >= face_up else 0
                if card:
                    unseen[card] -= 1
                    waiting[card] += pile >= WASTE

    def play_compound(self, compound: int) -> int:
        """Play a compound move, and return it with its step in place of its move."""
        if compound & SOURCE_MASK == WASTE:
            self.waste_sizes[self.sizes[WASTE] + self.sizes[STOCK] - 1] = self.sizes[WASTE]
            self.draw((compound >> DRAWN_SHIFT & SIZE_MASK) - self.sizes[WASTE])
            self.redeals += compound >> REDEAL_SHIFT
        return compound >> DRAWN_SHIFT << DRAWN_SHIFT | self.play(self.move_of(compound))

    def undo(self, compound: int) -> None:
        if compound & SOURCE_MASK != WASTE:
            self.revert(compound)
            return
        before = self.waste_before()
        self.revert(compound)
        self.draw(before - self.sizes[WASTE])
        self.redeals -= compound >> REDEAL_SHIFT

    def waste_before(self) -> int:
        """The waste's size before the latest compound move that took a card from it."""
        return self.waste_sizes[self.sizes[WASTE] + self.sizes[STOCK]]

    def waste_top_at(self, size: int) -> int:
        """The card that is on top when the waste has this size."""
        beyond = size - self.sizes[WASTE]
        if beyond > 0:
            return self.cards[beyond - 1 - self.sizes[STOCK]]
        return self.cards[self.variant.starts[WASTE] + size - 1]

    def list_compounds(self, every: bool) -> None:
        """List the compound moves, bar those that only put the columns in another order.

        Unless `every` one is wanted, nothing is taken back, and a run is split only if the card
        beneath can go home: otherwise the split merely uncovers the twin of the card it covers.
        """
        variant, cards = self.variant, self.cards
        sizes = self.sizes
        wanted, starts = self.wanted, variant.starts
        self.first_empty = -1
        for column in range(COLUMNS - 1, -1, -1):
            wanted[column] = 0
            if sizes[column]:
                card = cards[starts[column] + sizes[column] - 1]
                if variant.wanted[COLUMN][card]:
                    # `held_by`, inlined: this runs for each column of every position.
                    wanted[column] = (card - ONE_RANK ^ RED) >> TWIN_SHIFT
            else:
                self.first_empty = column
        for column in range(COLUMNS):
            size = sizes[column]
            end = starts[column] + size
            movable = size - self.face_down[column] if variant.runs else min(size, 1)
            for count in range(1, movable + 1):
                card = cards[end - count]
                compound = count << COUNT_SHIFT | column
                if count == 1 and self.goes_home(card):
                    self.add(compound, FOUNDATION + (card & SUIT_MASK))
                if (self.first_empty >= 0 or card >> TWIN_SHIFT in wanted) and (
                    every or count == movable or self.goes_home(cards[end - count - 1])
                ):
                    self._list_to_columns(card, compound, count < size)
        if every and variant.take_back:
            for pile in range(FOUNDATION, FOUNDATION + SUIT_MASK + 1):
                if sizes[pile] > 2:  # a two could hold only an ace, which can always go home
                    self._list_to_columns(self.top(pile), ONE_CARD | pile, True)
        self._list_waste()

    def _list_waste(self) -> None:
        """List the compound moves of each seen card that drawing can reach."""
        draw = self.variant.draw
        before = size = self.sizes[WASTE]
        total = size + self.sizes[STOCK]
        compound = ONE_CARD | WASTE
        last = total if self.stock_seen else before
        while True:
            if size:
                card = self.waste_top_at(size)
                if self.goes_home(card):
                    self.add(size << DRAWN_SHIFT | compound, FOUNDATION + (card & SUIT_MASK))
                if self.first_empty >= 0 or card >> TWIN_SHIFT in self.wanted:
                    self._list_to_columns(card, size << DRAWN_SHIFT | compound, True)
            if size + draw <= last:
                size += draw
            elif compound >> REDEAL_SHIFT or not self.stock_seen:
                return
            elif size < total:
                size = total
            elif self.can_redeal():
                # The next pass is new only until it falls in step with this one.
                compound |= 1 << REDEAL_SHIFT
                last = (total if before % draw else before) - 1
                size = 0
            else:
                return

    def _list_to_columns(self, card: int, compound: int, fills: bool) -> None:
        """List a card's moves to columns, and to an empty one if it `fills` any to some purpose."""
        variant, wanted = self.variant, self.wanted
        if card >> TWIN_SHIFT in wanted:
            for column in range(COLUMNS):
                if wanted[column] == card >> TWIN_SHIFT:
                    self.add(compound, column)
        fits = variant.any_on_empty or card >> RANK_SHIFT == variant.top_rank
        if fills and fits and self.first_empty >= 0:
            self.add(compound, self.first_empty)

    def add(self, compound: int, target: int) -> None:
        if self.listed < NODES:
            self.compounds[self.listed] = compound | target << TARGET_SHIFT
        self.listed += 1
