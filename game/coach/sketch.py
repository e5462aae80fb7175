"""The coach's own copy of a position, holding only the cards that the player has seen.

An unseen card is 0 here, so nothing that works on a sketch can be unfair.

It plays compound moves: an ordinary move, after drawing as often as it takes to bring a seen card
to the top of the waste. Drawing alone is never one, so a search cannot get lost in it.
"""

from game.engine.cards import ONE_RANK, RANK_SHIFT, RED, SUIT_MASK, TWIN_SHIFT
from game.engine.moves import (
    COUNT_SHIFT,
    EVENTS_MASK,
    EVENTS_SHIFT,
    ONE_CARD,
    SOURCE_MASK,
    TARGET_SHIFT,
    count_of,
    target_of,
)
from game.engine.piles import COLUMN
from game.engine.table import Table
from game.portable import TYPE_CHECKING, const
from game.rules.seven_columns import COLUMNS, FOUNDATION, STOCK, WASTE

if TYPE_CHECKING:
    from game.engine.variant import Variant

# Nothing happens by itself in these games. So in place of a step's events, a compound move and its
# step hold how many draws come first. Turning the waste over is one of them.
DRAWS_SHIFT = EVENTS_SHIFT
DRAWS_MASK = EVENTS_MASK
MOST_COMPOUNDS = const(48)  # from one pile: the waste's cards, some of them to several places

NO_FOUNDATION = const(4)  # as a distance: the suit must first finish a foundation

_CARD_CODES = const(60)  # every card, with a spare rank at each end


