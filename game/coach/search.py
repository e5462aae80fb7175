"""A search over a sketch, in fixed memory and one small slice at a time.

Positions are not stored. Node `n` is one compound move from node `parents[n]`, node 0 is the
player's position, and the one sketch walks up and down that tree.

Progress is turning up a card, playing from the waste, or having more cards home. The usual search
goes best first, and plans a way to the best position it finds. A proof goes breadth first through
every compound move, and plans a way to the first progress, if there is any.
"""

from array import array

from game.coach.sketch import DRAWN_SHIFT, NODES, SIZE_MASK
from game.engine.cards import TWIN
from game.engine.moves import (
    COUNT_MASK,
    COUNT_SHIFT,
    FLIPPED,
    SOURCE_MASK,
    TARGET_MASK,
    TARGET_SHIFT,
)
from game.portable import TYPE_CHECKING, const
from game.rules.seven_columns import COLUMNS, FOUNDATION, WASTE

if TYPE_CHECKING:
    from game.coach.sketch import Sketch

_STEPS_PER_SLICE = const(4)
_MOST_SLICES = const(400)  # for a plan; counted, not timed, so every machine gives the same one

# A priority is a value, made positive, above the node's number, inverted so the oldest wins ties.
_ABOVE_ANY_LOSS = const(1 << 20)
_NODE_BITS = const(8)
_NODE_MASK = const(255)
_MOST_GAINED = const(25_000)  # a line is not extended beyond this, so its gains fit 16 bits

_KEY_MASK = const((1 << 29) - 1)
_FIRST_PILE = const(64)  # in a key, piles are numbered on from the cards


