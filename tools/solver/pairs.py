"""Pyramid's moves and costs, for the best-first search.

A position is the set of cards left, and how far the drawing has gone. Meeting the same cards again
later in the drawing gives nothing new, and a king is never worth keeping. Every other move is
tried, so running out of positions proves that there is no win.
"""

from collections.abc import Hashable, Iterable, Iterator

from game.coach.meeting import can_meet
from game.engine.cards import RANK_SHIFT
from game.engine.moves import DRAW, make_move
from game.engine.table import Table
from game.rules.pyramid import PYRAMID_PLACES

from .best_first import BestFirst
from .effort import Effort
from .position import ANY_WASTE, Line

# Costs.
MOVE = 2  # each that has been made, which keeps the win short
IN_PYRAMID = 7

_PLACES = range(1, PYRAMID_PLACES + 1)
_TALON = PYRAMID_PLACES + 1  # the bit of the first card of the waste and stock, in drawing order
_PYRAMID = (1 << _TALON) - 1

# How far the drawing has gone: the redeals, and the bit before which cards are in the waste.
Reached = tuple[int, int]
State = tuple[int, Reached, int, Line]  # the cards left, and how many moves have been made


def search(table: Table, effort: Effort) -> Line:
    """A winning line, or None if there is proven to be none."""
    cards = Cards(table)
    reached = cards.earliest[cards.dealt] = table.redeals, _TALON + table.sizes[table.variant.waste]
    if cards.strands(cards.dealt, _PLACES):
        return None
    return cards.search((cards.dealt, reached, 0, None), effort)


class Cards(BestFirst[State]):
    """The cards of one table, each known by its bit in a set."""

    def __init__(self, table: Table) -> None:
        variant = self.variant = table.variant
        talon = [*table.cards_in(variant.waste), *table.cards_in(variant.stock)]
        self.ranks = ranks = [card >> RANK_SHIFT for card in (0, *map(table.top, _PLACES), *talon)]
        self.dealt = sum(1 << bit for bit, rank in enumerate(ranks) if rank)
        self.over = [0] * len(ranks)  # the cards that must leave before each can
        for place in range(len(variant.covers) - 1, 0, -1):
            for cover in (variant.covers[place], variant.covers[place] + 1):
                self.over[place] |= 1 << cover | self.over[cover]
        self.partners = [
            sum(
                1 << other
                for other in range(len(ranks))
                if ranks[other] + ranks[place] == variant.top_rank
                and (other >= _TALON or can_meet(variant, place, other))
            )
            for place in range(_TALON)
        ]
        # For each card, the places whose partners may be fewer once it has left.
        self.alike = [
            [place for place in _PLACES if ranks[place] in (rank, variant.top_rank - rank)]
            for rank in ranks
        ]
        self.earliest: dict[int, Reached] = {}  # for each set of cards that a pair has left

    def successors(self, state: State) -> Iterator[State]:
        left, reached, made, line = state
        for move, taken, after in self.moves(left, reached):
            rest = left & ~taken
            if taken:
                if rest in self.earliest and self.earliest[rest] <= after:
                    continue
                self.earliest[rest] = after
                if self.strands(rest, self.alike[taken.bit_length() - 1]):
                    continue
            yield rest, after, made + 1, (line, move, ANY_WASTE)

    def key(self, state: State) -> Hashable:
        left, reached, _, _ = state
        return left, reached

    def cost(self, state: State) -> int:
        left, _, made, _ = state
        return MOVE * made + IN_PYRAMID * (left & _PYRAMID).bit_count()

    def win(self, state: State) -> Line:
        left, _, _, line = state
        return None if left & _PYRAMID else line

    def strands(self, left: int, places: Iterable[int]) -> bool:
        """Whether one of these places holds a card that no partner can ever meet."""
        return any(
            left >> place & 1
            and self.ranks[place] != self.variant.top_rank
            and not left & self.partners[place]
            for place in places
        )

    def moves(self, left: int, reached: Reached) -> list[tuple[int, int, Reached]]:
        """Each move, with the cards that it takes and how far the drawing has then gone."""
        variant, ranks, over = self.variant, self.ranks, self.over
        redeals, turned = reached
        waste, stock = left & (1 << turned) - 1 & ~_PYRAMID, left >> turned << turned
        in_play = [
            (place, place) for place in _PLACES if left & (over[place] | 1 << place) == 1 << place
        ]
        moves = []
        if waste:
            in_play.append((variant.waste, waste.bit_length() - 1))
        if stock:
            following = (stock & -stock).bit_length()
            in_play.append((variant.stock, following - 1))
            moves.append((DRAW, 0, (redeals, following)))
        elif waste and redeals + 1 != variant.passes:
            moves.append((DRAW, 0, (redeals + 1, _TALON)))
        for index, (pile, bit) in enumerate(in_play):
            if ranks[bit] == variant.top_rank:
                return [(make_move(pile, variant.discard, variant.discard), 1 << bit, reached)]
            for partner, other in in_play[index + 1 :]:
                if ranks[bit] + ranks[other] == variant.top_rank:
                    move = make_move(pile, variant.discard, partner)
                    moves.append((move, 1 << bit | 1 << other, reached))
        return moves
