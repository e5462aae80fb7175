"""FreeCell's coach. The weights were tuned by playing random deals.

A position's untidiness is a sum over its cards, so a move is valued without being played. A plan
may end in a worse position, since the next search sees further from there. But only a few plans in
a row may send no card home, which is why hints cannot loop. Nor does a plan lead back through the
positions that the last hints have passed.
"""

from game.coach.explorer import BARRED, WON, WORTH_A_PLAN, Explorer
from game.coach.naming import name_card
from game.coach.phrases import LONGER_PLAN, WIN_IS_CERTAIN
from game.coach.safe import finish_move, is_safe, safe_move
from game.coach.trail import Trail
from game.coach.workspace import MOST_NODES
from game.engine.cards import ONE_RANK, RANK_SHIFT, RED, SUIT_MASK, TWIN_SHIFT
from game.engine.moves import NO_MOVE, count_of, make_move, source_of, target_of
from game.portable import TYPE_CHECKING, const
from game.rules.freecell import COLUMNS, FIRST_CELL, FIRST_FOUNDATION

if TYPE_CHECKING:
    from game.coach.workspace import Workspace
    from game.engine.table import Table

_AT_HOME = const(80)
_OUT_OF_ORDER = const(106)  # a card that does not fit on the one beneath
_BLOCKING = const(5)  # for each rank by which a card is above the lowest one beneath it
_BURYING = const(25)  # for each card on top of one that could go home
_RANK_IN_CELL = const(9)  # high cards are the hardest to move out again
_EMPTY_COLUMN = const(241)
_FREE_CELLS = (0, 143, 307, 465, 515)  # what so many of them are worth
_EACH_MOVE = const(71)  # so that the search spreads out, and does not follow one line for ever
# A move that uncovers a card that can be played is tried sooner. Its position is worth no more.
_UNCOVERS_FOR_HOME = const(97)
_UNCOVERS_FOR_COLUMN = const(155)
_CAUTION = const(5)  # at the end of a plan, room to move counts this many times more
_GOOD_PLAN = const(1385)  # with a smaller gain than this, the search goes on for as long as it may
_MOST_DETOURS = const(4)  # plans in a row that send no card home

_KING = const(13)
_CARDS = const(52)
_CARD_BITS = const(6)
# What a card can lie on, beside another card.
_ON_TABLE = const(0)
_IN_CELL = const(1)
_ON_FOUNDATION = const(2)

_REHEARSAL_WORK = const(20)
_VALUE_WORK = const(16)
_PILE_WORK = const(2)
_COST_WORK = const(2)


