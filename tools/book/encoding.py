"""Turning proofs into the numbers that `game/coach/proof.py` decodes."""

import math
from collections import Counter
from collections.abc import Iterable

from game.book.proof import classes
from game.book.reader import MOVE_CLASSES
from game.engine.moves import DRAW
from game.engine.table import Table

from ..solver.position import legal_moves

# The classes of the legal moves, and the place among them of the move that was played.
Choice = tuple[bytes, int]

_ROUNDS = 20
_HEAVIEST = 255
_UNIT = 1 << 40  # fitting uses whole numbers, so that every machine gets the same weights


def choices_of(table: Table, moves: Iterable[int]) -> list[Choice]:
    """Play the moves, noting each choice."""
    choices, last = [], DRAW
    for move in moves:
        legal = legal_moves(table)
        choices.append((bytes(classes(table, legal, len(legal), last)), legal.index(move)))
        table.play(move)
        last = move
    return choices


def fitted_weights(choices: Iterable[Choice]) -> bytes:
    """The weights under which these choices are likeliest, and so take the fewest bits.

    This is Hunter's iteration ("MM algorithms for generalized Bradley-Terry models").
    """
    chosen = [0] * MOVE_CLASSES
    offers: Counter[bytes] = Counter()
    for offered, index in choices:
        if len(offered) > 1:
            chosen[offered[index]] += 1
            offers[bytes(sorted(offered))] += 1
    weights = bytes([_HEAVIEST] * MOVE_CLASSES)
    for _ in range(_ROUNDS if offers else 0):
        shares = _shares(weights)
        exposure = [1] * MOVE_CLASSES
        for offered, times in offers.items():
            part = times * _UNIT // sum([shares[kind] for kind in offered])
            for kind in offered:
                exposure[kind] += part
        wanted = [chosen[kind] * _UNIT**2 // exposure[kind] for kind in range(MOVE_CLASSES)]
        most = max(wanted)
        weights = bytes((math.isqrt(4 * _HEAVIEST**2 * share // most) + 1) // 2 for share in wanted)
    return weights


def encode(choices: list[Choice], weights: bytes) -> bytes:
    """Undo the decoder's steps, from the last to the first."""
    by_class = _shares(weights)
    code = 0
    for offered, index in reversed(choices):
        shares = [by_class[kind] for kind in offered]
        code, place = divmod(code, shares[index])
        code = code * sum(shares) + sum(shares[:index]) + place
    return code.to_bytes((code.bit_length() + 7) // 8, "little")


def _shares(weights: bytes) -> list[int]:
    return [weight**2 + 1 for weight in weights]
