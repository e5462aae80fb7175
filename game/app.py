"""The loop: a step takes presses to the screen in view, draws, and saves."""

from game.boards.hardware import TICKS_MASK
from game.boards.keys import NO_KEY, A, B
from game.portable import TYPE_CHECKING, const
from game.progress.options import SWAP_A_B
from game.ui.requests import BAD_ASSETS, AssetError, Open
from game.ui.routes import CHECK, COMPUTER, CONFIRM, NOTICE
from game.unloading import STACK_WIPER

if TYPE_CHECKING:
    from game.navigator import Navigator
    from game.ui.context import Context

_NAP_SECONDS = 0.002
_SLEEP_SECONDS = 0.03
# A longer turn is not counted. Either the computer was suspended, or the clock has leapt: a race
# in CircuitPython 9.1's SAMD port can move it on by three days.
_LONGEST_TURN_MS = const(60_000)
_MOST_ELAPSED_MS = const(1_000_000_000)


class App:
    def __init__(self, context: "Context", navigator: "Navigator") -> None:
        self.hardware, self.store = context.hardware, context.store
        self.progress = context.progress
        self.sound, self.power = context.sound, context.power
        self.navigator = navigator
        self.stale = False  # whether the screen needs drawing
        self.loading_ms = 0  # not playing time, nor part of a motion; but a save still falls due
        self.now = self.hardware.ticks()

    def step(self) -> bool:
        """One turn of the loop. Returns False if it could as well sleep for a moment."""
        navigator, power = self.navigator, self.power
        try:
            if navigator.request:
                repr(STACK_WIPER)
                navigator.arrive()
                self.loading_ms += self.elapsed()
                self.stale = True
            elapsed_ms = self.elapsed()
            if not navigator.request:
                self.attend(elapsed_ms)
        except AssetError:
            navigator.follow(Open(NOTICE, BAD_ASSETS))
        if not navigator.screen:
            # The firmware's collector takes whatever this call has touched to be still in use,
            # so the next screen is made in the next turn, when the last one's memory is free.
            return True
        if self.stale:
            self.refresh()
        self.sound.tick(elapsed_ms)
        self.store.tick(self.progress, elapsed_ms + self.loading_ms)
        self.mind_the_drive(elapsed_ms + self.loading_ms)
        self.loading_ms = 0
        return bool(navigator.request) or (navigator.screen.busy and not power.asleep)

    def attend(self, elapsed_ms: int) -> None:
        """Give the screen the presses that are waiting, or else an idle turn."""
        navigator, power = self.navigator, self.power
        buttons, session = self.hardware.buttons, self.progress.deal.session
        begun = session.moves or session.redoable
        if navigator.screen is navigator.play and begun and not power.asleep:
            session.elapsed_ms = min(session.elapsed_ms + elapsed_ms, _MOST_ELAPSED_MS)
        key = buttons.poll(elapsed_ms)
        if not key:
            power.tick(elapsed_ms)
            if not (power.asleep or self.stale):
                navigator.memory.idle()
                self.stale = navigator.follow(navigator.screen.idle(elapsed_ms))
        while key:  # presses that queued up during a redraw share the next one
            asleep = power.asleep
            power.wake()
            self.stale = True
            if asleep:
                buttons.let_go()  # nor may holding it repeat
            elif not self.may_play():
                navigator.follow(Open(COMPUTER))
            else:
                swapped = A <= key <= B and self.progress.options[SWAP_A_B]
                request = navigator.screen.press(A + B - key if swapped else key)
                if isinstance(request, Open) and request.again:
                    buttons.waiting.insert(0, key)
                navigator.follow(request)
            key = NO_KEY if navigator.request else buttons.poll(0)

    def mind_the_drive(self, elapsed_ms: int) -> None:
        """Play stops whenever it could not be saved."""
        navigator, store = self.navigator, self.store
        route, drive = navigator.opened.route, self.hardware.drive
        drive.tick(elapsed_ms)
        if route is COMPUTER:  # this goes on while the screen is dark
            navigator.screen.loan.tick(elapsed_ms)  # type: ignore[attr-defined]
        elif route is CHECK:
            pass
        elif drive.is_wanted(self.hardware.buttons.idle_ms):
            if drive.ours:
                store.finish(self.progress)
                drive.reset()
            navigator.follow(Open(COMPUTER))
        elif store.problem and route is not NOTICE and route is not CONFIRM:
            navigator.follow(Open(NOTICE, store.problem))

    def may_play(self) -> bool:
        route = self.navigator.opened.route
        return route is COMPUTER or route is CHECK or self.hardware.drive.take()

    def elapsed(self) -> int:
        """The milliseconds since this was last asked."""
        before, self.now = self.now, self.hardware.ticks()
        elapsed_ms = self.now - before & TICKS_MASK
        return elapsed_ms if elapsed_ms <= _LONGEST_TURN_MS else 0

    def nap(self) -> None:
        self.hardware.sleep(_SLEEP_SECONDS if self.power.asleep else _NAP_SECONDS)

    def refresh(self) -> None:
        self.stale = False
        screen, display = self.navigator.screen, self.hardware.display
        screen.draw()
        if display.root_group is not screen.group:
            display.root_group = screen.group
        display.refresh()
        self.navigator.memory.shown()
