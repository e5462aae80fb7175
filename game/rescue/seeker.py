"""What every search for a win offers. The catalogue picks the one for a game."""

from array import array

from game.engine.table import Table
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.coach.coach import Coach
    from game.coach.workspace import Workspace

LONGEST_LINE = const(750)  # at two bytes a move, the most that a well-used heap has room for


class Seeker:
    """Looks for a win from one position of a deal after another, in slices of about 4 ms.

    When `think` has no more to do, the first `depth` moves of `line` are its best try at a win.
    If it has none, `exhausted` says that no later position is worth a search either, and
    `dead_end` that the position is proved lost.
    """

    patience = 0  # how many slices a position is given at first
    enough = 0  # how many slices a whole rescue takes, once it has found a win

    def __init__(self, table: Table, coach_class: "type[Coach]", workspace: "Workspace") -> None:
        """The table has the earliest position that will be searched, and is not changed."""
        self.table = Table(table.variant)
        self.line = array("H", range(LONGEST_LINE))

    def start(self, table: Table) -> None:
        self.table.cards[:] = table.cards
        self.table.copy_counts(table)
        self.depth = 0
        self.exhausted = self.dead_end = False

    if TYPE_CHECKING:  # what a subclass must add

        def think(self) -> bool:
            """Do one slice, and return whether there is more to do."""
            ...
