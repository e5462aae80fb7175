"""Changing what is on the table: a new deal, or another game."""

from game.book.reader import GRADES, Book, covers, open_book
from game.catalogue import family_of, ships_a_book, title_of, variant_named
from game.engine.cards import LAST_DEAL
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
    MARKS_AT,
    POSITION,
    STATISTICS,
    STEPS,
    field,
    pack_numbers,
)
from game.progress.options import GRADE, LADDER, WINNABLE_ONLY, house_rules
from game.progress.packing import unpack_deal
from game.progress.statistics import BOOK_PLACE, RUNG, RUNGS_A_GRADE

if TYPE_CHECKING:
    from game.boards.hardware import Hardware
    from game.progress.progress import Progress

MOST_REMEMBERED = const(10)
# A prime larger than any book, so that stepping by it visits every deal before any repeats.
_STRIDE = const(104729)
_SCATTER = const(40503)


class Dealer:
    def __init__(self, progress: "Progress", hardware: "Hardware") -> None:
        self.progress, self.hardware = progress, hardware

    def turn_to(self, name: str) -> bool:
        """Put the game in hand aside, and bring out the named one. False if it has no deal."""
        progress = self.progress
        deal = progress.deal
        if name != deal.name:
            if deal.name and not deal.session.table.is_won():
                progress.put([], True)
            else:
                self._leave()
            progress.journal.changed = True
            self.bring_out(name)
        return bool(progress.deal.name) and not progress.deal.session.table.is_won()

    def bring_out(self, name: str) -> bool:
        """Put that game on the table, if it was put aside. One that makes no sense is dropped."""
        progress = self.progress
        session = progress.deal.session
        progress.deal = Deal(session, name)  # first, so that a fault is known to be this game's
        self._take_statistics(name)
        progress.deal = unpack_deal(progress.packed, name, session)
        progress.packed.remove(POSITION, name)
        progress.packed.remove(STEPS, name)
        if progress.deal.name:
            self._look_up(open_book(self.hardware.open, session.table.variant))
        return bool(progress.deal.name)

    def deal(self, name: str, number: int = 0) -> None:
        """Deal that number of the named game, or else the next that the options call for."""
        progress = self.progress
        self.turn_to(name)
        session = progress.deal.session
        deal = Deal(session, name, title_of(name))
        if progress.deal.name and number == session.deal:
            deal.marks = progress.deal.marks
        else:
            self._leave()
        variant = variant_named(name, house_rules(progress.options))
        book = open_book(self.hardware.open, variant)
        number = number or self._next_number(deal, book)
        if number in progress.packed.numbers(HELPED_DEALS, name):
            deal.marks |= HELPED
        session.start(variant, number)
        progress.deal = deal
        progress.journal.changed = True
        self._look_up(book)

    def reset_statistics(self, name: str) -> None:
        progress = self.progress
        self._take_statistics(name)
        progress.statistics.reset()
        self._take_statistics(progress.deal.name)
        if name == progress.deal.name:
            progress.deal.marks = _uncounted(progress.deal.marks)
        for marks in progress.packed.numbers(POSITION, name)[:1]:
            progress.put(progress.packed.amend(name, MARKS_AT, _uncounted(marks)))
        progress.journal.changed = True

    def _look_up(self, book: "Book | None") -> None:
        """Note what the catalogue and the book say of the deal in hand, and close it."""
        deal = self.progress.deal
        session, family = deal.session, family_of(deal.name)
        deal.coach = family.coach
        if not book:
            deal.book_damaged = ships_a_book(deal.name)
            return
        if covers(session.table.variant):
            deal.proof = book.find(session.deal)
            deal.starred = book.starred(session.deal)
            if deal.proof >= 0:
                deal.par = book.par(deal.proof)
        book.file.close()

    def _take_statistics(self, name: str) -> None:
        """Unpack that game's statistics, and pack those that were unpacked."""
        progress = self.progress
        earlier, progress.statistics = progress.statistics, progress.statistics_of(name)
        if earlier is not progress.statistics:
            progress.packed.remove(STATISTICS, name)
            progress.put(earlier.pack())

    def _leave(self) -> None:
        deal = self.progress.deal
        if deal.marks & COUNTED_PLAYED:
            self.progress.statistics.count_leaving(deal)
            self._remember(LOST, not deal.marks & COUNTED_WON)
        if deal.marks & (HELPED | SEEN):
            self._remember(HELPED_DEALS, True)

    def _remember(self, tag: int, wanted: bool) -> None:
        """Put the deal in hand at the head of one of its game's lists, or take it off."""
        progress = self.progress
        name, number = progress.deal.name, progress.deal.session.deal
        numbers = [other for other in progress.packed.numbers(tag, name) if other != number]
        if wanted:
            numbers.insert(0, number)
        progress.packed.remove(tag, name)
        if numbers:
            progress.put(field(tag, name, pack_numbers(numbers[:MOST_REMEMBERED])))

    def _next_number(self, deal: Deal, book: "Book | None") -> int:
        # Some boards' random source repeats at each power-on, but the moment of a press does not.
        chance = self.hardware.random_bits() ^ self.hardware.ticks() * _SCATTER
        options, figures = self.progress.options, self.progress.statistics.figures
        grade = options[GRADE]
        if not (book and book.size and (options[WINNABLE_ONLY] or grade)):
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


def _uncounted(marks: int) -> int:
    """After a reset, an unfinished deal counts afresh from its next move, and a won one never.

    One that has been settled stays so, or the moves that were shown to the player would score.
    """
    return marks & ~COUNTED_PLAYED | BEGUN if marks & COUNTED_PLAYED else marks
