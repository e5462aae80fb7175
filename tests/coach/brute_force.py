"""Trying every line of play. This knows only the engine's list of moves."""

from game.engine.moves import DRAW, target_of
from game.engine.piles import CELL, COLUMN, DISCARD, NO_PILE, STOCK, WASTE
from tests.records import legal_moves, pile
from tools.solver.position import copy_of


def key_of(table):
    """Equal for positions that differ only in the order of their columns, or of their cells."""
    variant = table.variant
    ordered = table.deals_rows and table.sizes[variant.stock]  # each column awaits its own card
    piles = [
        (kind, 0 if kind in (CELL, COLUMN) and not ordered else index, hidden, *pile(table, index))
        for index, kind, hidden in zip(
            range(variant.foundation), variant.kinds, table.face_down, strict=False
        )
    ]
    return *sorted(piles), table.redeals if variant.passes else 0


def every_move(start):
    """Yield each move of each position in reach: the key before, the move, the table and key after.

    It goes depth first and homeward first, so a win is soon found. There is only the one table.
    """
    table = copy_of(start)

    def untried():
        home = table.variant.foundation
        return sorted(legal_moves(table), key=lambda m: (target_of(m) >= home, m != DRAW))

    seen, path = {key_of(table)}, [(key_of(table), untried(), None)]
    while path:
        before, moves, arrival = path[-1]
        if not moves:
            path.pop()
            if path:
                table.revert(arrival)
            continue
        move = moves.pop()
        step = table.play(move)
        after = key_of(table)
        yield before, move, table, after
        if after in seen:
            table.revert(step)
        else:
            seen.add(after)
            path.append((after, untried(), step))


def reaches(start, goal, limit=None):
    """Whether any moves lead to the goal; None if that takes over `limit` positions."""
    if goal(start):
        return True
    visited = set()
    for _, _, table, key in every_move(start):
        if goal(table):
            return True
        visited.add(key)
        if limit and len(visited) > limit:
            return None
    return False


def can_win(table):
    return reaches(table, lambda table: table.is_won())


def unseen_places(table):
    """Where in `table.cards` those lie that the player has not seen."""
    variant = table.variant
    places = [
        variant.starts[index] + place
        for index, hidden in enumerate(table.face_down)
        for place in range(hidden)
    ]
    if variant.stock != NO_PILE and not table.redeals:
        places += range(variant.open_stock - table.sizes[variant.stock], 0)
    return places


def with_unseen_cards_shuffled(table, chance):
    other, places = copy_of(table), unseen_places(table)
    for place, source in zip(places, chance.sample(places, len(places)), strict=True):
        other.cards[place] = table.cards[source]
    return other


def makes_progress(start, table):
    """Whether a card has since been seen, cleared, or moved into or out of the waste and stock."""
    return (
        table.cards_home() > start.cards_home()
        or len(unseen_places(table)) < len(unseen_places(start))
        or _cards_in(table, WASTE, STOCK) != _cards_in(start, WASTE, STOCK)
        or _cards_in(table, DISCARD) > _cards_in(start, DISCARD)
    )


def progress_is_possible(start, limit=None):
    return reaches(start, lambda table: makes_progress(start, table), limit)


def _cards_in(table, *kinds):
    piles = zip(table.variant.kinds, table.sizes, strict=True)
    return sum(size for kind, size in piles if kind in kinds)
