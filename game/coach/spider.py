"""Spider's coach. The weights were tuned by playing random deals.

Progress is turning up a card or finishing a run. Any other plan must leave the columns strictly
tidier, and ready for a row, so hints cannot loop. Nor does a plan lead back through the positions
that hints have passed since the last progress. With no plan, the hint is to deal.
"""

from game.coach.explorer import WON, WORTH_A_PLAN, Explorer
from game.coach.hashing import hash_of
from game.coach.phrases import LONGER_PLAN, WIN_IS_CERTAIN
from game.coach.spider_ends import finish_move, is_jammed
from game.coach.trail import Trail
from game.coach.workspace import MOST_NODES
from game.engine.cards import ONE_RANK, RANK_SHIFT, SUIT_MASK
from game.engine.moves import DRAW, NO_MOVE, count_of, make_move, source_of, target_of
from game.portable import TYPE_CHECKING, const
from game.rules.spider import SPIDER_COLUMNS

if TYPE_CHECKING:
    from game.coach.workspace import Workspace
    from game.engine.table import Table

# What a run costs, by what it lies on.
_ON_FLOOR = const(360)
_ON_HIDDEN = const(200)
_ON_OTHER_SUIT = const(107)  # more than disorder, as it takes the place of the right card
_OUT_OF_ORDER = const(-60)
_ON_SHORT = const(184)  # added to those two, divided by the column's size
_IN_RUN = const(-57)
_RUN_PAIR = const(-6)  # for each pair of cards that this brings into one run
_FINISHED = const(-200)
_MOVE = const(9)
# What counts for a plan that ends in progress, since they help to place the card turned up.
_SPARE_COLUMN = const(215)
_DIFFERENT_TOP = const(64)

_AT_ONCE = const(1 << 16)  # a move that makes progress is visited before any other
_FILLS = const(1000)  # more than any gap is worth

# The searches, in order. Each is made only if those before it gave no answer.
_PROVING = const(0)  # with no stock: every move, until it is clear that this is no dead end
_PLANNING = const(1)  # runs are split only to make longer ones, and moves must build on each other
_WIDENING = const(2)  # with no stock: every move
_FILLING = const(3)  # with a stock: only moves to the gaps that forbid a row

_NO_TRAIL = const(1000)  # more than is ever still to do
_KING = const(13)
_PLACE_BITS = const(7)
_CARD_BITS = const(6)

_STAMP_SHIFT = const(1)  # so that ten hashes fit in 30 bits

_REHEARSAL_WORK = const(30)
_VALUE_WORK = const(14)
_PILE_WORK = const(3)
_TRY_WORK = const(8)


