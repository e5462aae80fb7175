"""The coach of a game that has none of its own. It goes by the legal moves, and by `judge.py`.

Progress is seeing a new card, sending a card home or to the discard, or
moving one out of the waste and stock (into them, in a game that is played onto the waste). Every
plan ends in progress or in a tidier table, so hints cannot loop. If there is no such plan, a second
search spends cells and gaps freely, and must end in progress.
"""

from game.coach.explorer import BARRED, WON, WORTH_A_PLAN, Explorer
from game.coach.homeward import harmless_move
from game.coach.judge import Judge
from game.coach.phrases import LONGER_PLAN, SHOWS_A_CARD, WIN_IS_CERTAIN
from game.coach.safe import finish_move
from game.coach.workspace import MOST_NODES
from game.engine.moves import DRAW, NO_MOVE, count_of, events_of, partner_of, source_of, target_of
from game.engine.piles import CELL, COLUMN, NO_PILE, WASTE
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.coach.workspace import Workspace
    from game.engine.table import Table

_PAIR = const(8)  # what taking one gains
_LAST_RESORT = WORTH_A_PLAN // 2  # the value of progress that leaves the table no better

# A fact is a card at a place in a pile. A key's low bits hold the waste's change of size.
_PLACE_BITS = const(7)
_CARD_BITS = const(6)
_ON_A_CARD = const(31)  # in place of a pile; the place is then the card beneath
_NO_CARD = const(127)
_IN_A_SPACE = const(126)  # in place of the card beneath, less the kind of pile
_REDEAL_FACT = const((_ON_A_CARD << _PLACE_BITS | _NO_CARD) << _CARD_BITS)  # plus the pass

_VALUE_WORK = const(8)
_PILE_WORK = const(12)
_MOVE_WORK = const(3)
_GAIN_WORK = const(5)
_REHEARSAL_WORK = const(14)


