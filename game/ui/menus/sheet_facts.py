"""What a sheet says, as the facts from which `assets/lessons.txt` writes its pages of rules."""

from game.engine.piles import CELL, COLUMN
from game.engine.vocabulary import ALL_RANKS, FROM_RESERVE, ROWS_IF_NO_GAPS, STARTED
from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from game.engine.variant import Variant

# In the order of their numbers in `game/engine/vocabulary.py`.
_BUILDINGS = (b"alternate colours", b"one colour", b"one suit", b"any other suit", b"any suit")
_MOVINGS = b"as-built singly suit-runs if-room one-or-whole any-cards"
_RANK_NAMES = b"ace 2 3 4 5 6 7 8 9 10 jack queen king"


def facts_of(variant: "Variant") -> "dict[bytes, object]":
    kinds, ranks = list(variant.kinds), variant.ranks
    names = [_RANK_NAMES.split()[ALL_RANKS.index(rank)] for rank in ranks]
    return {
        b"decks": variant.decks,
        b"several": variant.decks > 1,
        b"cards": variant.size,
        b"columns": kinds.count(COLUMN),
        b"suits": len(set(variant.suits)),
        b"fewer": len(set(variant.suits)) < len(variant.suits),
        b"lowest": names[0],
        b"highest": names[-1],
        b"ranks": b" ".join(names),
        b"usual": ranks in ALL_RANKS + ALL_RANKS,
        b"building": _BUILDINGS[variant.building],
        _MOVINGS.split()[variant.moving]: True,
        b"wraps": variant.wraps,
        b"started": variant.homes_begin == STARTED,
        b"reserve": variant.reserve >= 0,
        b"fills": variant.filling == FROM_RESERVE,
        b"no-gaps": variant.stock_goes == ROWS_IF_NO_GAPS,
        b"cell-count": kinds.count(CELL),
    }
