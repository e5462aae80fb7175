"""The search for games with too many lines to try. It goes in stages, such as draws.

Within a stage it plays on from the cheapest position that waits, until it has gone a while without
finding a cheaper one. The best few moves that end the stage then begin the next. It forgets the
rest, and knows positions by a hash, so a failure proves nothing.

A family gives the moves, with the cost and key that each leads to. What it keeps as a position's
state is its own affair, and is never changed once made.
"""

from array import array

from game.engine.moves import DRAW
from game.portable import TYPE_CHECKING, const
from game.second_chance.search import BUCKET_SIZE, LEAST_SPARE, WinSearch

if TYPE_CHECKING:
    from typing import Any

    from game.engine.table import Table

    Path = tuple["Path", int] | None  # the earlier moves, and the last

KEY_MASK = const((1 << 29) - 1)
_STAGE_SALT = const(123_456_791)  # added to every key, so that no stage sees another's
_ANY_COST = const(1 << 29)
_SHORTEST_QUEUE = const(24)
_QUEUE_A_PLACE = const(2)  # in the beam
_ROOM_A_PLACE = const(6)  # in buckets: for its states, their part of the queue, and their paths
_ROOM_FOR_PATH = const(24)  # that they all share
_WIDEST = const(24)  # on a board
_LINE_BYTES = const(1024)  # two for each move of a long win


class Beam(WinSearch):
    most_buckets = 12
    most_spare = LEAST_SPARE + _ROOM_FOR_PATH + _WIDEST * _ROOM_A_PLACE
    salt = 0
    # A gap that is kept for the winning line, whose path is strewn over all the rest of the heap.
    gap: "bytearray | None" = None

    first_width: int
    # For each place in the beam: how many positions in a row may be no cheaper before a stage ends.
    patience: int
    last_patience: int  # the same while no move has been kept

    least: int  # the lowest cost of this stage
    idle: int  # how many positions have been expanded since it was found

    if TYPE_CHECKING:  # what a subclass must add

        def first_state(self) -> "Any":
            """Of `table`."""
            ...

        def after(self, state: "Any", move: int) -> "Any": ...

        def after_draw(self, state: "Any") -> "Any":
            """It also adds to `cost` and `key`, and to `played` any move that must come first."""
            ...

        def expand(self, state: "Any") -> bool:
            """`offer` each move, or `keep` one that ends the stage. Return whether it is won."""
            ...

    def start(self, table: "Table", doublings: int) -> None:
        try:
            self.gap = self.gap or bytearray(_LINE_BYTES)
        except MemoryError:  # a shorter line may still find room
            pass
        super().start(table, doublings)
        if not self.widest:
            self.widest = max(1, (self.spare - LEAST_SPARE - _ROOM_FOR_PATH) // _ROOM_A_PLACE)
        self.wanted_width = self.first_width << doublings  # patience makes up for what it lacks
        self.width = min(self.wanted_width, self.widest)
        self.queue_size = _SHORTEST_QUEUE + _QUEUE_A_PLACE * self.width
        self.exhausted = True  # until a position is left out
        self.stage = self.cost = self.key = 0
        self.played: Path = None
        self.kept: "list[Any]" = []
        self._begin_stage()
        self.state = self.first_state()

    def think(self) -> bool:
        """Expand one position."""
        if self.beginning:
            self.cost, self.key, state, self.played, move = self.beginning.pop()
            self.state = self.after_draw(state) if move == DRAW else self.after(state, move)
            self.played = self.played, move
        elif self.queue and self.idle < self.wanted_width * (
            self.patience if self.kept else self.last_patience
        ):
            self.cost = self.queue_costs.pop()
            self.key, state, path, move = self.queue.pop()
            self.state = self.after(state, move)
            self.played = path, move
            self.idle += 1
        elif self.played or self.least < _ANY_COST:  # anything but the first position
            self.exhausted = self.exhausted and not self.queue
            self.stage += 1
            self._begin_stage()
            return bool(self.beginning)
        self._is_new(self.key & KEY_MASK)
        if self.cost < self.least:
            self.least, self.idle = self.cost, 0
        if not self.expand(self.state):
            return True
        self._write_line()
        return False

    def offer(self, move: int, cost: int, key: int) -> None:
        """Let a move from the position in hand wait its turn."""
        costs = self.queue_costs
        full = len(costs) == self.queue_size
        if full and cost >= costs[0]:
            self.exhausted = False
            return
        key &= KEY_MASK
        if not self._is_new(key):
            return
        at = _place_for(cost, costs)
        costs.insert(at, cost)
        self.queue.insert(at, (key, self.state, self.played, move))
        if full:
            costs.pop(0)
            self.queue.pop(0)
            self.exhausted = False

    def keep(self, move: int, cost: int, key: int, kind: int) -> None:
        """Put a move forward for the next stage. Only the cheapest of each kind stays."""
        costs, kinds = self.kept_costs, self.kept_kinds
        if kind in kinds or len(kinds) == self.width:
            rival = kinds.index(kind) if kind in kinds else 0
            self.exhausted = False
            if costs[rival] <= cost:
                return
            del costs[rival], kinds[rival], self.kept[rival]
        at = _place_for(cost, costs)
        costs.insert(at, cost)
        kinds.insert(at, kind)
        self.kept.insert(at, (cost, key, self.state, self.played, move))

    def give_up(self) -> None:
        self._forget()
        self.widest = max(1, self.width * 2 // 3)

    def _begin_stage(self) -> None:
        # In the queue and among those kept, the cheapest is last.
        self.beginning, self.kept = self.kept, []
        self.queue: "list[Any]" = []
        self.queue_costs: "list[int]" = []
        self.kept_costs: "list[int]" = []
        self.kept_kinds: "list[int]" = []
        self.least, self.idle = _ANY_COST, 0
        self.salt = self.salt + _STAGE_SALT & KEY_MASK

    def _forget(self) -> None:
        self.state = self.played = None
        for positions in (self.beginning, self.queue, self.kept):
            positions.clear()

    def _is_new(self, key: int) -> bool:
        """Whether this stage has yet to meet a position, which it now has."""
        key ^= self.salt
        place = key % self.places
        bucket = self.buckets[place // BUCKET_SIZE]
        if bucket[place % BUCKET_SIZE] == key:
            return False
        bucket[place % BUCKET_SIZE] = key
        return True

    def _write_line(self) -> None:
        path = last = self.played
        self._forget()
        count = 0
        while path:
            path, count = path[0], count + 1
        self.gap = None
        line = array("H", range(count))
        while last:
            count -= 1
            last, line[count] = last
        self.line, self.exhausted = line, False


def _place_for(cost: int, costs: "list[int]") -> int:
    """In a list of falling costs. The newest of equals goes last."""
    low, high = 0, len(costs)
    while low < high:
        middle = low + high >> 1
        if costs[middle] < cost:
            high = middle
        else:
            low = middle + 1
    return low
