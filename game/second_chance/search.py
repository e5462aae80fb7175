"""What every search for a win offers. The catalogue picks the one for a game."""

from array import array

from game.engine.table import new_table
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.coach.workspace import Workspace
    from game.engine.table import Table
    from game.engine.variant import Variant

BUCKET_SIZE = const(61)  # a prime, so that keys spread evenly; it fits a gap of 256 bytes
LEAST_SPARE = const(24)  # buckets' worth of room, for drawing, saving and copying a winning line


class WinSearch:
    """Looks for a win from one position of a deal after another, in slices of 1 to 6 ms.

    When `think` has no more to do, `line` holds the moves of the win. If there is none,
    `exhausted` says that no more effort would find one, and `dead_end` that none exists.
    """

    written_for: "tuple[str, ...]" = ()  # the games whose rules it has built in
    enough = 2_000  # how many slices a whole second chance takes, if a search wins early
    most_buckets = 37  # for remembering positions; a desktop takes more
    most_spare = LEAST_SPARE  # how many buckets' worth of other room it has a use for
    widest = 0  # how many positions a beam has room to take to a draw, once that is known
    places = 0  # in all the buckets

    def __init__(self, variant: "Variant", workspace: "Workspace") -> None:
        self.table = new_table(variant)

    def start(self, table: "Table", doublings: int) -> None:
        """Begin on a copy of this position, with the first effort doubled so many times."""
        self.table.copy_from(table)
        self.line = array("H")
        self.exhausted = self.dead_end = False
        if not self.places:  # only now has the screen taken what it needs
            self._take_room()

    def give_up(self) -> None:
        """End this search without a win, since memory has run out."""

    def _take_room(self) -> None:
        """Take buckets, and find how much room is `spare`. With less, a search is only weaker."""
        buckets = self.buckets = [[0] * BUCKET_SIZE]
        try:
            while len(buckets) < self.most_buckets + self.most_spare:
                buckets.append([0] * BUCKET_SIZE)
        except MemoryError:
            pass
        self.spare = 0
        while len(buckets) > self.most_buckets or (self.spare < LEAST_SPARE and len(buckets) > 1):
            buckets.pop()
            self.spare += 1
        self.places = len(buckets) * BUCKET_SIZE

    if TYPE_CHECKING:  # what a subclass must add

        def think(self) -> bool:
            """Do one slice, and return whether there is more to do."""
            ...
