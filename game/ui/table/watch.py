"""Watching a win: a line of moves is played on a table of its own."""

from game.boards.keys import DOWN, LEFT, REPEAT, RIGHT, SELECT, UP, A
from game.boards.sound.tunes import REFUSED
from game.engine.moves import DRAW, NO_MOVE
from game.portable import TYPE_CHECKING, const
from game.progress.options import SHOW_TIMER
from game.signs import signed
from game.ui.requests import REDRAW, STAY, Open, Resume
from game.ui.routes import NO_MOVES
from game.ui.table.mover import Mover
from game.ui.table.rewind import Rewind

if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.engine.session import Session
    from game.ui.context import Context
    from game.ui.requests import Request

# How long a move is pointed at before it is made.
_FIRST_MS = const(1500)
_MOVE_MS = const(600)
_DRAW_MS = const(300)

_FROM_THE_DEAL = const(-1)  # in place of the number of the player's moves that are kept


class Watch:
    """The line is read a little ahead of the table, and waits there as steps to redo."""

    def __init__(
        self,
        context: "Context",
        session: "Session",
        line: "Iterator[int]",
        length: int,
        is_proof: bool,
    ) -> None:
        """Each move of a proof must be played on the session's table before the next is read."""
        self.progress = progress = context.progress
        deal = progress.deal
        progress.take_help()
        self.line, self.length = line, length
        self.kept = _FROM_THE_DEAL if is_proof else deal.session.moves
        options = bytearray(progress.options)
        options[SHOW_TIMER] = 0
        self.mover = mover = Mover(context, session, options, deal.scoring(options))
        self.rewind = rewind = Rewind(context)
        self.power, self.names = context.power, context.names
        self.session, self.cursor, self.view = session, mover.cursor, mover.view
        self.group = self.view.group
        self.busy = self.playing = rewind.active = True
        self.asking = False  # whether to replace the player's attempt
        self.wait_ms = _FIRST_MS
        self.point()

    def leave(self) -> None:
        self.view.close()

    def press(self, key: int) -> "Request":
        if key & REPEAT:
            return STAY
        session, own = self.session, self.progress.deal
        asking, playing = self.asking, self.playing
        self.asking = self.playing = False
        self.view.settle()
        refusal = b""
        if asking:
            if key == A:
                return self.take_over()
        elif key == A:
            self.playing, self.wait_ms = not playing, 0
            if session.table.is_won():
                self.wind(-session.moves)
                self.wait_ms = _FIRST_MS
        elif key == UP and session.table.is_won():  # looking alone never wins
            refusal = signed("← STEP BACK TO TAKE OVER")
        elif key == UP:
            begun = (own.session.moves or own.session.redoable) and own.in_progress()
            if not begun or self.kept != _FROM_THE_DEAL:
                return self.take_over()
            self.asking = True
        elif key in (LEFT, RIGHT, SELECT):
            if not self.wind(1 if key == RIGHT else -1):
                refusal = b"THAT IS THE END" if key == RIGHT else b"THIS IS THE START"
        elif key != DOWN:
            table = own.session.table
            return Resume() if table.has_move() or table.is_won() else Open(NO_MOVES)
        self.point()
        if refusal:
            self.message = refusal
            self.mover.sound.play(REFUSED)
        return REDRAW

    def idle(self, elapsed_ms: int) -> "Request":
        view = self.view
        stale = view.idle(elapsed_ms)
        steps = self.rewind.tick(True, elapsed_ms)
        if self.playing and not view.moving:
            self.wait_ms -= elapsed_ms
            if not self.cursor.suggested:  # the last card has landed
                move = self.next_move()
                self.playing = move != NO_MOVE
                self.wait_ms = _DRAW_MS if move == DRAW else _MOVE_MS
                self.point()
                stale = True
            elif self.wait_ms <= 0:
                steps = 1
                self.power.wake()  # the player is watching, though they press nothing
        if steps and not self.asking and self.wind(steps):
            if not self.playing:
                self.point()
            stale = True
        self.busy = view.moving
        return REDRAW if stale else STAY

    def draw(self) -> None:
        bar, cursor = self.view.bar, self.cursor
        bar.alarm(self.asking)
        bar.show_place(self.session.moves, self.length, True)
        self.view.draw(cursor if cursor.suggested else None, self.message, self.prompts)

    def read_ahead(self, steps: int) -> None:
        """See that there are so many steps to redo, if the line is long enough."""
        session, start = self.session, self.session.moves
        if session.redoable < steps:
            while session.redo():
                pass
            for move in self.line:
                if not session.play(move) or session.moves >= start + steps:
                    break
            while session.moves > start:
                session.undo()

    def next_move(self) -> int:
        session = self.session
        self.read_ahead(1)
        return (
            session.table.move_of(session.step_at(session.moves)) if session.redoable else NO_MOVE
        )

    def wind(self, steps: int) -> int:
        """Go that many moves on, or back if negative. Returns how many there were."""
        self.view.settle()
        self.read_ahead(steps)
        return self.mover.wind(steps)

    def point(self) -> None:
        """Point at the next move, and choose the bar's words."""
        session, move = self.session, self.next_move()
        message = b"move %d of %d" % (session.moves, self.length)
        prompts = signed("%s play ←→step ↑take over %s back")
        if move:
            self.cursor.suggest(move)
            if session.moves or not self.playing:  # it begins by saying how long it is
                message = self.reason() or message
        elif session.table.is_won():
            message = b"WON in %d moves" % session.moves
            prompts = signed("%s watch again ←step %s back")
        else:
            message = b"BAD BOOK: INSTALL AGAIN"
        if self.asking:
            message, prompts = b"replace your own attempt?", b"%s yes, take over  %s no"
        elif self.playing:
            prompts = signed("%s pause  ↑take over  %s back")
        self.message, self.prompts = message, prompts % tuple(self.names[:2])

    def reason(self) -> bytes:
        """A true one for the next move, if there is one."""
        try:
            from game.coach.narration import REASON_MOVES, narrate
        except MemoryError:  # the win can be shown without
            return b""
        session, table = self.session, self.session.table
        self.read_ahead(REASON_MOVES)
        ahead = range(session.moves, session.moves + min(session.redoable, REASON_MOVES))
        return narrate(table, [table.move_of(session.step_at(number)) for number in ahead])

    def take_over(self) -> "Request":
        """The moves shown go onto the player's table. No house rule here forbids any of them."""
        self.progress.borrow(self.session, max(self.kept, 0))
        self.progress.deal.pile = self.cursor.pile
        return Resume()
