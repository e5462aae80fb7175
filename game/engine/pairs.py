"""A table whose cards leave in pairs that add up to the highest rank, which itself leaves alone.

Every move but a draw has the discard as its target, and in place of a count it holds the partner's
pile. The source is the lower pile of the two. A card that leaves alone has the discard as its
partner. Covered cards lie face up, and the stock's next card is in play.
"""

from game.engine.cards import RANK_SHIFT
from game.engine.moves import DRAW, SOURCE_MASK, make_move, partner_of, source_of
from game.engine.table import Table
from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import MutableSequence


class PairTable(Table):
    takes_pairs = True

    def top(self, pile: int) -> int:
        size = self.sizes[pile]
        if not size:
            return 0
        variant = self.variant
        return self.cards[-size if pile == variant.stock else variant.starts[pile] + size - 1]

    def rank_in_play(self, pile: int) -> int:
        """That of the card which may leave this pile; or else 0."""
        return self.variant.lifts(self, pile) and self.top(pile) >> RANK_SHIFT

    def moves_from(
        self, first: int, moves: "MutableSequence[int] | None", found: int = 0, piles: int = 1
    ) -> int:
        """Add every move in which some of these piles take part, once each."""
        variant, sizes = self.variant, self.sizes
        cards, starts = self.cards, variant.starts
        discard, stock = variant.discard, variant.stock
        for pile in range(first, first + piles):
            rank = sizes[pile] and self.rank_in_play(pile)
            if not rank:
                continue
            if rank == variant.top_rank:
                if moves:
                    moves[found] = make_move(pile, discard, discard)
                found += 1
                continue
            wanted = variant.top_rank - rank
            for other in range(len(sizes)):
                size = sizes[other]
                if (
                    size
                    # This is `top`, whose call would double the time of the loop.
                    and cards[-size if other == stock else starts[other] + size - 1] >> RANK_SHIFT
                    == wanted
                    and not first <= other <= pile
                    and variant.lifts(self, other)
                ):
                    if moves:
                        moves[found] = make_move(min(pile, other), discard, max(pile, other))
                    found += 1
        return found

    def is_legal(self, move: int) -> bool:
        if move == DRAW:
            return self.can_draw()
        variant = self.variant
        source, partner = source_of(move), partner_of(move)
        if max(source, partner) >= len(self.sizes):
            return False
        rank, other = self.rank_in_play(source), self.rank_in_play(partner)
        return (
            move == make_move(source, variant.discard, partner)
            and rank + other == variant.top_rank
            and rank > 0
            and (source < partner if other else partner == variant.discard)
        )

    def aim_of(self, move: int, pile: int) -> int:
        if move & SOURCE_MASK == DRAW:
            return self.variant.waste
        return source_of(move) if pile == partner_of(move) else partner_of(move)

    def lifted(self, move: int) -> int:
        return 0 if move & SOURCE_MASK == DRAW else 1

    def clears(self, step: int) -> bool:
        return source_of(step) != DRAW

    def flies_from(self, step: int, undone: bool) -> int:
        """Of a pair, the card that ends on top of the discard is the one that is seen to go."""
        if undone or source_of(step) == DRAW or partner_of(step) == self.variant.discard:
            return Table.flies_from(self, step, undone)
        return partner_of(step)

    def play(self, move: int) -> int:
        if move == DRAW:
            return Table.play(self, move)  # `super()` would allocate
        discard = self.variant.discard
        self._carry(source_of(move), discard, 1)
        if partner_of(move) != discard:
            self._carry(partner_of(move), discard, 1)
        return move

    def revert(self, step: int) -> None:
        if step & SOURCE_MASK == DRAW:
            Table.revert(self, step)
            return
        discard = self.variant.discard
        if partner_of(step) != discard:
            self._carry(discard, partner_of(step), 1)
        self._carry(discard, source_of(step), 1)

    def _carry(self, source: int, target: int, count: int) -> None:
        """Only one card ever moves, and it turns no other over."""
        variant, sizes = self.variant, self.sizes
        card = self.top(source)
        sizes[source] -= 1
        sizes[target] += 1
        size = sizes[target]
        self.cards[-size if target == variant.stock else variant.starts[target] + size - 1] = card
