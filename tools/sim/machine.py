"""A handheld on a simulated clock, running the board's own code."""

import contextlib
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PIL import Image

from game.catalogue import games
from game.main import connect, start
from game.progress.outcomes import NO_ROOM
from game.progress.progress import Progress
from game.progress.statistics import PLAYED, WON
from game.save.rooms import Rooms
from game.ui.menus.pause import deal_request
from game.ui.requests import Open, Play, Resume
from game.ui.routes import FULL, NOTICE, TITLE

from ..notation import move_name
from ..specs import Spec
from .chip import Chip
from .drive import RunReason
from .firmware import Firmware, Reload, Reset
from .reading import bar_lines
from .storage import Storage

if TYPE_CHECKING:
    from game.app import App
    from game.ui.requests import Request

HOLD_MS = 60
TAP_MS = 80
QUIET_MS = 150
USB_MS = 1500  # for the game to notice a change, and answer it
_BUSY_STEP_MS = 1
_SETTLING = ("table", "lesson")
_SCREEN_NAMES = {"celebration": "won", "title": "picker"}  # in `state`, where they differ


class Machine:
    app: "App"

    def __init__(
        self,
        spec: Spec,
        storage: Storage,
        *,
        repeatable: bool = True,
        usb: bool = False,
        drawing: bool = True,
        holding: str | None = None,
        sheets: Mapping[str, Path] | None = None,
    ) -> None:
        self.spec, self.storage = spec, storage
        self.sheets = {} if sheets is None else sheets
        self._repeatable, self.usb, self._drawing = repeatable, usb, drawing
        self.power_on(holding)

    def power_on(self, holding: str | None = None) -> None:
        """`holding` is a button that stays down until the first screen."""
        self.run(Chip(self.spec), RunReason.STARTUP, holding)

    def run(self, chip: Chip, reason: RunReason, holding: str | None = None) -> None:
        self.firmware = Firmware(self.spec, self.storage, self._repeatable, self._drawing, chip)
        self.firmware.sheets = self.sheets
        if self.usb and reason == RunReason.STARTUP:
            chip.mount.plug()
        self.firmware.runtime.run_reason = reason
        if holding:
            self.firmware.set_button(holding, True)
        with contextlib.redirect_stdout(sys.stderr):  # the serial port
            self.app = start(connect(self.firmware.load, "", self.spec.free_bytes), Progress())
        if holding:
            self.firmware.set_button(holding, False)

    def cut(self) -> None:
        self.storage.cut()
        self.power_on()
        if self.usb:
            self.wait(USB_MS)

    def power_off(self) -> None:
        self.app.store.finish(self.app.progress)
        self.app.hardware.drive.close()
        self.storage.cut()

    def plug(self) -> None:
        """A board that has only just been given its drive cannot tell this from its own start."""
        if not self.usb:
            self.wait(self.app.hardware.drive.greeting_ms)
            self.usb = True
            self.firmware.mount.plug()
        self.wait(USB_MS)

    def eject(self) -> None:
        self.firmware.mount.eject()
        self.wait(USB_MS)

    def unplug(self) -> None:
        """The board plays on from its battery. It would be the same if the computer slept."""
        self.usb = False
        self.firmware.mount.pull()
        self.wait(USB_MS)

    def go(self, request: "Request") -> None:
        """Have the app carry out a request, as if the screen in view had made it."""
        navigator = self.app.navigator
        navigator.follow(request)
        while navigator.request:
            navigator.arrive()
        self.app.refresh()

    def choose(self, name: str | None, deal: int | None) -> None:
        """Go to a game as the picker would, so that a game in progress is not lost unasked."""
        if not (name or deal) or self.app.store.problem:
            return
        navigator, progress = self.app.navigator, self.app.progress
        notice = navigator.opened if self.showing == "notice" else None
        name = name or progress.deal.name or games()[0].name
        self.go(Open(TITLE))
        if outcome := Rooms(self.app.store, progress).turn_to(name):
            self.go(Open(FULL, Play(name)) if outcome == NO_ROOM else Open(NOTICE, outcome))
            return
        waiting = progress.deal.name and not progress.deal.session.table.is_won()
        if not deal or (waiting and deal == progress.deal.session.deal):
            self.go(Play(name))
        else:
            self.go(deal_request(progress, name, deal))
        if notice:
            self.go(notice)

    def turn_on(self, option: int) -> None:
        self.app.progress.choose(option, 1)
        if self.showing == "table":  # a table reads its options only when it is made
            self.go(Open(TITLE))
            self.go(Resume())

    @property
    def screen(self) -> Any:
        return self.app.navigator.screen

    @property
    def showing(self) -> str:
        return self.app.navigator.opened.route.name

    def wait(self, ms: float) -> None:
        end = self.firmware.ms + ms
        while self.firmware.ms < end:
            self.step()

    def turn(self) -> bool:
        """One turn of the app's loop, and any reload or reset that it asks for."""
        try:
            return self.app.step()
        except Reload as ending:
            ms, chip = self.firmware.ms, self.firmware.chip
            if isinstance(ending, Reset):
                self.storage.cut()
                self.run(Chip(self.spec, chip), RunReason.STARTUP)
            else:
                self.power_off()
                self.run(chip, RunReason.SUPERVISOR_RELOAD)
            self.firmware.ms += ms
            self.app.now = self.firmware.ticks_ms()
            return True

    def step(self) -> None:
        if self.turn():
            self.firmware.ms += _BUSY_STEP_MS
        else:
            self.app.nap()
        while not self.screen:
            self.turn()

    def tap(self, button: str, ms: float = TAP_MS) -> None:
        for pressed in (True, False):
            self.firmware.set_button(button, pressed)
            self.wait(ms / 2)

    def wait_out_guard(self) -> None:
        """A screen that ends the game ignores presses at first."""
        while getattr(self.screen, "guard", None) and self.screen.guard.wait_ms:
            self.step()

    def press(self, button: str, hold_ms: float = HOLD_MS) -> None:
        """Hold a button, then run until the game has finished what that set going."""
        self.wait_out_guard()
        self.firmware.set_button(button, True)
        self.wait(hold_ms)
        self.firmware.set_button(button, False)
        self.wait(QUIET_MS)
        while self.showing in _SETTLING and self.screen.busy and not self.app.power.asleep:
            self.step()

    def picture(self) -> Image.Image:
        return self.app.hardware.display.picture()

    def state(self) -> dict[str, Any]:
        progress, screen = self.app.progress, self.screen
        session, name = progress.deal.session, progress.deal.name
        stats = progress.statistics if name else None
        kept = range(session.moves - session.undoable, session.moves) if name else ()
        moves = [session.table.move_of(session.step_at(number)) for number in kept]
        return {
            "screen": _SCREEN_NAMES.get(self.showing, self.showing),
            "game": name or "none",
            "deal": session.deal if name else 0,
            "moves": [move_name(move, session.table.variant) for move in moves],
            "won": bool(name) and session.table.is_won(),
            "stats": {"played": stats[PLAYED] if stats else 0, "won": stats[WON] if stats else 0},
            "says": bar_lines(screen.group, self.app.navigator.context.art),
        }
