"""The fewest presses that play a move, found by trying the real controls."""

import copy
from collections import deque

from game.boards.keys import DOWN, KEY_NAMES, LEFT, RIGHT, UP, A, B
from game.engine.moves import DRAW, SOURCE_MASK, count_of, make_move, target_of
from game.engine.piles import CELL, COLUMN
from game.engine.session import Session
from game.engine.table import Table
from game.progress.options import QUICK_CURSOR, read_options
from game.ui.table.cursor import HANDLED, Cursor

BUTTON_NAMES = KEY_NAMES.split()


def pressed(cursor: Cursor, key: int) -> tuple[Cursor, int]:
    """A copy of the cursor that has had this press, and what it answered."""
    tried = copy.copy(cursor)
    tried.moves = cursor.moves[:]
    return tried, tried.press(key)


def presses_for(cursor: Cursor, move: int) -> list[str]:
    queue: deque[tuple[Cursor, list[str]]] = deque([(cursor, [])])
    seen = set()
    while queue:
        start, path = queue.popleft()
        for key in (B, UP, A, RIGHT, LEFT, DOWN):
            if key == UP and start.can_spare_up():  # it might look through a pile
                continue
            tried, result = pressed(start, key)
            longer = [*path, BUTTON_NAMES[key - 1]]
            if result == move:
                return longer
            shake = (tried.way, tried.turns) if tried.way else ()
            state = (tried.pile, tried.choosing, tried.move, tried.offers_all, shake)
            if result == HANDLED and state not in seen:
                seen.add(state)
                queue.append((tried, longer))
    raise ValueError("the buttons cannot make this move")


def presses_for_game(session: Session, moves: list[int], quick: bool = False) -> list[str]:
    """Play legal moves from a fresh deal, and return the presses that they take.

    With the quick cursor, cards go to the first of several gaps or free cells. That plays the
    same game with those piles in other places.
    """
    options = read_options()
    options[QUICK_CURSOR] = quick
    table = session.table
    cursor = Cursor(table, options)
    places = list(range(len(table.variant.kinds)))  # where each of the record's piles is now
    buttons = []
    for move in moves:
        if quick and move != DRAW and not table.variant.deals_rows:
            move = _with_like_piles_as_one(table, places, move)
        if move:
            buttons += presses_for(cursor, move)
            session.play(move)
            cursor.follow(move)
    return buttons


def _with_like_piles_as_one(table: Table, places: list[int], move: int) -> int:
    """The move as the quick cursor makes it; none for a whole column going to a gap."""
    kinds, sizes = table.variant.kinds, table.sizes
    source, target = places[move & SOURCE_MASK], places[target_of(move)]
    if kinds[target] in (COLUMN, CELL) and not sizes[target]:
        whole = kinds[source] == kinds[target] and sizes[source] == count_of(move)
        empty = (p for p, kind in enumerate(kinds) if kind == kinds[target] and not sizes[p])
        instead = source if whole else next(empty)
        places[places.index(instead)], places[target_of(move)] = target, instead
        if whole:
            return 0
        target = instead
    return make_move(source, target, count_of(move))
