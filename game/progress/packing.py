"""A deal as fields of a save, and back again. One that makes no sense is refused."""

from game.engine.moves import STEP_BYTES
from game.portable import TYPE_CHECKING
from game.progress.deal import Deal
from game.progress.fields import (
    POSITION,
    POSITION_NUMBERS,
    STEPS,
    field,
    pack_numbers,
    unpack_numbers,
)

if TYPE_CHECKING:
    from game.engine.session import Session
    from game.progress.fields import Bytes
    from game.progress.packed import PackedFields


def pack_deal(deal: Deal, dropped: int) -> "list[Bytes]":
    """Its fields, without so many steps: the oldest, and then the last that can be redone."""
    session = deal.session
    table = session.table
    undoable = max(0, session.undoable - dropped)
    redoable = session.redoable - max(0, dropped - session.undoable)
    numbers = [deal.marks, table.variant.house_rules, session.deal, session.moves]
    numbers += [session.points, session.elapsed_ms, table.redeals, redoable]
    numbers += [deal.borrowed, deal.earlier_ms, deal.hinted, deal.hinted_at]
    ring = memoryview(session.steps)
    first = (session.moves - undoable) * STEP_BYTES % len(ring)
    end = first + (undoable + redoable) * STEP_BYTES
    steps = field(STEPS, deal.name, ring[first:end], ring[: max(0, end - len(ring))])
    return field(POSITION, deal.name, pack_numbers(numbers), table.pack()) + steps


def unpack_deal(packed: "PackedFields", name: str, session: "Session") -> Deal:
    """Play goes on in that session. The deal has no name if there is none, or it is damaged."""
    from game.catalogue import title_of, variant_named

    deal = Deal(session, name, title_of(name))
    position = packed.find(POSITION, name)
    if not len(position):
        return Deal(session)
    try:
        numbers, end = unpack_numbers(position, POSITION_NUMBERS)
        deal.marks, house_rules, number, moves, points, elapsed_ms, redeals, redoable = numbers[:8]
        deal.borrowed, deal.earlier_ms, deal.hinted, deal.hinted_at = numbers[8:POSITION_NUMBERS]
        session.start(variant_named(name, house_rules), 0)
        session.deal, session.moves = number, moves
        session.points, session.elapsed_ms = points, elapsed_ms
        session.table.redeals = redeals
        session.table.unpack(position[end:])
        if session.steps:
            _restore_steps(session, packed.find(STEPS, name), redoable)
    except (ValueError, IndexError):
        return Deal(session)
    return deal


def _restore_steps(session: "Session", steps: memoryview, redoable: int) -> None:
    ring = memoryview(session.steps)
    undoable = len(steps) // STEP_BYTES - redoable
    if session.deal < 1 or redoable < 0 or undoable > session.moves or len(steps) > len(ring):
        raise ValueError
    if undoable >= 0:  # otherwise release 2.0 trimmed the steps that would be redone first
        session.undoable, session.redoable = undoable, redoable
        at = (session.moves - undoable) * STEP_BYTES % len(ring)
        unwrapped = min(len(steps), len(ring) - at)
        ring[at : at + unwrapped] = steps[:unwrapped]
        ring[: len(steps) - unwrapped] = steps[unwrapped:]