# `card_at` is inlined here: in a search's inner loops, the calls would slow a board.
class Search:
    at: int  # the node that the sketch has reached
    goal: int  # the node to expand next
    best: int  # the node where the plan ends
    next_compound: int  # the next of the sketch's compound moves to try, or 0 until they are listed

    def __init__(self, sketch: "Sketch", keys: "list[int]", priorities: "list[int]") -> None:
        """The lists, like the sketch's compound moves, are those of a workspace."""
        self.sketch = sketch
        self.parents = bytearray(NODES)
        self.moved_cards = bytearray(NODES)  # the card that each node's compound move moves
        self.gains = array("h", bytes(2 * NODES))  # of all the compound moves to each node
        # Lists, because `max`, `in` and `index` scan them at the speed of C.
        self.keys = keys
        # A plan needs only the first of these, and a proof only the second. The one that is not
        # needed is empty, and `start` gives the other the room.
        self.priorities = priorities  # of the nodes that have yet to be expanded, and otherwise 0
        self.numbered: "list[int]" = ()  # type: ignore[assignment]  # the keys of `_number_of`
        self.proving = False
        self.start(True)

    def start(self, proving: bool) -> None:
        """Begin from the position in the sketch."""
        sketch = self.sketch
        if proving != self.proving:
            self.priorities, self.numbered = self.numbered, self.priorities
        room = self.numbered if proving else self.priorities
        for i in range(len(room)):
            room[i] = 0
        self.proving = proving
        self.dead_end = proving  # until it finds progress, or runs out of room
        self.home_before = sketch.cards_home()
        self.best = self.at = self.goal = self.next_compound = self.slices = self.numbers_used = 0
        self.keys[0] = self._identify() if proving else 0
        self.size = 1
        self.last_slice = _MOST_SLICES if sketch.stock_seen else sketch.patience
        # Standing still is a plan only while drawing would show something new.
        self.best_value = 0 if sketch.stock_seen else _ABOVE_ANY_LOSS + sketch.value()

    def think(self) -> bool:
        """Do one slice, and return whether there is more to do."""
        sketch = self.sketch
        self.slices += 1
        if self.at != self.goal:
            self._walk()
        elif not self.next_compound:
            self.next_compound = sketch.listed = self.size
            sketch.list_compounds(self.proving)
            if sketch.listed > NODES:
                sketch.listed = NODES
                self.dead_end = False
        elif self.next_compound < sketch.listed:
            while self.next_compound < sketch.listed and not self._try(
                sketch.compounds[self.next_compound]
            ):
                pass
            return not (self.proving and self.best)
        else:
            self.next_compound = 0
            if self.proving:
                self.goal += 1
                return self.goal < self.size
            self.priorities[self.at] = 0
            priority = max(self.priorities)
            self.goal = _NODE_MASK - (priority & _NODE_MASK)
            return priority > 0 and self.size < NODES and self.slices < self.last_slice
        return True

    def after(self, node: int) -> int:
        """The node that follows this one in the plan, or 0."""
        later = self.best
        while later > node and self.parents[later] != node:
            later = self.parents[later]
        return later if later > node else 0

    def _walk(self) -> None:
        """Take the sketch up the tree until it is above the goal, then down to it."""
        sketch, parents = self.sketch, self.parents
        for _ in range(_STEPS_PER_SLICE):
            at = self.at
            node = self.goal
            if node == at:
                return
            while parents[node] > at:
                node = parents[node]
            if node > at and parents[node] == at:
                sketch.play_compound(sketch.compounds[node])
                self.at = node
            else:
                sketch.undo(sketch.compounds[at])
                self.at = parents[at]

    def _try(self, compound: int) -> bool:
        """Add where this leads to the tree, unless it is there. Return whether it was played."""
        sketch, keys = self.sketch, self.keys
        node = self.size
        self.next_compound += 1
        source = compound & SOURCE_MASK
        # The key sums a hash of each card with what it lies on, so a move changes it by two terms.
        key = keys[self.at]
        if source == WASTE:
            size = compound >> DRAWN_SHIFT & SIZE_MASK
            card = sketch.waste_top_at(size)
            if sketch.variant.passes:  # otherwise the place in the pass matters little
                key += (size - 1 - sketch.sizes[WASTE]) * 100003
        elif source < COLUMNS:
            size = sketch.sizes[source] - (compound >> COUNT_SHIFT & COUNT_MASK)
            card = sketch.cards[sketch.variant.starts[source] + size]
            key -= self._hash(card, source, size)
        else:
            card = sketch.top(source)
        target = compound >> TARGET_SHIFT & TARGET_MASK
        key = key + self._hash(card, target, sketch.sizes[target]) & _KEY_MASK
        keys[node] = key  # so that the scan stops at this node
        if not self.proving and keys.index(key) < node:
            return False
        compound = sketch.compounds[node] = sketch.play_compound(compound)
        self.parents[node] = self.at
        self.moved_cards[node] = card
        if not self.proving:
            self._weigh(node, compound)
        elif compound & FLIPPED or source == WASTE or sketch.cards_home() > self.home_before:
            self.best = node
            self.dead_end = False
        else:
            key = keys[node] = self._identify()
        if not (self.proving and keys.index(key) < node):
            self.size += 1
        sketch.undo(compound)
        return True

    def _weigh(self, node: int, compound: int) -> None:
        sketch = self.sketch
        gained = self.gains[node] = self.gains[self.at] + sketch.gain(
            compound, self.moved_cards[node]
        )
        value = _ABOVE_ANY_LOSS + gained + sketch.value()
        if (
            not compound & FLIPPED and abs(gained) < _MOST_GAINED
        ):  # no plan goes past an unknown card
            self.priorities[node] = value << _NODE_BITS | _NODE_MASK - node
        if value > self.best_value:
            # A plan stops at its last progress, or else ends by drawing an unseen card. Either way
            # the next plan starts where none before it has been, which is why hints cannot loop.
            last = node
            while last and not is_progress(sketch.compounds[last]):
                last = self.parents[last]
            if last or not sketch.stock_seen:
                self.best = last or node
                self.best_value = value
                # With the stock known, a plan that turns up no card may well lose: look harder.
                self.last_slice = _MOST_SLICES
                if compound & FLIPPED or not sketch.stock_seen:
                    self.last_slice = min(self.slices + sketch.patience, _MOST_SLICES)

    def _hash(self, card: int, pile: int, size: int) -> int:
        """Of a card that lies on `size` others in a pile. All empty columns count as one."""
        sketch = self.sketch
        under = _FIRST_PILE + pile
        if pile < COLUMNS:
            under = size and (sketch.cards[sketch.variant.starts[pile] + size - 1] or under)
        pair = card << 7 | under
        return (pair * pair % 11579) * (pair * 127 % 11491)

    def _identify(self) -> int:
        """An exact key that ignores the columns' order, so that no proof rests on a hash."""
        sketch = self.sketch
        cards, sizes = sketch.cards, sketch.sizes
        face_down = sketch.face_down
        codes = sketch.wanted  # which is free between one listing and the next
        for column in range(COLUMNS):
            # A run is known from its last card and one bit for the suit of each.
            start = sketch.variant.starts[column]
            code = 1
            for i in range(start + face_down[column], start + sizes[column]):
                code += code + (cards[i] & TWIN)
            codes[column] = (code << 6 | sketch.top(column)) << 3 | face_down[column]
        codes.sort()
        key = 0
        for column in range(COLUMNS):
            if column == 4:  # the key is full
                key = self._number_of(key)
            key = key * NODES + self._number_of(codes[column])
        return key

    def _number_of(self, key: int) -> int:
        """A small number that stands for this large one throughout a proof."""
        numbered = self.numbered
        if key not in numbered:
            if self.numbers_used == NODES - 1:
                self.dead_end = False
                return 0
            self.numbers_used += 1
            numbered[self.numbers_used] = key
        return numbered.index(key)


def is_progress(compound: int) -> bool:
    from_waste = compound & SOURCE_MASK == WASTE
    return (
        from_waste
        or compound & FLIPPED != 0
        or compound >> TARGET_SHIFT & TARGET_MASK >= FOUNDATION
    )
