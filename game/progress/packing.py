"""A deal as fields of its game's room. The dealer takes it up from them again."""

from game.engine.moves import STEP_BYTES
from game.portable import TYPE_CHECKING, const
from game.progress.deal import Deal
from game.progress.fields import POSITION, pack_numbers

if TYPE_CHECKING:
    from game.progress.room import Room

POSITION_NUMBERS = const(13)
MOVES_AT = const(3)
REDOABLE_AT = const(7)
HINTED_AT = const(10)


def pack_deal(deal: Deal, room: "Room") -> None:
    """A session that has no memory for steps leaves the room's as they are."""
    session = deal.session
    if not deal.name:
        room.fields.pop(POSITION, None)
        room.steps = []
        return
    table = session.table
    numbers = [deal.marks, table.variant.house_rules, session.deal, session.moves]
    numbers += [session.points, session.elapsed_ms, table.redeals, session.redoable]
    numbers += [deal.borrowed, deal.earlier_ms, deal.hinted, deal.hinted_at]
    numbers += [table.variant.fingerprint]
    room.fields[POSITION] = pack_numbers(numbers) + table.pack()
    if session.steps:
        ring = memoryview(session.steps)
        first = (session.moves - session.undoable) * STEP_BYTES % len(ring)
        end = first + (session.undoable + session.redoable) * STEP_BYTES
        room.steps = [ring[first:end], ring[: max(0, end - len(ring))]]
