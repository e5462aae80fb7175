"""A complete search for Golf and TriPeaks, which finds the win with the fewest draws.

A position is the set of cards left and the rank on the waste. Meeting it again after more draws
gives nothing new, so each is visited once, in order of the cards drawn.
"""

from game.engine.cards import RANK_SHIFT
from game.engine.moves import DRAW, make_move
from game.engine.piles import WASTE
from game.engine.table import Table
from game.rules.golf import FIRST_PLACE, STOCK_PILE, WASTE_PILE
from game.second_chance.chains import has_neighbours

from .effort import Effort
from .position import ANY_WASTE, Line

# A card to be cleared: its bit, the bits of it and of the cards that lie on it, its rank and move.
Place = tuple[int, int, int, int]


def search(table: Table, effort: Effort) -> Line:
    """A winning line, or None if there is proven to be none."""
    places = _places(table)
    ranks = range(table.variant.top_rank + 1)
    wanted = table.variant.wanted[WASTE]
    fitting = [[p for p in places if wanted[top << RANK_SHIFT] >> p[2] & 1] for top in ranks]
    seen: list[set[int]] = [set() for _ in ranks]
    # How each set of cards was first reached, and after how many draws.
    reached: dict[int, tuple[Line, int]] = {(1 << len(places)) - 1: (None, 0)}

    of_rank = [sum(p[0] for p in places if p[2] == rank) for rank in ranks]
    wraps = wanted[1 << RANK_SHIFT] >> ranks[-1] & 1
    turned = [card >> RANK_SHIFT for card in (table.top(WASTE_PILE), *table.cards_in(STOCK_PILE))]

    for draws, first in enumerate(turned):
        to_come = [turned[draws:].count(rank) for rank in ranks]
        for start in [left for left in reached if left not in seen[first]]:
            if not wraps and not has_neighbours(_count_ranks(start, of_rank), to_come, False):
                del reached[start]
                continue
            seen[first].add(start)
            stack: list[tuple[int, int, Line]] = [(start, first, None)]
            while stack:
                effort.spend()
                left, top, line = stack.pop()
                for bit, pile, rank, move in fitting[top]:
                    if left & pile == bit and (rest := left ^ bit) not in seen[rank]:
                        seen[rank].add(rest)
                        line = line or _drawn_to(draws, *reached[start])
                        moved = line, move, ANY_WASTE
                        if not rest:
                            return moved
                        reached.setdefault(rest, (moved, draws))
                        stack.append((rest, rank, moved))
    return None


def _count_ranks(left: int, of_rank: list[int]) -> list[int]:
    return [bin(left & cards).count("1") for cards in of_rank]


def _drawn_to(draws: int, line: Line, drawn: int) -> Line:
    for _ in range(drawn, draws):
        line = line, DRAW, ANY_WASTE
    return line


def _places(table: Table) -> list[Place]:
    covers = table.variant.covers
    piles = range(FIRST_PLACE, table.variant.foundation)
    cards = [(pile, card) for pile in piles for card in table.cards_in(pile)]
    places = []
    for index, (pile, card) in enumerate(cards):
        first = covers[pile] if pile < len(covers) else 0
        over = (first, first + 1) if first else ()
        stacked = sum(
            1 << i
            for i, (other, _) in enumerate(cards)
            if other in over or (other == pile and i >= index)
        )
        places.append((1 << index, stacked, card >> RANK_SHIFT, make_move(pile, WASTE_PILE)))
    return places
