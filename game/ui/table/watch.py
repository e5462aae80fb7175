"""Show me the win: the deal's proof is played on a table of its own."""

from game.boards.keys import DOWN, LEFT, REPEAT, RIGHT, SELECT, UP, A
from game.boards.sound.tunes import PLACED, REFUSED, UNDONE
from game.engine.moves import DRAW, NO_MOVE
from game.engine.session import Session
from game.portable import TYPE_CHECKING, const
from game.progress.options import SHOW_TIMER
from game.progress.player import act, take_help
from game.ui.outcomes import REDRAW, STAY, STUCK, TABLE
from game.ui.table.cursor import Cursor
from game.ui.table.rewind import Rewind
from game.ui.table.view import View
from game.unloading import screen_modules, unload

if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.boards.input.buttons import Buttons
    from game.boards.power import Power
    from game.boards.sound.tunes import Sound
    from game.coach.book import Book
    from game.progress.progress import Progress
    from game.ui.gfx.art import Art

# How long a move is pointed at before it is made.
_FIRST_MS = const(1500)
_MOVE_MS = const(600)
_DRAW_MS = const(300)


class Watch:
    """The proof is decoded one move ahead of the table, and waits there as a step to redo."""

    name = "watch"
    busy = playing = True
    asking = False  # whether to replace the player's attempt
    wait_ms = _FIRST_MS

    def __init__(
        self,
        art: "Art",
        progress: "Progress",
        sound: "Sound",
        buttons: "Buttons",
        book: "Book | None",
        power: "Power",
        names: "tuple[str, str, str, str]",
    ) -> None:
        self.art, self.progress, self.sound = art, progress, sound
        self.buttons, self.power, self.names = buttons, power, names
        variant = progress.session.table.variant
        if variant.house_rules:  # a proof chooses among the moves that the usual rules allow
            variant = type(variant)()
        self.session = Session(variant, progress.session.deal, progress.par + 1)
        self.proof: "Iterator[int]" = iter(())
        if book:
            self.proof = book.proof(progress.proof, self.session.table)
            book.file.close()
        self.rewind = Rewind(SELECT)
        self.rewind.active = True

    def enter(self) -> None:
        take_help(self.progress)
        options = bytearray(self.progress.options)
        options[SHOW_TIMER] = 0
        self.cursor = Cursor(self.session.table, options)
        self.next_move()  # the decoder makes its list now, before the view takes the large gaps
        unload(screen_modules())  # what found the proof, to leave room for making the view
        self.view = View(self.art, self.session, options)
        self.group = self.view.group
        self.after()

    def leave(self) -> None:
        self.view.close()

    def press(self, key: int) -> int:
        if key & REPEAT:
            return STAY
        session, own = self.session, self.progress.session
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
            refusal = b"\x03 STEP BACK TO TAKE OVER"
        elif key == UP:
            if not ((own.moves or own.redoable) and self.progress.in_progress()):
                return self.take_over()
            self.asking = True
        elif key in (LEFT, RIGHT, SELECT):
            if not self.wind(1 if key == RIGHT else -1):
                refusal = b"THAT IS THE END" if key == RIGHT else b"THIS IS THE START"
        elif key != DOWN:
            return self.ending()
        self.after()
        if refusal:
            self.message = refusal
            self.sound.play(REFUSED)
        return REDRAW

    def idle(self, elapsed_ms: int) -> int:
        view = self.view
        stale = view.idle(elapsed_ms)
        steps = self.rewind.tick(self.buttons.held, elapsed_ms)
        if self.playing and not view.moving:
            self.wait_ms -= elapsed_ms
            if not self.cursor.suggested:  # the last card has landed
                move = self.next_move()
                self.playing = move != NO_MOVE
                self.wait_ms = _DRAW_MS if move == DRAW else _MOVE_MS
                self.after()
                stale = True
            elif self.wait_ms <= 0:
                steps = 1
                self.power.wake()  # the player is watching, though they press nothing
        if steps and not self.asking and self.wind(steps):
            if not self.playing:
                self.after()
            stale = True
        self.busy = view.moving
        return REDRAW if stale else STAY

    def draw(self) -> None:
        bar, cursor = self.view.bar, self.cursor
        bar.alarm(self.asking)
        bar.show_place(self.session.moves, self.progress.par)
        self.view.draw(cursor if cursor.suggested else None, self.message, self.prompts)

    def next_move(self) -> int:
        session = self.session
        if not session.redoable:
            for move in self.proof:  # the next one, if any: a board's `next` takes no default
                session.play(move)
                session.undo()
                break
        return session.redoable and session.table.move_of(session.step_at(session.moves))

    def wind(self, steps: int) -> int:
        """Go that many moves on, or back if negative. Returns how many there were."""
        session, done = self.session, 0
        self.view.settle()
        while done < abs(steps) and (
            session.undo() if steps < 0 else self.next_move() and session.redo()
        ):
            done += 1
        if done:
            self.cursor.suggested = False
            self.sound.play(UNDONE if steps < 0 else PLACED)
            self.view.moved(session.step_at(session.moves - (steps > 0)) * (done == 1), steps < 0)
        return done

    def after(self) -> None:
        """Point at the next move, and choose the bar's words."""
        session, move = self.session, self.next_move()
        message = "move %d of %d" % (session.moves, self.progress.par)
        prompts = "%s play \x03\x04step \x01take over %s back"
        if move:
            self.cursor.suggest(move)
        elif session.table.is_won():
            message = "WON in %d moves" % session.moves
            prompts = "%s watch again \x03step %s back"
        else:
            message = "THE PROOF IS DAMAGED"
        if self.asking:
            message, prompts = "replace your own attempt?", "%s yes, take over  %s no"
        elif self.playing:
            prompts = "%s pause  \x01take over  %s back"
        self.message, self.prompts = message.encode(), (prompts % self.names[:2]).encode()

    def take_over(self) -> int:
        """The moves shown become the player's own. No house rule here forbids any of them."""
        self.leave()  # to make room for the dealer
        from game.progress.dealer import restart

        progress, session = self.progress, self.session
        restart(progress)
        for number in range(session.moves):
            act(progress, session.table.move_of(session.step_at(number)))
        progress.pile = self.cursor.pile
        return self.ending()

    def ending(self) -> int:
        table = self.progress.session.table
        return TABLE if table.is_won() or table.has_move() else STUCK
