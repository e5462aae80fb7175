"""What a move gains, in any game whose cards are built in columns. Nothing here allocates in play.

A position's untidiness is a sum over its cards, so a move is valued without being played, and moves
that can be reversed gain nothing all told.
"""

from game.engine.cards import ONE_RANK, RANK_SHIFT, SUIT_MASK, SUITS, is_among
from game.engine.moves import DRAW, count_of, source_of, target_of
from game.engine.piles import CELL, COLUMN, RESERVE, WASTE
from game.engine.vocabulary import SUIT_RUNS
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.engine.table import Table

_SOON = const(5)  # a card is wanted soon if it is fewer than so many ranks from its foundation
_ABOVE_ALL = const(255)


class Judge:
    def __init__(self, table: "Table") -> None:
        from game.coach.weights import weights_for  # a board then unloads the other games'

        self.table, self.weights = table, weights_for(table.variant)
        self.urgency = bytearray(len(table.at_home))  # how soon each card is wanted at home
        self.lowest = bytearray(len(SUITS))  # of each suit, in the column that is being costed
        self.weigh_by(self.weights)

    def weigh_by(self, weights: "tuple[int, ...]") -> None:
        (
            self.each_move,  # so that the shorter of two plans wins
            self.each_draw,
            self.at_home,
            self.too_soon,  # for each rank by which a card at home is ahead of another suit
            self.off_waste,
            self.off_reserve,
            self.in_cell,
            self.gap,
            self.turned_up,
            self.deeper,  # for each face-down card beneath that one
            self.misfit,  # a card that does not fit on the one beneath
            self.other_suit,  # one that fits, but cannot move with it
            self.low_base,  # for each rank by which a column's first card is below the highest
            self.over_lower,
            self.over_own_suit,  # over a lower card of it
            self.over_wanted,  # for each card beneath, times how soon it is wanted
            self.over_hidden,  # for each face-down card beneath
            self.finished_run,
            self.spare_cell,  # what each adds to a place to end a plan
            self.spare_gap,
            self.followed,  # the percentage of a plan's gain after which to look again
            self.wanted_off_waste,  # times how soon the card is wanted
            self.over_misfit,  # for each break in the order of the cards beneath
            self.only_gap,  # what the first gap is worth beyond any other
            self.effort,  # the most work that a search takes, in thousands of its units
        ) = weights

    def survey(self) -> None:
        """Note which cards are wanted soon. Gains add up truly only between two surveys."""
        table, variant = self.table, self.table.variant
        for suit in range(len(SUITS) if variant.has_foundations else 0):
            soon = _SOON
            for card in range(ONE_RANK + suit, len(self.urgency), ONE_RANK):
                self.urgency[card] = soon
                if soon and table.at_home[card] < variant.decks:
                    soon -= 1

    def room(self) -> int:
        """What the table's empty places are worth to whoever must go on from it."""
        sizes, variant = self.table.sizes, self.table.variant
        room = 0
        for pile in variant.targets:
            if not sizes[pile]:
                room += self.spare_cell if variant.kinds[pile] == CELL else self.spare_gap
        return room

    def is_idle(self, move: int) -> bool:
        """Whether a move only swaps two gaps, or an earlier gap would do as well as its own."""
        sizes, variant = self.table.sizes, self.table.variant
        source, target = source_of(move), target_of(move)
        kinds = variant.kinds
        if target >= variant.foundation or sizes[target]:
            return False
        if kinds[source] == kinds[target] and sizes[source] == count_of(move):
            return True
        for pile in range(target):
            if not sizes[pile] and kinds[pile] == kinds[target]:
                return True
        return False

    def gain(self, move: int) -> int:
        """It does not count any run that the move finishes."""
        if move == DRAW:
            return -self.each_draw
        table, variant = self.table, self.table.variant
        sizes, kinds = table.sizes, variant.kinds
        source, target = source_of(move), target_of(move)
        count = count_of(move)
        left = sizes[source] - count
        first = variant.starts[source] + left
        gain = -self.each_move
        if kinds[source] == COLUMN:
            gain += self._cost(source, left, first, count)
            if not left:
                gain += self.off_reserve if table.fills_gaps() else self._gap_at(source)
            elif left == table.face_down[source]:
                gain += self.turned_up + self.deeper * left
        elif kinds[source] == CELL:
            gain += self.in_cell
        elif kinds[source] == RESERVE:
            gain += self.off_reserve
        else:
            gain += self.off_waste + self.wanted_off_waste * self.urgency[table.cards[first]]
        if kinds[target] == COLUMN:
            gain -= self._cost(target, sizes[target], first, count)
            return gain if sizes[target] else gain - self._gap_at(target)
        if kinds[target] == CELL:
            return gain - self.in_cell
        if kinds[target] == WASTE:
            return gain + self.at_home
        fewest = sizes[target]
        for pile in range(variant.foundation, len(sizes)):
            fewest = min(fewest, sizes[pile])
        ahead = (table.cards[first] >> RANK_SHIFT) - 1 - fewest // variant.decks
        return gain + self.at_home - self.too_soon * ahead

    def _gap_at(self, column: int) -> int:
        sizes, variant = self.table.sizes, self.table.variant
        for pile in variant.targets:
            if not sizes[pile] and pile != column and variant.kinds[pile] == COLUMN:
                return self.gap
        return self.gap + self.only_gap

    def _cost(self, column: int, height: int, first: int, count: int) -> int:
        """Of so many cards, from `first` in the table's array, lying at that height in a column."""
        table, lowest = self.table, self.lowest
        variant, cards = table.variant, table.cards
        start, hidden = variant.starts[column], table.face_down[column]
        lowest[0] = lowest[1] = lowest[2] = lowest[3] = least = _ABOVE_ALL
        urgency = self.urgency
        wanted = breaks = under = 0
        for i in range(start + hidden, start + height):
            if under and (under >> RANK_SHIFT) - 1 != cards[i] >> RANK_SHIFT:
                breaks += 1
            under = cards[i]
            wanted += urgency[under]
            if under < lowest[under & SUIT_MASK]:
                lowest[under & SUIT_MASK] = under
                if under < least:
                    least = under
        burial = hidden * self.over_hidden + wanted * self.over_wanted + breaks * self.over_misfit
        cost, card = burial * count, cards[first]
        if not height:
            cost += self.low_base * (variant.top_rank - (card >> RANK_SHIFT))
        elif not (under and is_among(card, variant.wanted[COLUMN][under])):
            cost += self.misfit
        elif variant.moving == SUIT_RUNS and (card ^ under) & SUIT_MASK:
            cost += self.other_suit
        if under and (under >> RANK_SHIFT) - 1 != card >> RANK_SHIFT:
            cost += (count - 1) * self.over_misfit
        for i in range(first, first + count):
            card = cards[i]
            if card >> RANK_SHIFT > least >> RANK_SHIFT:
                cost += self.over_lower
            else:
                least = card
            if card > lowest[card & SUIT_MASK]:
                cost += self.over_own_suit
            else:
                lowest[card & SUIT_MASK] = card
        return cost
