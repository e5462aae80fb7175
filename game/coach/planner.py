"""The coach for games of seven columns: it plans a few compound moves, then hints them one by one.

Progress is turning up a card, playing from the waste, or having more cards home. A plan stops at
its last progress, or else ends by drawing an unseen card. Either way the next plan starts where
none before it has been, which is why hints cannot loop. With no plan, a proof goes breadth first
through every compound move, to the first progress if there is any.
"""

from game.coach.explorer import WON, WORTH_A_PLAN, Explorer
from game.coach.hashing import hash_of
from game.coach.phrases import WIN_IS_CERTAIN
from game.coach.safe import finish_move, safe_move
from game.coach.sketch import DRAWS_SHIFT, draws_of
from game.coach.workspace import MOST_NODES
from game.engine.moves import DRAW, FLIPPED, NO_MOVE, STEP_BITS, count_of, source_of, target_of
from game.portable import TYPE_CHECKING, const
from game.rules.seven_columns import COLUMNS, FOUNDATION, WASTE

if TYPE_CHECKING:
    from game.coach.sketch import Sketch
    from game.coach.workspace import Workspace
    from game.engine.table import Table

_AT_ONCE = const(1000)  # in a proof, a move that is progress is visited before any other

_KEY_MASK = const((1 << 29) - 1)
_FIRST_PILE = const(64)  # in a key, piles are numbered on from the cards
_EACH_DRAWN = const(100_003)
# A fact is a card and where it lies.
_CARD_BITS = const(6)
_PLACE_BITS = const(4)
_PROGRESS = const(0)  # the fact that there has been some

_MOST_WORK = const(8800)  # for a plan
_LOAD_WORK = const(30)
_VALUE_WORK = const(14)
_PILE_WORK = const(2)
_TRY_WORK = const(20)


