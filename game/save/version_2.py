"""Reading a version 2 save, which differs from today's only in that its steps have two bytes.

Such a step has its source in bits 0 to 4, its target in 5 to 8 and its count in 9 to 13. In Spider,
bit 13 says instead that a move finished a run, and a row's target is how many runs it finished.
"""

from game.engine.moves import AUTOMATIC, DRAW, EVENTS_SHIFT, FLIPPED, STEP_BYTES, make_move
from game.portable import TYPE_CHECKING, const
from game.progress.fields import HINTED_AT, POSITION, POSITION_NUMBERS, STEPS, field
from game.progress.packed import CAPACITY

if TYPE_CHECKING:
    from game.progress.progress import Progress

_OLD_STEP_BYTES = const(2)
_FINISHED = const(1 << 13)
_FLIPPED = const(1 << 14)
_AUTOMATIC = const(1 << 15)
_SPARE = const(32)  # bytes, since each game's hint may need one more


def upgrade(progress: "Progress") -> None:
    """Rewrite the packed fields. If they would no longer fit, the oldest steps go."""
    packed = progress.packed
    steps = sum([end - at for tag, _, _, at, end in packed.fields() if tag == STEPS])
    excess = packed.end + steps // _OLD_STEP_BYTES + _SPARE - CAPACITY
    packed.trim(excess * _OLD_STEP_BYTES // STEP_BYTES, 0, _OLD_STEP_BYTES)
    for tag, name in [(found[0], found[1].decode()) for found in packed.fields()]:
        if tag == STEPS:
            old = packed.find(STEPS, name)
            new = bytearray()
            for at in range(0, len(old) - 1, _OLD_STEP_BYTES):
                new += upgrade_step(old[at] | old[at + 1] << 8, name).to_bytes(STEP_BYTES, "little")
            packed.remove(STEPS, name)
            progress.put(field(STEPS, name, new))
        elif tag == POSITION:
            try:
                hinted = packed.numbers(POSITION, name, POSITION_NUMBERS)[HINTED_AT]
            except IndexError:  # damage, which costs only that game
                continue
            if hinted:
                progress.put(packed.amend(name, HINTED_AT, upgrade_step(hinted, name)))


def upgrade_step(old: int, name: str) -> int:
    """A step of the named game, or a move or an action. Undo and redo stay as they are."""
    runs = 0
    if name.startswith("spider-") and old & _FINISHED:
        runs, old = 1, old ^ _FINISHED
    source, target, count = old & 31, old >> 5 & 15, old >> 9 & 31
    if source == DRAW and count:
        runs, target = target, 0
    flags = (FLIPPED if old & _FLIPPED else 0) | (AUTOMATIC if old & _AUTOMATIC else 0)
    return flags | runs << EVENTS_SHIFT | make_move(source, target, count)
