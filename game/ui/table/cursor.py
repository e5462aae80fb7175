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

_SHAKE = const(3)  # how often Left and Right must turn back, with no step between


class Cursor:
    """It rests on `pile`. Its `move` takes `count` cards to `target`, or pairs the two piles.

    Of the pile's `legal` moves it has `found` those worth choosing among, and the target would
    take so many `lengths` of run. A plays at once if the move is `decided`, and otherwise starts
    `choosing`. `upward` is where Up sends the card. In a game with no foundations, Up picks among
    all the legal moves instead. Shaking the cursor has A do so, in any game.
    """

    lengths = legal = _shorter = _longest_at = 0

    def __init__(self, table: "Table", options: bytearray, pile: int = NO_PILE) -> None:
        """A table that is made again, after a menu, gives the pile where its cursor was left."""
        self.table = table
        variant = table.variant
        self._quick = options[QUICK_CURSOR]
        self._seeks = self._quick or (variant.seeks and not options[PURIST])
        self.moves = array("H", range(variant.most_moves_from_a_pile()))
        self.settle_on(max(pile, 0))
        if pile != NO_PILE and variant.lifts(table, pile):
            self.rest_on(pile)

    def rest_on(self, pile: int, offers_all: bool = False) -> None:
        """Browse at a pile, and aim at the best place for its card."""
        table = self.table
        variant = table.variant
        homes = variant.has_foundations
        self.pile, self.offers_all = pile, offers_all
        self.choosing = self.suggested = False
        best = self.upward = NO_PILE
        most = -1
        for i in range(self._list(pile)):
            target, appeal = self.target_at(i), variant.appeal(table, self.moves[i])
            if appeal > most:
                best, most = target, appeal
            if self.upward < 0 and homes and variant.kinds[target] != COLUMN:
                self.upward = target
        self._aim(best)
        self.decided = self.found < 2 or (self._quick > 0 and not (homes or offers_all))
        offered = 1 if self.decided else self.found  # by A
        self.up_picks = self.legal > offered and not homes

    def follow(self, move: int) -> None:
        """After a move or its undoing: stay at its source, or pass on if that is no stop now."""
        self.settle_on(self.table.rest_after(move, self.pile))

    def settle_on(self, pile: int) -> None:
        self.pile, self.offers_all = pile, False
        self.way = self.turns = 0  # of the last step, and the turns back that led up to it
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
        return self.table.aim_of(self.moves[index], self.pile)

    def draws(self) -> bool:
        """Whether A would draw."""
        return self.pile == self.table.variant.stock and self.target < 0

    def can_spare_up(self) -> bool:
        """Whether Up does nothing here that A does not."""
        return self.upward < 0 and not (self.up_picks or self.choosing)

    def has_run_choice(self) -> bool:
        return self.lengths > 1

    def press(self, key: int) -> int:
        if self.choosing:
            return self._choose(key)
        table = self.table
        if key in (LEFT, RIGHT):
            way = 1 if key == RIGHT else -1
            self.turns = min(self.turns + 1, _SHAKE) if way == -self.way else 0
            self.way, self.offers_all = way, False
            if not (self._quick and self._step(way, 1, True)):
                self._step(way, 1, False)
            self.rest_on(self.pile, self.turns == _SHAKE)
            return HANDLED
        self.way = 0
        on_stock = self.draws()
        if key == B or (key == A and on_stock):
            return DRAW if table.can_draw() else NO_STOCK
        if key != A and key != UP:
            return NOT_MINE
        if on_stock or not table.sizes[self.pile]:
            return NO_CARD
        if key == UP and table.variant.has_foundations:
            return NOT_HOME if self.upward < 0 else make_move(self.pile, self.upward)
        if key == UP and self.up_picks:
            self.rest_on(self.pile, True)
        elif self.target < 0:
            return NO_PLACE
        elif self.decided:
            return self.move if key == A else NO_OTHER_PLACE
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
            self.move = self.moves[self._longest_at + self._shorter]
            self.count = count_of(self.move)
        else:
            self.rest_on(self.pile)
            return HANDLED if key == B else NOT_MINE
        return HANDLED

    def _list(self, pile: int) -> int:
        """Put the pile's moves in `moves`, but none that only changes the piles' order."""
        table, moves = self.table, self.moves
        kinds, sizes = table.variant.kinds, table.sizes
        self.legal = table.moves_from(pile, moves)
        kept = 0
        for i in range(self.legal):
            target = target_of(moves[i])
            if kinds[target] <= CELL and not self.offers_all:
                to_gap = kinds[pile] == kinds[target] and not sizes[target]
                if (to_gap and count_of(moves[i]) == sizes[pile]) or self._repeats(target, pile):
                    continue
            moves[kept] = moves[i]
            kept += 1
        self.found = kept
        return kept

    def _repeats(self, target: int, source: int) -> bool:
        """Whether an earlier place is just like this one, as far as the player can see."""
        table = self.table
        kinds, sizes = table.variant.kinds, table.sizes
        size = sizes[target]
        for other in range(target):
            if sizes[other] == size and kinds[other] == kinds[target] and other != source:
                left = size
                while left and table.card_at(other, left - 1) == table.card_at(target, left - 1):
                    left -= 1
                if not (left or table.face_down[other] or table.face_down[target]):
                    return True
        return False

    def _aim(self, target: int) -> None:
        self.target, self.move = target, DRAW
        self.count = 1
        self.lengths = self._shorter = 0  # the second is how many longer runs are passed over
        for i in range(self.found - 1, -1, -1):  # so the longest run is met last
            if self.target_at(i) == target:
                self.move = self.moves[i]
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
                appeal = table.variant.appeal(table, self.moves[i])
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
                self._has_move(pile) if with_move else table.variant.lifts(table, pile)
            ):
                self.pile = pile
                return True
        return False

    def _has_move(self, pile: int) -> int:
        """Where rows are dealt, even the order of the columns can matter."""
        return self._list(pile) or (self.table.variant.deals_rows and self.legal)
