"""The search for Klondike, which sees every card and goes depth first, best-looking leap first.

Every leap is progress, or is followed at once by the one that it makes way for, so no line loops.
Positions that led nowhere are remembered from one search to the next. They are known by a hash,
and some moves are never tried, so a failure proves nothing.
"""

from game.coach.safe import is_safe
from game.coach.sketch import BEFORE_SHIFT, DRAWN_SHIFT, NODES, REDEAL_SHIFT, SIZE_MASK, Sketch
from game.engine.cards import ONE_RANK, RANK_SHIFT, RED, SUIT_MASK
from game.engine.moves import DRAW, FLIPPED, count_of, source_of, target_of
from game.engine.piles import NO_PILE
from game.engine.variant import UNSCORED
from game.portable import TYPE_CHECKING, const
from game.rescue.buckets import BUCKET_SIZE, new_buckets
from game.rescue.seeker import LONGEST_LINE, Seeker
from game.rules.seven_columns import COLUMNS, FOUNDATION, STOCK, WASTE

if TYPE_CHECKING:
    from game.coach.coach import Coach
    from game.coach.workspace import Workspace
    from game.engine.table import Table

_MOST_UNTRIED = const(300)
_MOST_RANKED = const(12)  # leaps from one position
_LONGEST_LEAP = const(27)  # in moves
_HASH_MASK = const((1 << 24) - 1)

W = dict(flip=100, deep=4, empty=60, split=30, home=40, rank=2, wsafe=60, whome=60, wcol=70, chain=8, idle=20, idleh=30, dist=1, noise=10, soon=10, bdeep=3)


