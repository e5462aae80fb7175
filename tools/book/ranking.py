"""Proving a deal of a sheet's game, and measuring how hard it is.

Nobody knows beforehand how often such a game is won, so its deals are graded against each other.
"""

import random
from itertools import pairwise

from game.catalogue import variant_named
from game.coach.judge import Judge
from game.engine.cards import is_among
from game.engine.moves import DRAW
from game.engine.piles import COLUMN
from game.engine.table import Table

from ..solver import solve
from ..solver.effort import Effort
from ..solver.hints import follow_hints
from ..solver.position import copy_of, dealt, layout, legal_moves
from .grading import GAMES_PLAYED, Proof
from .shorten import shortened

SHEET_BOOK_SIZE = 90
_POSITIONS = 4000  # the solver's effort
_FEWER_POSITIONS = {"scorpion": 1000}  # its wins are found soon, or seldom at all
_WHIM = 60  # the most that chance adds to a move's gain
_MOST_LOSSES = 8  # moves that gain nothing, after which a player with no stock gives up


def prove_and_measure(game: str, deal: int) -> "Proof | None":
    """A short win, if one is found. Its grade is how much a simple player leaves undone."""
    table = dealt(variant_named(game), deal)
    verdict, moves = solve(table, Effort(positions=_FEWER_POSITIONS.get(game, _POSITIONS)))
    won = verdict == "won"
    if verdict == "unknown":  # in a long game, many short searches often do better than one
        won, moves = follow_hints(game, deal)
    if not won:
        return None
    undone = sum(_undone(_played(table, random.Random(turn))) for turn in range(GAMES_PLAYED))
    return Proof(deal, undone, shortened(table, moves))


def _played(start: Table, chance: random.Random) -> Table:
    """Where a player ends who sees only what shows, and never looks beyond the next move."""
    table = copy_of(start)
    judge, seen, losses = Judge(table), {layout(table)}, 0
    while not table.is_won() and losses < _MOST_LOSSES:
        judge.survey()
        moves = [move for move in legal_moves(table) if move == DRAW or not judge.is_idle(move)]
        likings = {move: _liking(judge, move, chance) for move in moves}
        for move in sorted(moves, key=likings.__getitem__, reverse=True):
            step = table.play(move)
            if layout(table) not in seen:
                break
            table.revert(step)
        else:
            break
        seen.add(layout(table))
        losses += likings[move] < 0
    return table


def _liking(judge: Judge, move: int, chance: random.Random) -> float:
    """Any gain comes before drawing, and drawing before any loss."""
    gain = 0 if move == DRAW else judge.gain(move)
    whim = _WHIM * chance.random()
    return 0 if move == DRAW else gain + whim if gain > 0 else gain - whim


def _undone(table: Table) -> int:
    """The cards still in play, with one more for each that is face down or out of order."""
    variant = table.variant
    undone = variant.goal() - variant.cleared(table) + sum(table.face_down)
    for pile, kind in enumerate(variant.kinds):
        if kind == COLUMN:
            shown = table.cards_in(pile)[table.face_down[pile] :]
            wanted = variant.wanted[COLUMN]
            undone += sum(not is_among(card, wanted[under]) for under, card in pairwise(shown))
    return undone
