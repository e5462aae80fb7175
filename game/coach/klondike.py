"""What the coach likes in Klondike. The weights were tuned by playing random deals.

A kind is a rank and a colour. A set of kinds has a bit for each, placed so that shifting the set
right gives the kinds that can lie on them.
"""

from game.coach.planner import Planner
from game.coach.sketch import Sketch, draws_of
from game.engine.cards import ONE_RANK, RANK_SHIFT, SUIT_MASK, TWIN, TWIN_SHIFT, held_by
from game.engine.moves import SOURCE_MASK, TARGET_MASK, TARGET_SHIFT
from game.engine.variant import STANDARD
from game.portable import TYPE_CHECKING, const
from game.rules.klondike import FREE_REDEALS_DRAW_THREE, REDEAL_DRAW_ONE, REDEAL_DRAW_THREE
from game.rules.seven_columns import COLUMNS, FOUNDATION, STOCK, WASTE

if TYPE_CHECKING:
    from game.engine.table import Table
    from game.engine.variant import Variant

_KING = const(13)
_CHAIN = const(14)  # bits for a run from a king down, and one to spare
_KINGS = const(1 << 13 | 1 << 27)
_KINDS = tuple(
    [
        1 << (card >> RANK_SHIFT) + _CHAIN * ((card >> RANK_SHIFT ^ card >> TWIN_SHIFT) & 1)
        for card in range(56)
    ]
)

# A row for each style of play. `gain` and `value` name the columns.
_BY_ONES = const(0)
_BY_THREES = const(1)
_FEW_PASSES = const(2)
_WASTE_GAINS = (
    (-61, -1500, -200, -8, -4, -350, 27, -25),
    (72, -3000, -30, -4, -13, -290, -59, -98),
    (15, 105, -700, -59, 0, -112, -64, 9),
)
_HOME_GAINS = (
    (-88, 3, 104, -85),
    (-29, 5, 40, -143),
    (-41, 1, 0, -38),
)
_KLONDIKE_VALUES = (
    (1200, 112, -520, 84, 95, 58, -20),
    (677, 165, -127, 30, 310, 3, 14),
    (580, 69, 82, 141, 280, 9, -48),
)
_MOVE = const(-10)
_SOON_HOME = const(2)  # a card with no more than so many to go home before it

# Drawing by threes, for each card of the next pass.
_OUT_OF_REACH = const(-92)
_PLAYABLE = const(110)
_MOST_PLAYABLE = const(6)
_HOMEWARD = const(84)  # shown whatever else is played, and wanted by a foundation


