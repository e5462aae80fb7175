"""The search that serves any game: follow its coach's hints, and see whether they win."""

from game.engine.moves import NO_MOVE
from game.engine.variant import UNSCORED
from game.portable import TYPE_CHECKING, const
from game.second_chance.search import LONGEST_LINE, WinSearch

if TYPE_CHECKING:
    from game.coach.coach import Coach
    from game.coach.workspace import Workspace
    from game.engine.table import Table

_SLICES_A_CARD = const(64)
_SLICES_A_CARD_OF_MANY = const(160)  # with more than two decks, each try takes several seconds


class Follower(WinSearch):
    def __init__(self, table: "Table", coach_class: "type[Coach]", workspace: "Workspace") -> None:
        super().__init__(table, coach_class, workspace)
        self.coach = coach_class(self.table, UNSCORED, workspace)
        variant = table.variant
        slices = _SLICES_A_CARD_OF_MANY if variant.decks > 2 else _SLICES_A_CARD
        self.enough = slices * variant.size
        self.patience = 2 * self.enough  # beginning again would only give the same hints

    def start(self, table: "Table") -> None:
        super().start(table)
        self.coach.moved(NO_MOVE)

    def think(self) -> bool:
        coach = self.coach
        if coach.think():
            return True
        move = coach.hint
        if move == NO_MOVE or self.depth == LONGEST_LINE:
            self.exhausted = self.dead_end = coach.dead_end and not self.depth
            return False
        self.line[self.depth] = move
        self.depth += 1
        self.table.play(move)
        coach.moved(move)
        return True
