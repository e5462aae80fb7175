"""The second chance at work: it shows how far the search has got, and then goes where it says."""

from array import array

from game.boards.keys import REPEAT
from game.portable import TYPE_CHECKING
from game.ui.menus.menu import Menu
from game.ui.requests import REDRAW, SECOND_CHANCE, STAY, Open

if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.boards.power import Power
    from game.engine.table import Table
    from game.progress.progress import Progress
    from game.rescue.rescue import Rescue
    from game.ui.menus.page import Page
    from game.ui.requests import Request


class Searching(Menu):
    name = "searching"
    busy = True

    def __init__(
        self,
        page: "Page",
        progress: "Progress",
        power: "Power",
        rescue: "Rescue",
        table: "Table",
        proof: "Iterator[int]",
    ) -> None:
        """The book's proof, if it has one, is read by playing it on that table."""
        super().__init__(page, b"", [b"Second chance", b"", b"Looking for a win", b"", b""], [])
        self.progress, self.power, self.rescue = progress, power, rescue
        self.table, self.proof = table, proof
        self.proof_moves = array("H")
        self.seeking = True

    def press(self, key: int) -> "Request":
        if not key & REPEAT:
            self.seeking = False
        return REDRAW

    def idle(self, elapsed_ms: int) -> "Request":
        rescue = self.rescue
        self.power.wake()  # the player is waiting, though they press nothing
        if self.seeking:
            percent, kept = rescue.percent, rescue.kept
            self.seeking = rescue.work()
            return STAY if percent == rescue.percent and kept == rescue.kept else REDRAW
        rescue.stop()
        if rescue.kept < 0:
            for move in self.proof:  # one a turn, since a whole proof takes seconds
                self.table.play(move)
                self.proof_moves.append(move)
                return STAY
            rescue.fall_back(self.proof_moves)
        made = self.progress.deal.session.moves
        if rescue.kept >= 0:
            self.progress.go_back(rescue.kept, rescue.line)
        return Open(SECOND_CHANCE, (made, rescue.kept, rescue.later_lost))

    def draw(self) -> None:
        rescue, cells = self.rescue, self.page.cells
        done = cells * rescue.percent // 100
        best = b"%d of %d" % (rescue.kept, self.progress.deal.session.moves)
        self.lines[-2] = b"#" * done + b"." * (cells - done)
        self.lines[-1] = b"Moves kept|" + (best if rescue.kept >= 0 else b"none yet")
        self.prompts = b"press to take the best so far" if rescue.kept >= 0 else b"press to stop"
        self.note = b"" if self.seeking else b"one moment..."
        super().draw()
