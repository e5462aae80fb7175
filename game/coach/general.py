"""A plain coach for a game that has none of its own. It knows only which moves are legal.

Progress is seeing a new card, sending one home or to the discard, or moving one out of the waste
and stock (into them, in a game that is played onto the waste). Every plan ends in progress, so
hints cannot loop.
"""

from game.coach.explorer import BARRED, WON, WORTH_A_PLAN, Explorer
from game.coach.phrases import LONGER_PLAN, SHOWS_A_CARD
from game.engine.moves import DRAW, NO_MOVE, count_of, partner_of, source_of, target_of
from game.engine.piles import NO_PILE, WASTE
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.coach.workspace import Workspace
    from game.engine.table import Table

_MOVE = const(-2)  # so that the shorter of two plans wins
_PROGRESS = const(10)
_TURNED_UP = const(100)
_FACE_DOWN = const(10)  # for each beneath the card turned up, so the deepest column goes first

# A fact is a card at a place in a pile. A key's low bits hold the waste's change of size.
_PLACE_BITS = const(7)
_CARD_BITS = const(6)
_ON_A_CARD = const(31)  # in place of a pile; the place is then the card beneath
_NO_CARD = const(127)
_REDEAL_FACT = const((_ON_A_CARD << _PLACE_BITS | _NO_CARD) << _CARD_BITS)  # plus the pass

_VALUE_WORK = const(8)
_PILE_WORK = const(12)
_MOVE_WORK = const(3)


class GeneralCoach(Explorer):
    most_nodes = 180

    def __init__(self, table: "Table", scoring: int, workspace: "Workspace") -> None:
        self.most_moves = table.variant.most_moves_from_a_pile()
        super().__init__(table, scoring, workspace)
        self.unseen_before = self.progress_before = 0  # on the player's table

    def load(self) -> None:
        Explorer.load(self)  # `super()` would allocate
        table, stock = self.table, self.table.variant.stock
        if table.variant.open_stock and table.sizes[stock]:
            self.sketch.cards[-table.sizes[stock]] = table.top(stock)

    def reason(self) -> bytes:
        from game.coach.narration import narrate

        if self.hint <= NO_MOVE:
            return super().reason()
        self.load()
        words = narrate(self.sketch, self.moves_ahead())
        if words:
            return words
        shows = self.hint == DRAW and _count_unseen(self.table) > sum(self.table.face_down)
        return SHOWS_A_CARD if shows else LONGER_PLAN

    def value(self) -> int:
        sketch = self.sketch
        variant, sizes = sketch.variant, sketch.sizes
        self._work += _VALUE_WORK
        unseen, progress = _count_unseen(sketch), sketch.cards_home()
        if variant.discard != NO_PILE:
            progress += sizes[variant.discard]
        if variant.waste != NO_PILE:
            talon = sizes[variant.stock] + sizes[variant.waste]
            progress += talon if WASTE in variant.played_on else -talon
        if not self.at:
            self.unseen_before, self.progress_before = unseen, progress
            self.bits_used = 0 if variant.stock == NO_PILE else _PLACE_BITS
            for bit in range(self.bits_used):
                self.facts[bit] = 0
        if sketch.is_won():
            self.exhausted = False
            return WON
        if unseen == self.unseen_before:  # nobody can plan past an unknown card
            self.piles_left = len(variant.kinds)
            if sketch.can_draw():
                self._add_draw()
            if progress <= self.progress_before:
                return 0
        self.exhausted = False
        return WORTH_A_PLAN + self.priorities[self.at]

    def _add_draw(self) -> None:
        sketch = self.sketch
        variant = sketch.variant
        if sketch.deals_rows:  # a row shows new cards, so no plan goes on from it
            self.add(DRAW, _MOVE, 1)
            return
        size, left = sketch.sizes[variant.waste], sketch.sizes[variant.stock]
        facts = size ^ size + min(left, variant.draw) if left else size
        if variant.passes and not left:
            facts ^= self.bit_of(_REDEAL_FACT + sketch.redeals)
        self.add(DRAW, _MOVE, facts)

    def _list(self, pile: int) -> None:
        if self.sketch.sizes[pile]:
            self._work += _PILE_WORK
            self.untried = self.sketch.moves_from(pile, self._moves)

    def _try(self, move: int) -> None:
        sketch = self.sketch
        variant, sizes = sketch.variant, sketch.sizes
        if sketch.takes_pairs:
            cards = sketch.top(source_of(move)) << _CARD_BITS | sketch.top(partner_of(move))
            self.exhausted = False
            self.add(move, _MOVE + _PROGRESS, self.bit_of(cards))
            return
        source, target = source_of(move), target_of(move)
        count = count_of(move)
        left = sizes[source] - count
        gain, facts = _MOVE, 0
        if 0 < left == sketch.face_down[source]:
            gain += _TURNED_UP + _FACE_DOWN * left
        if source == variant.waste or target == variant.waste:
            self.exhausted = False  # drawing moves these cards about, so their facts are not exact
            gain += _PROGRESS
            size = sizes[variant.waste]
            facts = size ^ (left if source == variant.waste else size + count)
        if target >= variant.foundation:
            gain += _PROGRESS
        elif source >= variant.foundation:
            gain += BARRED  # taking a card back could lead to an earlier position
        for i in range(count if variant.decks > 1 else 1):
            self._work += _MOVE_WORK
            if source < variant.foundation:
                card = sketch.card_at(source, left + i)
            else:
                card = sketch.top(source)
            facts ^= self._bit_at(card, source, left + i)
            facts ^= self._bit_at(card, target, sizes[target] + i)
        self.add(move, gain, facts)

    def _bit_at(self, card: int, pile: int, place: int) -> int:
        """The bit of the fact that this card is at this place in a pile."""
        variant = self.sketch.variant
        if pile >= variant.foundation:
            return 0  # the foundations hold whatever is nowhere else
        if place and variant.decks == 1:
            # The card beneath says where this one is, and stays true as the two move together.
            pile, place = _ON_A_CARD, self.sketch.card_at(pile, place - 1)
        return self.bit_of((pile << _PLACE_BITS | place) << _CARD_BITS | card)


def _count_unseen(table: "Table") -> int:
    """How many cards the player has yet to see."""
    variant = table.variant
    total = 0 if table.redeals or variant.stock == NO_PILE else table.sizes[variant.stock]
    if total and variant.open_stock:
        total -= 1
    for pile in range(variant.foundation):
        total += table.face_down[pile]
    return total