class GeneralCoach(Explorer):
    most_nodes = MOST_NODES
    reckless = False  # whether this is the second search

    def __init__(
        self, table: "Table", scoring: int, workspace: "Workspace", sketch: "Table | None" = None
    ) -> None:
        self.most_moves = table.variant.most_moves_from_a_pile()
        super().__init__(table, scoring, workspace, sketch)
        self.unseen_before = self.progress_before = 0  # on the player's table
        self.judge = Judge(self.sketch)
        self.enough_work = self.most_work = 1000 * self.judge.effort

    def moved(self, move: int) -> None:
        Explorer.moved(self, move)  # `super()` would allocate
        self.reckless = False
        self.idle_draws = 0  # in a row, in the rehearsal of a finish

    def safe_move(self, barred_suits: int = 0) -> int:
        return harmless_move(self.table, barred_suits)

    def finish_move(self) -> int:
        if self.table.variant.has_foundations:
            move = NO_MOVE if self.table.is_won() else finish_move(self.table)
        else:
            move = self.next_move()
        if move and self.can_finish:
            self.hint = move
        return move

    def fallback(self) -> int:
        if self.reckless or self.dead_end or self.table.is_won():
            return NO_MOVE
        self.reckless = True
        return self.search_again()

    def _rehearse(self) -> bool:
        """Once every card is known, see whether sending them home wins, or else the plan does."""
        sketch, variant = self.sketch, self.table.variant
        if not variant.has_foundations:
            self.can_finish = self.best_value == WON and self.next_move() != NO_MOVE
            return False
        self._work += _REHEARSAL_WORK
        if not (self.can_finish or _count_unseen(self.table) or sketch.is_won()):
            move = finish_move(sketch)
            self.idle_draws = self.idle_draws + 1 if move == DRAW else 0
            if move and self.idle_draws <= _count_talon(sketch) + 1:
                sketch.play(move)
                return True
        self.can_finish = (self.can_finish or sketch.is_won()) and not self.table.is_won()
        return False

    def load(self) -> None:
        Explorer.load(self)
        table, stock = self.table, self.table.variant.stock
        if table.variant.open_stock and table.sizes[stock]:
            self.sketch.cards[-table.sizes[stock]] = table.top(stock)

    def reason(self) -> bytes:
        from game.coach.narration import narrate

        if self.can_finish:
            return WIN_IS_CERTAIN
        if self.hint <= NO_MOVE:
            return super().reason()
        self.load()
        words = narrate(self.sketch, self.moves_ahead())
        if words:
            return words
        shows = self.hint == DRAW and _count_unseen(self.table) > sum(self.table.face_down)
        return SHOWS_A_CARD if shows else LONGER_PLAN

    def value(self) -> int:
        sketch = self.sketch
        variant, sizes = sketch.variant, sketch.sizes
        self._work += _VALUE_WORK
        unseen, progress = _count_unseen(sketch), sketch.cards_home()
        if variant.discard != NO_PILE:
            progress += sizes[variant.discard]
        if variant.waste != NO_PILE:
            talon = _count_talon(sketch)
            progress += talon if WASTE in variant.played_on else -talon
        if not self.at:
            self.unseen_before, self.progress_before = unseen, progress
            self._begin()
        elif variant.runs_leave:
            self.priorities[self.at] += events_of(self.links[self.at]) * self.judge.finished_run
        gain = self.priorities[self.at]
        worth = gain + self.judge.room()
        if sketch.is_won():
            self.exhausted = False
            return WON
        if unseen == self.unseen_before:  # nobody can plan past an unknown card
            if harmless := harmless_move(sketch):
                self._offer(harmless)
            else:
                self.piles_left = len(variant.kinds) if variant.take_back else variant.foundation
                if sketch.can_draw():
                    self._add_draw()
            if progress <= self.progress_before:
                return WORTH_A_PLAN + worth if gain > 0 and not self.reckless else 0
        self.exhausted = False
        return (WORTH_A_PLAN if gain > 0 else _LAST_RESORT) + worth

    def _begin(self) -> None:
        """Get ready to search from the player's position."""
        judge, variant = self.judge, self.table.variant
        self.bits_used = 0 if variant.stock == NO_PILE else _PLACE_BITS
        for bit in range(self.bits_used):
            self.facts[bit] = 0
        judge.weigh_by(judge.weights)
        if self.reckless:
            judge.gap = -judge.gap if variant.deals_rows else 0  # a gap may forbid a row
            judge.only_gap = judge.in_cell = judge.too_soon = 0
        judge.survey()

    def _choose(self) -> None:
        """End a plan once enough of its gain is made, since a search from there sees further."""
        Explorer._choose(self)
        if self.next_move() and self.best_value < WON and not self.reckless:
            enough = max(1, self.judge.followed * self.priorities[self.best] // 100)
            node = self.node
            while node != self.best and self.priorities[node] < enough:
                node = self._towards(node, self.best)
            self.best = node

    def _add_draw(self) -> None:
        sketch = self.sketch
        variant = sketch.variant
        if sketch.deals_rows:  # a row shows new cards, so no plan goes on from it
            self.add(DRAW, self.judge.gain(DRAW), 1)
            return
        size, left = sketch.sizes[variant.waste], sketch.sizes[variant.stock]
        facts = size ^ size + min(left, variant.draw) if left else size
        if variant.passes and not left:
            facts ^= self.bit_of(_REDEAL_FACT + sketch.redeals)
        self.add(DRAW, self.judge.gain(DRAW), facts)

    def _list(self, pile: int) -> None:
        if self.sketch.sizes[pile]:
            self._work += _PILE_WORK
            self.untried = self.sketch.moves_from(pile, self._moves)

    def _try(self, move: int) -> None:
        sketch = self.sketch
        variant, sizes = sketch.variant, sketch.sizes
        if sketch.takes_pairs:
            cards = sketch.top(source_of(move)) << _CARD_BITS | sketch.top(partner_of(move))
            self.exhausted = False
            self.add(move, _PAIR, self.bit_of(cards))
            return
        if self.judge.is_idle(move):
            return
        source, target = source_of(move), target_of(move)
        count = count_of(move)
        left = sizes[source] - count
        self._work += _GAIN_WORK
        # Taking a card back could lead to an earlier position.
        gain, facts = BARRED if source >= variant.foundation else self.judge.gain(move), 0
        if source == variant.waste or target == variant.waste:
            self.exhausted = False  # drawing moves these cards about, so their facts are not exact
            size = sizes[variant.waste]
            facts = size ^ (left if source == variant.waste else size + count)
        for i in range(count if variant.decks > 1 else 1):
            self._work += _MOVE_WORK
            if source < variant.foundation:
                card = sketch.card_at(source, left + i)
            else:
                card = sketch.top(source)
            facts ^= self._bit_at(card, source, left + i)
            facts ^= self._bit_at(card, target, sizes[target] + i)
        self.add(move, gain, facts)

    def _bit_at(self, card: int, pile: int, place: int) -> int:
        """The bit of the fact that this card is at this place in a pile."""
        variant = self.sketch.variant
        if pile >= variant.foundation:
            return 0  # the foundations hold whatever is nowhere else
        if place and variant.decks == 1:
            # The card beneath says where this one is, and stays true as the two move together.
            pile, place = _ON_A_CARD, self.sketch.card_at(pile, place - 1)
        elif variant.kinds[pile] == CELL or (variant.decks == 1 and variant.kinds[pile] == COLUMN):
            pile, place = _ON_A_CARD, _IN_A_SPACE - variant.kinds[pile]  # any such is as good
        return self.bit_of((pile << _PLACE_BITS | place) << _CARD_BITS | card)


def _count_talon(table: "Table") -> int:
    variant = table.variant
    return (
        0 if variant.waste == NO_PILE else table.sizes[variant.stock] + table.sizes[variant.waste]
    )


def _count_unseen(table: "Table") -> int:
    """How many cards the player has yet to see."""
    variant = table.variant
    total = 0 if table.redeals or variant.stock == NO_PILE else table.sizes[variant.stock]
    if total and variant.open_stock:
        total -= 1
    for pile in range(variant.foundation):
        total += table.face_down[pile]
    return total
