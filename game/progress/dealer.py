"""Changing what is on the table: a new deal, or another game."""

from game.book.reader import GRADES, Book, covers, open_book
from game.catalogue import family_of, ships_a_book, title_of, variant_named
from game.engine.cards import LAST_DEAL
from game.engine.moves import STEP_BYTES
from game.engine.session import HISTORY, Session
from game.portable import TYPE_CHECKING, const
from game.progress.deal import (
    BEGUN,
    COUNTED_PLAYED,
    COUNTED_WON,
    HELPED,
    LADDERED,
    SEEN,
    Deal,
)
from game.progress.fields import (
    HELPED_DEALS,
    LOST,
    MEDALS,
    POSITION,
    STATISTICS,
    pack_numbers,
    size_of,
    unpack_numbers,
)
from game.progress.options import GRADE, LADDER, RANDOM
from game.progress.outcomes import FINE, GAME_DAMAGED, RULES_CHANGED
from game.progress.packing import POSITION_NUMBERS
from game.progress.statistics import BOOK_PLACE, FIGURES, RUNG, RUNGS_A_GRADE, Statistics

if TYPE_CHECKING:
    from game.boards.hardware import Hardware
    from game.progress.progress import Progress
    from game.progress.room import Room

MOST_REMEMBERED = const(10)
# A prime larger than any book, so that stepping by it visits every deal before any repeats.
_STRIDE = const(104729)
_SCATTER = const(40503)


class RulesError(ValueError):
    """The game's rules have changed since the deal was saved."""


class Dealer:
    def __init__(self, progress: "Progress", hardware: "Hardware") -> None:
        self.progress, self.hardware = progress, hardware

    def take_up(self, room: "Room") -> int:
        """Make that the game in hand, and say how it went. A deal that makes no sense is lost."""
        progress = self.progress
        session = progress.deal.session
        progress.room, progress.statistics = room, Statistics(room.numbers(STATISTICS, FIGURES))
        outcome = FINE
        if POSITION in room.fields:
            progress.deal = Deal(session, room.name)  # so that a fault is known to be this game's
            try:
                progress.deal = unpack_deal(room, session)
            except RulesError:
                outcome = RULES_CHANGED
            except (ValueError, IndexError):
                outcome = GAME_DAMAGED
            else:
                self._look_up(open_book(self.hardware.open, session.table.variant))
                return FINE
        progress.deal = Deal(session)
        return outcome

    def deal(self, number: int = 0) -> None:
        """Deal that number of the game in hand, or else the next that the options call for."""
        from game.progress.options import house_rules

        progress = self.progress
        session, name = progress.deal.session, progress.room.name
        deal = Deal(session, name, title_of(name))
        if progress.deal.name and number == session.deal:
            deal.marks = progress.deal.marks
            progress.statistics.count_time(progress.deal.spent_ms())
        else:
            self.put_down()
        variant = variant_named(name, house_rules(progress.options))
        book = open_book(self.hardware.open, variant)
        number = number or self._next_number(deal, book)
        if number in progress.room.numbers(HELPED_DEALS):
            deal.marks |= HELPED
        session.start(variant, number)
        progress.deal = deal
        progress.journal.changed = True
        self._look_up(book)
        if progress.room.medal(deal.place):  # it has paid out already, so nothing is staked
            deal.marks |= BEGUN

    def put_down(self) -> None:
        """Have done with the deal in hand, whose result is then final."""
        progress, deal = self.progress, self.progress.deal
        progress.statistics.count_time(deal.spent_ms())
        if deal.marks & COUNTED_PLAYED:
            progress.statistics.count_leaving(deal)
            self._remember(LOST, not deal.marks & COUNTED_WON)
        if deal.marks & (HELPED | SEEN):
            self._remember(HELPED_DEALS, True)
        progress.deal = Deal(deal.session)
        progress.journal.changed = True

    def reset_statistics(self) -> None:
        progress = self.progress
        progress.statistics.reset()
        progress.statistics.count_time(-progress.deal.spent_ms())
        progress.room.fields.pop(MEDALS, None)
        progress.deal.marks = _uncounted(progress.deal.marks)
        progress.journal.changed = True

    def _look_up(self, book: "Book | None") -> None:
        """Note what the catalogue and the book say of the deal in hand, and close it."""
        deal = self.progress.deal
        session, family = deal.session, family_of(deal.name)
        deal.coach = family.coach
        if not book:
            deal.book_damaged = ships_a_book(deal.name)
            return
        deal.place = book.find(session.deal)
        if covers(session.table.variant):
            deal.proof = deal.place
            deal.starred = book.starred(session.deal)
            if deal.proof >= 0:
                deal.par = book.par(deal.proof)
        book.file.close()

    def _remember(self, tag: int, wanted: bool) -> None:
        """Put the deal in hand at the head of one of its game's lists, or take it off."""
        room, number = self.progress.room, self.progress.deal.session.deal
        numbers = [other for other in room.numbers(tag) if other != number]
        if wanted:
            numbers.insert(0, number)
        room.fields[tag] = pack_numbers(numbers[:MOST_REMEMBERED])

    def _next_number(self, deal: Deal, book: "Book | None") -> int:
        # Some boards' random source repeats at each power-on, but the moment of a press does not.
        chance = self.hardware.random_bits() ^ self.hardware.ticks() * _SCATTER
        options, figures = self.progress.options, self.progress.statistics.figures
        grade = options[GRADE]
        if not (book and book.size) or grade == RANDOM:
            return chance % LAST_DEAL + 1
        if grade == LADDER:
            deal.marks |= LADDERED
            grade = 1 + figures[RUNG] // RUNGS_A_GRADE
        place = figures[BOOK_PLACE + grade]
        size = book.size // GRADES if grade else book.size
        if place:
            place = (place - 1 + _STRIDE) % size
        else:  # a game's very first deal is an easy one, and those come first in each set
            place = chance % size if grade else chance % (size // GRADES or 1) * GRADES
        figures[BOOK_PLACE + grade] = place + 1
        return book.deal_at(place * GRADES + grade - 1 if grade else place)


def unpack_deal(room: "Room", session: "Session") -> Deal:
    """Play goes on in that session. Raises ValueError or IndexError if the deal makes no sense."""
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


def _uncounted(marks: int) -> int:
    """After a reset, an unfinished deal counts afresh from its next move, and a won one never.

    One that has been settled stays so, or the moves that were shown to the player would score.
    """
    return marks & ~COUNTED_PLAYED | BEGUN if marks & COUNTED_PLAYED else marks
