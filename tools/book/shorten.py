"""Making a win shorter, so that it is worth watching and its length is a fair par.

Each method proposes other lines, and the engine says whether they still win.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.cards import SUIT_MASK
from game.engine.moves import DRAW, count_of, make_move, source_of, target_of
from game.engine.table import Table

from ..solver.position import copy_of, layout
from .players import PLAYERS, games

HANDOVERS = 12  # places in a win from which the simple players are asked to finish it


class Aim(NamedTuple):
    """What a move was for, which still has a meaning when the cards lie a little differently."""

    move: int
    card: int  # the lowest lying of those moved, or 0 for a draw
    onto: int  # the target's top card, or 0


def shortened(table: Table, moves: list[int]) -> list[int]:
    """A win from this table that is no longer than the one given, and repeats no position."""
    if table.takes_pairs:  # no card is moved twice, and the solver wastes few draws
        return _without_loops(table, moves)
    if table.deals_rows:  # the simple players seldom finish a game of Spider
        return _tidied(table, moves)
    return _tidied(table, _with_plain_ending(table, _tidied(table, moves)))


def _tidied(table: Table, moves: list[int]) -> list[int]:
    while True:
        shorter = _without_loops(table, moves)
        if table.variant.passes != 1:
            shorter = _in_fewer_passes(table, shorter)
        shorter = _without_detours(table, shorter)
        if len(shorter) == len(moves):
            return moves
        moves = shorter


def _without_loops(table: Table, moves: list[int]) -> list[int]:
    table = copy_of(table)
    reached = {layout(table): 0}
    kept: list[int] = []
    for move in moves:
        table.play(move)
        kept.append(move)
        del kept[reached.setdefault(layout(table), len(kept)) :]
        while len(reached) > len(kept) + 1:
            reached.popitem()
    return kept


def _with_plain_ending(start: Table, moves: list[int]) -> list[int]:
    """Let simple players take over along the way. Unlike the solver, they waste few draws."""
    table, best = copy_of(start), moves
    for done, move in enumerate(moves):
        if done % (len(moves) // HANDOVERS + 1) == 0:
            for ending in games(table, len(PLAYERS)):
                if ending and done + len(ending) < len(best):
                    best = moves[:done] + ending
        table.play(move)
    return best


def _aims(table: Table, moves: list[int]) -> list[Aim]:
    table = copy_of(table)
    aims = []
    for move in moves:
        if move == DRAW:
            aims.append(Aim(move, 0, 0))
        else:
            card = table.cards_in(source_of(move))[-count_of(move)]
            aims.append(Aim(move, card, table.top(target_of(move))))
        table.play(move)
    return aims


def _in_fewer_passes(start: Table, moves: list[int]) -> list[int]:
    """Reorder the moves so as to draw only when none of those still to come can be made."""
    table, variant = copy_of(start), start.variant
    waiting = [aim for aim in _aims(start, moves) if aim.card]
    played: list[int] = []
    while waiting and len(played) < len(moves):
        busy: set[int] = set()  # piles that an earlier move has yet to use
        for aim in waiting:
            source = source_of(aim.move)
            piles = {source, target_of(aim.move)} - {variant.waste}
            shows = source != variant.waste or table.top(source) == aim.card
            if shows and not piles & busy and table.is_legal(aim.move):
                waiting.remove(aim)
                played.append(aim.move)
                break
            busy |= piles
        else:
            if not table.can_draw():
                return moves
            played.append(DRAW)
        table.play(played[-1])
    return played if table.is_won() and len(played) < len(moves) else moves


def _without_detours(start: Table, moves: list[int]) -> list[int]:
    """Try doing without each move, and sending its card straight to where it went next."""
    table, aims, done = copy_of(start), _aims(start, moves), 0
    while done < len(moves):
        for proposal in _shortcuts(table, aims[done:]):
            rest = _followed(copy_of(table), proposal, len(moves) - done - 1)
            if rest:
                moves = moves[:done] + rest
                aims[done:] = _aims(table, rest)
                break
        else:
            table.play(moves[done])
            done += 1
    return moves


def _shortcuts(table: Table, aims: list[Aim]) -> Iterator[list[Aim]]:
    first, target = aims[0], target_of(aims[0].move)
    if not first.card or target not in table.variant.targets or target == table.variant.waste:
        return
    yield aims[1:]
    for index, aim in enumerate(aims):
        if aim.card == first.card and source_of(aim.move) == target:
            direct = make_move(source_of(first.move), target_of(aim.move), count_of(first.move))
            yield [aim._replace(move=direct), *aims[1:index], *aims[index + 1 :]]
            return


def _followed(table: Table, aims: list[Aim], most: int) -> list[int]:
    """The moves that carry out these aims, if at most so many of them win; else none."""
    moves = []
    for aim in aims:
        move = _move_for(table, aim) if aim.card else DRAW if table.can_draw() else 0
        if move:
            table.play(move)
            moves.append(move)
        elif target_of(aim.move) >= table.variant.foundation:
            return []
    return moves if table.is_won() and len(moves) <= most else []


def _move_for(table: Table, aim: Aim) -> int:
    """The legal move that is most like the aim's own, or 0."""
    variant, sizes = table.variant, table.sizes
    first, last = source_of(aim.move), target_of(aim.move)
    if (
        table.is_legal(aim.move)
        and table.top(last) == aim.onto
        and table.card_at(first, sizes[first] - count_of(aim.move)) == aim.card
    ):
        return aim.move
    if last >= variant.foundation:
        targets = [variant.foundation + (aim.card & SUIT_MASK)]
    else:
        alike = [pile for pile in variant.targets if variant.kinds[pile] == variant.kinds[last]]
        targets = sorted(alike, key=lambda pile: (table.top(pile) != aim.onto, not sizes[pile]))
    for source in [first, *range(variant.foundation)]:
        for count in range(1, variant.lifts(table, source) + 1):
            if table.card_at(source, sizes[source] - count) == aim.card:
                for target in targets:
                    if table.is_legal(move := make_move(source, target, count)):
                        return move
    return 0
