"""The table screen: it turns presses into the player's actions, and says what came of them."""

from game.boards.keys import DOWN, LEFT, NO_KEY, REPEAT, RIGHT, SELECT, START, UP, A, B
from game.boards.sound.tunes import LOST_TUNE, REFUSED
from game.engine.moves import NO_MOVE
from game.engine.piles import CELL
from game.portable import TYPE_CHECKING, const
from game.progress.deal import COUNTED_WON, DISMISSED, HELPED, TOLD, UNTOLD
from game.progress.options import AUTO_HOME, PURIST
from game.ui import requests
from game.ui.requests import CALL_COACH, REDRAW, STAY, Open
from game.ui.routes import CELEBRATION, LOOK, NO_MOVES, PAUSE, STUCK
from game.ui.table import cursor as refusals
from game.ui.table import prompts as cases
from game.ui.table.adviser import FINISHING, Adviser
from game.ui.table.cursor import HANDLED, NO_PLACE, NO_STOCK, NOT_MINE
from game.ui.table.mover import Mover
from game.ui.table.rewind import Rewind

if TYPE_CHECKING:
    from game.ui.context import Context
    from game.ui.requests import Request

_BLINK_MS = const(90)
_AUTOMATIC_MS = const(130)
_FINISHING_MS = const(50)
_FIRST_MOVES = const(5)  # after which the bar counts them, and no longer names Undo and the menu
_QUIET_MS = const(400)  # the coach takes a moment to load, so that waits for a pause

_REFUSALS = {
    NO_PLACE: b"IT HAS NOWHERE TO GO",
    refusals.NOT_HOME: b"IT CAN'T GO HOME YET",
    refusals.NO_CARD: b"NO CARD TO PLAY HERE",
    NO_STOCK: b"NO CARDS TO DRAW",
    refusals.NO_OTHER_RUN: b"NO CHOICE OF LENGTH",
    refusals.NO_OTHER_PLACE: b"NO OTHER PLACE",
}


