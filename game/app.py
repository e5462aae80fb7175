"""The loop and the stack of screens: a step takes presses to the top screen, draws, and saves."""

from game.boards.hardware import TICKS_MASK
from game.boards.keys import NO_KEY, A, B
from game.boards.power import Power
from game.boards.sound.tunes import Sound
from game.portable import TYPE_CHECKING, const
from game.progress.options import BRIGHTNESS, SWAP_A_B, VOLUME
from game.ui.outcomes import (
    AGAIN,
    APPLY_OPTIONS,
    BACK,
    LESSON,
    PAUSE,
    REDRAW,
    SUMMARY,
    TABLE,
    TITLE,
)
from game.unloading import collect, screen_modules, unload

if TYPE_CHECKING:
    from game.boards.hardware import Hardware
    from game.progress.progress import Progress
    from game.save.store import Store
    from game.ui.gfx.art import Art
    from game.ui.menus.page import Page
    from game.ui.outcomes import Outcome, Screen

_NAP_SECONDS = 0.002
_SLEEP_SECONDS = 0.03
# A longer turn is not counted. Either the computer was suspended, or the clock has leapt: a race
# in CircuitPython 9.1's SAMD port can move it on by three days.
_LONGEST_TURN_MS = const(60_000)
_MOST_ELAPSED_MS = const(1_000_000_000)


class App:
    def __init__(
        self, hardware: "Hardware", store: "Store", progress: "Progress", art: "Art"
    ) -> None:
        self.hardware, self.store = hardware, store
        self.progress, self.art = progress, art
        self.sound = Sound(hardware.voice)
        self.power = Power(hardware)
        self.screens: "list[Screen]" = []  # the last is in view
        self.kept: "list[list[str]]" = []  # the modules that each screen beneath it needs
        self.page: "Page | None" = None  # that menus share
        self.outcome = self.before = TABLE  # what asked for these screens, and for the last ones
        self.stale = False
        self.wait_ms = 0
        self.now = hardware.ticks()
        store.leave, store.show = self.leave, self.show
        self.follow(APPLY_OPTIONS)

    def step(self) -> bool:
        """One turn of the loop. Returns False if it could as well sleep for a moment."""
        hardware, power = self.hardware, self.power
        screens = self.screens
        if not screens:
            self.open()
        elapsed_ms = self.elapsed()
        session = self.progress.session
        if screens[-1].name == "table" and not power.asleep and (session.moves or session.redoable):
            session.elapsed_ms = min(session.elapsed_ms + elapsed_ms, _MOST_ELAPSED_MS)
        key = hardware.buttons.poll(elapsed_ms)
        if not key:
            power.tick(elapsed_ms)
            if not (power.asleep or self.stale):
                self.follow(screens[-1].idle(elapsed_ms))
        while key:  # presses that queued up during a redraw share the next one
            self.press(key)
            key = hardware.buttons.poll(0) if screens else NO_KEY
        if not screens:
            # The firmware's collector takes whatever this call has touched to be still in use,
            # so the next screen is made in the next turn, when the last one's memory is free.
            return True
        if self.stale:
            self.refresh()
        self.sound.tick(elapsed_ms)
        self.store.tick(self.progress, elapsed_ms + self.wait_ms)
        self.wait_ms = 0
        return not screens or (screens[-1].busy and not power.asleep)

    def elapsed(self) -> int:
        """The milliseconds since this was last asked."""
        before, self.now = self.now, self.hardware.ticks()
        elapsed_ms = self.now - before & TICKS_MASK
        return elapsed_ms if elapsed_ms <= _LONGEST_TURN_MS else 0

    def nap(self) -> None:
        self.hardware.sleep(_SLEEP_SECONDS if self.power.asleep else _NAP_SECONDS)

    def refresh(self) -> None:
        self.stale = False
        screen, display = self.screens[-1], self.hardware.display
        screen.draw()
        if display.root_group is not screen.group:
            display.root_group = screen.group
        display.refresh()

    def press(self, key: int) -> None:
        asleep = self.power.asleep
        self.power.wake()
        self.stale = True
        if asleep:
            self.hardware.buttons.let_go()  # nor may holding it repeat
            return
        if self.page and A <= key <= B:  # choosing something in a menu may load code
            collect()
        swapped = A <= key <= B and self.progress.options[SWAP_A_B]
        if self.follow(self.screens[-1].press(A + B - key if swapped else key)):
            self.hardware.buttons.waiting.insert(0, key)

    def go(self, outcome: "Outcome") -> None:
        """Follow an outcome from outside the loop."""
        self.follow(outcome)
        if not self.screens:
            self.open()

    def follow(self, outcome: "Outcome") -> int:
        """Do what a screen has asked for. Returns whether its press is to be passed on."""
        if not outcome:
            return False
        self.stale = True
        screens = self.screens
        if outcome == APPLY_OPTIONS:
            from game.ui.gfx.parts import recolour

            options = self.progress.options
            recolour(self.art, options)
            self.sound.volume = options[VOLUME]
            self.power.set_brightness(options[BRIGHTNESS])
            if self.page:
                from game.routes import names_for

                self.page.names = names_for(self.hardware, options)
        elif outcome != REDRAW:
            self.hardware.display.root_group = None
            if screens:
                screens[-1].leave()
            if outcome == BACK and len(screens) > 1:
                screens.pop()
                unload(self.kept.pop())
            elif not isinstance(outcome, int) or (self.page and PAUSE <= outcome < AGAIN):
                self.kept.append(screen_modules())
                screens.append(self.make(outcome) if isinstance(outcome, int) else outcome)
            else:
                screens.clear()
                self.kept.clear()
                self.page = None
                self.before, self.outcome = self.outcome, outcome & ~AGAIN
                return outcome & AGAIN
            screens[-1].enter()
        return False

    def open(self) -> None:
        """Make the screen that has been asked for, in place of all that went before."""
        outcome, progress = self.outcome, self.progress
        if outcome in (BACK, TABLE):
            won = progress.name and progress.session.table.is_won()
            outcome = SUMMARY if won else TABLE if progress.name else TITLE
        unload()
        self.screens.append(self.make(outcome))
        self.screens[-1].enter()
        if not self.page:  # the code that only built the screen can go too
            unload(screen_modules())
        # Loading is not playing time, nor part of a motion; but a save falls due just the same.
        self.wait_ms += self.elapsed()

    def make(self, outcome: int) -> "Screen":
        from game.routes import menu_for, page_for, screen_for

        hardware, store = self.hardware, self.store
        progress = self.progress
        if outcome < PAUSE:
            return screen_for(outcome, hardware, store, progress, self.art, self.sound, self.power)
        self.page = self.page or page_for(hardware, progress, self.art, self.sound)
        menu = menu_for(outcome, hardware, store, progress, self.page)
        if outcome == TITLE and LESSON <= self.before < PAUSE and not self.screens:
            menu.chosen = self.before - LESSON  # the game that has just been taught
        return menu

    def leave(self) -> None:
        """A table and its coach leave no room to make the save file. The next turn restores it."""
        if self.screens and self.screens[-1].name == "table":
            self.follow(TABLE)
            unload()

    def show(self, percent: int) -> None:
        """The store calls this while it makes its file."""
        from game.ui.gfx.plain import show_making

        show_making(self.art, percent)
        self.stale, self.now = True, self.hardware.ticks()
