"""A deal as fields of its game's room, and back again."""

from game.engine.moves import STEP_BYTES
from game.engine.session import HISTORY
from game.portable import TYPE_CHECKING, const
from game.progress.deal import Deal
from game.progress.fields import POSITION, pack_numbers, size_of, unpack_numbers

if TYPE_CHECKING:
    from game.engine.session import Session
    from game.progress.room import Room

POSITION_NUMBERS = const(13)
MOVES_AT = const(3)
REDOABLE_AT = const(7)
HINTED_AT = const(10)


class RulesError(ValueError):
    """The game's rules have changed since the deal was saved."""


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


def unpack_deal(room: "Room", session: "Session") -> Deal:
    """Play goes on in that session. Raises ValueError or IndexError if the deal makes no sense."""
    from game.catalogue import title_of, variant_named

    deal = Deal(session, room.name, title_of(room.name))
    position = memoryview(room.fields[POSITION])
    numbers, end = unpack_numbers(position, POSITION_NUMBERS)
    deal.marks, house_rules, number, moves, points, elapsed_ms, redeals, redoable = numbers[:8]
    deal.borrowed, deal.earlier_ms, deal.hinted, deal.hinted_at, fingerprint = numbers[
        8:POSITION_NUMBERS
    ]
    undoable = size_of(room.steps) // STEP_BYTES - redoable
    variant = variant_named(room.name, house_rules)
    if fingerprint != variant.fingerprint:
        raise RulesError
    if number < 1 or not (0 <= undoable <= moves and 0 <= redoable <= HISTORY - undoable):
        raise ValueError
    session.start(variant, 0)
    session.deal, session.moves = number, moves
    session.undoable, session.redoable = undoable, redoable
    session.points, session.elapsed_ms = points, elapsed_ms
    session.table.redeals = redeals
    session.table.unpack(position[end:])
    if session.steps:
        ring, at = memoryview(session.steps), (moves - undoable) * STEP_BYTES
        for part in room.steps:
            piece = memoryview(part)
            at %= len(ring)
            unwrapped = min(len(piece), len(ring) - at)
            ring[at : at + unwrapped] = piece[:unwrapped]
            ring[: len(piece) - unwrapped] = piece[unwrapped:]
            at += len(piece)
        room.steps = []
    return deal
