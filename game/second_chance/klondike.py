"""The search for Klondike, which sees every card and goes depth first, likeliest move first.

Each compound move is progress, or is followed at once by one that it makes way for: no line loops.
Positions that led nowhere are remembered from one search to the next. They are known by a hash,
and some moves are never tried, so a failure proves nothing.
"""

from game.coach.safe import is_safe
from game.coach.sketch import DRAWN_SHIFT, NODES, REDEAL_SHIFT, SIZE_MASK, Sketch
from game.engine.cards import ONE_RANK, RANK_SHIFT, SUIT_MASK, TWIN, TWIN_SHIFT, held_by
from game.engine.moves import DRAW, FLIPPED, count_of, make_move, source_of, target_of
from game.engine.piles import NO_PILE
from game.engine.variant import UNSCORED
from game.portable import TYPE_CHECKING, const
from game.rules.seven_columns import COLUMNS, FOUNDATION, STOCK, WASTE
from game.second_chance.search import BUCKET_SIZE, LONGEST_LINE, WinSearch

if TYPE_CHECKING:
    from game.coach.coach import Coach
    from game.coach.workspace import Workspace
    from game.engine.table import Table

_MOST_UNTRIED = const(300)
_MOST_RANKED = const(12)  # compound moves from one position
_LONGEST_COMPOUND = const(27)  # in moves
_TRIES_A_SLICE = const(3)
_HASH_MASK = const((1 << 24) - 1)
_IN_COLUMN = const(64)  # added to a card, so that its hash differs from that in the waste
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
_USED_AT_ONCE = const(10)  # the card that turns up
_MOST_WHIM = const(10)  # so that a search that is begun again takes another way


# `card_at` is inlined here: in a search's inner loops, the calls would slow a board.
class KlondikeWinSearch(WinSearch):
    written_for = ("klondike", "klondike-3")
    patience = 200

    def __init__(self, table: "Table", coach_class: "type[Coach]", workspace: "Workspace") -> None:
        super().__init__(table, coach_class, workspace)
        variant = table.variant
        compounds, self.steps, self.keys = workspace  # the last two are for each node of the line
        self.table = self.sketch = Sketch(variant, UNSCORED, compounds)
        self.sketch.stock_seen = True
        # If drawing can always reach every card, one is played only when it is needed.
        self.lazy = variant.draw == 1 and not variant.passes
        self.untried = [
            0
        ] * _MOST_UNTRIED  # for each node of the line: a 0, then its compound moves
        self.priorities = [0] * _MOST_RANKED
        self.blocking = bytearray(_KIND_COUNT)  # for each kind: 1 more than the cards it hides
        self.chance = 1

    def start(self, table: "Table") -> None:
        super().start(table)
        self.make_buckets()
        waiting = self.sketch.waiting
        self.talon = self.node = self.size = 0  # the first is a hash of the waste and the stock
        for card in range(len(waiting)):
            waiting[card] = 0
        for pile in (WASTE, STOCK):
            for card in table.cards_in(pile):
                waiting[card] = 1
                self.talon ^= _hash(card)
        self.keys[0] = self._identify()
        self.listed = False

    def think(self) -> bool:
        sketch, keys = self.sketch, self.keys
        if not self.listed:
            self.listed = True
            if sketch.is_won():
                return False
            self._list()
        for _ in range(_TRIES_A_SLICE):
            self.size -= 1
            compound = self.untried[self.size]
            if compound:
                self._shift(compound, -1)
                self.steps[self.node] = sketch.play_compound(compound)
                self.node += 1
                keys[self.node] = self._identify()
            key = keys[self.node]
            place = key % self.places
            bucket = self.buckets[place // BUCKET_SIZE]
            if compound and bucket[place % BUCKET_SIZE] != key:
                self.listed = False
                return True
            if key:
                bucket[place % BUCKET_SIZE] = key
            if not self.node:
                self.exhausted = True
                return False
            self.node -= 1
            sketch.undo(self.steps[self.node])
            self._shift(self.steps[self.node], 1)
        return True

    def _shift(self, compound: int, change: int) -> None:
        """Add a compound move to the line before playing it; or with 1, drop it once undone."""
        sketch, line = self.sketch, self.line
        draws = 0
        if source_of(compound) == WASTE:
            card = sketch.waste_top_at(compound >> DRAWN_SHIFT & SIZE_MASK)
            sketch.waiting[card] += change
            self.talon ^= _hash(card)
            draws = self._draws(compound)
        if change < 0:
            for at in range(self.depth, self.depth + draws):
                line[at] = DRAW
            line[self.depth + draws] = sketch.move_of(compound)
        self.depth -= change * (draws + 1)

    def _draws(self, compound: int) -> int:
        """How many draws a compound move from the waste begins with."""
        draw, sizes = self.sketch.variant.draw, self.sketch.sizes
        size = compound >> DRAWN_SHIFT & SIZE_MASK
        if compound >> REDEAL_SHIFT:
            return (sizes[STOCK] + draw - 1) // draw + 1 + (size + draw - 1) // draw
        return (size - sizes[WASTE] + draw - 1) // draw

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
                key += _hash(_IN_COLUMN + sketch.cards[first])
        return key + 1

    def _list(self) -> None:
        """Add the node's compound moves to `untried`, with the best last."""
        sketch, untried = self.sketch, self.untried
        face_down, priorities = sketch.face_down, self.priorities
        untried[self.size] = 0
        first = self.size = self.size + 1
        if self.depth > LONGEST_LINE - _LONGEST_COMPOUND or first + _MOST_RANKED >= _MOST_UNTRIED:
            return
        self._survey()
        # The last move may have been only a means to the next, so failing here says nothing.
        target = NO_PILE
        if self.node:
            last = self.steps[self.node - 1]
            source = source_of(last)
            if source == WASTE:
                if self.lazy and self.hidden:
                    self.keys[self.node] = 0
                    target = target_of(last)
            elif target_of(last) < COLUMNS and sketch.sizes[source] and not last & FLIPPED:
                self.keys[self.node] = 0
                untried[first] = make_move(source, FOUNDATION + (sketch.top(source) & SUIT_MASK))
                self.size += 1
                return
        sketch.listed = count = 0
        sketch.list_compounds(False)
        for i in range(min(sketch.listed, NODES)):
            compound = sketch.compounds[i]
            if target != NO_PILE and target != target_of(compound):
                source = source_of(compound)
                left = sketch.sizes[source] - count_of(compound)
                splits = (
                    source != WASTE and target_of(compound) < COLUMNS and left > face_down[source]
                )
                if not (splits and target >= FOUNDATION):  # which may free the next card for it
                    continue
            priority = self._weigh(compound)
            if priority == _ONLY_COMPOUND:
                untried[first] = compound
                count = 1
                break
            if priority and count < _MOST_RANKED:
                self.chance = self.chance * 75 % 65537
                priority += self.chance % _MOST_WHIM
                at = count
                while at and priorities[at - 1] > priority:
                    priorities[at] = priorities[at - 1]
                    untried[first + at] = untried[first + at - 1]
                    at -= 1
                priorities[at] = priority
                untried[first + at] = compound
                count += 1
        self.size += count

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
        draws = self._draws(compound)
        if certain:
            return _GOES_HOME - _MOST_WHIM * draws + homed
        # Follow the cards that the waste could give after this one, to one that is in a column.
        card = sketch.waste_top_at(compound >> DRAWN_SHIFT & SIZE_MASK)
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


def _hash(number: int) -> int:
    return (number * number * 29 % 4093 + 1) * (number * 1237 % 4091 + 1)
