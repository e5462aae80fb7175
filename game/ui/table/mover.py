"""Moving the session, the cursor, the view and the sound together."""

from game.boards.sound.tunes import DRAWN, HOMED, PLACED, UNDONE
from game.engine.moves import AUTOMATIC, DRAW
from game.engine.piles import NO_PILE
from game.portable import TYPE_CHECKING
from game.progress.journal import REDO, UNDO, perform
from game.ui.table.cursor import Cursor
from game.ui.table.piles import Piles
from game.ui.table.view import View

if TYPE_CHECKING:
    from game.engine.session import Session
    from game.ui.context import Context


class Mover:
    def __init__(
        self, context: "Context", session: "Session", options: bytearray, scoring: int
    ) -> None:
        """If the session is the player's own, what is done counts."""
        from game.ui.table.layout import lay_out

        scene = lay_out(context.art, session.table.variant)  # first, while the gaps are large
        if scene.covered:
            from game.ui.table.spots import PilesWithSpots

            piles: Piles = PilesWithSpots(scene, session)
        else:
            piles = Piles(scene, session)
        own = session is context.progress.deal.session
        self.session, self.sound = session, context.sound
        self.progress = context.progress if own else None
        self.cursor = Cursor(session.table, options, context.progress.deal.pile if own else NO_PILE)
        self.view = View(piles, options, scoring)
        self.due = NO_PILE  # where the cursor is to go

    def _act(self, action: int) -> bool:
        return self.progress.act(action) if self.progress else perform(self.session, action)

    def play(self, move: int, automatic: bool = False) -> None:
        self.start(move, automatic)
        self.catch_up()

    def start(self, move: int, automatic: bool) -> None:
        """The move must be legal. The cursor waits for `catch_up`, so that the card can fly first.

        An automatic move leaves the cursor where it is.
        """
        session, cursor = self.session, self.cursor
        self.catch_up()
        self.view.settle()
        self._act(move | AUTOMATIC if automatic else move)
        step = session.step_at(session.moves - 1)
        self.sound.play(HOMED if session.table.clears(step) else DRAWN if move == DRAW else PLACED)
        self.view.moved(step)
        self.due = cursor.pile if automatic else session.table.rest_after(move, cursor.pile)

    def catch_up(self) -> None:
        if self.due != NO_PILE:
            self.cursor.settle_on(self.due)
            self.due = NO_PILE

    def wind(self, steps: int) -> int:
        """Redo that many steps, or undo them if negative. Returns how many there were."""
        backwards, done = steps < 0, 0
        self.view.settle()
        while done < abs(steps) and self._act(UNDO if backwards else REDO):
            done += 1
        if done:
            self.show_wound(backwards, done == 1)
        return done

    def show_wound(self, backwards: bool, single: bool) -> None:
        """The history has been wound. Only a single step is shown in flight."""
        session = self.session
        step = session.step_at(session.moves if backwards else session.moves - 1)
        self.sound.play(UNDONE if backwards else PLACED)
        self.view.moved(step if single else 0, backwards)
        self.cursor.follow(step)

    def show_deal(self) -> None:
        """The table has been laid afresh."""
        self.cursor.settle_on(0)
        self.view.deal_out()