class PlayScreen:
    def __init__(self, context: "Context") -> None:
        from game.ui.table.prompts import greeting, prompts_for, tally_words

        self.progress = progress = context.progress
        deal, options = progress.deal, progress.options
        self.adviser = Adviser(deal.session)
        self.mover = mover = Mover(context, deal.session, options, deal.scoring(options))
        self.rewind = Rewind(context)
        self.power = context.power
        folds = mover.view.piles.scene.folder is not None
        self.prompts = prompts_for(deal.session.table.variant, context.names, folds)
        self.tally_words = tally_words(progress)
        self.message = greeting(progress)
        self.session, self.cursor, self.view = mover.session, mover.cursor, mover.view
        self.group = self.view.group
        # All are set here, since an object that gains an attribute in play may have to grow.
        self.busy, self.wants_hint = True, False
        self.lost = not self.session.table.has_move()
        self.holding = NO_KEY  # the rewind button, from a press of it here until it is let go
        self.blink_ms = self.idle_ms = self.wait_ms = 0

    def arrive(self, action: int) -> "Request":
        """Come into view, and do what a `Resume` asks."""
        self.holding, self.busy = NO_KEY, True
        self.show_signs()
        if action in (requests.UNDO_ONE, requests.REDO_ONE):
            return self.wind(1 if action == requests.REDO_ONE else -1)
        elif action == requests.SHOW_HINT:
            self.wants_hint = True
        elif action:
            if action == requests.RESTART:
                self.progress.restart()
                self.changed(NO_MOVE)
            self.mover.show_deal()
        return REDRAW

    def leave(self) -> None:
        self.mover.catch_up()
        self.progress.deal.pile = self.cursor.pile
        self.view.close()

    def press(self, key: int) -> "Request":
        adviser, rewind = self.adviser, self.rewind
        if key & REPEAT and (rewind.active or key & ~REPEAT < LEFT):
            return STAY
        key &= ~REPEAT
        self.view.settle()
        if key == SELECT:  # there is no point in finishing what is about to be undone
            adviser.playing = 0
        while adviser.playing:  # a press skips ahead; it never waits
            request = self.play(adviser.next_move(), True)
            if request != REDRAW:
                return request
            self.view.settle()
        self.mover.catch_up()
        self.message = b""
        self.wants_hint = False
        self.blink_ms = self.idle_ms = 0
        if self.holding == START and not rewind.active:  # it was a tap, and this follows it
            return self.open_menu(True)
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

    def point(self, key: int) -> "Request":
        """Give the cursor a press, and act on those that it has no use for."""
        cursor, progress = self.cursor, self.progress
        choosing = cursor.choosing
        if key == UP and self.up_looks():
            return Open(LOOK, self.view.piles.unseen, cursor.pile)
        result = cursor.press(key)
        if result > HANDLED:
            self.adviser.playing, self.wait_ms = progress.options[AUTO_HOME], _AUTOMATIC_MS
            return self.play(result, False)
        if result != NOT_MINE:
            table = cursor.table
            if result == NO_STOCK:
                if table.variant.stock >= 0:
                    self.message = table.variant.obstacle(table, table.variant.stock)
            elif cursor.choosing or result == NO_PLACE or cursor.found:
                self.message = table.variant.obstacle(table, cursor.pile)
            if result != HANDLED:
                explained = self.message and result in (NO_PLACE, NO_STOCK)
                self.refuse(self.message if explained else _REFUSALS[result])
        elif key == DOWN:
            self.wants_hint = True
            self.answer()
        elif key == SELECT and not choosing:
            if not self.wind(-1):
                self.refuse(b"NOTHING TO UNDO")
        elif key == START:
            if self.holding != START:  # otherwise its release will tell a tap from a hold
                return self.open_menu(False)
            self.rewind.active = False
        return REDRAW

    def idle(self, elapsed_ms: int) -> "Request":
        adviser, rewind = self.adviser, self.rewind
        view = self.view
        self.mover.catch_up()
        stale = view.idle(elapsed_ms)
        self.wait_ms = max(0, self.wait_ms - elapsed_ms)
        if self.holding and rewind.buttons.held != self.holding:
            if self.holding == START and not rewind.active:
                return self.open_menu(False)
            self.holding = NO_KEY
        steps = rewind.tick(self.holding != NO_KEY or rewind.active, elapsed_ms)
        self.busy = True
        if steps:
            return self.wind(steps) or REDRAW
        if self.blink_ms:
            self.blink_ms = max(0, self.blink_ms - elapsed_ms)
            stale = stale or not self.blink_ms
        elif adviser.playing:
            if not self.wait_ms:
                self.wait_ms = _FINISHING_MS if adviser.playing == FINISHING else _AUTOMATIC_MS
                return self.play(adviser.next_move(), True)
        elif not adviser.coach:
            self.idle_ms += elapsed_ms
            if not view.moving and (self.wants_hint or self.idle_ms >= _QUIET_MS):
                return CALL_COACH
        elif not view.moving:
            if adviser.think():
                self.answer()
                stale = True
            self.busy = adviser.thinking
        return REDRAW if self.show_signs() or stale else STAY

    def draw(self) -> None:
        if self.view.draw_first_frame():
            return
        self.mover.catch_up()
        cursor, coach = self.cursor, self.adviser.coach
        session, deal = self.session, self.progress.deal
        message, alarm = self.message, False
        if self.rewind.active:
            prompt, message = cases.REWINDING, b"rewinding"
        elif self.lost or (deal.stuck == TOLD and not cursor.choosing):
            prompt, alarm = cases.DEAD_END, True
            message = b"no moves left" if self.lost else message or b"no way forward"
        elif cursor.choosing:
            prompt = cases.CHOOSING_RUN if cursor.has_run_choice() else cases.CHOOSING
        elif coach and coach.can_finish:
            prompt, message = cases.CAN_FINISH, message or b"THE WIN IS CERTAIN!"
        elif cursor.suggested and not deal.marks & (HELPED | COUNTED_WON):
            prompt = cases.HINTED
        else:
            prompt = self.browsing_prompt()
            if deal.stuck == DISMISSED:
                message = message or b"no way forward"
        bar = self.view.bar
        bar.alarm(alarm)
        bar.show_place(session.undoable, session.undoable + session.redoable, self.rewind.active)
        hidden = self.blink_ms or self.adviser.playing == FINISHING
        if not message and session.moves >= _FIRST_MOVES:
            message = bar.tally(session.moves, self.tally_words)
        message = message or self.prompts[cases.USUAL]
        self.view.draw(None if hidden else cursor, message, self.prompts[prompt])

    def browsing_prompt(self) -> int:
        cursor, table = self.cursor, self.session.table
        if cursor.draws():
            return cases.AT_STOCK
        prompt = cases.BROWSING + (cases.B_DRAWS if table.can_draw() else 0)
        if self.up_looks():
            prompt += cases.UP_LOOKS
        if cursor.target >= 0:
            prompt += cases.A_PLAYS if cursor.decided else cases.A_PICKS
            if cursor.upward >= table.variant.foundation:
                prompt += cases.UP_HOMES
            elif cursor.upward >= 0 and table.variant.kinds[cursor.upward] == CELL:
                prompt += cases.UP_PARKS
            elif cursor.up_picks and cursor.decided:
                prompt += cases.UP_PICKS
        return prompt

    def up_looks(self) -> bool:
        """Whether Up has nothing to do for this card, and some pile has cards out of sight."""
        self.view.update_piles()
        return self.cursor.can_spare_up() and not self.lost and any(self.view.piles.unseen)

    def play(self, move: int, automatic: bool) -> "Request":
        if move == NO_MOVE:
            return REDRAW
        if move in self.adviser.offered:  # following any of them is help, not only the last
            self.progress.deal.hinted = move
        self.mover.start(move, automatic)
        self.changed(move)
        if self.session.table.is_won():
            return Open(CELEBRATION)
        if self.lost:
            self.mover.sound.play(LOST_TUNE)
            return Open(NO_MOVES, requests.SUDDEN)
        return CALL_COACH if self.adviser.playing and not self.adviser.coach else REDRAW

    def wind(self, steps: int) -> "Request":
        """Redo that many steps, or undo them if negative. Returns STAY if there were none."""
        if not self.mover.wind(steps):
            return STAY
        self.changed(NO_MOVE)
        return Open(CELEBRATION) if self.session.table.is_won() else REDRAW

    def changed(self, move: int) -> None:
        self.adviser.moved(move)
        self.lost, self.busy = not self.session.table.has_move(), True

    def open_menu(self, again: bool) -> "Request":
        stuck = self.progress.deal.stuck == TOLD or (self.lost and not self.progress.deal.stuck)
        ending = NO_MOVES if self.lost else STUCK
        return Open(ending if stuck else PAUSE, again=again)

    def answer(self) -> None:
        """Pass on what the coach has found: a dead end, and the hint if one has been asked for."""
        deal, coach = self.progress.deal, self.adviser.coach
        if coach and coach.dead_end and not self.progress.options[PURIST]:
            if deal.stuck == UNTOLD:
                self.mover.sound.play(LOST_TUNE)
            if deal.stuck == UNTOLD or self.wants_hint:
                deal.stuck = TOLD
        if not self.wants_hint:
            return
        if coach and coach.can_finish:
            self.adviser.playing, self.wait_ms = FINISHING, 0
            self.message = b""
        elif not coach or self.adviser.thinking:
            self.message = b"thinking..."
            return
        elif coach.hint == NO_MOVE:
            self.refuse(self.adviser.reason(NO_MOVE).upper())
        else:
            move = self.adviser.offer(self.cursor.move if self.cursor.suggested else NO_MOVE)
            deal.hinted, deal.hinted_at = move, self.session.moves
            self.cursor.suggest(move)
            self.message = self.adviser.reason(move)
        self.wants_hint = False
        self.busy = True

    def refuse(self, message: bytes) -> None:
        self.message, self.blink_ms = message, _BLINK_MS
        self.busy = True
        self.mover.sound.play(REFUSED)

    def show_signs(self) -> bool:
        deal = self.progress.deal
        if deal.stuck or self.lost:
            deal.doubt()
        starred = deal.shows_star() and not self.progress.options[PURIST]
        return self.view.bar.show_signs(starred, self.power.battery)
