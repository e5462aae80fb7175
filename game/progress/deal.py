"""The deal in hand: its session, what has been counted of it, and what the book says of it."""

from game.engine.piles import NO_PILE
from game.engine.variant import STANDARD, VEGAS
from game.portable import TYPE_CHECKING, const
from game.progress.options import SCORING

if TYPE_CHECKING:
    from collections.abc import Sequence

    from game.engine.session import Session
    from game.late import Late

# Marks on a deal. They outlive undo and restart.
COUNTED_PLAYED = const(1)
COUNTED_WON = const(2)
HELPED = const(4)  # by following a hint, looking at the proof, or a second chance
STAKED = const(8)  # its first move was made for Vegas dollars
LADDERED = const(16)  # the ladder dealt it
BEGUN = const(32)  # like COUNTED_PLAYED, but resetting the statistics leaves it
SETTLED = const(64)  # its score will add no more to the bankroll or the round
SEEN = const(128)  # it was helped only after it had been won

NO_PROOF = const(-1)

# How much the player has been told of a dead end.
UNTOLD = const(0)
TOLD = const(1)
DISMISSED = const(2)


class Deal:
    def __init__(self, session: "Session", name: str = "", title: bytes = b"") -> None:
        """With no name there is no game on the table, and the session only holds its memory."""
        self.session, self.name = session, name
        self.marks = 0
        self.borrowed = 0  # the first move that the player did not make, counted from 1
        self.earlier_ms = 0  # the time that the moves to redo took, before a restart
        self.hinted = self.hinted_at = 0  # the latest hint, and the moves made before it
        # The rest is not saved.
        self.title = title
        self.coach: "Late | None" = None  # its family's
        self.starred = False  # it is proven winnable
        self.place = NO_PROOF  # in the book
        self.proof = NO_PROOF  # the same, unless the house rules forbid that proof
        self.par = 0
        self.book_damaged = False
        self.medal = self.held = 0  # that its latest win deserved, and that it had before
        self.pile = NO_PILE  # where the cursor was left
        self.stuck = UNTOLD
        self.lost_from = 0  # if the moves are known to lose: the first that may be to blame, from 1
        # The win that a second chance found, and how many of the player's moves come before it.
        self.line: "Sequence[int]" = b""
        self.line_start = 0

    def doubt(self) -> None:
        """Note that the position is lost. Undoing may lead to others that are just as lost."""
        self.lost_from = min(self.lost_from, self.session.moves) or 1

    def shows_star(self) -> bool:
        return self.starred and not 0 < self.lost_from <= self.session.moves

    def spent_ms(self) -> int:
        return self.session.elapsed_ms + self.earlier_ms if self.name else 0

    def in_progress(self) -> bool:
        """Whether a new deal would throw away something that the player has begun."""
        session = self.session
        begun = session.moves or session.redoable or self.marks & COUNTED_PLAYED
        return bool(self.name and begun and not session.table.is_won())

    def scoring(self, options: bytearray) -> int:
        """The way of scoring to show. Dollars are shown only if they are at stake."""
        scoring = min(options[SCORING], self.session.table.variant.scored)
        if not (scoring and self.marks & (BEGUN | COUNTED_PLAYED)):
            return scoring
        return VEGAS if self.marks & STAKED else STANDARD

    def pending(self) -> int:
        """What it would add to the bankroll, or to the round, if it were left now."""
        if self.marks & (COUNTED_PLAYED | COUNTED_WON | SETTLED) != COUNTED_PLAYED:
            return 0
        if self.marks & STAKED:
            return self.session.score(VEGAS)
        return self.session.score(STANDARD) if self.session.table.variant.round else 0

    def restart(self) -> None:
        """Go back to the first move. The moves can be redone, if none has been forgotten."""
        session = self.session
        self.earlier_ms += session.elapsed_ms
        if session.undoable < session.moves:
            session.table.deal(session.deal)  # onto the same table, which a screen may be showing
            session.forget()
        while session.undo():
            pass
        session.elapsed_ms = self.lost_from = 0
        self.pile, self.stuck = NO_PILE, UNTOLD
