"""The moves of Golf and TriPeaks, for the depth-first search. Every one is tried.

A layout is the cards that are left to clear. One that could not be won by drawing cannot be won
with less of the stock either, so that is remembered from one search to the next. Layouts are told
apart exactly, so a search that ends without a win proves that there is none.
"""

from game.engine.cards import RANK_SHIFT
from game.engine.moves import DRAW, NO_MOVE, ONE_CARD, SOURCE_MASK, TARGET_SHIFT
from game.engine.piles import WASTE
from game.portable import TYPE_CHECKING, const
from game.rules.golf import FIRST_PLACE, STOCK_PILE, WASTE_PILE
from game.second_chance.depth_first import DepthFirst
from game.second_chance.search import BUCKET_SIZE

if TYPE_CHECKING:
    from game.coach.workspace import Workspace
    from game.engine.variant import Variant

_STOCK_BITS = const(5)  # an entry holds the rest of a layout's key above the size of the stock
_STOCK_MASK = const(31)
_LENIENCE = const(3)  # an entry gives way to one with up to so many fewer cards in the stock


# `card_at` is inlined here: in a search's inner loops, the calls would slow a board.
class ChainWinSearch(DepthFirst):
    written_for = ("golf", "tripeaks")
    steps_a_slice = 56

    def __init__(self, variant: "Variant", workspace: "Workspace") -> None:
        super().__init__(variant, workspace)
        piles = range(FIRST_PLACE, variant.foundation)
        self.moves = {1 << pile: ONE_CARD | WASTE_PILE << TARGET_SHIFT | pile for pile in piles}
        # A layout's key has the piles' sizes for digits.
        self.weights = [1] * (variant.foundation + 1)
        for pile in piles:
            self.weights[pile + 1] = self.weights[pile] * (variant.rooms[pile] + 1)
        # For each pile, those that it lies on.
        covers = variant.covers
        self.covers = [
            bytes([under for under, over in enumerate(covers) if over and 0 <= pile - over <= 1])
            for pile in range(variant.foundation)
        ]
        # For each rank, the piles whose top card is in play and goes on it.
        self.playable = [0] * (variant.top_rank + 1)
        ranks = range(variant.top_rank + 1)
        wanted = variant.wanted[WASTE]
        self.wanted = [
            bytes([other for other in ranks[1:] if wanted[other << RANK_SHIFT] >> rank & 1])
            for rank in ranks
        ]
        # How many cards of each rank are left to clear, and how many are in the stock.
        self.left = [0] * len(ranks)
        self.waiting = [0] * len(ranks)
        self.wraps = len(self.wanted[1]) > 1

    def prepare(self) -> None:
        table = self.table
        self.key = 0
        for rank in range(len(self.playable)):
            self.playable[rank] = self.left[rank] = self.waiting[rank] = 0
        for card in table.cards_in(STOCK_PILE):
            self.waiting[card >> RANK_SHIFT] += 1
        for pile in range(FIRST_PLACE, table.variant.foundation):
            self.key += table.sizes[pile] * self.weights[pile]
            for card in table.cards_in(pile):
                self.left[card >> RANK_SHIFT] += 1
            if table.sizes[pile] > table.face_down[pile]:
                for rank in self.wanted[table.top(pile) >> RANK_SHIFT]:
                    self.playable[rank] |= 1 << pile
        self.rank = table.top(WASTE_PILE) >> RANK_SHIFT

    def list_moves(self) -> bool:
        untried, piles = self.untried, self.playable[self.rank]
        if self.table.sizes[STOCK_PILE]:
            untried.append(DRAW)
        first = len(untried)
        while piles:
            untried.insert(first, self.moves[piles & -piles])
            piles &= piles - 1
        return not self.key

    def play(self, move: int) -> int:
        """Of the table, this changes only the sizes of the stock and of the piles to be cleared."""
        if move != DRAW:
            self.rank = self._shift(move & SOURCE_MASK, -1)
            return move
        if not self._has_hope():
            return NO_MOVE
        sizes = self.table.sizes
        self.rank = self.table.cards[-sizes[STOCK_PILE]] >> RANK_SHIFT
        sizes[STOCK_PILE] -= 1
        self.waiting[self.rank] -= 1
        return move

    def revert(self, step: int) -> None:
        if step != DRAW:
            self._shift(step & SOURCE_MASK, 1)
            return
        sizes = self.table.sizes
        sizes[STOCK_PILE] += 1
        self.waiting[self.table.cards[-sizes[STOCK_PILE]] >> RANK_SHIFT] += 1
        self._remember()

    def _shift(self, pile: int, change: int) -> int:
        """Take away a pile's top card, or with a change of 1 put it back. Return its rank."""
        table, playable = self.table, self.playable
        cards, sizes = table.cards, table.sizes
        wanted, starts = self.wanted, table.variant.starts
        below = sizes[pile] - (change < 0)
        sizes[pile] += change
        self.key += change * self.weights[pile]
        taken = cards[starts[pile] + below] >> RANK_SHIFT
        self.left[taken] += change
        for rank in wanted[taken]:
            playable[rank] ^= 1 << pile
        if below:
            for rank in wanted[cards[starts[pile] + below - 1] >> RANK_SHIFT]:
                playable[rank] ^= 1 << pile
        for under in self.covers[pile]:
            first = table.variant.covers[under]
            if not sizes[first + (pile == first)]:  # the other card that lay on it has gone
                for rank in wanted[cards[starts[under]] >> RANK_SHIFT]:
                    playable[rank] ^= 1 << under
        return taken

    def _has_hope(self) -> bool:
        """Whether a draw is new, and leaves every card a card of its own to be played on."""
        rest, place = self.key // self.places, self.key % self.places
        entry = self.buckets[place // BUCKET_SIZE][place % BUCKET_SIZE]
        if entry >> _STOCK_BITS == rest and entry & _STOCK_MASK >= self.table.sizes[STOCK_PILE]:
            return False
        return has_neighbours(self.left, self.waiting, self.wraps)

    def _remember(self) -> None:
        """Note that drawing from here does not win, unless that would displace a harder proof."""
        rest, place = self.key // self.places, self.key % self.places
        bucket = self.buckets[place // BUCKET_SIZE]
        stock = self.table.sizes[STOCK_PILE]
        if stock + _LENIENCE >= bucket[place % BUCKET_SIZE] & _STOCK_MASK:
            bucket[place % BUCKET_SIZE] = rest << _STOCK_BITS | stock


def has_neighbours(left: "list[int]", waiting: "list[int]", wraps: bool) -> bool:
    """Whether each card left could be given a card of its own to be played on.

    The lists count, by rank, the cards to be cleared and those that the waste has yet to offer.
    """
    spare = wraps and left[-1] + waiting[-1]  # cards of the rank below that nothing needs
    short = 0  # how many of that rank need a card of this one
    for rank in range(1, len(left)):
        count = left[rank]
        here = count + waiting[rank] - short
        if here < 0:
            return False
        short = count - spare if count > spare else 0
        spare = here
    return short <= (wraps and left[1] + waiting[1])
