"""The controls at the table: from buttons to moves. It knows nothing of pixels."""

from array import array

from game.boards.keys import LEFT, RIGHT, UP, A, B
from game.engine.moves import DRAW, count_of, make_move, source_of, target_of
from game.engine.piles import CELL, COLUMN, MOST_PILES, NO_PILE
from game.portable import TYPE_CHECKING, const
from game.progress.options import PURIST, QUICK_CURSOR

if TYPE_CHECKING:
    from game.engine.table import Table

# `press` returns a move to play, or one of these.
HANDLED = const(0)
NOT_MINE = const(-1)  # the button means nothing to the cursor
NO_PLACE = const(-2)  # this and the rest are refusals
NOT_HOME = const(-3)
NO_CARD = const(-4)
NO_STOCK = const(-5)
NO_OTHER_RUN = const(-6)
NO_OTHER_PLACE = const(-7)


class Cursor:
    """It rests on `pile`. Its `move` takes `count` cards to `target`, or pairs the two piles.

    The pile has `found` moves, and the target would take so many `lengths` of run.
    A plays at once if the move is `decided`, and otherwise starts `choosing`. `upward` is where Up
    sends the card. In a game with no foundations, Up starts choosing instead.
    """

    lengths = _shorter = _longest_at = 0

    def __init__(self, table: "Table", options: bytearray, pile: int = 0) -> None:
        self.table = table
        variant = table.variant
        self._quick = options[QUICK_CURSOR]
        self._seeks = self._quick or (variant.seeks and not options[PURIST])
        self.up_picks = not variant.has_foundations
        self._moves = array("H", range(variant.most_moves_from_a_pile()))
        self.settle_on(pile)

    def rest_on(self, pile: int) -> None:
        """Browse at a pile, and aim at the best place for its card."""
        table = self.table
        variant = table.variant
        self.pile = pile
        self.choosing = self.suggested = False
        best = self.upward = NO_PILE
        most = -1
        for i in range(self._list(pile)):
            target, appeal = self.target_at(i), variant.appeal(table, self._moves[i])
            if appeal > most:
                best, most = target, appeal
            if self.upward < 0 and variant.kinds[target] != COLUMN and not self.up_picks:
                self.upward = target
        self._aim(best)
        self.decided = self.found < 2 or (self.up_picks and self._quick > 0)

    def follow(self, move: int) -> None:
        """After a move or its undoing: stay at its source, or pass on if that is no stop now."""
        self.settle_on(self.table.rest_after(move, self.pile))

    def settle_on(self, pile: int) -> None:
        self.pile = pile
        if self._quick and self.table.variant.ranks_moves:
            self._lead()
        if not (self._seeks and self._step(1, 0, True)):
            self._step(1, 0, False)
        self.rest_on(self.pile)

    def suggest(self, move: int) -> None:
        """Point at a move, so that A plays just that."""
        table = self.table
        self.rest_on(table.variant.stock if move == DRAW else source_of(move))
        self.target = NO_PILE if move == DRAW else table.aim_of(move, self.pile)
        self.count, self.move = table.lifted(move) or 1, move
        self.decided = self.suggested = True

    def target_at(self, index: int) -> int:
        """That of one of the pile's moves. Those that share a target come together."""
        return self.table.aim_of(self._moves[index], self.pile)

    def draws(self) -> bool:
        """Whether A would draw."""
        return self.pile == self.table.variant.stock and self.target < 0

    def has_run_choice(self) -> bool:
        return self.lengths > 1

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
        if key == UP and not self.up_picks:
            return NOT_HOME if self.upward < 0 else make_move(self.pile, self.upward)
        if self.target < 0:
            return NO_PLACE
        if self.decided if key == A else self.found < 2:
            return self.move
        self.choosing = True
        return HANDLED

    def _choose(self, key: int) -> int:
        if key == A:
            return self.move
        if key in (LEFT, RIGHT):
            way = 1 if key == RIGHT else -1
            nearest = MOST_PILES
            for i in range(self._list(self.pile)):
                distance = way * (self.target_at(i) - self.target) % MOST_PILES
                nearest = min(nearest, distance or nearest)
            if nearest == MOST_PILES:
                return NO_OTHER_PLACE
            self._aim((self.target + way * nearest) % MOST_PILES)
        elif key < LEFT:  # Up or Down
            if not self.has_run_choice():
                return NO_OTHER_RUN
            way = 1 if key == UP else -1
            self._shorter = (self._shorter - way) % self.lengths
            self.move = self._moves[self._longest_at + self._shorter]
            self.count = count_of(self.move)
        else:
            self.rest_on(self.pile)
            return HANDLED if key == B else NOT_MINE
        return HANDLED

    def _list(self, pile: int) -> int:
        """Put the pile's moves in `_moves`. The quick cursor takes like empty piles as one."""
        table, moves = self.table, self._moves
        self.found = found = table.moves_from(pile, moves)
        if not self._quick or table.variant.deals_rows:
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
        self.found = kept
        return kept

    def _aim(self, target: int) -> None:
        self.target, self.move = target, DRAW
        self.count = 1
        self.lengths = self._shorter = 0  # the second is how many longer runs are passed over
        for i in range(self.found - 1, -1, -1):  # so the longest run is met last
            if self.target_at(i) == target:
                self.move = self._moves[i]
                self.count = self.table.lifted(self.move)
                self.lengths += 1
                self._longest_at = i

    def _lead(self) -> None:
        """Go to the pile with the most appealing move; of several, to the nearest on the right."""
        table, start = self.table, self.pile
        most = -1
        for passed in range(len(table.sizes)):
            pile = (start + passed) % len(table.sizes)
            for i in range(self._list(pile)):
                appeal = table.variant.appeal(table, self._moves[i])
                if appeal > most:
                    self.pile, most = pile, appeal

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
