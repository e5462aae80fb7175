"""Bringing a game from the shelf to the table, and looking its deal up in the book."""

from game.coach.book import Book, covers
from game.engine.cards import ONE_RANK, SUIT_MASK
from game.engine.piles import AT_HOME, HIDDEN, SPOT
from game.portable import TYPE_CHECKING, const
from game.progress.fields import POSITION, STATISTICS, STEPS
from game.progress.packing import field, pack_numbers, write_fields
from game.progress.progress import CAPACITY, UNTOLD
from game.progress.shelf import find, remove, stats_of, unpack_numbers
from game.catalogue import title_of, variant_named

if TYPE_CHECKING:
    from game.boards.hardware import Hardware
    from game.engine.table import Table
    from game.progress.progress import Progress

_NUMBERS = const(8)


def bring_out(progress: "Progress", name: str) -> bool:
    """Put that game on the table, if the shelf has it. One that makes no sense is dropped."""
    progress.name = name  # first, so that a fault is known to be this game's
    progress.title = title_of(name)
    take_stats(progress, name)
    position = find(progress, POSITION, name)
    try:
        _unpack(progress, position)
    except (ValueError, IndexError):
        progress.name = ""
    remove(progress, POSITION, name)
    remove(progress, STEPS, name)
    progress.pile, progress.stuck = 0, UNTOLD
    return bool(progress.name)


def take_stats(progress: "Progress", name: str) -> None:
    """Make that game's statistics `progress.stats`, and put those that were there on the shelf."""
    if name != progress.stats_name:
        stats = stats_of(progress, name)
        remove(progress, STATISTICS, name)
        if any(progress.stats):
            parts = field(STATISTICS, progress.stats_name, pack_numbers(progress.stats))
            progress.shelf = write_fields(progress, parts, False, CAPACITY)
        progress.stats, progress.stats_name = stats, name


def open_book(hardware: "Hardware", name: str) -> "Book | None":
    """The caller closes its file. A game without a book is dealt at random, and claims nothing."""
    try:
        return Book(hardware.open("assets/book/" + name + ".bin", "rb"))
    except OSError:
        return None


def look_up(progress: "Progress", book: "Book | None") -> None:
    """Note what the book says of the deal in hand, and close it."""
    session = progress.session
    progress.starred, progress.proof = False, -1
    if book:
        if covers(session.table.variant):
            progress.proof = book.find(session.deal)
            progress.starred = progress.proof >= 0 or book.starred(session.deal)
            progress.par = book.par(progress.proof) if progress.proof >= 0 else 0
        book.file.close()


def _unpack(progress: "Progress", position: memoryview) -> None:
    numbers, at = unpack_numbers(position, _NUMBERS)
    session = progress.session
    session.start(variant_named(progress.name, numbers[1]), 0)
    progress.marks = numbers[0]
    session.deal, session.moves, session.points, session.elapsed_ms = numbers[2:6]
    session.table.redeals, redoable = numbers[6:_NUMBERS]
    _lay_out(session.table, position[at:])
    steps, ring = find(progress, STEPS, progress.name), memoryview(session.steps)
    undoable = len(steps) // 2 - redoable
    if session.deal < 1 or redoable < 0 or undoable > session.moves or len(steps) > len(ring):
        raise ValueError
    if undoable >= 0:  # otherwise the steps that would be redone first have been trimmed
        session.undoable, session.redoable = undoable, redoable
        at = (session.moves - undoable) * 2 % len(ring)
        unwrapped = min(len(steps), len(ring) - at)
        ring[at : at + unwrapped] = steps[:unwrapped]
        ring[: len(steps) - unwrapped] = steps[unwrapped:]


def _lay_out(table: "Table", piles: memoryview) -> None:
    """Raises ValueError unless each card of the deck is there once, or can be home."""
    variant, counts = table.variant, table.counts
    left = bytearray(ONE_RANK) + bytes((variant.decks,)) * (variant.top_rank * ONE_RANK)
    at = 0
    for pile in range(variant.foundation):
        size, hidden = piles[at], piles[at + 1]
        at += 2 + size
        counts[pile], counts[HIDDEN - pile] = size, hidden
        start, room = variant.starts[pile], variant.rooms[pile]
        if pile == variant.stock:
            start, room = len(table.cards) - size, variant.rooms[variant.waste]
        if size > room or hidden >= max(1, size) + (variant.kinds[pile] == SPOT):
            raise ValueError
        memoryview(table.cards)[start : start + size] = piles[at - size : at]
        for card in piles[at - size : at]:
            if not left[card]:
                raise ValueError
            left[card] -= 1
    for card in range(ONE_RANK, len(left)):  # the foundations hold whatever is nowhere else
        if left[card]:
            below = left[card - ONE_RANK] if card >= 2 * ONE_RANK else variant.decks
            if variant.foundation == len(variant.kinds) or left[card] > below:
                raise ValueError
            counts[AT_HOME + card] = left[card]
            counts[variant.foundation + (card & SUIT_MASK)] += left[card]
