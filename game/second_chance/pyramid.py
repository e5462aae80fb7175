"""The moves of Pyramid, for the depth-first search.

It leaves out only moves that another order of play makes needless: a king leaves at once, and
after a draw only the new card is paired. Cards that could not be cleared by drawing on cannot be
cleared by drawing from later either, so that is remembered from one search to the next. They are
told apart exactly, so a search that ends without a win proves that there is none.
"""

from game.coach.meeting import can_meet
from game.engine.cards import RANK_SHIFT
from game.engine.moves import DRAW, NO_MOVE, make_move, partner_of, source_of
from game.portable import TYPE_CHECKING, const
from game.rules.pyramid import PYRAMID_PLACES
from game.second_chance.depth_first import DepthFirst
from game.second_chance.search import BUCKET_SIZE

if TYPE_CHECKING:
    from game.coach.workspace import Workspace
    from game.engine.variant import Variant

_PAIR_SUM = const(13)
# An entry is two numbers: the places left above the pass, and the talon above the waste's size.
_PASS_BITS = const(2)
_PASS_MASK = const(3)
_WASTE_BITS = const(5)
_WASTE_MASK = const(31)


class PyramidWinSearch(DepthFirst):
    """A set of places has bit `pile - 1` for each. The talon is the waste and the stock."""

    written_for = ("pyramid",)
    steps_a_slice = 6

    def __init__(self, variant: "Variant", workspace: "Workspace") -> None:
        super().__init__(variant, workspace)
        self.piles = {1 << pile - 1: pile for pile in range(1, PYRAMID_PLACES + 1)}
        # For each pile: the two places that lie on it, and all that never share play with it.
        covers = variant.covers
        self.covers = [over and 3 << over - 1 for over in covers + bytes(PYRAMID_PLACES)]
        blocking = self.blocking = [0] * (PYRAMID_PLACES + 1)
        for pile in range(1, PYRAMID_PLACES + 1):
            for under in range(1, pile):
                if not can_meet(variant, pile, under):
                    blocking[pile] |= 1 << under - 1
                    blocking[under] |= 1 << pile - 1
        self.bit_of: "dict[int, int]" = {}  # for each card that has been met in the talon

    def prepare(self) -> None:
        table = self.table
        self.left = self.talon = 0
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

    def play(self, move: int) -> int:
        if move == DRAW:
            return NO_MOVE if self._remember(False) else self.table.play(move)
        self._shift(move, -1)
        step = self.table.play(move)
        if not self.left or self._has_hope():
            return step
        self.revert(step)
        return NO_MOVE

    def revert(self, step: int) -> None:
        self.table.revert(step)
        if source_of(step) == DRAW:
            self._remember(True)
        else:
            self._shift(step, 1)

    def list_moves(self) -> bool:
        table, variant = self.table, self.table.variant
        untried, left = self.untried, self.left
        first = len(untried)
        ranks = (table.top(variant.waste) >> RANK_SHIFT) + (table.top(variant.stock) >> RANK_SHIFT)
        if ranks == _PAIR_SUM and table.sizes[variant.waste] and table.sizes[variant.stock]:
            untried.append(make_move(variant.waste, variant.discard, variant.stock))
        if table.can_draw():
            untried.append(DRAW)
        drawn = self.steps and source_of(self.steps[-1]) == DRAW
        for source in range(variant.stock, variant.stock - 1 if drawn else 0, -1):
            if not table.sizes[source] or left & self.covers[source]:
                continue
            rank = table.top(source) >> RANK_SHIFT
            if rank == _PAIR_SUM:
                untried[first:] = [make_move(source, variant.discard, variant.discard)]
                break
            partners = self.ranks[_PAIR_SUM - rank] & left
            while partners:
                pile = self.piles[partners & -partners]
                partners &= partners - 1
                if pile < source and not left & self.covers[pile]:
                    untried.append(make_move(pile, variant.discard, source))
        return not left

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
