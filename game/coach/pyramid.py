"""Pyramid's coach. It takes the best pair that shows, unless that would strand a card.

A card never pairs with one that it lies on or under, however many rows apart, so the cards of two
ranks cannot always be paired off in any order. Once the whole stock has been seen, the coach also
draws ahead on a sketch, to find the next pair or to prove that there is none.
"""

from game.coach.coach import THINKING, Coach
from game.coach.meeting import can_meet
from game.coach.naming import name_card
from game.coach.phrases import WINS
from game.engine.cards import RANK_SHIFT, SUITS
from game.engine.moves import DRAW, NO_MOVE, partner_of, source_of
from game.engine.table import new_table
from game.portable import TYPE_CHECKING, const
from game.rules.pyramid import PYRAMID_PLACES

if TYPE_CHECKING:
    from game.coach.workspace import Workspace
    from game.engine.table import Table

# What a move is worth. The first two are hinted only when drawing can bring nothing better.
_FUTILE = const(1)  # it takes nothing from the pyramid, and leaves a card with no partner
_STRANDING = const(2)
_SOUND = const(3)
_KING_ALONE = const(1000)
# A sound pair is worth more for each of these.
_FROM_PYRAMID = const(100)
_FROM_WASTE = const(50)  # the next draw would bury it, whereas the stock's card would stay in play
_FREED = const(10)
_ROW = const(2)  # a lower card lies on more of the others

_TALON = const(0)  # in place of a pile, for a card in the waste or the stock
_PILES_A_SLICE = const(12)


