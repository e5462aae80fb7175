"""Changing what is on the table: a new deal, a restart, or another game."""

from game.boards.storage.system import random_bits
from game.engine.cards import LAST_DEAL
from game.portable import TYPE_CHECKING, const
from game.progress.fields import HELPED_DEALS, LOST, POSITION
from game.progress.games import bring_out, look_up, open_book, take_stats
from game.progress.options import GRADE, LADDER, WINNABLE_ONLY, house_rules
from game.progress.packing import field, pack_numbers, write_fields
from game.progress.progress import (
    BOOK_PLACE,
    CAPACITY,
    COUNTED_PLAYED,
    COUNTED_WON,
    FIGURES,
    HELPED,
    RUNG,
    UNTOLD,
)
from game.progress.shelf import deals_in, find, remove
from game.progress.statistics import RUNGS_A_GRADE, count_leaving
from game.rules.catalogue import variant_named

if TYPE_CHECKING:
    from game.boards.hardware import Hardware
    from game.coach.book import Book
    from game.progress.progress import Progress

GRADES = const(3)
MOST_REMEMBERED = const(10)
# A prime larger than any book, so that stepping by it visits every deal before any repeats.
_STRIDE = const(104729)
_SCATTER = const(40503)


def is_waiting(progress: "Progress", name: str) -> bool:
    """Whether that game has a deal to carry on with."""
    if name == progress.name:
        return not progress.session.table.is_won()
    return len(find(progress, POSITION, name)) > 0


def turn_to(progress: "Progress", hardware: "Hardware", name: str) -> bool:
    """Put the game in hand aside, and bring out the named one. False if it has no deal."""
    if name != progress.name:
        if progress.name and is_waiting(progress, progress.name):
            progress.shelf = write_fields(progress, [], True, CAPACITY)
        else:
            _leave(progress)
        progress.changed = True
        if bring_out(progress, name):
            look_up(progress, open_book(hardware, name))
    return is_waiting(progress, name)


def deal(progress: "Progress", hardware: "Hardware", name: str, number: int = 0) -> None:
    """Deal that number of the named game, or else the next that the options call for."""
    turn_to(progress, hardware, name)
    if not (progress.name and number == progress.session.deal):
        _leave(progress)
        progress.marks = 0
    book = open_book(hardware, name)
    number = number or _next_number(progress, hardware, name, book)
    if number in deals_in(progress, HELPED_DEALS, name):
        progress.marks |= HELPED
    progress.session.start(variant_named(name, house_rules(progress.options)), number)
    progress.name = name
    restart(progress)
    look_up(progress, book)


def restart(progress: "Progress") -> None:
    session = progress.session
    session.start(session.table.variant, session.deal)
    progress.pile, progress.stuck = 0, UNTOLD
    progress.changed = True


def reset_statistics(progress: "Progress", name: str) -> None:
    """The places in the book are kept, so that deals still do not repeat."""
    take_stats(progress, name)
    for figure in range(FIGURES):
        if not BOOK_PLACE <= figure <= BOOK_PLACE + GRADES:
            progress.stats[figure] = 0
    take_stats(progress, progress.name)
    # An unfinished game counts afresh from its next move, so wins never outnumber games.
    if name == progress.name and not progress.marks & COUNTED_WON:
        progress.marks &= ~COUNTED_PLAYED
    position = find(progress, POSITION, name)
    if len(position) and not position[1] >> 1 & COUNTED_WON:
        position[1] &= ~(COUNTED_PLAYED << 1)  # the marks come first, above their sign bit
    progress.changed = True


def _leave(progress: "Progress") -> None:
    marks = progress.marks
    if progress.name and marks & COUNTED_PLAYED:
        count_leaving(progress)
        _remember(progress, LOST, not marks & COUNTED_WON)
    if progress.name and marks & HELPED:
        _remember(progress, HELPED_DEALS, True)


def _remember(progress: "Progress", tag: int, wanted: bool) -> None:
    """Put the deal in hand at the head of one of its game's lists, or take it off."""
    name, number = progress.name, progress.session.deal
    numbers = [other for other in deals_in(progress, tag, name) if other != number]
    numbers = [number] * wanted + numbers
    remove(progress, tag, name)
    if numbers:
        parts = field(tag, name, pack_numbers(numbers[:MOST_REMEMBERED]))
        progress.shelf = write_fields(progress, parts, False, CAPACITY)


def _next_number(progress: "Progress", hardware: "Hardware", name: str, book: "Book | None") -> int:
    # Some boards' random source repeats at each power-on, but the moment of a press does not.
    chance = random_bits(hardware) ^ hardware.ticks() * _SCATTER
    stats, grade = progress.stats, progress.options[GRADE]
    if not (book and book.size and (progress.options[WINNABLE_ONLY] or grade)):
        return chance % LAST_DEAL + 1
    if grade == LADDER:
        grade = 1 + stats[RUNG] // RUNGS_A_GRADE
    place = stats[BOOK_PLACE + grade]
    place = (place - 1 + _STRIDE if place else chance) % (book.size // (GRADES if grade else 1))
    stats[BOOK_PLACE + grade] = place + 1
    return book.deal_at(place * GRADES + grade - 1 if grade else place)
