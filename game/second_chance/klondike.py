"""The moves of Klondike, for the depth-first search, with the likeliest first.

Each compound move is progress, or is followed at once by one that it makes way for: no line loops.
Positions are known by a hash, and some moves are never tried, so a failure proves nothing.
"""

from game.coach.hashing import hash_of
from game.coach.safe import is_safe
from game.coach.sketch import Sketch, draws_of
from game.engine.cards import ONE_RANK, RANK_SHIFT, SUIT_MASK, TWIN, TWIN_SHIFT, held_by
from game.engine.moves import DRAW, FLIPPED, NO_MOVE, count_of, make_move, source_of, target_of
from game.engine.piles import NO_PILE
from game.engine.variant import UNSCORED
from game.portable import TYPE_CHECKING, const
from game.rules.seven_columns import COLUMNS, FOUNDATION, STOCK, WASTE
from game.second_chance.depth_first import DepthFirst
from game.second_chance.search import BUCKET_SIZE

if TYPE_CHECKING:
    from game.coach.workspace import Workspace
    from game.engine.variant import Variant

_MOST_RANKED = const(12)  # compound moves from one position
_HASH_MASK = const((1 << 24) - 1)
_KIND_COUNT = const(28)  # a kind is a rank and a colour: `card >> TWIN_SHIFT`

# Priorities. A compound move with none is not tried.
_ONLY_COMPOUND = const(1000)
_TURNS_UP = const(300)
_GIVES_A_PLACE = const(270)  # from the waste, for cards that are in the way
_LEADS_HOME = const(260)  # from the waste, for a card in a column
_EMPTIES = const(260)
_GOES_HOME = const(240)
_SPLITS = const(230)
_SHIFTS_THE_WASTE = const(220)
_FOR_EACH_HIDDEN = const(4)
_FOR_EACH_RANK = const(-2)
_FOR_EACH_LINK = const(-6)  # each further card that the waste must give first
_FOR_EACH_SCARCE_DRAW = const(-40)  # when the passes are limited
_FOR_EACH_LAST_DRAW = const(-10)  # when the win is certain
_USED_AT_ONCE = const(10)  # the card that turns up
_MOST_WHIM = const(120)  # so that a search that is begun again takes another way


