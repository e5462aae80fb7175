"""What every search for a win offers. The catalogue picks the one for a game."""

from array import array

from game.engine.table import new_table
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.coach.coach import Coach
    from game.coach.workspace import Workspace
    from game.engine.table import Table

LONGEST_LINE = const(750)  # at two bytes a move, the most that a well-used heap has room for
BUCKET_SIZE = const(61)  # a prime, so that keys spread evenly; it fits a gap of 256 bytes
_MOST_BUCKETS = const(37)
_SPARE_BUCKETS = const(24)  # given back, for drawing, saving and copying a winning line


class WinSearch:
    """Looks for a win from one position of a deal after another, in slices of 1 to 6 ms.

    When `think` has no more to do, the first `depth` moves of `line` are its best try at a win.
    If it has none, `exhausted` says that no later position is worth a search either, and
    `dead_end` that the position is proved lost.
    """

    written_for: "tuple[str, ...]" = ()  # the games whose rules it has built in
    patience = 100  # how many slices a position is given in the first round
    enough = 2_000  # how many slices a whole second chance takes, if a search wins early
    places = 0  # in all the buckets

    def __init__(self, table: "Table", coach_class: "type[Coach]", workspace: "Workspace") -> None:
        self.table = new_table(table.variant)
        self.table.copy_from(table)
        self.line = array("H", range(LONGEST_LINE))

    def start(self, table: "Table") -> None:
        self.table.copy_from(table)
        self.depth = 0
        self.exhausted = self.dead_end = False

    def make_buckets(self) -> None:
        """Take room to remember positions, in pieces. With less of it, a search is only slower.

        This waits for the first search, when the screen has taken what it needs.
        """
        if self.places:
            return
        buckets = self.buckets = [[0] * BUCKET_SIZE]
        try:
            while len(buckets) < _MOST_BUCKETS + _SPARE_BUCKETS:
                buckets.append([0] * BUCKET_SIZE)
        except MemoryError:
            pass
        for _ in range(min(_SPARE_BUCKETS, len(buckets) - 1)):
            buckets.pop()
        self.places = len(buckets) * BUCKET_SIZE

    if TYPE_CHECKING:  # what a subclass must add

        def think(self) -> bool:
            """Do one slice, and return whether there is more to do."""
            ...
