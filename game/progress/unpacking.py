"""Reading a deal that is on the shelf, and refusing one that makes no sense."""

from game.catalogue import title_of, variant_named
from game.engine.cards import ONE_RANK
from game.engine.piles import SPOT
from game.engine.session import Session
from game.portable import TYPE_CHECKING
from game.progress.deal import Deal
from game.progress.fields import POSITION, POSITION_NUMBERS, STEPS, unpack_numbers

if TYPE_CHECKING:
    from game.engine.table import Table
    from game.progress.progress import Progress
    from game.progress.shelf import Shelf


def deal_of(progress: "Progress", name: str) -> Deal:
    """That game's deal, to look at. One that has been put aside stays on the shelf."""
    if name == progress.deal.name:
        return progress.deal
    return unpack_deal(progress.shelf, name, Session(None, 0, 0))


def unpack_deal(shelf: "Shelf", name: str, session: Session) -> Deal:
    """Play goes on in that session. The deal has no name if there is none, or it is damaged."""
    deal = Deal(session, name, title_of(name))
    position = shelf.find(POSITION, name)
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
        _lay_piles(session.table, position[end:])
        if session.steps:
            _restore_steps(session, shelf.find(STEPS, name), redoable)
    except (ValueError, IndexError):
        return Deal(session)
    return deal


def _restore_steps(session: Session, steps: memoryview, redoable: int) -> None:
    ring = memoryview(session.steps)
    undoable = len(steps) // 2 - redoable
    if session.deal < 1 or redoable < 0 or undoable > session.moves or len(steps) > len(ring):
        raise ValueError
    if undoable >= 0:  # otherwise release 2.0 trimmed the steps that would be redone first
        session.undoable, session.redoable = undoable, redoable
        at = (session.moves - undoable) * 2 % len(ring)
        unwrapped = min(len(steps), len(ring) - at)
        ring[at : at + unwrapped] = steps[:unwrapped]
        ring[: len(steps) - unwrapped] = steps[unwrapped:]


def _lay_piles(table: "Table", piles: memoryview) -> None:
    """Raises ValueError unless each card of the deck is there once, or can be home."""
    variant = table.variant
    left = bytearray(len(table.at_home))
    for card in variant.deck():
        left[card] += 1
    at = 0
    for pile in range(variant.foundation):
        size, face_down = piles[at], piles[at + 1]
        at += 2 + size
        room = variant.rooms[variant.waste if pile == variant.stock else pile]
        if size > room or face_down >= max(1, size) + (variant.kinds[pile] == SPOT):
            raise ValueError
        if at > len(piles):
            raise ValueError
        table.lay(pile, piles[at - size : at], face_down)
        for card in piles[at - size : at]:
            if not left[card]:
                raise ValueError
            left[card] -= 1
    for i in range(len(table.memo)):
        table.memo[i] = piles[at + i]
    for card in range(ONE_RANK, len(left)):  # the foundations hold whatever is nowhere else
        for _ in range(left[card]):
            unsupported = card >= 2 * ONE_RANK and left[card] > left[card - ONE_RANK]
            if not variant.has_foundations or unsupported:
                raise ValueError
            table.lay_home(card)
