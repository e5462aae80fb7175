"""The second chance at work: it shows how far the search has got, and then goes where it says."""

from array import array

from game.boards.keys import REPEAT
from game.portable import TYPE_CHECKING
from game.second_chance.rounds import SecondChance
from game.ui.menus.menu import Menu
from game.ui.menus.page import Page
from game.ui.requests import REDRAW, STAY, Open
from game.ui.routes import SECOND_CHANCE_RESULT

if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.engine.table import Table
    from game.second_chance.search import WinSearch
    from game.ui.context import Context
    from game.ui.requests import Request


class SecondChanceProgress(Menu):
    busy = True

    def __init__(
        self,
        context: "Context",
        search_class: "type[WinSearch]",
        proof: "tuple[Table, Iterator[int]]",
        first_round: int,
    ) -> None:
        """A longer look begins with a later round, and from the win that was found before."""
        self.progress, self.power = context.progress, context.power
        deal = self.progress.deal
        self.second_chance = SecondChance(deal.session, context.workspace, search_class)
        if deal.stuck or not deal.session.table.has_move():
            self.second_chance.know_lost()
        if first_round:
            self.second_chance.resume(first_round, deal.line_start if deal.line else -1, deal.line)
        lines = [b"Second chance", b"", b"Looking for a win", b"", b""]
        super().__init__(Page(context), b"", lines, [])
        self.table, self.proof = proof
        self.proof_moves = array("H")
        self.seeking = True
        self.from_book = False

    def press(self, key: int) -> "Request":
        if not key & REPEAT:
            self.seeking = False
        return REDRAW

    def idle(self, elapsed_ms: int) -> "Request":
        second_chance = self.second_chance
        self.power.wake()  # the player is waiting, though they press nothing
        if self.seeking:
            percent, kept = second_chance.percent, second_chance.kept
            self.seeking = second_chance.work()
            return (
                STAY if percent == second_chance.percent and kept == second_chance.kept else REDRAW
            )
        second_chance.stop()
        if second_chance.kept < 0:
            for move in self.proof:  # one a turn, since a whole proof takes seconds
                self.table.play(move)
                self.proof_moves.append(move)
                return STAY
            second_chance.fall_back(self.proof_moves)
            self.from_book = True
        made = self.progress.deal.session.moves
        kept, later_lost = second_chance.kept, second_chance.later_lost()
        if kept >= 0:
            self.progress.go_back(kept, second_chance.line, later_lost)
        next_round = second_chance.next_round()
        return Open(SECOND_CHANCE_RESULT, made, kept, later_lost, self.from_book, next_round)

    def draw(self) -> None:
        second_chance, cells = self.second_chance, self.page.cells
        done = cells * second_chance.percent // 100
        best = b"%d of %d" % (second_chance.kept, self.progress.deal.session.moves)
        self.lines[-2] = b"#" * done + b"." * (cells - done)
        self.lines[-1] = b"Moves kept|" + (best if second_chance.kept >= 0 else b"none yet")
        self.prompts = (
            b"any button takes the best yet" if second_chance.kept >= 0 else b"any button stops"
        )
        self.note = b"" if self.seeking else b"one moment..."
        super().draw()