# `card_at` is inlined here: in a search's inner loops, the calls would slow a board.
class KlondikeSketch(Sketch):
    patience = 3600

    def __init__(self, variant: "Variant", scoring: int) -> None:
        super().__init__(variant, scoring)
        self.style = _BY_THREES if variant.draw > 1 else _BY_ONES
        if variant.passes:
            self.style = _FEW_PASSES
        self.unseen_kinds = self.waiting_kinds = 0

    def load(self, table: "Table") -> None:
        super().load(table)
        self.redeal_cost = self.unseen_kinds = self.waiting_kinds = 0
        if self.scoring == STANDARD:
            if self.variant.draw == 1:
                self.redeal_cost = -REDEAL_DRAW_ONE
            elif self.redeals >= FREE_REDEALS_DRAW_THREE:
                self.redeal_cost = -REDEAL_DRAW_THREE
        for card in range(ONE_RANK, len(_KINDS)):
            if self.unseen[card]:
                self.unseen_kinds |= _KINDS[card]
            elif self.waiting[card]:
                self.waiting_kinds |= _KINDS[card]

    def gain(self, compound: int, card: int) -> int:
        sizes, at_home = self.sizes, self.at_home
        unseen = self.unseen
        held = held_by(card)
        homed = compound >> TARGET_SHIFT & TARGET_MASK >= FOUNDATION
        total = _MOVE
        if compound & SOURCE_MASK == WASTE:
            # A card left in the stock can still go wherever it turns out to be needed, while in a
            # column it takes the place that its unseen twin may want.
            row = _WASTE_GAINS[self.style]
            played, early, turn, passed, left, twin_unseen, twin_waiting, holds = row
            total += played + left * sizes[STOCK]
            if self.redeal_cost or self.style == _FEW_PASSES:  # otherwise drawing is free
                before = self.waste_before()
                left_before = sizes[WASTE] + sizes[STOCK] + 1 - before
                turned = (draws_of(compound) - 1) * self.variant.draw >= left_before
                total += turn * turned + passed * (sizes[WASTE] - before)
            if not self.stock_seen:
                total += early
            if not homed:
                total += (
                    twin_unseen * unseen[card ^ TWIN] + twin_waiting * self.waiting[card ^ TWIN]
                )
                total += holds * (unseen[held] + unseen[held ^ TWIN])
        if homed:
            home, by_rank, low, ahead = _HOME_GAINS[self.style]
            rank = card >> RANK_SHIFT
            total += home + by_rank * rank
            if rank <= 2:
                total += low
            elif not at_home[held - ONE_RANK] & at_home[(held ^ TWIN) - ONE_RANK]:
                total += ahead  # of the other colour, by more than two ranks
        return total

    def harm(self, card: int, target: int) -> bytes:
        unseen, waiting = self.unseen, self.waiting
        under = self.top(target)
        if target >= FOUNDATION:
            for twin in range(2 if card >> RANK_SHIFT > 2 else 0):  # an ace needs no place
                other = self.harmed = held_by(card) ^ twin
                if unseen[other] or waiting[other] or self._is_in_the_way(other):
                    return b"the & may need the @"
        elif under:
            other = self.harmed = card ^ TWIN
            is_last_place = self.wanted.count(card >> TWIN_SHIFT) == 1
            if is_last_place and (unseen[other] or self._is_in_the_way(other)):
                return b"the & may need the #"
            distance = self.distance_home(under)
            if distance <= _SOON_HOME and distance < self.distance_home(card):
                return b"@ would keep # from home"
        elif self._rivals_for_a_gap(card) >= self.gaps:
            return b"the & may need the gap"
        if self.variant.draw > 1 and self.can_redeal():
            return b"the @ would change the draws"
        return b""

    def _rivals_for_a_gap(self, card: int) -> int:
        """How many kings may need one more than this card, which is none if it frees a card now."""
        held, rivals = held_by(card), 0
        if self._is_in_the_way(held) or self._is_in_the_way(held ^ TWIN):
            return 0
        for king in range(_KING * ONE_RANK, (_KING + 1) * ONE_RANK):
            if self.unseen[king] or (self.waiting[king] and king | TWIN != card | TWIN):
                self.harmed = king
                rivals += 1
        return rivals

    def _is_in_the_way(self, card: int) -> bool:
        """Whether it lies on face-down cards."""
        for column in range(COLUMNS):
            if self.face_down[column] and self.card_at(column, self.face_down[column]) == card:
                return True
        return False

    def value(self) -> int:
        """Mostly, how few cards are face down, and which kinds can be given a place."""
        face_down, deep, empty, different, freed, unseen, waiting = _KLONDIKE_VALUES[self.style]
        cards, sizes = self.cards, self.sizes
        starts = self.variant.starts
        total = wanted = blocking = kings = 0
        for column in range(COLUMNS):
            if sizes[column]:
                hidden = self.face_down[column]
                wanted |= _KINDS[cards[starts[column] + sizes[column] - 1]]
                if hidden:
                    total -= hidden * (face_down + deep * hidden)
                    blocking |= _KINDS[cards[starts[column] + hidden]]
            else:
                kings = _KINGS
        wanted >>= 1
        total += different * _count_kinds(wanted) + (kings and empty)
        wanted |= kings
        reached = self.waiting_kinds
        if self.stock_seen and self.style == _BY_THREES:
            # Each card played in a pass brings another third of the later ones within reach.
            reached = played = 0
            waste, start = sizes[WASTE], starts[WASTE] - 1
            talon = waste + sizes[STOCK]
            for size in range(1, talon + 1):
                shift = size % 3 if size < talon else 0
                if shift > played:
                    total += _OUT_OF_REACH
                    continue
                card = cards[start + size if size <= waste else size - 1 - talon]
                kind = _KINDS[card]
                reached |= kind
                homeward = sizes[FOUNDATION + (card & SUIT_MASK)] + 1 == card >> RANK_SHIFT
                if homeward or wanted & kind:
                    wanted |= (wanted & kind) >> 1
                    played += 1
                    if homeward and not shift:
                        total += _HOMEWARD
            total += _PLAYABLE * min(played, _MOST_PLAYABLE)
        # Add the places that building down with cards from the stock would make.
        more = wanted
        while more:
            more = (more & reached) >> 1
            wanted |= more
        total += freed * _count_kinds(wanted & blocking)
        total += unseen * _count_kinds(wanted & self.unseen_kinds)
        return total + waiting * _count_kinds(wanted & self.waiting_kinds)


class KlondikeCoach(Planner):
    written_for = ("klondike", "klondike-3")
    sketch_class = KlondikeSketch


def _count_kinds(kinds: int) -> int:
    count = 0
    while kinds:
        kinds &= kinds - 1
        count += 1
    return count
