"""The coach for games of seven columns: it plans a few moves, then hints them one by one."""

from game.coach.coach import THINKING, Coach
from game.coach.phrases import WIN_IS_CERTAIN
from game.coach.safe import finish_move, safe_move
from game.coach.search import Search, is_progress
from game.coach.sketch import DRAWN_SHIFT, SIZE_MASK
from game.engine.moves import DRAW, NO_MOVE, source_of
from game.portable import TYPE_CHECKING, const
from game.rules.seven_columns import WASTE

if TYPE_CHECKING:
    from game.coach.sketch import Sketch
    from game.coach.workspace import Workspace
    from game.engine.table import Table

# What the next slice does.
_IDLE = const(0)
_LOAD = const(1)
_REHEARSE = const(2)  # play the finish on the sketch, to see whether it wins
_FOLLOW = const(3)
_SEARCH = const(4)
_DRAW = const(5)  # the plan was to tidy the columns, and then draw


class Planner(Coach):
    sketch_class: "type[Sketch]"  # a family's own says what the coach likes

    def __init__(self, table: "Table", scoring: int, workspace: "Workspace") -> None:
        super().__init__(table, scoring, workspace)
        compounds, keys, priorities = workspace
        self.sketch = self.sketch_class(table.variant, scoring, compounds)
        self.search = Search(self.sketch, keys, priorities)
        self.node = (
            0  # the plan's compound move that the hint plays or draws towards; 0 without a plan
        )
        self.redeals_before = 0  # when the rehearsal last played a card
        self.stage = _LOAD

    def moved(self, move: int) -> None:
        if move != self.hint or move == NO_MOVE:
            self.node = 0
        super().moved(move)
        self.stage = _LOAD
        if self.node and move != DRAW:
            last = self.sketch.compounds[self.node]
            self.node = self.search.after(self.node)
            if not (self.node or is_progress(last)):
                self.stage = _DRAW

    def think(self) -> bool:
        search, stage = self.search, self.stage
        if stage == _LOAD:
            stage = self._load()
        elif stage == _DRAW:
            self.hint = DRAW
            stage = _IDLE
        elif stage == _REHEARSE:
            stage = self._rehearse()
        elif stage == _FOLLOW:
            self.hint = self._follow() if self.node else self.safe_move() or THINKING
            stage = _IDLE
            if self.hint == THINKING:
                search.start(False)
                stage = _SEARCH
        elif stage == _SEARCH and not search.think():
            self.node = search.after(0)
            stage = _IDLE
            if self.node:
                self.hint = self._follow()
            elif not self.sketch.stock_seen:
                self.hint = DRAW
            elif search.proving:
                self.hint = NO_MOVE
                self.dead_end = search.dead_end
            else:
                self.sketch.load(self.table)
                search.start(True)
                stage = _SEARCH
        self.stage = stage
        return stage != _IDLE

    def reason(self) -> bytes:
        from game.coach.reasons import explain

        if self.can_finish or self.table.is_won():
            return WIN_IS_CERTAIN
        if self.hint <= NO_MOVE:
            return super().reason()
        return explain(self.hint, self.table, self.search, self.node)

    def finish_move(self) -> int:
        move = finish_move(self.table)
        if self.can_finish:
            self.hint = move
        return move

    def safe_move(self, barred_suits: int = 0) -> int:
        return safe_move(self.table, barred_suits)

    def _load(self) -> int:
        table, variant = self.table, self.table.variant
        self.sketch.load(table)
        if any(table.face_down):
            return _FOLLOW
        # With every card in reach, the lowest one left can always go home.
        if self.can_finish or (variant.draw == variant.decks == 1 and not variant.passes):
            return self._finish()
        self.redeals_before = table.redeals
        return _REHEARSE if self.sketch.stock_seen else _FOLLOW

    def _rehearse(self) -> int:
        sketch = self.sketch
        move = finish_move(sketch)
        if move and sketch.redeals <= self.redeals_before + 1:  # else a whole pass did nothing
            sketch.play(move)
            if move != DRAW:
                self.redeals_before = sketch.redeals
            return _REHEARSE
        if sketch.is_won():
            return self._finish()
        sketch.load(self.table)
        return _FOLLOW

    def _finish(self) -> int:
        self.node = 0
        self.hint = finish_move(self.table)
        self.can_finish = self.hint != NO_MOVE  # a game already won has nothing to finish
        return _IDLE

    def _follow(self) -> int:
        compound = self.sketch.compounds[self.node]
        size = compound >> DRAWN_SHIFT & SIZE_MASK
        if source_of(compound) == WASTE and self.table.sizes[WASTE] != size:
            return DRAW
        return self.table.move_of(compound)
