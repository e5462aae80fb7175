"""The controls at the table: from buttons to moves. It knows nothing of pixels."""

from array import array

from game.boards.keys import LEFT, RIGHT, UP, A, B
from game.engine.moves import DRAW, count_of, make_move, source_of, target_of
from game.engine.piles import CELL, COLUMN, LONGEST_COLUMN, MOST_TARGETS, NO_PILE, WASTE
from game.portable import TYPE_CHECKING, const
from game.progress.options import PURIST, QUICK_CURSOR

if TYPE_CHECKING:
    from game.engine.table import Table
    from game.progress.options import Options

# `press` returns a move to play, or one of these.
HANDLED = const(0)
NOT_MINE = const(-1)  # the button means nothing to the cursor
NO_PLACE = const(-2)  # this and the rest are refusals
NOT_HOME = const(-3)
NO_CARD = const(-4)
NO_STOCK = const(-5)
NO_OTHER_RUN = const(-6)
NO_OTHER_PLACE = const(-7)

_MOST_PARTNERS = const(4)


class Cursor:
    """It rests on `pile`, and A would take `count` cards from there to `target`.

    `targets` has a bit for each pile that they could go to, and `lengths` one for each count that
    the target would take. A plays at once if the move is `decided`, and otherwise starts
    `choosing`. `upward` is where Up sends the card.
    """

    def __init__(self, table: "Table", options: "Options", pile: int = 0) -> None:
        self.table = table
        variant = table.variant
        self._quick = options[QUICK_CURSOR]
        self._seeks = self._quick or (variant.seeks and not options[PURIST])
        longest = 0
        for target in variant.targets:
            longest = max(longest, variant.rooms[target])
        self._moves = array("H", range(len(variant.targets) * longest + _MOST_PARTNERS))
        self.settle_on(pile)

    def rest_on(self, pile: int) -> None:
        """Browse at a pile, and aim at the best place for its card."""
        table = self.table
        variant = table.variant
        self.pile = pile
        self.choosing = self.suggested = False
        best = upward = NO_PILE
        targets = 0
        found = self._list(pile)
        # A foundation, else the first pile with cards, else the first empty one.
        for i in range(found):
            target = target_of(self._moves[i])
            targets |= 1 << target
            if best < 0 or (
                best < variant.foundation and table.sizes[target] and not table.sizes[best]
            ):
                best = target
            if upward < 0 and variant.kinds[target] != COLUMN:
                upward = target
        self.targets, self.upward = targets, upward
        self._aim(best, found)
        self.decided = found < 2

    def follow(self, move: int) -> None:
        """After a move or its undoing: stay at its source, or pass on if that is no stop now."""
        source = source_of(move)
        self.settle_on(self.table.variant.waste if source == DRAW else source)

    def settle_on(self, pile: int) -> None:
        self.pile = pile
        if not (self._seeks and self._step(1, 0, True)):
            self._step(1, 0, False)
        self.rest_on(self.pile)

    def suggest(self, move: int) -> None:
        """Point at a move, so that A plays just that."""
        if move == DRAW:
            self.rest_on(self.table.variant.stock)
        else:
            self.rest_on(source_of(move))
            self.target, self.count = target_of(move), count_of(move)
        self.decided = self.suggested = True

    def move(self) -> int:
        return make_move(self.pile, self.target, self.count)

    def draws(self) -> bool:
        """Whether A would draw."""
        return self.pile == self.table.variant.stock

    def has_run_choice(self) -> bool:
        return self.lengths & self.lengths - 1 != 0

    def press(self, key: int) -> int:
        if self.choosing:
            return self._choose(key)
        table = self.table
        if key in (LEFT, RIGHT):
            way = 1 if key == RIGHT else -1
            if not (self._quick and self._step(way, 1, True)):
                self._step(way, 1, False)
            self.rest_on(self.pile)
            return HANDLED
        on_stock = self.draws()
        if key == B or (key == A and on_stock):
            return DRAW if table.can_draw() else NO_STOCK
        if key != A and key != UP:
            return NOT_MINE
        if on_stock or not table.sizes[self.pile]:
            return NO_CARD
        if key == UP and WASTE not in table.variant.played_on:  # there, it does as A does
            return NOT_HOME if self.upward < 0 else make_move(self.pile, self.upward)
        if self.target < 0:
            return NO_PLACE
        if self.decided:
            return self.move()
        self.choosing = True
        return HANDLED

    def _choose(self, key: int) -> int:
        if key == A:
            return self.move()
        if key in (LEFT, RIGHT):
            way = 1 if key == RIGHT else -1
            target = (self.target + way) % MOST_TARGETS
            while not self.targets >> target & 1:
                target = (target + way) % MOST_TARGETS
            if target == self.target:
                return NO_OTHER_PLACE
            self._aim(target, self._list(self.pile))
        elif key < LEFT:  # Up or Down
            if not self.has_run_choice():
                return NO_OTHER_RUN
            way = 1 if key == UP else -1
            bit = (self.count - 1 + way) % LONGEST_COLUMN
            while not self.lengths >> bit & 1:
                bit = (bit + way) % LONGEST_COLUMN
            self.count = bit + 1
        else:
            self.rest_on(self.pile)
            return HANDLED if key == B else NOT_MINE
        return HANDLED

    def _list(self, pile: int) -> int:
        """Put the pile's moves in `_moves`. The quick cursor takes like empty piles as one."""
        table, moves = self.table, self._moves
        found = table.moves_from(pile, moves)
        if not self._quick:
            return found
        kinds, sizes = table.variant.kinds, table.sizes
        kept = 0
        first = NO_PILE  # of the empty piles of the kind last met
        for i in range(found):
            target = target_of(moves[i])
            if kinds[target] <= CELL and not sizes[target]:
                if first < 0 or kinds[first] != kinds[target]:
                    first = target
                whole = kinds[pile] == kinds[target] and count_of(moves[i]) == sizes[pile]
                if target != first or whole:
                    continue
            moves[kept] = moves[i]
            kept += 1
        return kept

    def _aim(self, target: int, found: int) -> None:
        self.target = target
        self.count = 1
        self.lengths = 0
        for i in range(found - 1, -1, -1):  # so the longest run is met last
            if target_of(self._moves[i]) == target:
                self.count = count_of(self._moves[i])
                self.lengths |= 1 << self.count - 1

    def _step(self, way: int, skip: int, with_move: bool) -> bool:
        """Go to the next pile with a card to lift, or only to one with a move, if there is one."""
        table, stops = self.table, self.table.variant.stops
        at = 0
        while stops[at] != self.pile:
            at += 1
        for passed in range(skip, len(stops) + skip):
            pile = stops[(at + way * passed) % len(stops)]
            if table.sizes[pile] and (
                self._list(pile) if with_move else table.variant.lifts(table, pile)
            ):
                self.pile = pile
                return True
        return False
