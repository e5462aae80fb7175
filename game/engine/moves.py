"""Moves as 16-bit integers, and steps as 23-bit ones.

A move takes `count` cards from a source pile to a target pile. No move is 0.

Playing a move returns a step: the move, plus what is needed to revert it. In place of the count,
a step to a foundation holds its card's rank, and a draw holds the number of cards drawn, which is
0 when the waste was turned over. `rows.py` and `pairs.py` say what their moves and steps add.

The functions below read a move's parts. Only the loops that list and search moves use the masks.
"""

from game.portable import const

SOURCE_MASK = const(31)
TARGET_SHIFT = const(5)
TARGET_MASK = const(31)
COUNT_SHIFT = const(10)
COUNT_MASK = const(63)
PILES_MASK = const((1 << COUNT_SHIFT) - 1)  # the source and the target
ONE_CARD = const(1 << COUNT_SHIFT)
MOVE_MASK = const(0xFFFF)

FLIPPED = const(1 << 16)  # the step turned up the card beneath
# How many things then happened by themselves: runs that left, and gaps that a reserve filled.
EVENTS_SHIFT = const(17)
EVENTS_MASK = const(31)
STEP_BITS = const(22)  # of a step as a table returns it
AUTOMATIC = const(1 << STEP_BITS)  # the step is undone and redone with the one before it
STEP_BYTES = const(3)

NO_MOVE = const(0)
DRAW = const(31)  # a source that is no pile; it also turns the waste over


def make_move(source: int, target: int, count: int = 1) -> int:
    return count << COUNT_SHIFT | target << TARGET_SHIFT | source


def source_of(move: int) -> int:
    return move & SOURCE_MASK


def target_of(move: int) -> int:
    return move >> TARGET_SHIFT & TARGET_MASK


def count_of(move: int) -> int:
    return move >> COUNT_SHIFT & COUNT_MASK


def events_of(step: int) -> int:
    return step >> EVENTS_SHIFT & EVENTS_MASK


def partner_of(move: int) -> int:
    """The second pile of a move that takes a pair. Such a move has no count."""
    return move >> COUNT_SHIFT & SOURCE_MASK
