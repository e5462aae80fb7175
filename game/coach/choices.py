"""The moves to offer a player who asks again. This is loaded only then, and may allocate."""

from array import array

from game.coach.narration import name_move, narrate
from game.engine.moves import DRAW, FLIPPED, NO_MOVE, source_of
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.coach.coach import Coach
    from game.engine.session import Session
    from game.engine.table import Table

_LONGEST_WORDS = const(26)  # that leave room on the bar for "or: "


def choices(coach: "Coach", session: "Session") -> "list[int]":
    """The hint, and then the other moves that change anything, from best to worst.

    None of those takes back the player's last move. Drawing is the last of them.
    """
    table = coach.table
    last_step = session.step_at(session.moves - 1) if session.undoable else NO_MOVE
    last_move = NO_MOVE if last_step & FLIPPED else table.move_of(last_step)
    legal = array("H", range(table.list_moves()))
    table.list_moves(legal)
    effects = [_effect(table, coach.hint)]
    ranked = []
    for order, move in enumerate(legal):
        effect = _effect(table, move)
        if effect and effect not in effects and not _reverses(table, move, last_move):
            effects.append(effect)
            ranked.append((move == DRAW, 0 if move == DRAW else -coach.appeal(move), order))
    return [coach.hint] + [legal[order] for _, _, order in sorted(ranked)]


def describe(table: "Table", move: int) -> bytes:
    """What one of the other moves does by itself, which gives no hidden card away."""
    if move == DRAW:
        return b"or " + name_move(table, move)
    words = narrate(table, [move]) or name_move(table, move)
    return b"or: " + words if len(words) <= _LONGEST_WORDS else words


def _effect(table: "Table", move: int) -> "tuple[int, ...]":
    """Equal for moves that differ only in which gap they fill. Gap to gap is nothing."""
    source, count = source_of(move), table.lifted(move)
    aim, kinds = table.aim_of(move, source), table.variant.kinds
    if move == DRAW or table.sizes[aim] or aim not in table.variant.targets:
        return (move,)
    if count == table.sizes[source] and kinds[source] == kinds[aim]:
        return ()
    return source, count, kinds[aim]


def _reverses(table: "Table", move: int, last_move: int) -> bool:
    if move == DRAW or last_move in (DRAW, NO_MOVE) or table.takes_pairs:
        return False
    source, earlier_source = source_of(move), source_of(last_move)
    return (
        source == table.aim_of(last_move, earlier_source)
        and earlier_source == table.aim_of(move, source)
        and table.lifted(move) == table.lifted(last_move)
    )
