"""The search that the coaches share.

It goes best first over a sketch of the table, in which unseen cards are 0, so it cannot be unfair.
Positions are not stored. A node is one move from its parent, node 0 is the player's position, and
the one sketch walks up and down that tree.

Three lists hold the nodes: first those that have been visited, then those that wait, best
first. When there is no more room, the worst node falls off the end. A node's link has its
parent above its move, or its step once played.

A position's key has a bit for each fact in which it differs from the player's position, such as
"this card lies on that one". Keys are therefore exact until the bits run out, and hashes after
that. A dead end is claimed only from exact keys.
"""

from game.coach.coach import THINKING, Coach
from game.engine.moves import NO_MOVE, STEP_BITS
from game.engine.table import Table, new_table
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.coach.workspace import Workspace

WORTH_A_PLAN = const(1 << 20)  # a position valued above this is an improvement
WON = const(1 << 24)
# Added to a node's priority, this keeps plans away from it and all below it. They are still
# searched, last of all, since a dead end must be proved with every move.
BARRED = const(-(1 << 20))

_KEY_BITS = const(30)
_LONGEST_PROMISE = const(12)  # moves of a plan that a reason may rest on

# Work is counted, not timed, so that every machine gives the same hint. A unit takes a Pico
# about a tenth of a millisecond.
_SLICE = const(14)
_LOAD_WORK = const(20)
_STEP_WORK = const(4)
_KEY_WORK = const(4)
_NODE_WORK = const(4)
_CLIMBS_A_UNIT = const(6)

# What the next piece of work is.
_LOAD = const(0)
_LOOK = const(1)
_RELOAD = const(2)
_START = const(3)
_WALK = const(4)
_LIST = const(5)