class Planner(Explorer):
    sketch_class: "type[Sketch]"  # a family's own says what the coach likes
    sketch: "Sketch"
    most_nodes = MOST_NODES
    most_moves = 0  # the sketch lists them in room of its own

    def __init__(
        self, table: "Table", scoring: int, workspace: "Workspace", sketch: "Table | None" = None
    ) -> None:
        self.drawn = 0  # how many of the next compound move's draws have been made
        self.value_here = 0  # of the position whose moves are being tried
        self.home_before = self.redeals_before = 0  # on the player's table
        super().__init__(table, scoring, workspace, self.sketch_class(table.variant, scoring))
        self._moves = self.sketch.compounds

    def moved(self, move: int) -> None:
        self.proving = False
        if move == DRAW == self.next_move() and self.node != self.best:
            self.drawn += 1
            self.look_again(move)
            return
        if self.node == self.best:
            self._on_plan = False
        Explorer.moved(self, move)  # `super()` would allocate
        self.drawn = 0

    def next_move(self) -> int:
        if not self._on_plan:
            return NO_MOVE
        if self.node == self.best:
            return DRAW if self.ends_by_drawing else NO_MOVE
        compound = self.links[self._towards(self.node, self.best)]
        return DRAW if self.drawn < draws_of(compound) else self.table.move_of(compound)

    def reason(self) -> bytes:
        from game.coach.reasons import explain

        if self.can_finish or self.table.is_won():
            return WIN_IS_CERTAIN
        if self.hint <= NO_MOVE:
            return super().reason()
        compounds = [compound for compound in self.moves_ahead() if compound != DRAW]
        if self.drawn:
            compounds[0] -= self.drawn << DRAWS_SHIFT
        return explain(self.hint, self.table, self.sketch, compounds, self.hint != self.next_move())

    def finish_move(self) -> int:
        move = finish_move(self.table)
        if self.can_finish:
            self.hint = move
        return move

    def safe_move(self, barred_suits: int = 0) -> int:
        return safe_move(self.table, barred_suits)

    def fallback(self) -> int:
        if self.proving or self.table.is_won():
            return NO_MOVE
        self.proving = True
        return self.search_again()

    def load(self) -> None:
        self.sketch.load(self.table)
        self.redeals_before = self.table.redeals  # and later, when a rehearsal last played a card
        self._work += _LOAD_WORK

    def start(self) -> None:
        Explorer.start(self)
        self.ends_by_drawing = False

    def _rehearse(self) -> bool:
        """Play the finish on the sketch, to see whether it wins."""
        sketch, variant = self.sketch, self.table.variant
        if any(sketch.face_down):
            return False
        # With every card in reach, the lowest one left can always go home.
        certain = self.can_finish or (variant.draw == variant.decks == 1 and not variant.passes)
        if sketch.stock_seen and not certain:
            self._work += _TRY_WORK
            move = finish_move(sketch)
            if move and sketch.redeals <= self.redeals_before + 1:  # else a whole pass did nothing
                sketch.play(move)
                if move != DRAW:
                    self.redeals_before = sketch.redeals
                return True
        self.can_finish = (certain or sketch.is_won()) and not self.table.is_won()
        return False

    def value(self) -> int:
        sketch, at = self.sketch, self.at
        step = self.links[at]
        if not at:
            self.home_before = sketch.cards_home()
        if self.proving:
            if at and (step & FLIPPED or source_of(step) == WASTE or self._has_more_home()):
                self.exhausted = False
                return WON
        else:
            self.exhausted = False
            if not at:
                self.work_limit = _MOST_WORK if sketch.stock_seen else sketch.patience
        value = 0 if self.proving else WORTH_A_PLAN + self.priorities[at]
        if not step & FLIPPED:  # no plan goes past an unknown card
            self._work += _VALUE_WORK
            sketch.survey()
            self.piles_left = len(sketch.sizes) if self.proving else WASTE + 1
            self.value_here = 0 if self.proving else sketch.value()
        if value > self.best_value and not self._last_progress():
            return 0 if sketch.stock_seen or not sketch.may_pass() else value
        return value

    def improve(self, value: int) -> None:
        sketch, last = self.sketch, self._last_progress()
        self.best, self.best_value = last or self.at, value
        self.ends_by_drawing = not last
        # With the stock known, a plan that turns up no card may well lose: look harder.
        self.work_limit = _MOST_WORK
        if self.links[self.at] & FLIPPED or not sketch.stock_seen:
            self.work_limit = min(self._work + sketch.patience, _MOST_WORK)

    def _has_more_home(self) -> bool:
        return self.sketch.cards_home() > self.home_before

    def _last_progress(self) -> int:
        """The last node on the way to the sketch's that makes progress, or 0."""
        node = self.at
        while node:
            step = self.links[node]
            if step & FLIPPED or source_of(step) == WASTE or target_of(step) >= FOUNDATION:
                break
            node = step >> STEP_BITS
        return node

    def _list(self, pile: int) -> None:
        self._work += _PILE_WORK
        self.untried = self.sketch.list_compounds(pile, self.proving, not self.proving)

    def _try(self, move: int) -> None:
        sketch = self.sketch
        card = sketch.card_moved(move)
        source, target = source_of(move), target_of(move)
        left = sketch.sizes[source] - count_of(move)
        if self.proving:
            self._try_exactly(move, card, left)
            return
        # A plan's key sums a hash of each card with what it lies on. That takes positions which
        # differ only by copies of a card for the same, and so leaves room for others.
        here = key = self.keys[self.at]
        if source != WASTE:
            key -= hash_of(card, self._under(source, left))
        elif sketch.variant.passes:  # otherwise the place in the pass matters little
            key += _EACH_DRAWN * (sketch.waste_size_after(draws_of(move)) - 1 - sketch.sizes[WASTE])
        key = key + hash_of(card, self._under(target, sketch.sizes[target])) & _KEY_MASK
        if not self.has_met(key ^ here):
            self._work += _TRY_WORK
            step = sketch.play(move)
            gain = sketch.gain(step, card) + sketch.value() - self.value_here
            sketch.revert(step)
            self.add(move, gain, key ^ here)

    def _try_exactly(self, move: int, card: int, left: int) -> None:
        """In a proof, no key may rest on a hash."""
        sketch = self.sketch
        source, target = source_of(move), target_of(move)
        if source == WASTE or 0 < left == sketch.face_down[source]:
            self.add(move, _AT_ONCE, self.bit_of(_PROGRESS))
            return
        facts = 0
        # Where cards have copies, each of a run has a fact of its own.
        for above in range(count_of(move) if sketch.variant.decks > 1 else 1):
            moved = sketch.card_at(source, left + above) if above else card
            facts ^= self._bit_at(moved, source, left + above)
            facts ^= self._bit_at(moved, target, sketch.sizes[target] + above)
        self.add(move, -1, facts)

    def _under(self, pile: int, place: int) -> int:
        """What a card at this place in a pile lies on. All empty columns count as one."""
        if pile < COLUMNS:
            return place and (self.sketch.card_at(pile, place - 1) or _FIRST_PILE + pile)
        return _FIRST_PILE + pile

    def _bit_at(self, card: int, pile: int, place: int) -> int:
        """The bit of the fact that this card is at this place in a pile."""
        if pile >= FOUNDATION:
            return 0  # the foundations hold whatever is nowhere else
        if self.sketch.variant.decks > 1:
            return self.bit_of((pile << _PLACE_BITS | place) << _CARD_BITS | card)
        return self.bit_of(self._under(pile, place) << _CARD_BITS | card)