# `card_at` is inlined here: in a search's inner loops, the calls would slow a board.
class Sketch(Table):
    """A family's subclass says what a compound move gains, and what a position is worth besides."""

    patience = 0  # how much work a search does without finding a better plan

    def __init__(self, variant: "Variant", scoring: int) -> None:
        super().__init__(variant)
        self.scoring = scoring
        self.redeal_cost = 0  # in points
        self.compounds = [0] * MOST_COMPOUNDS  # those of one pile
        self.listed = 0  # how many of them there are
        self.stock_seen = False  # whether the player knows all of it
        # How many copies of each card were unseen when loaded, and how many seen but not in play.
        self.unseen = bytearray(_CARD_CODES)
        self.waiting = bytearray(_CARD_CODES)
        self.wanted = [0] * COLUMNS  # the rank and colour that each column takes
        self.first_empty = -1  # of the columns
        self.gaps = self.harmed = 0
        # The waste's size before each compound move from it, by the cards that this left to draw.
        self.waste_sizes = bytearray(variant.rooms[WASTE])

    if TYPE_CHECKING:  # what a subclass must add

        def gain(self, compound: int, card: int) -> int:
            """What this compound move of this card is worth, asked just after it is played."""
            ...

        def value(self) -> int: ...

        def harm(self, card: int, target: int) -> bytes:
            """Why the waste's card should not go there, or nothing. It sets `harmed`.

            In the words, @ stands for the card, & for `harmed`, and # for the target's top card.
            """
            ...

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

    def move_of(self, step: int) -> int:
        return Table.move_of(self, step) | step & DRAWS_MASK << DRAWS_SHIFT

    def play(self, move: int) -> int:
        if move & SOURCE_MASK != WASTE:
            return Table.play(self, move)  # `super()` would allocate
        sizes, draws = self.sizes, draws_of(move)
        self.waste_sizes[sizes[WASTE] + sizes[STOCK] - 1] = sizes[WASTE]
        if draws:
            self.redeals += self.turns_waste(draws)
            self.draw(self.waste_size_after(draws) - sizes[WASTE])
        return Table.play(self, Table.move_of(self, move)) | draws << DRAWS_SHIFT

    def revert(self, step: int) -> None:
        before = self.waste_before() if draws_of(step) else -1
        Table.revert(self, step)
        if before >= 0:
            self.draw(before - self.sizes[WASTE])
            self.redeals -= self.turns_waste(draws_of(step))

    def waste_before(self) -> int:
        """The waste's size before the latest compound move that took a card from it."""
        return self.waste_sizes[self.sizes[WASTE] + self.sizes[STOCK]]

    def turns_waste(self, draws: int) -> bool:
        return (draws - 1) * self.variant.draw >= self.sizes[STOCK]

    def waste_size_after(self, draws: int) -> int:
        draw = self.variant.draw
        size, left = self.sizes[WASTE], self.sizes[STOCK]
        if self.turns_waste(draws):
            return min((draws - (left + draw - 1) // draw - 1) * draw, size + left)
        return size + min(draws * draw, left)

    def distance_home(self, card: int) -> int:
        """How many cards of its suit must go home before this one can."""
        at_home, distance = self.at_home, 0
        while card >= 2 * ONE_RANK and at_home[card] == at_home[card - ONE_RANK]:
            card -= ONE_RANK
            distance += 1
        return distance + (0 if self.goes_home(card) else NO_FOUNDATION)

    def card_moved(self, compound: int) -> int:
        """The card that a compound move is about to take, with any that lie on it."""
        source = compound & SOURCE_MASK
        if source == WASTE:
            return self.waste_top_at(self.waste_size_after(draws_of(compound)))
        if source > WASTE:
            return self.top(source)
        return self.card_at(source, self.sizes[source] - count_of(compound))

    def waste_top_at(self, size: int) -> int:
        """The card that is on top when the waste has this size."""
        beyond = size - self.sizes[WASTE]
        if beyond > 0:
            return self.cards[beyond - 1 - self.sizes[STOCK]]
        return self.cards[self.variant.starts[WASTE] + size - 1]

    def survey(self) -> None:
        """Note what the columns take, as the methods below need."""
        variant, cards = self.variant, self.cards
        sizes, wanted = self.sizes, self.wanted
        self.first_empty, self.gaps = -1, 0
        for column in range(COLUMNS - 1, -1, -1):
            wanted[column] = 0
            if sizes[column]:
                card = cards[variant.starts[column] + sizes[column] - 1]
                if variant.wanted[COLUMN][card]:
                    # `held_by`, inlined: this runs for each column of every position.
                    wanted[column] = (card - ONE_RANK ^ RED) >> TWIN_SHIFT
            else:
                self.first_empty = column
                self.gaps += 1

    def list_compounds(self, pile: int, every: bool, heeds_harm: bool) -> int:
        """List a pile's compound moves, bar those that only reorder the columns. Return how many.

        Unless `every` one is wanted, nothing is taken back, and a run is split only if the card
        beneath can go home: otherwise the split merely uncovers the twin of the card it covers.
        """
        variant, size = self.variant, self.sizes[pile]
        self.listed = 0
        if pile < COLUMNS:
            cards, end = self.cards, variant.starts[pile] + size
            movable = size - self.face_down[pile] if variant.runs else min(size, 1)
            for count in range(1, movable + 1):
                card = cards[end - count]
                if (self.gaps or card >> TWIN_SHIFT in self.wanted) and (
                    every or count == movable or self.goes_home(cards[end - count - 1])
                ):
                    self._list_to_columns(card, count << COUNT_SHIFT | pile, count < size)
            if size and self.goes_home(cards[end - 1]):
                self._add(ONE_CARD | pile, FOUNDATION + (cards[end - 1] & SUIT_MASK))
        elif pile == WASTE:
            self._list_waste(heeds_harm)
        elif pile > STOCK and every and variant.take_back and size > 2:
            # A two could hold only an ace, which can always go home.
            self._list_to_columns(self.top(pile), ONE_CARD | pile, True)
        return self.listed

    def may_pass(self) -> bool:
        """Whether the waste's top card has no place, or only places where it would do harm."""
        self.listed = 0
        return not self.sizes[WASTE] or self._list_waste_card(self.top(WASTE), 0, True)

    def _list_waste(self, heeds_harm: bool) -> None:
        """List the moves of each seen card that drawing reaches, up to one that may not pass."""
        draw = self.variant.draw
        before = size = self.sizes[WASTE]
        total = size + self.sizes[STOCK]
        last = total if self.stock_seen else before
        draws, turned = 0, False
        while not size or self._list_waste_card(self.waste_top_at(size), draws, heeds_harm):
            draws += 1
            if size + draw <= last:
                size += draw
            elif turned or not self.stock_seen:
                return
            elif size < total:
                size = total
            elif self.can_redeal():
                # The next pass is new only until it falls in step with this one.
                turned, last = True, (total if before % draw else before) - 1
                size = 0
            else:
                return

    def _list_waste_card(self, card: int, draws: int, heeds_harm: bool) -> bool:
        """Return whether drawing may pass over it."""
        first, compound = self.listed, draws << DRAWS_SHIFT | ONE_CARD | WASTE
        if self.gaps or card >> TWIN_SHIFT in self.wanted:
            self._list_to_columns(card, compound, True)
        if self.goes_home(card):
            self._add(compound, FOUNDATION + (card & SUIT_MASK))
        for index in range(first, self.listed if heeds_harm else 0):
            if not self.harm(card, target_of(self.compounds[index])):
                return False
        return True

    def _list_to_columns(self, card: int, compound: int, fills: bool) -> None:
        """List a card's moves to columns, and to an empty one if it `fills` any to some purpose."""
        variant, wanted = self.variant, self.wanted
        if card >> TWIN_SHIFT in wanted:
            for column in range(COLUMNS):
                if wanted[column] == card >> TWIN_SHIFT:
                    self._add(compound, column)
        fits = variant.any_on_empty or card >> RANK_SHIFT == variant.top_rank
        if fills and fits and self.gaps:
            self._add(compound, self.first_empty)

    def _add(self, compound: int, target: int) -> None:
        self.compounds[self.listed] = compound | target << TARGET_SHIFT
        self.listed += 1


def draws_of(compound: int) -> int:
    return compound >> DRAWS_SHIFT & DRAWS_MASK
