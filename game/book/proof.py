"""Decoding a proof: one long number that chooses among the legal moves, again and again.

Each move is given a share of the choice by its class, so a likely move costs a fraction of a bit.
A share is the class's weight squared, plus one, and the weights are fitted to each book's proofs.

The number is divided by the sum of the shares. The remainder falls within one move's share, and
that move is played. The next number is the quotient times that share, plus the remainder's place
within it.
"""

from array import array

from game.engine.cards import RANK_SHIFT, SUIT_MASK
from game.engine.moves import DRAW, count_of, partner_of, source_of, target_of
from game.engine.piles import COLUMN
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from game.engine.table import Table

# A move's class is a sum of these. The target, unless it is a foundation:
_ONTO_CARD = const(1)
_INTO_SPACE = const(2)
_INTO_LATER_SPACE = const(3)
_TARGET_CHANGED = const(4)  # by the last move
# The source:
_FROM_COLUMN = const(8)
_LAST_FACE_UP = const(16)
_SOURCE_UNCOVERED = const(32)  # by the last move
_MOVED_AGAIN = const(64)
_DRAWING = const(_TARGET_CHANGED)  # no move to a foundation has this
# Where finished runs leave, every source is a column and no target is a foundation. A move to a
# card of its own suit there has nothing for its target, and its source may have one of these:
_FROM_OTHER_SUIT = const(8)
_FROM_DISORDER = const(24)
# The class of a pair is the kinds of its two piles.
_KIND_BITS = const(3)


def classes(table: "Table", moves: "Sequence[int]", count: int, last: int) -> "list[int]":
    """The class of each of the first `count` moves, when `last` has just been played."""
    variant, sizes = table.variant, table.sizes
    left, reached = source_of(last), target_of(last)
    if last == DRAW:
        reached = variant.waste
    found = []
    spaced = DRAW  # the last source that was offered a space
    for i in range(count):
        move = moves[i]
        if move == DRAW:
            found.append(_DRAWING)
            continue
        source, target = source_of(move), target_of(move)
        if table.takes_pairs:
            found.append(variant.kinds[source] << _KIND_BITS | variant.kinds[partner_of(move)])
            continue
        kind = _SOURCE_UNCOVERED if source == left else _MOVED_AGAIN if source == reached else 0
        if variant.runs_leave:
            kind += _suit_and_order(table, move)
        elif variant.kinds[source] == COLUMN:
            kind += _FROM_COLUMN
        if sizes[source] - table.face_down[source] == count_of(move):
            kind += _LAST_FACE_UP
        if target < variant.foundation:
            if target == left or target == reached:  # noqa: SIM109 (a tuple would be allocated)
                kind += _TARGET_CHANGED
            if sizes[target]:
                kind += _ONTO_CARD
            else:
                kind += _INTO_LATER_SPACE if spaced == source else _INTO_SPACE
                spaced = source
        found.append(kind)
    return found


def _suit_and_order(table: "Table", move: int) -> int:
    """What a move's class gains and loses in a game whose finished runs leave."""
    source, count = source_of(move), count_of(move)
    onto = table.top(target_of(move))
    first = table.sizes[source] - count
    card, under = table.card_at(source, first), table.card_at(source, first - 1)
    change = -_ONTO_CARD if onto and not (onto ^ card) & SUIT_MASK else 0
    if count == table.sizes[source] - table.face_down[source]:
        return change
    if under >> RANK_SHIFT != (card >> RANK_SHIFT) + 1:
        return change + _FROM_DISORDER
    return change + (_FROM_OTHER_SUIT if (under ^ card) & SUIT_MASK else 0)


def decode(table: "Table", weights: bytes, code: int, count: int) -> "Iterator[int]":
    """Yield `count` moves. Those of a damaged book are still legal, but may not win."""
    moves = array("H")
    move = DRAW
    for _ in range(count):
        legal = table.list_moves()
        if legal > len(moves):
            moves = array("H", range(legal))  # any values will do; a range needs no second block
        table.list_moves(moves)
        shares = [weights[kind] ** 2 + 1 for kind in classes(table, moves, legal, move)]
        if not shares:
            return
        code, place = divmod(code, sum(shares))
        index = 0
        while place >= shares[index]:
            place -= shares[index]
            index += 1
        code = code * shares[index] + place
        move = moves[index]
        yield move