# `card_at` is inlined here: in a search's inner loops, the calls would slow a board.
class Explorer(Coach):
    """A subclass values positions and lists their moves."""

    enough_work = 8000  # once there is an improvement
    most_work = 15000
    most_nodes: int  # at most MOST_NODES
    most_moves: int  # from one pile

    node: int  # the node that the player's table has reached
    at: int  # the node that the sketch has reached
    best: int  # the node where the plan ends
    best_value: int
    visited: int  # how many nodes have been
    in_use: int  # how many have been visited or are waiting
    bits_used: int  # how many bits of a key have been given to facts

    def __init__(
        self, table: Table, scoring: int, workspace: "Workspace", sketch: "Table | None" = None
    ) -> None:
        super().__init__(table, scoring, workspace)
        self.sketch = sketch or new_table(table.variant)
        # Lists, because `index` and `insert` work on them at the speed of C.
        self.links, self.keys, self.priorities = workspace
        self.facts = [0] * _KEY_BITS  # the fact that each bit of a key stands for
        self._moves = [0] * self.most_moves  # the first `untried` have yet to be tried
        self.start()
        self.moved(NO_MOVE)

    if TYPE_CHECKING:  # what a subclass must add

        def value(self) -> int:
            """How good a place to end a plan the sketch is, or 0 if no plan may end there.

            It clears `exhausted` at progress. To have the search go on from here, it offers moves
            or sets `piles_left` to the number of piles for `_list`.
            """
            ...

        def _list(self, pile: int) -> None:
            """Put the moves from one pile of the sketch in `_moves`."""
            ...

        def _try(self, move: int) -> None:
            """Weigh one of those moves, and `add` it."""
            ...

    def _rehearse(self) -> bool:
        """Use the sketch before any search, and return whether there is more of that to do."""
        return False

    def moved(self, move: int) -> None:
        if move and move == self.next_move():
            self.node = self._towards(self.node, self.best)
        else:
            self._on_plan = False
        self.look_again(move)

    def look_again(self, move: int) -> None:
        Coach.moved(self, move)  # `super()` would allocate
        self.stage = _LOAD

    def next_move(self) -> int:
        """The plan's next move, or NO_MOVE."""
        if self._on_plan and self.node != self.best:
            return self.table.move_of(self.links[self._towards(self.node, self.best)])
        return NO_MOVE

    def moves_ahead(self) -> "list[int]":
        """The hint, and the next few moves of its plan. Only reasons use this, as it allocates."""
        moves: "list[int]" = []
        node = self.node if self.hint == self.next_move() else self.best
        while node != self.best and len(moves) < _LONGEST_PROMISE:
            node = self._towards(node, self.best)
            moves.append(self.sketch.move_of(self.links[node]))
        return moves or [self.hint]

    def appeal(self, move: int) -> int:
        """A move that the search has weighed from here comes before any that it has not."""
        for node in range(1, self.in_use if self._on_plan else 0):
            link = self.links[node]
            if link >> STEP_BITS == self.node and self.sketch.move_of(link) == move:
                return WORTH_A_PLAN + self.priorities[node]
        return super().appeal(move)

    def think(self) -> bool:
        end = self._work + _SLICE
        while self.hint == THINKING and self._work < end:
            stage = self.stage
            if stage == _LIST:
                if self.untried:
                    self.untried -= 1
                    self._try(self._moves[self.untried])
                elif self.piles_left:
                    self.piles_left -= 1
                    self._list(self.piles_left)
                else:
                    self._choose()
            elif stage == _WALK:
                self._walk()
            elif stage == _START:
                self.start()
                break
            elif stage != _LOOK:
                self.load()
                self.stage += 1
            elif not self._rehearse():
                self.hint = self.finish_move() if self.can_finish else self.next_move()
                self.hint = self.hint or self.safe_move() or THINKING
                self.stage = _RELOAD
        return self.hint == THINKING

    def load(self) -> None:
        """Copy what the player has seen. That includes the stock once it has been turned over."""
        table, variant = self.table, self.table.variant
        real, sizes = table.cards, table.sizes
        cards = self.sketch.cards
        self.sketch.copy_counts(table)
        for pile in range(variant.foundation):
            start, hidden = variant.starts[pile], table.face_down[pile]
            if pile == variant.stock:
                start, hidden = -sizes[pile], 0 if table.redeals else sizes[pile]
            face_up = start + hidden
            for i in range(start, start + sizes[pile]):
                cards[i] = real[i] if i >= face_up else 0
        self._work += _LOAD_WORK

    def start(self) -> None:
        self.links[0] = self.keys[0] = self.priorities[0] = 0
        self.visited = self.in_use = 1
        self.at = self.piles_left = self.best = self.best_value = self.node = 0
        self._work = self.bits_used = self.untried = 0
        self.work_limit = self.most_work
        self._on_plan = False
        self.exhausted = True  # until progress is found, or some position is left out
        self.stage = _WALK

    def play_next(self, node: int) -> int:
        """Play the plan's move after this node on the sketch, and return its node."""
        node = self._towards(node, self.best)
        self.sketch.play(self.sketch.move_of(self.links[node]))
        return node

    def _towards(self, node: int, goal: int) -> int:
        """The next node on the way to a goal: a child if that lies below, or else the parent."""
        links = self.links
        climbed = 0
        while links[goal] >> STEP_BITS > node:
            goal = links[goal] >> STEP_BITS
            climbed += 1
        self._work += climbed // _CLIMBS_A_UNIT
        return goal if links[goal] >> STEP_BITS == node else links[node] >> STEP_BITS

    def _walk(self) -> None:
        """Take the sketch one move nearer to the newest node, or value it once it is there."""
        links, sketch = self.links, self.sketch
        at = self.at
        self._work += _STEP_WORK
        if at == self.visited - 1:
            value = self.value()
            if value > self.best_value and self.priorities[at] > BARRED // 2:
                self.improve(value)
            self.stage = _LIST
            return
        node = self.at = self._towards(at, self.visited - 1)
        if node > at:
            links[node] = at << STEP_BITS | sketch.play(sketch.move_of(links[node]))
        else:
            sketch.revert(links[at])

    def improve(self, value: int) -> None:
        """End the plan where the sketch is, which is the best place yet."""
        self.best, self.best_value = self.at, value
        if value > WORTH_A_PLAN:
            self.work_limit = self.enough_work

    def _choose(self) -> None:
        """Go on to the best node that waits, or end the search with a hint."""
        if self.visited < self.in_use:
            if self._work < self.work_limit and self.best_value < WON:
                self.visited += 1
                self.stage = _WALK
                return
            self.exhausted = False
        self.dead_end = self.exhausted and not self.table.is_won()
        self._on_plan = not self.dead_end
        self.hint = self.next_move() or self.fallback()

    def fallback(self) -> int:
        """The hint when there is no plan."""
        return NO_MOVE

    def search_again(self) -> int:
        """Begin another search from the player's position. `fallback` may return this."""
        self.stage = _RELOAD
        return THINKING

    def _offer(self, move: int) -> None:
        self._moves[self.untried] = move
        self.untried += 1

    def has_met(self, facts: int) -> bool:
        """Whether a node holds the position that differs from the sketch's in these facts."""
        keys = self.keys
        self._work += _KEY_WORK
        key = keys[self.in_use] = keys[self.at] ^ facts  # so that the scan stops at the last node
        return keys.index(key) < self.in_use

    def add(self, move: int, gain: int, facts: int) -> None:
        """Let a move from the sketch wait its turn, given the bits of the facts that it changes."""
        if self.has_met(facts):
            return
        keys, priorities = self.keys, self.priorities
        at = self.at
        key = keys[at] ^ facts
        self._work += _NODE_WORK
        priority = priorities[at] + gain
        node, end = self.visited, self.in_use
        while node < end:
            middle = node + end >> 1
            if priorities[middle] > priority:
                node = middle + 1
            else:
                end = middle
        if self.in_use < self.most_nodes:
            self.in_use += 1
        else:
            self.exhausted = False
        if node < self.most_nodes:
            keys.pop()
            keys.insert(node, key)
            priorities.pop()
            priorities.insert(node, priority)
            self.links.pop()
            self.links.insert(node, at << STEP_BITS | move)

    def bit_of(self, fact: int) -> int:
        """The bit of a fact, which is a number below 1 << 18; or a hash if no bit is left."""
        facts, used = self.facts, self.bits_used
        if fact in facts and facts.index(fact) < used:
            return 1 << facts.index(fact)
        if used == _KEY_BITS:
            self.exhausted = False
            return (fact * 2039 % 32749) * (fact * 1021 % 32719)
        facts[used] = fact
        self.bits_used += 1
        return 1 << used
