"""Cards and moves as text: `TS`, `d`, `w3`, `5f`, `27:3`, `H4`, `3a`, `17w`, `9+22`."""

import functools
import re

from game.engine.cards import RANK_SHIFT, SUIT_MASK, SUITS
from game.engine.moves import (
    COUNT_MASK,
    DRAW,
    SOURCE_MASK,
    count_of,
    make_move,
    partner_of,
    target_of,
)
from game.engine.pairs import PairTable
from game.engine.piles import CELL, COLUMN, FOUNDATION, RESERVE, SPOT, STOCK, WASTE
from game.engine.table import Table
from game.engine.variant import Variant
from game.sheets.dealing import CELL_LETTERS

_HOME = "f"
_PAIR = re.compile(r"(\w+)\+(\w+)|(\w+)f")
_MOVE = re.compile(r"([0-9]{1,2}|[a-z])([0-9a-z])(?::([0-9]{1,2}))?")


def card_name(card: int, variant: Variant) -> str:
    return variant.ranks[(card >> RANK_SHIFT) - 1] + SUITS[card & SUIT_MASK]


@functools.cache
def _pile_names(kinds: bytes, open_stock: bool) -> list[str]:
    numbers = (str(number) for number in range(1, len(kinds) + 1))
    names = {
        COLUMN: (number.replace("10", "0") for number in numbers),
        SPOT: numbers,
        CELL: iter(CELL_LETTERS.decode()),
        RESERVE: iter("r"),
        WASTE: iter("w"),
        FOUNDATION: iter(SUITS),
        STOCK: iter(["s" if open_stock else ""]),
    }
    return [next(names[kind]) if kind in names else "" for kind in kinds]


def pile_names(variant: Variant) -> list[str]:
    return _pile_names(variant.kinds, variant.open_stock)


def _takes_pairs(variant: Variant) -> bool:
    return issubclass(variant.table_kind or Table, PairTable)


def move_name(move: int, variant: Variant) -> str:
    if move == DRAW:
        return "d"
    names, target = pile_names(variant), target_of(move)
    if _takes_pairs(variant):
        partner = partner_of(move)
        ending = _HOME if partner == variant.discard else f"+{names[partner]}"
        return names[move & SOURCE_MASK] + ending
    name = names[move & SOURCE_MASK] + (_HOME if target >= variant.foundation else names[target])
    return name if count_of(move) == 1 else f"{name}:{count_of(move)}"


def parse_move(text: str, table: Table) -> int:
    """The move that `text` names, in either letter case. Raises ValueError if it names none.

    The table says which foundation `f` means. The move need not be legal.
    """
    name = text.strip().lower()
    if name == "d":
        return DRAW
    variant = table.variant
    names = [pile.lower() for pile in pile_names(variant)]  # a cell comes before a suit
    if _takes_pairs(variant):
        return _parse_pair(name, names, variant.discard)
    match = _MOVE.fullmatch(name)
    if match and match[1] in names and 0 < (count := int(match[3] or 1)) <= COUNT_MASK:
        source = names.index(match[1])
        if match[2] == _HOME and variant.has_foundations:
            return make_move(source, variant.foundation + (table.top(source) & SUIT_MASK), count)
        if match[2] in names and names.index(match[2]) in variant.targets:
            return make_move(source, names.index(match[2]), count)
    raise ValueError("not a move")


def _parse_pair(name: str, names: list[str], discard: int) -> int:
    """A pair may be written either way round."""
    match = _PAIR.fullmatch(name)
    parts = [part for part in match.groups() if part] if match else []
    if not parts or not set(parts) <= set(names):
        raise ValueError("not a move")
    source, *partner = sorted(names.index(part) for part in parts)
    return make_move(source, discard, partner[0] if partner else discard)
