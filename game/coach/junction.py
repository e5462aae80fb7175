"""What the coach likes in Junction. The weights were tuned by playing random deals."""

from game.coach.planner import Planner
from game.coach.sketch import NO_FOUNDATION, Sketch
from game.engine.cards import ONE_RANK, RANK_SHIFT, TWIN_SHIFT
from game.engine.moves import SOURCE_MASK, TARGET_MASK, TARGET_SHIFT
from game.engine.piles import COLUMN
from game.portable import TYPE_CHECKING, const
from game.rules.seven_columns import COLUMNS, FOUNDATION, STOCK, WASTE

if TYPE_CHECKING:
    from game.engine.variant import Variant

# A row for each game. `gain` and `value` name the columns.
_SIXTEEN = const(0)
_EIGHT = const(1)
_ACES_LOW = const(2)
_GAINS = (
    (20, 50, 48, 116, 48, 32, 12, 18),
    (23, 23, -14, 191, 26, 84, 2, 18),
    (1, 62, 97, 177, 40, 0, 11, 22),
)
_JUNCTION_VALUES = (
    (237, 52, 18, 46),
    (246, 61, 36, 12),
    (271, 86, 20, 58),
)
_HIGHEST_LOW = const(2)  # the lesson says never to bury a card of these ranks
_FEW_GAPS = const(2)


# `card_at` is inlined here: in a search's inner loops, the calls would slow a board.
class JunctionSketch(Sketch):
    patience = 6200

    def __init__(self, variant: "Variant", scoring: int) -> None:
        super().__init__(variant, scoring)
        self.style = _EIGHT if variant.open_foundations < variant.decks else _SIXTEEN
        if variant.runs:
            self.style = _ACES_LOW

    def gain(self, compound: int, card: int) -> int:
        played, low, early, copy, ahead, in_column, awaited, unblocked = _GAINS[self.style]
        variant, at_home = self.variant, self.at_home
        homed = compound >> TARGET_SHIFT & TARGET_MASK >= FOUNDATION
        total = -1  # so that the shorter of two equal plans wins
        if compound & SOURCE_MASK == WASTE:
            # A low card in the waste holds up its whole suit, and all the more when its copies
            # are buried there too. A high one can wait, at least while the stock lasts.
            total += played + low * (variant.top_rank - (card >> RANK_SHIFT))
            total += copy * (self.waiting[card] - 1) + ahead * (at_home[card] - homed - 1)
            total -= early * self.sizes[STOCK] // variant.rooms[WASTE] + in_column
        if homed:
            total += in_column + unblocked * self.waiting[card + ONE_RANK]
            # Foundations at different heights await more of the cards that may be drawn.
            if card >= 2 * ONE_RANK and at_home[card] == at_home[card - ONE_RANK]:
                total -= awaited
            if (
                card >> RANK_SHIFT < variant.top_rank
                and at_home[card] == at_home[card + ONE_RANK] + 1
            ):
                total += awaited
        return total

    def harm(self, card: int, target: int) -> bytes:
        if target >= FOUNDATION:
            return b""
        distance, under = self.distance_home(card), self.top(target)
        if card >> RANK_SHIFT <= _HIGHEST_LOW:
            return b"no pile is open for the @" if distance >= NO_FOUNDATION else b""
        if not under:
            return b"keeps a gap for a low card" if self.gaps <= _FEW_GAPS else b""
        return b"@ would keep # from home" if self.distance_home(under) < distance else b""

    def value(self) -> int:
        empty, different, distant, held_back = _JUNCTION_VALUES[self.style]
        variant, cards = self.variant, self.cards
        sizes, at_home = self.sizes, self.at_home
        total = tops = 0
        for column in range(COLUMNS):
            if not sizes[column]:
                total += empty
                empty >>= 1  # each further one is worth half the last
                continue
            start = variant.starts[column]
            card = cards[start + sizes[column] - 1]
            if not tops >> (card >> TWIN_SHIFT) & 1 and variant.wanted[COLUMN][card]:
                tops |= 1 << (card >> TWIN_SHIFT)
                total += different
            if self.goes_home(cards[start]):
                total -= held_back
            # How many cards must go home before this one can.
            distance = -2
            while card >= 2 * ONE_RANK and at_home[card] == at_home[card - ONE_RANK]:
                card -= ONE_RANK
                distance += 1
            if card < 2 * ONE_RANK and self.style == _EIGHT and not self.goes_home(card):
                distance += NO_FOUNDATION
            total -= distant * distance
        return total


class JunctionCoach(Planner):
    written_for = ("junction", "junction-8", "junction-pysol")
    sketch_class = JunctionSketch
