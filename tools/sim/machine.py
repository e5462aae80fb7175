"""A handheld on a simulated clock, running the board's own code."""

import contextlib
import sys
from typing import TYPE_CHECKING, Any

from PIL import Image

from game.boards.setup.wiring import wire
from game.main import start
from game.progress.progress import PLAYED, WON, Progress
from game.rules.catalogue import games
from game.ui.outcomes import NOTICE, TABLE, TITLE

from ..notation import move_name
from ..specs import Spec
from .firmware import Firmware
from .reading import bar_lines
from .storage import Storage

if TYPE_CHECKING:
    from game.app import App

HOLD_MS = 60
TAP_MS = 80
QUIET_MS = 150
_BUSY_STEP_MS = 1
_SETTLING = ("table", "lesson")
_SCREEN_NAMES = {"celebration": "won"}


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
    ) -> None:
        self.spec, self.storage = spec, storage
        self._repeatable, self.usb, self._drawing = repeatable, usb, drawing
        self.power_on()

    def power_on(self) -> None:
        self.firmware = Firmware(self.spec, self.storage, self._repeatable, self._drawing)
        self.firmware.runtime.usb_connected = self.firmware.host_holds_drive = self.usb
        hardware = wire(self.firmware.load, "")
        with contextlib.redirect_stdout(sys.stderr):  # the serial port
            self.app = start(hardware, Progress())

    def cut(self) -> None:
        self.storage.cut()
        self.power_on()

    def power_off(self) -> None:
        self.app.store.close(self.app.progress)
        self.storage.cut()

    def choose(self, name: str | None, deal: int | None) -> None:
        """Go to a game as the picker would, so that a game in progress is not lost unasked."""
        if not (name or deal):
            return
        app = self.app
        notice = self.screen if self.screen.name == "notice" else None
        app.go(TITLE)
        app.go(self.screen.pick(name or app.progress.name or games()[0][0], deal or 0))
        if notice:
            app.go(NOTICE + notice.problem)
        app.refresh()

    def turn_on(self, option: int) -> None:
        progress = self.app.progress
        progress.options[option], progress.changed = 1, True
        if self.screen.name == "table":
            self.app.go(TABLE)

    @property
    def screen(self) -> Any:
        return self.app.screens[-1]

    def wait(self, ms: float) -> None:
        end = self.firmware.ms + ms
        while self.firmware.ms < end:
            self.step()

    def step(self) -> None:
        if self.app.step():
            self.firmware.ms += _BUSY_STEP_MS
        else:
            self.app.nap()
        if not self.app.screens:
            self.app.open()

    def tap(self, button: str, ms: float = TAP_MS) -> None:
        for pressed in (True, False):
            self.firmware.set_button(button, pressed)
            self.wait(ms / 2)

    def press(self, button: str, hold_ms: float = HOLD_MS) -> None:
        """Hold a button, then run until the game has finished what that set going."""
        self.firmware.set_button(button, True)
        self.wait(hold_ms)
        self.firmware.set_button(button, False)
        self.wait(QUIET_MS)
        while self.screen.name in _SETTLING and self.screen.busy and not self.app.power.asleep:
            self.step()

    def picture(self) -> Image.Image:
        return self.app.hardware.display.picture()

    def state(self) -> dict[str, Any]:
        progress, screen = self.app.progress, self.screen
        session, name = progress.session, progress.name
        stats = progress.stats if name else None
        kept = range(session.moves - session.undoable, session.moves) if name else ()
        moves = [session.table.move_of(session.step_at(number)) for number in kept]
        return {
            "screen": _SCREEN_NAMES.get(screen.name, screen.name),
            "game": name or "none",
            "deal": session.deal if name else 0,
            "moves": [move_name(move, session.table.variant) for move in moves],
            "won": bool(name) and session.table.is_won(),
            "stats": {"played": stats[PLAYED] if stats else 0, "won": stats[WON] if stats else 0},
            "says": bar_lines(screen.group, self.app.art),
        }
