"""Cards and moves, in the words that a player reads."""

from game.engine.cards import RANK_SHIFT, SUIT_MASK
from game.engine.moves import DRAW, source_of
from game.engine.piles import CELL, DISCARD, FOUNDATION
from game.portable import TYPE_CHECKING
from game.signs import SIGN_SUIT

if TYPE_CHECKING:
    from game.engine.table import Table
    from game.engine.variant import Variant


def name_card(card: int, variant: "Variant") -> bytes:
    """Its rank, and the sign of its suit."""
    rank = variant.ranks[(card >> RANK_SHIFT) - 1].replace("T", "10").lower()
    return (rank + chr(SIGN_SUIT + (card & SUIT_MASK))).encode()


def card_moved(table: "Table", move: int) -> int:
    """The card that a move is about to take. Of a run, it is the one that the others lie on."""
    source, count = source_of(move), table.lifted(move)
    return table.cards_in(source)[-count] if count > 1 else table.top(source)


def name_move(table: "Table", move: int) -> bytes:
    """A move that is about to be played, in at most 14 characters."""
    variant = table.variant
    if move == DRAW:
        if variant.waste < 0:
            return b"deal a row"
        return b"draw" if table.sizes[variant.stock] else b"turn the waste"
    aim = table.aim_of(move, source_of(move))
    kind, words = variant.kinds[aim], name_card(card_moved(table, move), variant)
    if kind == FOUNDATION:
        return words + b" home"
    if kind == DISCARD:
        return words + b" away"
    if not table.sizes[aim]:
        return words + (b" to a cell" if kind == CELL else b" to a space")
    joined = b" on " if kind in variant.played_on else b" and "
    return words + joined + name_card(table.top(aim), variant)
