"""Everything that is the player's, and the actions that change several parts of it at once."""

from game.engine.moves import AUTOMATIC, DRAW, source_of
from game.engine.session import HISTORY, Session
from game.engine.variant import VEGAS
from game.portable import TYPE_CHECKING
from game.progress.deal import (
    BEGUN,
    COUNTED_PLAYED,
    COUNTED_WON,
    HELPED,
    SEEN,
    STAKED,
    UNTOLD,
    Deal,
)
from game.progress.fields import STATISTICS, pack_numbers
from game.progress.journal import REDO, UNDO, Journal, perform
from game.progress.options import MEDALS_WON, MOST_COUNTED
from game.progress.packing import pack_deal
from game.progress.room import Room
from game.progress.statistics import BRONZE, FIGURES, Statistics

if TYPE_CHECKING:
    from collections.abc import Sequence


class Progress:
    def __init__(self, history: int = HISTORY) -> None:
        """With no history, a game can be looked at or amended, but not played."""
        self.deal = Deal(Session(None, 0, history))
        self.clear()

    def clear(self) -> None:
        """Forget everything, but keep the history's memory."""
        self.deal = Deal(self.deal.session)
        self.options = bytearray()  # until the loader has read them
        # These two are of the game in hand, which may have no deal. Other games are in the save.
        self.room, self.statistics = Room(), Statistics([0] * FIGURES)
        self.journal = Journal()

    def packed_room(self) -> Room:
        """The room of the game in hand, brought up to date."""
        self.room.fields[STATISTICS] = pack_numbers(self.statistics.figures)
        pack_deal(self.deal, self.room)
        return self.room

    def choose(self, option: int, value: int) -> None:
        self.options[option] = value
        self.journal.changed = True

    def act(self, action: int) -> bool:
        """Do, journal and count an action. False, with nothing changed, if it is not possible."""
        deal = self.deal
        session = deal.session
        before = session.moves
        replaced = session.table.move_of(session.step_at(before))  # the move that Redo would make
        if not perform(session, action):
            return False
        self.journal.add(action)
        if action == UNDO:
            deal.stuck = UNTOLD
            return True
        move = replaced if action == REDO else action
        if action != REDO:
            if session.moves <= deal.borrowed:
                deal.borrowed = 0
            if session.moves <= deal.line_start:
                deal.line = b""
            if session.moves <= deal.hinted_at and move & ~AUTOMATIC != replaced:
                deal.hinted = 0  # the hint was for a position that is now gone
            if session.moves <= deal.lost_from and move & ~AUTOMATIC != replaced:
                deal.lost_from = 0  # and so are the moves that lost
        if move == deal.hinted and self._is_hints_turn(before):
            self.take_help()
        if deal.earlier_ms:  # redoing after a restart takes up the earlier attempt, time and all
            if action == REDO:
                session.elapsed_ms += deal.earlier_ms
                self.journal.changed = True
            else:
                self.statistics.count_time(deal.earlier_ms)
            deal.earlier_ms = 0
        marks = deal.marks
        self._count_move()
        if session.table.is_won():
            deal.medal = 0
            if not (deal.marks & COUNTED_WON or deal.borrowed):
                self._count_win()
        if deal.marks != marks and session.table.variant.fingerprint:
            self.journal.changed = True  # an edited sheet could not replay what has been counted
        return True

    def _count_win(self) -> None:
        """A deal of the book has one medal, which a later win can only improve."""
        deal, options = self.deal, self.options
        held = self.room.medal(deal.place)
        deal.held = held and BRONZE + held - 1
        self.statistics.count_win(deal)
        self.room.award(deal.place, deal.medal - BRONZE + 1)
        options[MEDALS_WON] = min(options[MEDALS_WON] + (not held), MOST_COUNTED)

    def _is_hints_turn(self, moves: int) -> bool:
        """Whether, after so many moves, only draws that leave the hint as it was have been made."""
        deal = self.deal
        variant, source = deal.session.table.variant, source_of(deal.hinted)
        # In games without foundations, a draw changes what every move does.
        homes = variant.has_foundations
        lasts = homes and source != DRAW and source != variant.waste
        while (
            lasts and moves > deal.hinted_at and source_of(deal.session.step_at(moves - 1)) == DRAW
        ):
            moves -= 1
        return moves == deal.hinted_at

    def _count_move(self) -> None:
        deal = self.deal
        if not deal.marks & (BEGUN | COUNTED_PLAYED) and deal.scoring(self.options) == VEGAS:
            deal.marks |= STAKED
        deal.marks |= BEGUN
        if not deal.marks & COUNTED_WON:
            self.statistics.count_move(deal)

    def take_help(self) -> None:
        """Mark the deal, so that winning it, now or when it is dealt again, sets no record."""
        deal = self.deal
        if not deal.marks & (HELPED | SEEN):
            deal.marks |= SEEN if deal.marks & COUNTED_WON else HELPED
            self.journal.changed = True

    def restart(self) -> None:
        self.deal.restart()
        self.journal.changed = True

    def borrow(self, shown: Session, kept: int) -> None:
        """Keep so many of the player's moves, and add those that have been played in `shown`.

        The player did not make those, so they earn nothing: the deal's score is settled first.
        """
        deal = self.deal
        if shown.moves:
            self._count_move()
            self.statistics.settle(deal)
        if not kept:
            self.restart()
        if kept != deal.line_start:
            deal.line = b""
        if shown.moves and not 0 < deal.borrowed <= kept:
            deal.borrowed = kept + 1
        for number in range(shown.moves):
            deal.session.play(shown.table.move_of(shown.step_at(number)))
        deal.hinted = 0
        self.journal.changed = True

    def go_back(self, kept: int, line: "Sequence[int]", later_lost: bool) -> None:
        """Take a second chance: keep so many moves, after which that line wins."""
        deal = self.deal
        self.take_help()
        if kept < deal.session.moves - deal.session.undoable:  # the book's proof, from the deal
            self.restart()
        while deal.session.moves > kept:
            self.act(UNDO)
        deal.line, deal.line_start = line, kept
        if deal.lost_from or later_lost:
            deal.lost_from = kept + 1

    def go_forward(self, made: int) -> None:
        """Return from a second chance to where the player was."""
        while self.deal.session.moves < made and self.act(REDO):
            pass