# `card_at` is inlined here: in a search's inner loops, the calls would slow a board.
class PyramidCoach(Coach):
    written_for = ("pyramid",)

    def __init__(
        self, table: "Table", scoring: int, workspace: "Workspace", sketch: "Table | None" = None
    ) -> None:
        super().__init__(table, scoring, workspace)
        self.sketch = sketch or new_table(table.variant)
        # The moves of one pile; and where the cards of a pair's two ranks lie, its own first.
        self.moves, self.places, self.partners = workspace
        self.moved(NO_MOVE)

    def moved(self, move: int) -> None:
        super().moved(move)
        self.pile = 1  # the next to be listed
        self.untried = self.draws = 0
        self.best = self.best_value = self.best_draws = self.card = 0
        self.passed = self.passed_value = 0  # the best of the pairs that show, when it looks ahead

    def think(self) -> bool:
        table = self.sketch if self.draws else self.table
        stock = table.variant.stock
        if self.hint != THINKING:
            return False
        if self.untried:
            self.untried -= 1
            move = self.moves[self.untried]
            value = self._worth(table, move)
            if value > self.best_value:
                self.best, self.best_value = move, value
                self.best_draws, self.card = self.draws, table.top(stock)
        elif self.pile <= stock:
            for _ in range(_PILES_A_SLICE):
                self.pile += 1
                if self.pile > stock or table.variant.lifts(table, self.pile - 1):
                    self.untried = table.moves_from(self.pile - 1, self.moves)
                    break
        else:
            self._choose(table)
        return self.hint == THINKING

    def _choose(self, table: "Table") -> None:
        """Give a hint, or look one more draw ahead."""
        variant = table.variant
        talon = table.sizes[variant.waste] + table.sizes[variant.stock]
        if table.is_won():
            self.hint = NO_MOVE
        elif self.best_value >= _SOUND or self.draws > talon or not table.can_draw():
            self.hint = DRAW if self.best_draws else self.best
            self.dead_end = not self.best
        elif not table.redeals and table.sizes[variant.stock] > 1:
            self.hint = DRAW  # to a card that has not been seen
        else:
            if not self.draws:
                self.sketch.copy_from(table)
                self.passed, self.passed_value = self.best, self.best_value
            self.sketch.play(DRAW)
            self.draws += 1
            self.pile = variant.stock  # any new pair takes its card

    def _worth(self, table: "Table", move: int) -> int:
        variant = table.variant
        source, partner = source_of(move), partner_of(move)
        if partner == variant.discard:
            return _KING_ALONE
        count = self._locate(table, source, self.places)
        self._locate(table, partner, self.partners)
        if not self._rest_can_meet(count):
            if source > PYRAMID_PLACES:
                return _FUTILE
            partners = self.partners
            for other in range(1, count):  # with no better partner, the harm is already done
                partners[0], partners[other] = partners[other], partners[0]
                if can_meet(variant, source, partners[0]) and self._rest_can_meet(count):
                    return _STRANDING
        if source > PYRAMID_PLACES:
            return _SOUND
        value = _SOUND + _ROW * variant.rows[source] + _FREED * bool(self._beneath(move, 0))
        if partner <= PYRAMID_PLACES:
            return value + _FROM_PYRAMID + _ROW * variant.rows[partner]
        return value + _FROM_WASTE if partner == variant.waste else value

    def _locate(self, table: "Table", pile: int, places: "list[int]") -> int:
        """List where the cards of this pile's rank lie, its own first, and return how many."""
        cards, sizes = table.cards, table.sizes
        starts, discard = table.variant.starts, table.variant.discard
        rank = table.top(pile) >> RANK_SHIFT
        found, count = 1, len(SUITS)
        places[0] = pile if pile <= PYRAMID_PLACES else _TALON
        for place in range(1, PYRAMID_PLACES + 1):
            if sizes[place] and cards[starts[place]] >> RANK_SHIFT == rank and place != pile:
                places[found] = place
                found += 1
        for i in range(starts[discard], starts[discard] + sizes[discard]):
            if cards[i] >> RANK_SHIFT == rank:
                count -= 1
        for i in range(found, count):
            places[i] = _TALON
        return count

    def _rest_can_meet(self, count: int) -> bool:
        """Whether the located cards, but for the first of each rank, can all be paired off."""
        variant, rest = self.table.variant, count - 1
        for turn in range(2 * rest):  # the turns and flips of a triangle give every order of three
            for i in range(rest):
                other = (turn + i if turn < rest else turn - i) % rest
                if not can_meet(variant, self.places[1 + i], self.partners[1 + other]):
                    break
            else:
                return True
        return not rest

    def _beneath(self, move: int, staying: int) -> int:
        """A place that loses a cover by this move, and keeps so many; or else 0."""
        covers, sizes = self.table.variant.covers, self.table.sizes
        source, partner = source_of(move), partner_of(move)
        for place in range(1, len(covers)):
            over = covers[place]
            leaving = (0 <= source - over <= 1) + (0 <= partner - over <= 1)
            if leaving and sizes[over] + sizes[over + 1] - leaving == staying:
                return place
        return 0

    def reason(self) -> bytes:
        if self.hint <= NO_MOVE:
            return super().reason()
        table, variant = self.table, self.table.variant
        move, value = self.best, self.best_value
        if self.best_draws:
            move, value = self.passed, self.passed_value
        source, partner = source_of(move), partner_of(move)
        if self.hint == DRAW:
            if self.best_draws and not move:
                return b"draws to the %s, %d away" % (
                    name_card(self.card, variant),
                    self.best_draws,
                )
            if not move:
                return b"no pair is showing"
            if value == _FUTILE:
                return b"the pyramid needs this pair"
            pair = name_card(table.top(source), variant), name_card(table.top(partner), variant)
            return b" and ".join(pair) + b" would strand a card"
        if source == 1:
            return WINS
        if partner == variant.discard:
            return b"a king leaves alone"
        if source > PYRAMID_PLACES:
            spare = self.best_value == _SOUND
            return b"the pyramid can spare these" if spare else b"no other pair is showing"
        if place := self._beneath(move, 0):
            return b"brings the " + name_card(table.top(place), variant) + b" into play"
        if partner <= PYRAMID_PLACES:
            return b"takes two from the pyramid"
        return b"takes one cover off the " + name_card(table.top(self._beneath(move, 1)), variant)
