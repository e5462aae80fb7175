"""The table screen: it turns presses into the player's actions, and says what came of them."""

from game.boards.keys import DOWN, LEFT, NO_KEY, REPEAT, RIGHT, SELECT, START, A, B
from game.boards.sound import tunes
from game.engine.moves import AUTOMATIC, DRAW, NO_MOVE, TARGET_MASK, TARGET_SHIFT
from game.engine.piles import CELL
from game.portable import TYPE_CHECKING, const
from game.progress.options import AUTO_HOME, PURIST
from game.progress.player import REDO, UNDO, act, take_help, undo_to_choice
from game.progress.progress import TOLD, UNTOLD
from game.ui import outcomes
from game.ui.outcomes import REDRAW, STAY
from game.ui.table import prompts
from game.ui.table.adviser import FINISHING, SENDING_HOME, Adviser
from game.ui.table.cursor import HANDLED, NO_PLACE, NOT_MINE, Cursor
from game.ui.table.rewind import Rewind
from game.ui.table.view import View

if TYPE_CHECKING:
    from game.boards.input.buttons import Buttons
    from game.boards.power import Power
    from game.boards.sound.tunes import Sound
    from game.progress.progress import Progress
    from game.save.store import Store
    from game.ui.gfx.art import Art

_BLINK_MS = const(90)
_AUTOMATIC_MS = const(130)
_FINISHING_MS = const(50)
_QUIET_MS = const(400)  # the coach takes a moment to load, so that waits for a pause

# In the order of the cursor's refusals, from NO_PLACE down.
_REFUSALS = (
    b"IT HAS NOWHERE TO GO",
    b"IT CAN'T GO HOME YET",
    b"NO CARD TO PLAY HERE",
    b"NO CARDS TO DRAW",
    b"NO CHOICE OF LENGTH",
    b"NO OTHER PLACE",
)
_SAVING = (b"", b"LOW SAVE", b"NO SAVE", b"LOW SAVE", b"RESTART", b"")  # by the store's mode