# `card_at` is inlined here: in a search's inner loops, the calls would slow a board.
class KlondikeWinSearch(DepthFirst):
    written_for = ("klondike", "klondike-3")
    is_exact = False
    enough = 15_000
    patience = 15  # many short tries find more than a few long ones
    steps_a_slice = 2

    def __init__(self, variant: "Variant", workspace: "Workspace") -> None:
        super().__init__(variant, workspace)
        self.keys = workspace[0]  # for each position of the line; 0 if failing there says nothing
        self.sketch = Sketch(variant, UNSCORED)
        self.sketch.stock_seen = True
        # If drawing can always reach every card, one is played only when it is needed.
        self.lazy = variant.draw == 1 and not variant.passes
        self.priorities = [0] * _MOST_RANKED
        self.blocking = bytearray(_KIND_COUNT)  # for each kind: 1 more than the cards it hides
        self.chance = 1

    def prepare(self) -> None:
        self.sketch.copy_from(self.table)
        waiting = self.sketch.waiting
        self.talon = 0  # a hash of the waste and the stock
        for card in range(len(waiting)):
            waiting[card] = 0
        for pile in (WASTE, STOCK):
            for card in self.table.cards_in(pile):
                self._shift(card, 1)

    def play(self, move: int) -> int:
        if source_of(move) == WASTE:
            self._shift(self.sketch.card_moved(move), -1)
        step = self.sketch.play(move)
        key = self.keys[len(self.steps) + 1] = self._identify()
        place = key % self.places
        if self.buckets[place // BUCKET_SIZE][place % BUCKET_SIZE] != key:
            return step
        self._undo(step)
        return NO_MOVE

    def revert(self, step: int) -> None:
        key = self.keys[len(self.steps) + 1]
        if key:
            place = key % self.places
            self.buckets[place // BUCKET_SIZE][place % BUCKET_SIZE] = key
        self._undo(step)

    def write(self, step: int) -> None:
        for _ in range(draws_of(step)):
            self.line.append(DRAW)
        super().write(step)

    def _undo(self, step: int) -> None:
        self.sketch.revert(step)
        if source_of(step) == WASTE:
            self._shift(self.sketch.card_moved(step), 1)

    def _shift(self, card: int, change: int) -> None:
        """Note that a card joins the waste and the stock, or with -1 that it leaves them."""
        self.sketch.waiting[card] += change
        self.talon ^= hash_of(card, WASTE)

    def _identify(self) -> int:
        """A hash that is never 0. Which of two twins a run lies on is no part of it."""
        sketch = self.sketch
        variant, sizes = sketch.variant, sketch.sizes
        key = self.talon
        if variant.passes or sizes[WASTE] % variant.draw:
            key ^= sizes[WASTE] * variant.size + (variant.passes and sketch.redeals)
        for pile in range(FOUNDATION, len(sizes)):
            key = key * 17 + sizes[pile] & _HASH_MASK
        for column in range(COLUMNS):
            if sizes[column]:
                first = variant.starts[column] + sketch.face_down[column]
                key += hash_of(sketch.cards[first], 0) & _HASH_MASK
        return key + 1

    def list_moves(self) -> bool:
        sketch, untried = self.sketch, self.untried
        depth, first = len(self.steps), len(untried)
        if sketch.is_won() or depth + 1 == len(self.keys):
            return sketch.is_won()
        self._survey()
        # The last move may have been only a means to the next, so failing here says nothing.
        target = NO_PILE
        if depth:
            last = self.steps[-1]
            source = source_of(last)
            if source == WASTE:
                if self.lazy and self.hidden:
                    self.keys[depth] = 0
                    target = target_of(last)
            elif target_of(last) < COLUMNS and sketch.sizes[source] and not last & FLIPPED:
                self.keys[depth] = 0
                untried.append(make_move(source, FOUNDATION + (sketch.top(source) & SUIT_MASK)))
                return False
        sketch.survey()
        for pile in range(WASTE + 1):
            for index in range(sketch.list_compounds(pile, False, False)):
                compound = sketch.compounds[index]
                if target == NO_PILE or self._uses(compound, target):
                    priority = self._weigh(compound)
                    if priority == _ONLY_COMPOUND:
                        untried[first:] = [compound]
                        return False
                    if priority and len(untried) < first + _MOST_RANKED:
                        self._rank(compound, priority, first)
        return False

    def _uses(self, compound: int, target: int) -> bool:
        """Whether a move plays on this pile, or splits a run to free the next card for it."""
        if target_of(compound) == target:
            return True
        source, sketch = source_of(compound), self.sketch
        return (
            source != WASTE
            and target_of(compound) < COLUMNS <= target
            and sketch.sizes[source] - count_of(compound) > sketch.face_down[source]
        )

    def _rank(self, compound: int, priority: int, first: int) -> None:
        """Put a move in its place among those from `first` on."""
        priorities, at = self.priorities, len(self.untried) - first
        self.chance = self.chance * 75 % 65537
        priority += self.chance % _MOST_WHIM
        while at and priorities[at - 1] > priority:
            priorities[at] = priorities[at - 1]
            at -= 1
        priorities[at] = priority
        self.untried.insert(first + at, compound)

    def _survey(self) -> None:
        """Note the cards that need a place: each run's first, and any on a card wanted at home."""
        sketch, blocking = self.sketch, self.blocking
        cards, at_home = sketch.cards, sketch.at_home
        for kind in range(_KIND_COUNT):
            blocking[kind] = 0
        self.hidden = 0
        for column in range(COLUMNS):
            start, hidden = sketch.variant.starts[column], sketch.face_down[column]
            self.hidden += hidden
            first = start + hidden
            for i in range(first, start + sketch.sizes[column]):
                if i == first:
                    blocking[cards[i] >> TWIN_SHIFT] = max(
                        blocking[cards[i] >> TWIN_SHIFT], hidden + 1
                    )
                elif at_home[cards[i - 1] - ONE_RANK]:
                    blocking[cards[i] >> TWIN_SHIFT] |= 1

    def _weigh(self, compound: int) -> int:
        sketch = self.sketch
        cards, sizes = sketch.cards, sketch.sizes
        waiting = sketch.waiting
        source, homed = source_of(compound), target_of(compound) >= FOUNDATION
        certain = self.lazy and not self.hidden
        if source != WASTE:
            left = sizes[source] - count_of(compound)
            at = sketch.variant.starts[source] + left
            if homed and (certain or is_safe(sketch, cards[at])):
                return _ONLY_COMPOUND
            if certain:
                return 0
            if left and left == sketch.face_down[source]:
                used = (
                    sketch.goes_home(cards[at - 1]) or cards[at - 1] >> TWIN_SHIFT in sketch.wanted
                )
                return _TURNS_UP + _FOR_EACH_HIDDEN * left + _USED_AT_ONCE * used
            if homed:
                return _GOES_HOME + _FOR_EACH_RANK * (cards[at] >> RANK_SHIFT)
            if left:
                return _SPLITS
            return _EMPTIES if sketch.first_empty < 0 else 0
        draws = draws_of(compound)
        if certain:
            return _GOES_HOME + _FOR_EACH_LAST_DRAW * draws + homed
        # Follow the cards that the waste could give after this one, to one that is in a column.
        card = sketch.card_moved(compound)
        priority = draws * _FOR_EACH_SCARCE_DRAW if sketch.variant.passes else -draws
        if homed:
            priority += _FOR_EACH_RANK * (card >> RANK_SHIFT)
            card += ONE_RANK
            while waiting[card]:
                card += ONE_RANK
            for column in range(COLUMNS):
                start = sketch.variant.starts[column]
                end = start + sizes[column]
                for i in range(start + sketch.face_down[column], end):
                    if cards[i] == card:
                        return priority + (_LEADS_HOME if i == end - 1 else _SPLITS)
        else:
            while card >= 2 * ONE_RANK:
                card = held_by(card)
                if self.blocking[card >> TWIN_SHIFT]:
                    return (
                        priority
                        + _GIVES_A_PLACE
                        + _FOR_EACH_HIDDEN * self.blocking[card >> TWIN_SHIFT]
                    )
                if not (waiting[card] or waiting[card ^ TWIN]):
                    break
                priority += _FOR_EACH_LINK
        return 0 if self.lazy else priority + _SHIFTS_THE_WASTE
