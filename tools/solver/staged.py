"""A search for any sheet's game, which goes by the legal moves and the general coach's judge.

Positions wait in a queue for each stage of progress, and the search sweeps through the queues
again and again. With only one, it would stay for ever among the endings of an early mistake.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from game.coach.homeward import harmless_move
from game.coach.judge import Judge
from game.engine.moves import DRAW, NO_MOVE, events_of
from game.engine.piles import NO_PILE
from game.engine.table import Table
from game.engine.vocabulary import UNLIMITED

from .effort import Effort
from .position import ANY_WASTE, Line, copy_of, legal_moves

_TURNS_A_STAGE = 30
_BETWEEN_PILES = b"\xff"  # no card

# A move that has yet to be played: the loss by then, its turn, the move, its table and line.
Waiting = tuple[int, int, int, Table, Line]


def search(start: Table, effort: Effort) -> Line:
    """A winning line, or None if every position was visited."""
    judge, turns = Judge(start), count(0, -1)
    seen: set[object] = set()
    queues: dict[int, list[Waiting]] = defaultdict(list)
    queues[_stage(start)].append((0, 0, NO_MOVE, start, None))
    while any(queues.values()):
        for loss, _, move, table, line in _sweep(queues):
            table = copy_of(table)
            if move:
                finished = events_of(table.play(move)) * table.variant.runs_leave
                loss, line = loss - finished * judge.finished_run, (line, move, ANY_WASTE)
            if table.is_won():
                return line
            if (key := _key(table)) in seen:
                continue
            seen.add(key)
            effort.spend()
            judge.table = table
            judge.survey()
            queue = queues[_stage(table)]
            for move in _worth_trying(table, judge):
                waiting = loss - judge.gain(move), next(turns), move, table, line
                heapq.heappush(queue, waiting)
    return None


def _sweep(queues: dict[int, list[Waiting]]) -> Iterator[Waiting]:
    """The best few of each stage in turn, including those that are added meanwhile."""
    stage = min(queues)
    while stage <= max(queues):
        for _ in range(_TURNS_A_STAGE):
            if queues.get(stage):
                yield heapq.heappop(queues[stage])
        stage += 1


def _worth_trying(table: Table, judge: Judge) -> list[int]:
    if harmless := harmless_move(table):
        return [harmless]
    if _has_rows_left(table):
        return legal_moves(table)
    return [move for move in legal_moves(table) if move == DRAW or not judge.is_idle(move)]


def _has_rows_left(table: Table) -> bool:
    """If so, it matters which column is which."""
    return table.deals_rows and table.sizes[table.variant.stock] > 0


def _stage(table: Table) -> int:
    """It rises as cards are cleared, turned up, or drawn from a stock that has a limit."""
    variant, sizes = table.variant, table.sizes
    stage = variant.cleared(table) - sum(table.face_down)
    if variant.stock == NO_PILE:
        return stage
    if variant.passes == UNLIMITED:
        return stage - sizes[variant.stock] - sizes[variant.waste]
    return stage + table.redeals * variant.size - sizes[variant.stock]


def _key(table: Table) -> object:
    """Equal for two tables of one deal that differ at most in the order of piles that are alike."""
    variant = table.variant
    alike = b"" if _has_rows_left(table) else variant.targets
    fixed: list[bytes] = []
    loose: list[bytes] = []
    for pile in range(variant.foundation):
        cards = bytes((variant.kinds[pile], table.face_down[pile])) + bytes(table.cards_in(pile))
        (loose if pile in alike else fixed).append(cards)
    passes = 0 if variant.passes == UNLIMITED else table.redeals
    return _BETWEEN_PILES.join(fixed + sorted(loose)), passes