class PlayScreen:
    name = "table"

    def __init__(
        self,
        art: "Art",
        progress: "Progress",
        sound: "Sound",
        buttons: "Buttons",
        store: "Store",
        power: "Power",
        names: "tuple[str, str, str, str]",
    ) -> None:
        from game.ui.table.prompts import greeting, prompts_for

        self.progress, self.sound = progress, sound
        self.buttons, self.store = buttons, store
        self.power = power
        self.session = session = progress.session
        self.adviser = Adviser(session, progress.options)
        self.cursor = Cursor(session.table, progress.options, progress.pile)
        self.rewind = Rewind(SELECT if names[3] else START)
        self.prompts = prompts_for(session.table.variant, names)
        self.view = View(art, session, progress.options)
        self.group = self.view.group
        # All are set here, since an object that gains an attribute in play may have to grow.
        self.busy, self.wants_hint = True, False
        self.message = greeting(progress)
        self.holding = NO_KEY  # the rewind button, from a press of it here until it is let go
        self.blink_ms = self.idle_ms = self.wait_ms = 0

    def enter(self) -> None:
        self.show_signs()

    def leave(self) -> None:
        self.progress.pile = self.cursor.pile
        self.view.close()

    def press(self, key: int) -> int:
        adviser, rewind = self.adviser, self.rewind
        if key & REPEAT and (rewind.active or key & ~REPEAT < LEFT):
            return STAY
        key &= ~REPEAT
        self.view.settle()
        if key == SELECT:  # there is no point in finishing what is about to be undone
            adviser.playing = 0
        while adviser.playing:  # a press skips ahead; it never waits
            outcome = self.play(adviser.next_move(), AUTOMATIC)
            if outcome != REDRAW:
                return outcome
            self.view.settle()
        self.message = b""
        self.wants_hint = False
        self.blink_ms = self.idle_ms = 0
        if self.holding == START and not rewind.active:  # it was a tap, and this follows it
            return self.menu() | outcomes.AGAIN
        if rewind.active and key in (LEFT, RIGHT):
            return self.wind(1 if key == RIGHT else -1)
        if key == rewind.key:
            self.holding = key
        elif rewind.active:
            rewind.active = False
            self.holding = NO_KEY
            if key in (A, B):
                return REDRAW
        return self.point(key)

    def point(self, key: int) -> int:
        """Give the cursor a press, and act on those that it has no use for."""
        cursor, progress = self.cursor, self.progress
        choosing = cursor.choosing
        result = cursor.press(key)
        if result > HANDLED:
            if progress.options[AUTO_HOME]:
                self.adviser.playing, self.wait_ms = SENDING_HOME, _AUTOMATIC_MS
            return self.play(result, 0)
        if result != NOT_MINE:
            variant = cursor.table.variant
            if cursor.choosing or result == NO_PLACE or cursor.targets:
                self.message = variant.obstacle(cursor.table, cursor.pile)
            if result != HANDLED:
                self.refuse(self.message if result == NO_PLACE else b"", NO_PLACE - result)
        elif key == DOWN:
            self.wants_hint = True
            self.answer()
        elif key == SELECT and not choosing:
            if progress.stuck == TOLD and undo_to_choice(progress):
                self.after(0, True)
            elif not self.wind(-1):
                self.refuse(b"NOTHING TO UNDO", 0)
        elif key == START:
            if self.holding != START:  # otherwise its release will tell a tap from a hold
                return self.menu()
            self.rewind.active = False
        return REDRAW

    def idle(self, elapsed_ms: int) -> int:
        adviser, rewind = self.adviser, self.rewind
        view = self.view
        stale = view.idle(elapsed_ms)
        self.wait_ms = max(0, self.wait_ms - elapsed_ms)
        held = self.buttons.held
        if self.holding and held != self.holding:
            if self.holding == START and not rewind.active:
                return self.menu()
            self.holding = NO_KEY
        steps = rewind.tick(held if self.holding or rewind.active else NO_KEY, elapsed_ms)
        self.busy = True
        if steps:
            return self.wind(steps) or REDRAW
        if self.blink_ms:
            self.blink_ms = max(0, self.blink_ms - elapsed_ms)
            stale = stale or not self.blink_ms
        elif adviser.playing:
            if not self.wait_ms:
                self.wait_ms = _FINISHING_MS if adviser.playing == FINISHING else _AUTOMATIC_MS
                return self.play(adviser.next_move(), AUTOMATIC)
        elif not (adviser.coach or self.wants_hint or self.idle_ms >= _QUIET_MS):
            self.idle_ms += elapsed_ms
        elif not view.moving:
            if adviser.think():
                self.answer()
                stale = True
            self.busy = adviser.thinking
        return REDRAW if self.show_signs() or stale else STAY

    def draw(self) -> None:
        cursor, coach = self.cursor, self.adviser.coach
        session, bar = self.session, self.view.bar
        variant = session.table.variant
        message, prompt = self.message, prompts.PLAY if cursor.decided else prompts.PICK
        stuck = self.progress.stuck == TOLD
        if self.rewind.active:
            prompt, message = prompts.REWINDING, b"rewinding"
        elif cursor.choosing:
            prompt = prompts.CHOOSING_RUN if cursor.has_run_choice() else prompts.CHOOSING
            stuck = False
        elif stuck:
            prompt, message = prompts.DEAD_END, message or b"no way forward"
        elif coach and coach.can_finish:
            prompt, message = prompts.CAN_FINISH, message or b"THE WIN IS CERTAIN!"
        elif cursor.pile == variant.stock:
            prompt = prompts.AT_STOCK
        elif variant.stock >= 0:
            prompt += 0 if session.table.can_draw() else prompts.OTHERWISE
        elif cursor.upward >= 0 and variant.kinds[cursor.upward] == CELL:
            prompt += prompts.OTHERWISE
        bar.alarm(stuck)
        bar.show_place(session.undoable, (session.undoable + session.redoable) * self.rewind.active)
        hidden = self.blink_ms or self.adviser.playing == FINISHING
        message = message or self.prompts[prompts.USUAL]
        self.view.draw(None if hidden else cursor, message, self.prompts[prompt])

    def play(self, move: int, automatic: int) -> int:
        if move == NO_MOVE:
            return REDRAW
        session, cursor = self.session, self.cursor
        self.view.settle()
        act(self.progress, move | automatic)
        homed = move >> TARGET_SHIFT & TARGET_MASK >= session.table.variant.foundation
        self.sound.play(tunes.HOMED if homed else tunes.DRAWN if move == DRAW else tunes.PLACED)
        self.adviser.moved(move)
        self.view.moved(session.step_at(session.moves - 1))
        if automatic:
            cursor.settle_on(cursor.pile)
        else:
            cursor.follow(move)
        return self.ending()

    def wind(self, steps: int) -> int:
        """Redo that many steps, or undo them if negative. Returns STAY if there were none."""
        session, done = self.session, 0
        self.view.settle()
        while done < abs(steps) and act(self.progress, UNDO if steps < 0 else REDO):
            done += 1
        if not done:
            return STAY
        self.after(session.step_at(session.moves - (steps > 0)) * (done == 1), steps < 0)
        return self.ending() if session.table.is_won() else REDRAW

    def after(self, step: int, backwards: bool) -> None:
        """The history has been wound: by this one step, or by several if it is 0."""
        self.sound.play(tunes.UNDONE if backwards else tunes.PLACED)
        self.adviser.moved(NO_MOVE)
        self.view.moved(step, backwards)
        self.cursor.follow(self.session.step_at(self.session.moves - (not backwards)))

    def ending(self) -> int:
        self.busy = True
        if self.session.table.is_won():
            return outcomes.CELEBRATION
        if self.session.table.has_move():
            return REDRAW
        self.sound.play(tunes.STUCK)
        return outcomes.STUCK

    def menu(self) -> int:
        return outcomes.STUCK if self.progress.stuck == TOLD else outcomes.PAUSE

    def answer(self) -> None:
        """Pass on what the coach has found: a dead end, and the hint if one has been asked for."""
        progress, coach = self.progress, self.adviser.coach
        if coach and coach.dead_end and not progress.options[PURIST]:
            if progress.stuck == UNTOLD:
                self.sound.play(tunes.STUCK)
            if progress.stuck == UNTOLD or self.wants_hint:
                progress.stuck = TOLD
        if not self.wants_hint:
            return
        if coach and coach.can_finish:
            self.adviser.playing, self.wait_ms = FINISHING, 0
            self.message = b""
        elif not coach or self.adviser.thinking:
            self.message = b"thinking..."
            return
        elif coach.hint == NO_MOVE:
            self.refuse(coach.reason().upper(), 0)
        else:
            take_help(progress)
            self.cursor.suggest(coach.hint)
            self.message = coach.reason()
        self.wants_hint = False
        self.busy = True

    def refuse(self, message: bytes, usual: int) -> None:
        self.message = message or _REFUSALS[usual]
        self.blink_ms = _BLINK_MS
        self.busy = True
        self.sound.play(tunes.REFUSED)

    def show_signs(self) -> bool:
        progress = self.progress
        starred = progress.starred and progress.stuck != TOLD and not progress.options[PURIST]
        return self.view.bar.show_signs(_SAVING[self.store.mode], starred, self.power.battery)
