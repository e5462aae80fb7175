"""A best-first search for Pyramid.

A position is the set of cards left, and how far the drawing has gone. Meeting the same cards again
later in the drawing gives nothing new, and a king is never worth keeping. Every other move is
tried, so running out of positions proves that there is no win.
"""

import heapq
import itertools
from collections.abc import Iterable

from game.coach.meeting import can_meet
from game.engine.cards import RANK_SHIFT
from game.engine.moves import DRAW, make_move
from game.engine.table import Table
from game.rules.pyramid import PYRAMID_PLACES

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


def search(table: Table, effort: Effort) -> Line:
    """A winning line, or None if there is proven to be none."""
    cards = Cards(table)
    order = itertools.count(0, -1)  # the newest position wins a tie
    start = table.redeals, _TALON + table.sizes[table.variant.waste]
    earliest = {cards.dealt: start}
    drawn_to: set[tuple[int, Reached]] = set()
    queue: list[tuple[int, int, int, int, Reached, Line]]
    queue = [] if cards.strands(cards.dealt, _PLACES) else [(0, 0, 0, cards.dealt, start, None)]
    while queue:
        effort.spend()
        _, _, made, left, reached, line = heapq.heappop(queue)
        for move, taken, after in cards.moves(left, reached):
            rest, moved = left & ~taken, (line, move, ANY_WASTE)
            if not rest & _PYRAMID:
                return moved
            if taken:
                if rest in earliest and earliest[rest] <= after:
                    continue
                earliest[rest] = after
                if cards.strands(rest, cards.alike[taken.bit_length() - 1]):
                    continue
            elif (left, after) in drawn_to:
                continue
            else:
                drawn_to.add((left, after))
            cost = MOVE * made + IN_PYRAMID * bin(rest & _PYRAMID).count("1")
            heapq.heappush(queue, (cost, next(order), made + 1, rest, after, moved))
    return None


class Cards:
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