# `card_at` and `held_by` are inlined here: in a search's inner loops, the calls would slow a board.
class FreeCellCoach(Explorer):
    written_for = ("freecell",)
    most_nodes = MOST_NODES
    most_moves = FIRST_FOUNDATION

    detours: int  # how many plans in a row have sent no card home

    def __init__(
        self, table: "Table", scoring: int, workspace: "Workspace", sketch: "Table | None" = None
    ) -> None:
        self.trail = Trail()
        super().__init__(table, scoring, workspace, sketch)
        self.free_cells = self.empty_columns = 0
        self.first_free = self.first_empty = 0  # the first such cell, and the first such column
        self.room_before = 0  # like `home_before`, on the player's table
        self.wanted = [0] * COLUMNS  # the rank and colour that each column takes
        self.stamp = 0  # a hash of the sketch's piles, from their sizes and top cards

    def moved(self, move: int) -> None:
        if not move or (move != self.hint and move != self.next_move()):
            self.trail.length = 0
            self.home_before = -1  # so that the count of detours begins again
        super().moved(move)

    def load(self) -> None:
        super().load()
        self._survey()
        self.trail.add(self.stamp)

    def safe_move(self, barred_suits: int = 0) -> int:
        return safe_move(self.table, barred_suits)

    def finish_move(self) -> int:
        move = finish_move(self.table)
        if move and self.can_finish:
            self.hint = move
        return move

    def fallback(self) -> int:
        return finish_move(self.table)

    def _rehearse(self) -> bool:
        """Send home all that can go, in any order, to see whether that alone wins."""
        self._work += _REHEARSAL_WORK
        move = finish_move(self.sketch)
        if move and not self.can_finish:
            self.sketch.play(move)
            return True
        self.can_finish = (self.can_finish or self.sketch.is_won()) and not self.table.is_won()
        return False

    def reason(self) -> bytes:
        from game.coach.narration import narrate

        hint = self.hint
        if self.can_finish:
            return WIN_IS_CERTAIN
        if hint <= NO_MOVE:
            return super().reason()
        card = self.table.top(source_of(hint))
        if target_of(hint) >= FIRST_FOUNDATION and is_safe(self.table, card):
            return b"safely sends the " + name_card(card, self.table.variant) + b" home"
        self.load()
        return narrate(self.sketch, self.moves_ahead()) or LONGER_PLAN

    def _survey(self) -> int:
        """Note the sketch's free places and what each column takes. Return any safe move."""
        sketch, wanted = self.sketch, self.wanted
        cards, sizes = sketch.cards, sketch.sizes
        starts = sketch.variant.starts
        safe = cells = columns = stamp = 0
        for pile in range(FIRST_FOUNDATION - 1, -1, -1):
            if sizes[pile]:
                card = cards[starts[pile] + sizes[pile] - 1]
                top = card
                if pile < COLUMNS:
                    wanted[pile] = (card - ONE_RANK ^ RED) >> TWIN_SHIFT
                    top += sizes[pile] << _CARD_BITS
                stamp += top * top * 127 % 8388593 ^ top * 6007  # twelve fit in 30 bits
                home = FIRST_FOUNDATION + (card & SUIT_MASK)
                if sizes[home] + 1 == card >> RANK_SHIFT and is_safe(sketch, card):
                    safe = make_move(pile, home)
            elif pile < COLUMNS:
                wanted[pile] = 0
                columns += 1
                self.first_empty = pile
            else:
                cells += 1
                self.first_free = pile
        self.free_cells, self.empty_columns = cells, columns
        self.stamp = stamp
        return safe

    def value(self) -> int:
        self._work += _VALUE_WORK
        safe = self._survey()
        home = self.sketch.cards_home()
        room = _FREE_CELLS[self.free_cells] + _EMPTY_COLUMN * self.empty_columns
        at = self.at
        if not at:
            self.detours = 0 if home > self.home_before else self.detours + 1
            self.home_before, self.room_before = home, room
        else:
            self.priorities[at] -= self._promise(self.sketch.top(source_of(self.links[at])))
            if home == self.home_before and self.trail.holds(self.stamp):
                self.priorities[at] += BARRED
        self.piles_left = 0 if safe else FIRST_FOUNDATION
        if safe:
            self._offer(safe)
        if home > self.home_before:
            self.exhausted = False
        if home == _CARDS:
            return WON
        if not at or (home == self.home_before and self.detours >= _MOST_DETOURS):
            return 0
        gain = self.priorities[at] + _CAUTION * (room - self.room_before)
        return WORTH_A_PLAN + gain - _GOOD_PLAN

    def _promise(self, card: int) -> int:
        """How much sooner a move is tried for uncovering this card, or 0 for none."""
        if self.sketch.sizes[FIRST_FOUNDATION + (card & SUIT_MASK)] + 1 == card >> RANK_SHIFT:
            return _UNCOVERS_FOR_HOME
        return _UNCOVERS_FOR_COLUMN if card and card >> TWIN_SHIFT in self.wanted else 0

    def _list(self, pile: int) -> None:
        """Every position that play can reach is reached by these moves, in some order of piles."""
        sketch, wanted = self.sketch, self.wanted
        cards, size = sketch.cards, sketch.sizes[pile]
        self._work += _PILE_WORK
        if not size:
            return
        end = sketch.variant.starts[pile] + size
        card = cards[end - 1]
        home = FIRST_FOUNDATION + (card & SUIT_MASK)
        if sketch.sizes[home] + 1 == card >> RANK_SHIFT:
            self._offer(make_move(pile, home))
        if self.free_cells and pile < COLUMNS:
            self._offer(make_move(pile, self.first_free))
        most = self.free_cells + 1 << self.empty_columns
        for count in range(1, most + 1):
            card = cards[end - count]
            if card >> TWIN_SHIFT in wanted:
                for column in range(COLUMNS):
                    if wanted[column] == card >> TWIN_SHIFT:
                        self._offer(make_move(pile, column, count))
            whole = (
                count == size
                or (cards[end - count - 1] - ONE_RANK ^ RED) >> TWIN_SHIFT != card >> TWIN_SHIFT
            )
            # Into an empty column goes one card or a whole run, but not a whole column.
            fills = self.empty_columns and 2 * count <= most and (whole or count == 1)
            if fills and (count < size or pile >= FIRST_CELL):
                self._offer(make_move(pile, self.first_empty, count))
            if whole:
                return

    def _try(self, move: int) -> None:
        source, target = source_of(move), target_of(move)
        count = count_of(move)
        sketch, cells = self.sketch, self.free_cells
        cards, sizes = sketch.cards, sketch.sizes
        starts = sketch.variant.starts
        left = sizes[source] - count
        card = cards[starts[source] + left]
        if source >= FIRST_CELL:
            gain = (
                _FREE_CELLS[cells + 1] - _FREE_CELLS[cells] + _RANK_IN_CELL * (card >> RANK_SHIFT)
            )
            old = _IN_CELL
        else:
            old = cards[starts[source] + left - 1] if left else _ON_TABLE
            gain = self._cost(source, left, card, count) + self._promise(old)
        if target >= FIRST_FOUNDATION:
            gain += _AT_HOME - _BURYING * self._depth(card + ONE_RANK, source)
            new = _ON_FOUNDATION
        elif target >= FIRST_CELL:
            gain -= (
                _FREE_CELLS[cells] - _FREE_CELLS[cells - 1] + _RANK_IN_CELL * (card >> RANK_SHIFT)
            )
            new = _IN_CELL
        else:
            gain -= self._cost(target, sizes[target], card, count)
            new = cards[starts[target] + sizes[target] - 1] if sizes[target] else _ON_TABLE
        card <<= _CARD_BITS
        self.add(move, gain - _EACH_MOVE, self.bit_of(card | old) ^ self.bit_of(card | new))

    def _cost(self, column: int, size: int, card: int, count: int) -> int:
        """What a run, from `card` down, costs when it lies on a column's first `size` cards."""
        if not size:
            return _EMPTY_COLUMN
        self._work += _COST_WORK
        cards, sizes = self.sketch.cards, self.sketch.sizes
        start = self.sketch.variant.starts[column]
        cost, lowest = 0, _KING
        for i in range(start, start + size):
            rank = cards[i] >> RANK_SHIFT
            if rank < lowest:
                lowest = rank
            if sizes[FIRST_FOUNDATION + (cards[i] & SUIT_MASK)] + 1 == rank:
                cost += _BURYING * count
        if (cards[i] - ONE_RANK ^ RED) >> TWIN_SHIFT != card >> TWIN_SHIFT:
            cost += _OUT_OF_ORDER
        gap = (card >> RANK_SHIFT) - lowest
        for above in range(max(gap - count, 0), gap):
            cost += _BLOCKING * (above + 1)
        return cost

    def _depth(self, card: int, source: int) -> int:
        """How many cards will lie on this one, once one has left the source."""
        sketch = self.sketch
        cards = sketch.cards
        self._work += 2 * _COST_WORK
        for column in range(COLUMNS):
            start = sketch.variant.starts[column]
            end = start + sketch.sizes[column] - (column == source)
            for i in range(start, end):
                if cards[i] == card:
                    return end - 1 - i
        return 0