# `card_at` is inlined here: in a search's inner loops, the calls would slow a board.
class SpiderCoach(Explorer):
    written_for = ("spider-1", "spider-2", "spider-4")
    most_nodes = MOST_NODES
    most_moves = SPIDER_COLUMNS + _KING

    still_to_do: int  # when the trail began; any progress lowers it

    def __init__(
        self, table: "Table", scoring: int, workspace: "Workspace", sketch: "Table | None" = None
    ) -> None:
        super().__init__(table, scoring, workspace, sketch)
        self.ranks = [0] * SPIDER_COLUMNS  # of each column's top card on the sketch, or 0
        self.trail = Trail()

    def moved(self, move: int) -> None:
        if not move or move != self.hint:
            self.still_to_do = _NO_TRAIL
        Explorer.moved(self, move)  # `super()` would allocate
        if not self.next_move():
            self.phase = _PLANNING if self.table.sizes[self.table.variant.stock] else _PROVING

    def load(self) -> None:
        Explorer.load(self)
        table, variant = self.table, self.table.variant
        to_do = sum(table.face_down) + table.sizes[variant.stock] - table.sizes[variant.discard]
        if to_do != self.still_to_do:
            self.trail.length, self.still_to_do = 0, to_do
        self.trail.add(self._stamp())

    def _stamp(self) -> int:
        sketch, stamp = self.sketch, 0
        for column in range(SPIDER_COLUMNS):
            stamp += hash_of(sketch.top(column), sketch.sizes[column]) >> _STAMP_SHIFT
        return stamp

    def finish_move(self) -> int:
        move = finish_move(self.table)
        if move and self.can_finish:
            self.hint = move
        return move

    def _rehearse(self) -> bool:
        """With every card seen, play the finish on the sketch to see whether it wins."""
        sketch = self.sketch
        if sketch.sizes[sketch.variant.stock] or any(sketch.face_down):
            return False
        self._work += _REHEARSAL_WORK
        move = NO_MOVE if self.can_finish else finish_move(sketch)
        if move:
            sketch.play(move)
            return True
        self.can_finish = (self.can_finish or sketch.is_won()) and not self.table.is_won()
        return False

    def fallback(self) -> int:
        table = self.table
        if table.can_draw():
            return DRAW
        if (
            self.phase == _PROVING and not self.dead_end
        ):  # the search is over, so its lists are free
            self.dead_end = is_jammed(table, self.keys, self.priorities)
        if self.phase > _PLANNING or self.dead_end or table.is_won():
            return NO_MOVE
        self.phase = _FILLING if table.sizes[table.variant.stock] else self.phase + 1
        return self.search_again()

    def reason(self) -> bytes:
        from game.coach.narration import narrate

        table, hint = self.table, self.hint
        if self.can_finish:
            return WIN_IS_CERTAIN
        if hint <= NO_MOVE:
            return super().reason()
        if hint == DRAW:
            return b"no move turns up a card" if any(table.face_down) else b"no move finishes a run"
        if self.phase == _FILLING and not table.sizes[target_of(hint)]:
            return b"a row needs this gap filled"
        self.load()
        return narrate(self.sketch, self.moves_ahead()) or LONGER_PLAN

    def value(self) -> int:
        sketch, ranks = self.sketch, self.ranks
        cards, sizes = sketch.cards, sketch.sizes
        variant = sketch.variant
        starts = variant.starts
        self._work += _VALUE_WORK
        self.first_empty = -1
        for column in range(SPIDER_COLUMNS - 1, -1, -1):
            size = sizes[column]
            ranks[column] = size and cards[starts[column] + size - 1] >> RANK_SHIFT
            if not size:
                self.first_empty = column
        gain = self.priorities[self.at]
        progress = gain > _AT_ONCE // 2
        if progress or self.phase != _PROVING or sketch.is_won():
            self.exhausted = False
        if self.phase == _PROVING and not self.exhausted:
            self.in_use = self.visited
            return 0
        if progress:
            for rank in range(2, _KING + 1):  # nothing goes on an ace
                gain += _DIFFERENT_TOP * (rank in ranks)
            gain += _SPARE_COLUMN * (self.first_empty >= 0)
            return WON if sketch.is_won() else WORTH_A_PLAN + gain
        is_planning = self.at and self.phase != _PROVING
        if is_planning and self.trail.length > 1 and self.trail.holds(self._stamp()):
            return 0
        self.piles_left = SPIDER_COLUMNS
        if self.phase == _PROVING or (sizes[variant.stock] and not sketch.can_draw()):
            return 0
        if gain > 0:
            return WORTH_A_PLAN + _AT_ONCE + gain
        return WORTH_A_PLAN + 1 if sizes[variant.stock] and not self.at else 0

    def _list(self, pile: int) -> None:
        sketch, ranks = self.sketch, self.ranks
        rank = ranks[pile]
        if not rank:
            return
        self._work += _PILE_WORK
        sizes, before = sketch.sizes, self.table.sizes
        run, phase = sketch.variant.lifts(sketch, pile), self.phase
        thorough = phase in (_PROVING, _WIDENING)
        anywhere = thorough or not self.at or sizes[pile] != before[pile]
        for column in range(0 if phase == _FILLING else SPIDER_COLUMNS):
            count = ranks[column] - rank
            if 0 < count <= run and (anywhere or sizes[column] != before[column]):
                if count < run and not thorough:
                    self._work += _PILE_WORK
                    if (sketch.top(column) ^ sketch.top(pile)) & SUIT_MASK:
                        continue
                    if sketch.variant.lifts(sketch, column) + count <= run:
                        continue
                self._offer(make_move(pile, column, count))
        if self.first_empty >= 0:
            for count in range(1, min(run + 1, sizes[pile])):
                if count == run or thorough or (count == 1 and phase == _FILLING):
                    self._offer(make_move(pile, self.first_empty, count))

    def _try(self, move: int) -> None:
        sketch = self.sketch
        source, target = source_of(move), target_of(move)
        count = count_of(move)
        left, size = sketch.sizes[source] - count, sketch.sizes[target]
        card = sketch.cards[sketch.variant.starts[source] + left]
        self._work += _TRY_WORK
        gain = self._cost(source, left, card, count) - self._cost(target, size, card, count) - _MOVE
        facts = self._ends(source, left, card, count) ^ self._ends(target, size, card, count)
        self.add(move, gain + _FILLS if self.phase == _FILLING else gain, facts)

    def _cost(self, column: int, size: int, card: int, count: int) -> int:
        """What a run, from `card` down, costs when it lies on a column's first `size` cards."""
        sketch = self.sketch
        hidden = sketch.face_down[column]
        if not size:
            return _ON_FLOOR
        if size == hidden:
            return _AT_ONCE + _ON_HIDDEN
        cards, last = sketch.cards, sketch.variant.starts[column] + size - 1
        run = 0
        while run < size - hidden and cards[last - run] == card + (run + 1) * ONE_RANK:
            run += 1
        if run + count == _KING:
            return _FINISHED - _AT_ONCE
        if run:
            return _IN_RUN + _RUN_PAIR * run * count
        in_order = cards[last] >> RANK_SHIFT == (card >> RANK_SHIFT) + 1
        return (_ON_OTHER_SUIT if in_order else _OUT_OF_ORDER) + _ON_SHORT // (size + 1)

    def _ends(self, column: int, size: int, card: int, count: int) -> int:
        """The bits of where a run starts and stops, each with the card that belongs there.

        Where one run continues another their ends cancel, so copies of a card need no identity.
        """
        fact = (column << _PLACE_BITS | size) << _CARD_BITS | card
        return self.bit_of(fact) ^ self.bit_of(fact + (count << _CARD_BITS) - count * ONE_RANK)
