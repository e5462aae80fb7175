"""The simple players' way with Spider, where a move must make the columns tidier."""

import random

from game.engine.cards import ONE_RANK, RANK_SHIFT
from game.engine.moves import DRAW, count_of, source_of, target_of
from game.engine.table import Table

from ..solver.position import legal_moves

# How well a card lies. A move must improve on this, so none is ever reversed before a row.
_OUT_OF_ORDER, _ON_FLOOR, _ON_OTHER_SUIT, _IN_RUN = range(4)


def play_rows(table: Table, whim: float, care: float, chance: random.Random) -> list[int]:
    """Play until no move is useful and no row is left, and return the moves."""
    moves: list[int] = []

    def play(move: int) -> None:
        table.play(move)
        moves.append(move)

    def liking(move: int) -> float:
        source = source_of(move)
        turns_up = 0 < table.face_down[source] == table.sizes[source] - count_of(move)
        return _tidies(table, move) + care * turns_up / 2 + whim * chance.random()

    while True:
        if useful := [move for move in _lifts(table) if _tidies(table, move) > 0]:
            play(max(useful, key=liking))
        elif table.sizes[table.variant.stock]:
            while not table.can_draw():
                fills = [
                    move
                    for move in _lifts(table)
                    if not table.sizes[target_of(move)]
                    and count_of(move) < table.sizes[source_of(move)]
                ]
                play(max(fills, key=liking))
            play(DRAW)
        else:
            return moves


def _lifts(table: Table) -> list[int]:
    return [move for move in legal_moves(table) if move != DRAW]


def _tidies(table: Table, move: int) -> int:
    source = source_of(move)
    left = table.sizes[source] - count_of(move)
    card = table.card_at(source, left)
    if left and left == table.face_down[source]:
        before = _OUT_OF_ORDER
    else:
        before = _lie(card, table.card_at(source, left - 1) if left else 0)
    return _lie(card, table.top(target_of(move))) - before


def _lie(card: int, under: int) -> int:
    if not under:
        return _ON_FLOOR
    if under == card + ONE_RANK:
        return _IN_RUN
    return _ON_OTHER_SUIT if under >> RANK_SHIFT == (card >> RANK_SHIFT) + 1 else _OUT_OF_ORDER
