"""Planning presses in the simulator, for a board to make later without being looked into.

A plan chooses rows by their labels, so it does not depend on the order of any menu.
"""

import contextlib
import io
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

from game.book.reader import read_proof
from game.engine.session import Session
from game.save.ring import FILE_NAME
from game.ui.requests import NewDeal, Open
from game.ui.routes import TITLE

from .. import ASSETS
from ..book.contents import unpack
from ..sim.machine import Machine
from ..sim.storage import FolderStorage
from ..specs import SPECS

TAP_MS = 50
_SCREEN_MS = 150  # simulated time for a screen to open
_THINKING_MS = 3000  # and for the coach to finish
_LONGEST_SEARCH_MS = 300_000
_WAYS = ("up", "down", "left", "right")
# The row of the pause menu under which each of these lies.
ROW_ABOVE = {
    **dict.fromkeys(
        ("New deal", "Restart this deal", "Deal by number", "Retry a lost deal"),
        "New deal or restart",
    ),
    **dict.fromkeys(("Rules and controls", "Second chance", "Show me the win"), "Get help"),
}
# From there, the rows that lead to each screen. A question on the way is answered Yes.
ROWS_TO = {
    "title": ("Change game",),
    "options": ("Options",),
    "statistics": ("Medals and statistics",),
    "medals": ("Medals and statistics", "See the medals"),
    "deals": ("New deal or restart",),
    "aid": ("Get help",),
    "retry": ("Retry a lost deal",),
    "number": ("Deal by number",),
    "help": ("Rules and controls",),
    "lesson": ("Rules and controls", ""),  # a page with no rows, where A will do
    "watch": ("Show me the win",),
    "searching": ("Second chance",),
    "check": ("Options", "Check screen"),
}


def way_to(title: Any, game: str) -> Iterator[str]:
    """The buttons that point the title at a game. Press each before asking for the next."""
    [family] = [n for n, games in enumerate(title.families) if game in [each[0] for each in games]]
    count = len(title.families)
    while title.family != family:
        yield "right" if 2 * ((family - title.family) % count) <= count else "left"
    while title.pointed()[0] != game:
        yield "down"


class Tap(NamedTuple):
    button: str
    patient: bool  # whether to let the screen answer before going on
    opens: str = ""  # the screen that it brings, if that is to be timed


class Think(NamedTuple):
    """Wait for at least this long, and then until the game has nothing left to do."""

    ms: int
    most_ms: int = 5000


class Look(NamedTuple):
    screen: str
    game: str
    picture: Image.Image


class Played(NamedTuple):
    """A deal for a save to hold. `moves` is given the book's proof, and returns those to make."""

    game: str
    deal: int
    moves: Callable[[list[int]], Sequence[int]]


@contextlib.contextmanager
def _simulated(board: str, save: bytes) -> Iterator[tuple[Machine, Path]]:
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.redirect_stderr(io.StringIO()) as serial,
        contextlib.redirect_stdout(serial),
    ):
        file = Path(folder, FILE_NAME)
        if save:
            file.write_bytes(save)
        storage = FolderStorage(Path(folder), SPECS[board])
        try:
            yield Machine(SPECS[board], storage, drawing=False), file
        finally:
            storage.cut()


def booked_deals(game: str) -> list[int]:
    """Easy, medium, hard, easy and so on."""
    book = unpack((ASSETS / "book" / f"{game}.bin").read_bytes())
    return [entry.deal for entry in book.entries]


def save_with(board: str, *deals: Played) -> bytes:
    """A save file in which these have been played in turn, so that the last is on the table."""
    with _simulated(board, b"") as (machine, file):
        progress = machine.app.progress
        for played in deals:
            machine.go(NewDeal(played.game, played.deal))
            machine.go(Open(TITLE))
            table, proof = Session(progress.deal.session.table.variant, played.deal).table, []
            for move in read_proof(machine.app.hardware.open, progress.deal.proof, table):
                table.play(move)
                proof.append(move)
            for move in played.moves(proof):
                progress.act(move)
        machine.power_off()
        return file.read_bytes()


class Plan:
    """`steps` are for a board that starts from `save`. Use `planning` to make one."""

    def __init__(self, machine: Machine, save: bytes) -> None:
        self.machine, self.save = machine, save
        self.steps: list[Tap | Think | Look] = []

    @property
    def screen(self) -> str:
        return self.machine.showing

    def press(self, *buttons: str, patient: bool = True) -> "Plan":
        for button in buttons:
            waits = patient and button not in _WAYS
            self.steps.append(Tap(button, waits))
            self.machine.tap(button, TAP_MS)
            self.machine.wait(_SCREEN_MS if waits else 0)
        return self

    def timed(self, name: str = "") -> "Plan":
        """The last press is to be timed, under that name or else its screen's."""
        last = self.steps.pop()
        assert isinstance(last, Tap)
        self.steps.append(last._replace(opens=name or self.screen))
        return self

    def think(self, ms: int = 0) -> "Plan":
        self.steps.append(Think(ms))
        self.machine.wait(ms + _THINKING_MS)
        while self.screen == "table" and self.machine.screen.adviser.thinking:  # some take longer
            self.machine.step()
        return self

    def pick(self, label: str) -> "Plan":
        """Choose the row of a menu that has this label."""
        menu: Any = self.machine.screen
        if self.screen == "menu" and label in ROW_ABOVE:
            return self.pick(ROW_ABOVE[label]).pick(label)
        if label:
            labels = [item[0].split(b"|")[0].decode() for item in menu.items]
            down = (labels.index(label) - menu.chosen) % len(labels)
            self.press(
                *["down"] * down if 2 * down <= len(labels) else ["up"] * (len(labels) - down)
            )
        return self.press("a")

    def choose(self, *labels: str) -> "Plan":
        """From the table, by way of the pause menu."""
        self.press("start")
        for label in labels:
            self.pick(label)
        return self.pick("Yes") if self.screen == "confirm" else self

    def open(self, screen: str) -> "Plan":
        return self.choose(*ROWS_TO[screen])

    def turn_to(self, game: str) -> "Plan":
        """From the table or the title."""
        if self.screen != "title":
            self.open("title")
        for button in way_to(self.machine.screen, game):
            self.press(button).steps.append(Think(0))
        return self.press("a")

    def leave(self) -> "Plan":
        """Go back to the table."""
        while self.screen != "table":
            self.press("b" if self.screen in ("watch", "title") else "start")
        return self

    def search(self) -> "Plan":
        """Let a second chance run to its end, and wait until its result takes presses."""
        self.steps.append(Think(0, _LONGEST_SEARCH_MS))
        while self.screen == "searching":
            self.machine.step()
        return self.think(1000)

    def look(self) -> "Plan":
        machine = self.machine
        machine.wait(_SCREEN_MS)
        while self.screen == "lesson" and machine.screen.view.moving:
            machine.step()
        picture = machine.app.hardware.display.look()
        self.steps.append(Look(self.screen, machine.app.progress.deal.name, picture))
        return self


@contextlib.contextmanager
def planning(board: str, save: bytes) -> Iterator[Plan]:
    with _simulated(board, save) as (machine, _):
        yield Plan(machine, save)
