"""The search for games whose lines are short. It plays on one table, and takes moves back.

A family gives the moves, best last. It remembers the positions that led nowhere, from one search
to the next, and refuses a move that leads to one.
"""

from game.engine.moves import NO_MOVE
from game.portable import TYPE_CHECKING
from game.second_chance.search import WinSearch

if TYPE_CHECKING:
    from game.engine.table import Table


class DepthFirst(WinSearch):
    is_exact = True  # whether it misses no win, so that running out of moves is a proof
    patience = 100  # how many slices a first effort takes
    steps_a_slice: int

    if TYPE_CHECKING:  # what a subclass must add

        def prepare(self) -> None:
            """Take note of the position in `table`."""
            ...

        def list_moves(self) -> bool:
            """Add the moves worth trying to `untried`, or else return that the game is won."""
            ...

        def play(self, move: int) -> int:
            """Return its step. If it is known to lose, change nothing and return NO_MOVE."""
            ...

        def revert(self, step: int) -> None:
            """Take back the last step, since it led to no win."""
            ...

    def start(self, table: "Table", doublings: int) -> None:
        super().start(table, doublings)
        self.slices_left = self.patience << doublings
        self.steps: "list[int]" = []
        self.untried = [NO_MOVE]  # for each position of the line: this, and then its moves
        self.prepare()
        if self.list_moves():
            self.slices_left = 0

    def think(self) -> bool:
        steps, untried = self.steps, self.untried
        for _ in range(self.slices_left and self.steps_a_slice):
            move = untried.pop()
            if move:
                step = self.play(move)
                if step:
                    steps.append(step)
                    untried.append(NO_MOVE)
                    if self.list_moves():
                        for step in steps:
                            self.write(step)
                        return False
            elif steps:
                self.revert(steps.pop())
            else:
                self.exhausted, self.dead_end = True, self.is_exact
                return False
        self.slices_left -= 1
        return self.slices_left > 0

    def write(self, step: int) -> None:
        """Add a step of the win to `line`."""
        self.line.append(self.table.move_of(step))
