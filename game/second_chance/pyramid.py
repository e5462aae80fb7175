"""The search for Pyramid, which sees every card and goes depth first.

It leaves out only moves that another order of play makes needless: a king leaves at once, and
after a draw only the new card is paired. Cards that could not be cleared by drawing on cannot be
cleared by drawing from later either, so that is remembered from one search to the next. They are
told apart exactly, so a search that ends without a win proves that there is none.
"""

from game.coach.meeting import can_meet
from game.engine.cards import RANK_SHIFT
from game.engine.moves import DRAW, make_move, partner_of, source_of
from game.portable import TYPE_CHECKING, const
from game.rules.pyramid import PYRAMID_PLACES
from game.second_chance.search import BUCKET_SIZE, WinSearch

if TYPE_CHECKING:
    from game.coach.coach import Coach
    from game.coach.workspace import Workspace
    from game.engine.table import Table

_PYRAMID_STEPS = const(5)  # in a slice
_PAIR_SUM = const(13)
_MOST_PAIRS = const(32)
# An entry is two numbers: the places left above the pass, and the talon above the waste's size.
_PASS_BITS = const(2)
_PASS_MASK = const(3)
_WASTE_BITS = const(5)
_WASTE_MASK = const(31)


class PyramidWinSearch(WinSearch):
    """A set of places has bit `pile - 1` for each. The talon is the waste and the stock."""

    written_for = ("pyramid",)

    def __init__(self, table: "Table", coach_class: "type[Coach]", workspace: "Workspace") -> None:
        super().__init__(table, coach_class, workspace)
        # For each position of the line: how many of its moves have been tried, and the last's step.
        self.tried, self.steps, _ = workspace
        self.moves = [0] * _MOST_PAIRS
        self.piles = {1 << pile - 1: pile for pile in range(1, PYRAMID_PLACES + 1)}
        # For each pile: the two places that lie on it, and all that never share play with it.
        covers = table.variant.covers
        self.covers = [over and 3 << over - 1 for over in covers + bytes(PYRAMID_PLACES)]
        blocking = self.blocking = [0] * (PYRAMID_PLACES + 1)
        for pile in range(1, PYRAMID_PLACES + 1):
            for under in range(1, pile):
                if not can_meet(table.variant, pile, under):
                    blocking[pile] |= 1 << under - 1
                    blocking[under] |= 1 << pile - 1
        self.bit_of: "dict[int, int]" = {}  # for each card that has been met in the talon

    def start(self, table: "Table") -> None:
        super().start(table)
        self.make_buckets()
        self.left = self.talon = self.tried[0] = 0
        self.ranks = [0] * (_PAIR_SUM + 1)  # the places of each
        self.waiting = [0] * (_PAIR_SUM + 1)  # how many of each are in the talon
        for pile in range(1, len(table.sizes)):
            for card in table.cards_in(pile):
                if pile <= PYRAMID_PLACES:
                    self.left |= 1 << pile - 1
                    self.ranks[card >> RANK_SHIFT] |= 1 << pile - 1
                else:
                    self.talon |= self.bit_of.setdefault(card, 1 << len(self.bit_of))
                    self.waiting[card >> RANK_SHIFT] += 1

    def think(self) -> bool:
        table, tried = self.table, self.tried
        for _ in range(_PYRAMID_STEPS):
            if not self.left:
                return False
            depth = self.depth
            if tried[depth] < self._list():
                move = self.moves[tried[depth]]
                tried[depth] += 1
                if move != DRAW:
                    self._shift(move, -1)
                elif self._remember(False):
                    continue
                self.line[depth] = move
                self.steps[depth] = table.play(move)
                tried[depth + 1] = 0 if move == DRAW or self._has_hope() else _MOST_PAIRS
                self.depth += 1
            elif depth:
                self.depth -= 1
                step = self.steps[depth - 1]
                table.revert(step)
                if source_of(step) == DRAW:
                    self._remember(True)
                else:
                    self._shift(step, 1)
            else:
                self.exhausted = self.dead_end = True
                return False
        return True

    def _list(self) -> int:
        """Put the moves that are worth trying in `moves`, best first, and return how many."""
        table, variant = self.table, self.table.variant
        moves, left = self.moves, self.left
        drawn = self.depth and self.line[self.depth - 1] == DRAW
        count = 0
        for source in range(variant.stock if drawn else 1, variant.stock + 1):
            if not table.sizes[source] or left & self.covers[source]:
                continue
            rank = table.top(source) >> RANK_SHIFT
            if rank == _PAIR_SUM:
                moves[0] = make_move(source, variant.discard, variant.discard)
                return 1
            partners = self.ranks[_PAIR_SUM - rank] & left
            while partners:
                pile = self.piles[partners & -partners]
                partners &= partners - 1
                if pile < source and not left & self.covers[pile]:
                    moves[count] = make_move(pile, variant.discard, source)
                    count += 1
        if table.can_draw():
            moves[count] = DRAW
            count += 1
        ranks = (table.top(variant.waste) >> RANK_SHIFT) + (table.top(variant.stock) >> RANK_SHIFT)
        if ranks == _PAIR_SUM:
            moves[count] = make_move(variant.waste, variant.discard, variant.stock)
            count += 1
        return count

    def _shift(self, move: int, change: int) -> None:
        """Note that a move's cards, which are on the table, leave it or have come back."""
        for side in range(2):
            pile = partner_of(move) if side else source_of(move)
            if pile > PYRAMID_PLACES:
                card = self.table.top(pile)
                self.talon ^= self.bit_of[card]
                self.waiting[card >> RANK_SHIFT] += change
            elif pile:
                self.left ^= 1 << pile - 1

    def _has_hope(self) -> bool:
        """Whether the pair that has just left leaves a partner for each card of its two ranks."""
        table = self.table
        rank = table.top(table.variant.discard) >> RANK_SHIFT
        for _ in range(0 if rank == _PAIR_SUM else 2):
            partners = self.ranks[rank] & self.left
            spare = self.waiting[rank]
            rank = _PAIR_SUM - rank
            places = self.ranks[rank] & self.left
            while places:
                if not partners & ~self.blocking[self.piles[places & -places]]:
                    spare -= 1
                places &= places - 1
            if spare < 0:
                return False
        return True

    def _remember(self, lost: bool) -> bool:
        """Note that drawing from here has lost, if it has. Return whether it is known to lose."""
        table = self.table
        left, talon = self.left, self.talon
        size = table.sizes[table.variant.waste]
        place = (left ^ talon * 37) % self.places
        bucket = self.buckets[place // BUCKET_SIZE]
        place = place % BUCKET_SIZE % (BUCKET_SIZE - 1) & ~1
        if lost:
            bucket[place] = left << _PASS_BITS | table.redeals
            bucket[place + 1] = talon << _WASTE_BITS | size
        if bucket[place] >> _PASS_BITS != left or bucket[place + 1] >> _WASTE_BITS != talon:
            return False
        redeals = bucket[place] & _PASS_MASK
        return redeals < table.redeals or (
            redeals == table.redeals and bucket[place + 1] & _WASTE_MASK <= size
        )