class KlondikeSeeker(Seeker):
    patience = 200
    enough = 3_300

    def __init__(self, table: "Table", coach_class: "type[Coach]", workspace: "Workspace") -> None:
        super().__init__(table, coach_class, workspace)
        variant = table.variant
        leaps, self.steps, self.keys = workspace
        self.table = self.sketch = Sketch(variant, UNSCORED, leaps)
        self.sketch.stock_seen = True
        # Whether every card of the waste and stock can always be reached.
        self.freely = variant.draw == 1 and not variant.passes
        self.untried = [0] * _MOST_UNTRIED  # for each position of the line: a 0, then its leaps
        self.priorities = [0] * (_MOST_RANKED + 1)
        self.blocking = bytearray(32)
        self.buckets = new_buckets()
        self.places = len(self.buckets) * BUCKET_SIZE
        self.chance = 1

    def start(self, table: "Table") -> None:
        super().start(table)
        waiting = self.sketch.waiting
        self.key = self.node = self.size = 0
        for card in range(len(waiting)):
            waiting[card] = 0
        for pile in (WASTE, STOCK):
            for card in table.cards_in(pile):
                waiting[card] = 1
                self.key ^= _hash(card)
        self.listed = False

    def think(self) -> bool:
        sketch = self.sketch
        if not self.listed:
            self.listed = True
            if sketch.is_won():
                return False
            self._list()
        for _ in range(3):
            self.size -= 1
            leap = self.untried[self.size]
            if leap:
                self._advance(leap)
                key = self._identify()
                place = key % self.places
                if self.buckets[place // BUCKET_SIZE][place % BUCKET_SIZE] != key:
                    self.listed = False
                    return True
            else:
                key = self.keys[self.node]
                if key:
                    place = key % self.places
                    self.buckets[place // BUCKET_SIZE][place % BUCKET_SIZE] = key
                if not self.node:
                    self.exhausted = True
                    return False
            self._retreat()
        return True

    def _advance(self, leap: int) -> None:
        sketch, line = self.sketch, self.line
        if source_of(leap) == WASTE:
            size = leap >> DRAWN_SHIFT & SIZE_MASK
            card = sketch.waste_top_at(size)
            sketch.waiting[card] = 0
            self.key ^= _hash(card)
            for _ in range(self._draws(leap)):
                line[self.depth] = DRAW
                self.depth += 1
        line[self.depth] = sketch.move_of(leap)
        self.depth += 1
        self.steps[self.node] = sketch.leap(leap)
        self.node += 1

    def _retreat(self) -> None:
        sketch = self.sketch
        self.node -= 1
        leap = self.steps[self.node]
        sketch.undo(leap)
        self.depth -= 1
        if source_of(leap) == WASTE:
            card = sketch.waste_top_at(leap >> DRAWN_SHIFT & SIZE_MASK)
            sketch.waiting[card] = 1
            self.key ^= _hash(card)
            self.depth -= self._draws(leap)

    def _draws(self, leap: int) -> int:
        """How many draws a leap from the waste begins with."""
        draw, sizes = self.sketch.variant.draw, self.sketch.sizes
        size = leap >> DRAWN_SHIFT & SIZE_MASK
        if leap >> REDEAL_SHIFT:
            return (sizes[STOCK] + draw - 1) // draw + 1 + (size + draw - 1) // draw
        return (size - sizes[WASTE] + draw - 1) // draw

    def _identify(self) -> int:
        """A hash that is never 0. Which of two twins a run lies on is no part of it."""
        sketch = self.sketch
        variant, sizes = sketch.variant, sketch.sizes
        key = self.key
        if variant.passes or sizes[WASTE] % variant.draw:
            key ^= sizes[WASTE] << 8 | (variant.passes and sketch.redeals)
        for pile in range(FOUNDATION, len(sizes)):
            key = key * 17 + sizes[pile] & _HASH_MASK
        for column in range(COLUMNS):
            if sizes[column]:
                key += _hash(64 + sketch.cards[variant.starts[column] + sketch.face_down[column]])
        return key + 1

    def _list(self) -> None:
        sketch, untried = self.sketch, self.untried
        cards, sizes, face_down = sketch.cards, sketch.sizes, sketch.face_down
        starts, waiting = sketch.variant.starts, sketch.waiting
        blocking = self.blocking
        untried[self.size] = 0
        self.size += 1
        for kind in range(len(blocking)):
            blocking[kind] = 0
        hidden = 0
        for column in range(COLUMNS):
            if sizes[column]:
                hidden += face_down[column]
                kind = cards[starts[column] + face_down[column]] >> 1
                blocking[kind] = max(blocking[kind], face_down[column] + 1)
        self.hidden = hidden
        # The last leap may have been only a means to the next.
        source = target = NO_PILE
        if self.node:
            last = self.steps[self.node - 1]
            if source_of(last) == WASTE:
                if self.freely and hidden:
                    target = target_of(last)
            elif target_of(last) < COLUMNS and sizes[source_of(last)] and not last & FLIPPED:
                source = source_of(last)
        self.keys[self.node] = self._identify() if source == target else 0
        if self.depth > LONGEST_LINE - _LONGEST_LEAP or self.size + _MOST_RANKED >= _MOST_UNTRIED:
            return
        if source != NO_PILE:
            untried[self.size] = 512 | (FOUNDATION + (sketch.top(source) & 3)) << 5 | source
            self.size += 1
            return
        sketch.listed = 0
        sketch.list_leaps(False)
        priorities, first = self.priorities, self.size
        count = 0
        for i in range(min(sketch.listed, NODES)):
            leap = sketch.leaps[i]
            if target != NO_PILE and target_of(leap) != target:
                continue
            priority = self._weigh(leap)
            if priority >= 1000:
                untried[first] = leap
                count = 1
                break
            if priority and count < _MOST_RANKED:
                self.chance = self.chance * 75 % 65537
                priority += self.chance % W["noise"]
                at = count
                while at and priorities[at - 1] > priority:
                    priorities[at] = priorities[at - 1]
                    untried[first + at] = untried[first + at - 1]
                    at -= 1
                priorities[at] = priority
                untried[first + at] = leap
                count += 1
        self.size += count

    def _weigh(self, leap: int) -> int:
        sketch = self.sketch
        cards, sizes, waiting = sketch.cards, sketch.sizes, sketch.waiting
        source, homed = source_of(leap), target_of(leap) >= FOUNDATION
        if source != WASTE:
            left = sizes[source] - count_of(leap)
            at = sketch.variant.starts[source] + left
            card = cards[at]
            if homed and (is_safe(sketch, card) or (self.freely and not self.hidden)):
                return 1000
            if left and left == sketch.face_down[source]:
                under = cards[at - 1]
                soon = sketch.goes_home(under) or under >> 1 in sketch.wanted
                return 200 + W["flip"] + W["deep"] * left + W["soon"] * soon
            if homed:
                return 200 + W["home"] - W["rank"] * (card >> RANK_SHIFT)
            if left:
                return 200 + W["split"]
            return 200 + W["empty"] if sketch.first_empty < 0 else 0
        card = sketch.waste_top_at(leap >> DRAWN_SHIFT & SIZE_MASK)
        base = 200 - W["dist"] * self._draws(leap)
        if self.freely and not self.hidden:
            return 200 - self._draws(leap)
        if homed:
            above = card + ONE_RANK
            while waiting[above]:
                above += ONE_RANK
            for column in range(COLUMNS):
                if sketch.top(column) == above:
                    return base + W["whome"] - W["rank"] * (card >> RANK_SHIFT) + W["wsafe"] * (card < 12)
            for column in range(COLUMNS):
                start = sketch.variant.starts[column]
                for i in range(start + sketch.face_down[column], start + sizes[column]):
                    if cards[i] == above and (cards[i + 1] >> 1) in sketch.wanted:
                        return base + W["split"]
            return 0 if self.freely else base + W["idleh"] - W["rank"] * (card >> RANK_SHIFT)
        best, steps = 0, 0
        while card >= 2 * ONE_RANK:
            card = (card ^ RED) - ONE_RANK
            if self.blocking[card >> 1]:
                return base + W["wcol"] + W["bdeep"] * self.blocking[card >> 1] - W["chain"] * min(steps, 5)
            if not (waiting[card] or waiting[card ^ 1]):
                break
            steps += 1
        return 0 if self.freely else base + W["idle"]


def _hash(number: int) -> int:
    return (number * number * 29 % 4093 + 1) * (number * 1237 % 4091 + 1)
