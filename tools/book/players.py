"""The simple players whose wins grade a deal.

They are fair: each chooses by the cards that show, one move at a time, and never takes one back.
The hasty one picks almost any useful move. The orderly one prefers the foundations, then building,
then filling a space. The careful one also gives weight to what a move uncovers.
"""

import random
from collections.abc import Iterator
from typing import NamedTuple

from game.coach.safe import is_safe
from game.engine.cards import RANK_SHIFT, RED
from game.engine.moves import DRAW, count_of, partner_of, source_of, target_of
from game.engine.piles import CELL, COLUMN, SPOT
from game.engine.table import Table

from ..solver.position import copy_of, legal_moves
from .spider_players import play_rows

MOST_MOVES_A_CARD = 8  # only a player going round in circles makes more


class Player(NamedTuple):
    """How much a player likes each kind of move. Drawing is worth 1, and 0 is never."""

    home: float
    onto_card: float
    into_space: float
    whim: float  # the most that chance adds
    care: float  # the weight of what the move uncovers


PLAYERS = (
    Player(home=4, onto_card=3, into_space=2, whim=4, care=0),  # hasty
    Player(home=9, onto_card=6, into_space=3, whim=1, care=1),  # orderly
    Player(home=10, onto_card=4, into_space=2, whim=1, care=5),  # careful
)
_SAFE = 100


def games(table: Table, count: int) -> Iterator[list[int]]:
    """Yields each game's moves if it is won, or else none."""
    return (moves for _, moves in endings(table, count))


def endings(table: Table, count: int) -> Iterator[tuple[Table, list[int]]]:
    """The players take turns at a deal. Yields each game's last table, and its moves if won."""
    for number in range(count):
        end = copy_of(table)
        yield end, play(end, PLAYERS[number % len(PLAYERS)], random.Random(number))


def play(table: Table, player: Player, chance: random.Random) -> list[int]:
    variant = table.variant
    moves: list[int] = []
    if table.deals_rows:
        moves = play_rows(table, player.whim, player.care, chance)
        return moves if table.is_won() else []
    idle = 0  # redeals since a card was played
    while not table.is_won():
        best, choice = 0.0, 0
        for move in legal_moves(table):
            liking = 1 if move == DRAW else _liking(table, player, move, chance)
            if liking > best:
                best, choice = liking, move
        if not choice or idle > 1 or len(moves) > MOST_MOVES_A_CARD * variant.size:
            return []
        idle = idle + (not table.sizes[variant.stock]) if choice == DRAW else 0
        table.play(choice)
        moves.append(choice)
    return moves


def _liking(table: Table, player: Player, move: int, chance: random.Random) -> float:
    variant, sizes = table.variant, table.sizes
    source, target, count = source_of(move), target_of(move), count_of(move)
    if table.takes_pairs:
        return player.home + player.whim * chance.random() + player.care * _from_spots(table, move)
    if target >= variant.foundation:
        if player.care and is_safe(table, table.top(source)):
            return _SAFE
        liking = player.home
    elif target == variant.waste:
        return player.home + player.whim * chance.random() + player.care * _follows(table, move)
    elif variant.kinds[source] == COLUMN and not _uncovers(table, source, target, count):
        return 0
    elif variant.kinds[target] == CELL:
        liking = player.into_space / 4
    else:
        liking = player.onto_card if sizes[target] else player.into_space
    return liking + player.whim * chance.random() + player.care * _promise(table, source, count)


def _from_spots(table: Table, move: int) -> float:
    """From -2 to 1: more for a pair that takes more of the cards that must be cleared."""
    kinds = [table.variant.kinds[pile] for pile in (source_of(move), partner_of(move))]
    if partner_of(move) == table.variant.discard:
        return 1
    return kinds.count(SPOT) / 2 or -2


def _uncovers(table: Table, source: int, target: int, count: int) -> bool:
    """Whether a move from a column is more than a shuffle between two places that are as good."""
    variant, sizes = table.variant, table.sizes
    left = sizes[source] - count
    if not left:
        return sizes[target] > 0 or variant.kinds[target] == CELL
    if left == table.face_down[source] or variant.kinds[target] == CELL:
        return True
    under, card = table.card_at(source, left - 1), table.card_at(source, left)
    in_run = variant.wanted[COLUMN][under] >> (card >> RANK_SHIFT) & 1 and (under ^ card) & RED
    return not in_run or (variant.has_foundations and table.goes_home(under))


def _promise(table: Table, source: int, count: int) -> float:
    """From 0 to 1: more for digging out many face-down cards, or for nearing one that is wanted."""
    variant, sizes = table.variant, table.sizes
    hidden, left = table.face_down[source], sizes[source] - count
    if variant.kinds[source] != COLUMN or not variant.has_foundations:
        return 0
    if hidden:
        return hidden / (hidden + 1)
    for depth in range(left):
        if table.goes_home(table.card_at(source, left - 1 - depth)):
            return 1 / (depth + 1)
    return 0


def _follows(table: Table, move: int) -> bool:
    """Whether another card that shows now could be played on this one."""
    variant, source = table.variant, source_of(move)
    wanted = variant.wanted[variant.kinds[variant.waste]][table.top(source)]
    for pile in range(variant.foundation):
        place = table.sizes[pile] - 1 - (pile == source)
        shows = pile not in (variant.waste, variant.stock) and place >= table.face_down[pile]
        if shows and wanted >> (table.card_at(pile, place) >> RANK_SHIFT) & 1:
            return True
    return False
