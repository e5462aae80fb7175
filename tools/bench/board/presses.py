"""How long presses take and what they allocate, with the coach and the saving running."""

import gc

from game.boards.hardware import TICKS_MASK
from game.boards.keys import DOWN, NO_KEY, RIGHT, SELECT, START, A, B
from game.portable import TYPE_CHECKING, const
from game.ui.requests import NewDeal, Open
from game.ui.routes import TITLE
from game.unloading import unload_all
from tools.bench.board.run import bytes_in_use, report

if TYPE_CHECKING:
    from typing import Any

    from game.app import App
    from game.ui.requests import Request

_GAP_MS = const(80)
_MENU_EVERY = const(10)  # turns, each of two cursor steps and two moves
_WEIGH_EVERY = const(4)
_LEAP_MS = const(262_144_000)  # what a race in CircuitPython 9.1's SAMD port can add to the clock


class Timer:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.times: "dict[str, dict[int, int]]" = {}  # for each kind, how often each was taken
        self.allocated: "dict[str, int]" = {}

    def table(self) -> "Any":
        """The table's screen, if that is in view."""
        navigator = self.app.navigator
        return navigator.play if navigator.screen is navigator.play else None

    def since(self, tick: int) -> int:
        return (self.app.hardware.ticks() - tick & TICKS_MASK) % _LEAP_MS

    def note(self, kind: str, ms: int) -> None:
        for name in (kind, "this " + kind) + ("press",) * (kind in ("cursor", "move")):
            counts = self.times.setdefault(name, {})
            counts[ms] = counts.get(ms, 0) + 1

    def step(self) -> None:
        if not self.app.step():
            self.app.nap()

    def rest(self) -> None:
        """Run until the cards have landed and the coach has finished."""
        self.step()
        while self.app.navigator.request or (self.table() and self.table().busy):
            self.step()

    def press(self, key: int, kind: str) -> None:
        """The press falls due while the game is at work, and waits for it as a real one would."""
        app = self.app
        while self.table() and self.table().view.moving:
            self.step()
        began = app.hardware.ticks()
        while self.since(began) < _GAP_MS:
            self.step()
        app.hardware.buttons.waiting.append(key)
        app.step()
        while not app.navigator.screen or (key == START and self.table()):
            app.step()
        self.note(kind, self.since(began) - _GAP_MS)

    def weigh(self, key: int, kind: str) -> None:
        """The garbage of a press, its motion and the coach's next thoughts. Saving is put off."""
        app = self.app
        self.rest()
        if key:
            app.hardware.buttons.waiting.append(key)
        before = bytes_in_use()
        while True:
            app.store.postpone()
            self.step()
            allocated = gc.mem_alloc() - before  # type: ignore[attr-defined]
            if not self.table():
                return
            if allocated or not self.table().busy:
                self.allocated[kind] = max(self.allocated.get(kind, 0), allocated)
                return

    def hint(self) -> bool:
        """Ask straight after a move, when the coach has had no time. False if there is none."""
        app = self.app
        began = app.hardware.ticks()
        app.hardware.buttons.waiting.append(DOWN)
        app.step()
        while self.table().wants_hint:
            app.step()
        self.note("hint", self.since(began))
        return self.table().cursor.suggested

    def play(self, turns: int) -> None:
        for turn in range(turns):
            weighing = turn % _WEIGH_EVERY == 0
            press = self.weigh if weighing else self.press
            for _ in range(2):
                press(RIGHT, "cursor")
            if turn % _MENU_EVERY == 1:
                self.press(START, "menu")
                self.press(B, "leave_menu")
            if weighing:
                self.weigh(NO_KEY, "idle")
            for _ in range(2):  # the second hint is the one that is asked for with no warning
                if not self.hint():
                    return
                press(A, "move")
                if not self.table():
                    return
            if weighing:
                self.weigh(SELECT, "undo")


def _go(app: "App", request: "Request") -> None:
    app.navigator.follow(request)
    app.step()


def _percentile(counts: "dict[int, int]", percent: int) -> int:
    below = sum(counts.values()) * percent // 100
    for ms in sorted(counts):
        below -= counts[ms]
        if below < 0:
            break
    return ms


def _game_names() -> "list[str]":
    with open("assets/bench.txt") as file:
        return file.read().split()


def run(app: "App", turns: int, before: int) -> None:
    timer, resident = Timer(app), 0
    times = timer.times
    for name in _game_names():
        _go(app, NewDeal(name, 1))
        timer.rest()
        resident = max(resident, bytes_in_use() - before)
        timer.play(turns)
        for kind in sorted(times):
            if kind.startswith("this "):
                report(
                    kind.replace("this ", name + "_") + "_median_ms",
                    _percentile(times.pop(kind), 50),
                )
    report("press_95th_ms", _percentile(times.pop("press"), 95))
    for kind in sorted(times):
        report(kind + "_median_ms", _percentile(times[kind], 50))
        report(kind + "_worst_ms", max(times[kind]))
    for kind in sorted(timer.allocated):
        report(kind + "_allocated_bytes", timer.allocated[kind])
    report("resident_bytes", resident)
    app.navigator.follow(Open(TITLE))  # which drops the table, to leave room
    unload_all()
    from tools.bench.board.engine import measure

    measure(app.hardware.load("time").monotonic_ns)
