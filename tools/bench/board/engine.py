"""The engine's speed, allocation and size, beside the plain baseline's."""

import gc
from array import array

from game.catalogue import variant_named
from game.engine.table import Table
from game.portable import TYPE_CHECKING, const
from tools.bench.board.baseline import PlainJunction
from tools.bench.board.run import bytes_in_use, report

if TYPE_CHECKING:
    from collections.abc import Callable

_DEPTH = const(60)  # moves in a round, each listed, played and later undone
_MOST_MOVES = const(65)  # eight cards with eight places each, and a draw
_WEIGHED = const(8)  # few enough that no collection hides their garbage
_SECOND_NS = const(1_000_000_000)
_SPREAD = const(7)  # picks among the legal moves, the same way for both


def _round_of_engine(table: Table, moves: "array[int]", steps: "array[int]", depth: int) -> int:
    listed = 0
    for turn in range(depth):
        count = table.list_moves(moves)
        listed += count
        steps[turn] = table.play(moves[turn * _SPREAD % count])
    for turn in range(depth - 1, -1, -1):
        table.revert(steps[turn])
    return listed


def _round_of_baseline(plain: PlainJunction, depth: int) -> int:
    listed = 0
    for turn in range(depth):
        moves = plain.legal_moves()
        listed += len(moves)
        plain.play(moves[turn * _SPREAD % len(moves)])
    for _ in range(depth):
        plain.undo()
    return listed


def measure(clock: "Callable[[], int]") -> None:
    variant = variant_named("junction")
    moves, steps = array("H", range(_MOST_MOVES)), array("L", range(_DEPTH))
    before = bytes_in_use()
    table = Table(variant)
    report("engine_state_bytes", bytes_in_use() - before)
    table.deal(1)
    cards = [table.top(column) for column in variant.targets]
    cards += list(table.cards_in(variant.stock))
    before = bytes_in_use()
    plain = PlainJunction(cards)
    report("baseline_state_bytes", bytes_in_use() - before)
    for name, one_round in (
        ("engine", lambda depth: _round_of_engine(table, moves, steps, depth)),
        ("baseline", lambda depth: _round_of_baseline(plain, depth)),
    ):
        before = bytes_in_use()
        one_round(_WEIGHED)
        allocated = gc.mem_alloc() - before  # type: ignore[attr-defined]
        report(name + "_bytes_a_move", (allocated + _WEIGHED - 1) // _WEIGHED)
        report(name + "_moves_listed", one_round(_DEPTH))  # equal, or the comparison is unfair
        began, played = clock(), 0
        while clock() - began < _SECOND_NS // 2:
            one_round(_DEPTH)
            played += _DEPTH
        report(name + "_moves_a_second", played * _SECOND_NS // (clock() - began))
