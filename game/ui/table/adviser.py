"""The coach at the table: it arrives once the table is shown, and may move for the player."""

from game.engine.cards import SUIT_MASK
from game.engine.moves import DRAW, NO_MOVE, make_move, source_of, target_of
from game.engine.table import new_table
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Sequence

    from game.coach.coach import Coach
    from game.engine.session import Session
    from game.engine.table import Table
    from game.ui.context import Context

# Why it is making moves. Auto home gives it 1 for safe cards, or else the first of these.
SENDING_ALL = const(2)
FINISHING = const(3)


class Adviser:
    def __init__(self, session: "Session") -> None:
        self.session = session
        self.coach: "Coach" = None  # type: ignore[assignment]  # until the app has called it
        # The coach's copy is large, so it is made before the screen breaks up the heap's gaps.
        self.sketch: "Table | None" = new_table(session.table.variant)
        self.thinking = True
        self.playing = 0
        self.offered: "Sequence[int]" = ()  # the hints shown here, if the player has asked again

    def call_coach(self, context: "Context") -> None:
        """While a second chance's win can still be followed, its guide takes the coach's place."""
        progress, deal = context.progress, context.progress.deal
        if deal.line:
            from game.coach.guide import Guide

            guide = Guide(self.session, deal.line, deal.line_start)
            if not guide.retired:
                self.coach = guide
                return
            deal.line = b""
        table = self.session.table
        sketch, self.sketch = self.sketch, None
        from game.coach.coach import fit_for

        self.coach = fit_for(table.variant, deal.coach)(
            table, deal.scoring(progress.options), context.workspace, sketch
        )

    def think(self) -> bool:
        """Work for a few milliseconds. Returns True when that completes the advice."""
        if not self.thinking:
            return False
        self.thinking = self.coach.think()
        return not self.thinking

    def moved(self, move: int) -> None:
        self.thinking, self.offered = True, ()
        if self.coach:
            self.coach.moved(move)
            if self.coach.retired:
                self.coach = None  # type: ignore[assignment]

    def offer(self, showing: int) -> int:
        """The hint; or the next best move, if the player asks again while one is showing."""
        if not (showing and self.coach.has_choices):
            return self.coach.hint
        try:
            from game.coach.choices import choices

            moves = choices(self.coach, self.session)
            place = moves.index(showing) + 1 if showing in moves else 0
            if place >= len(self.offered):
                self.offered = moves[: place + 1]
            return moves[place % len(moves)]
        except MemoryError:
            return self.coach.hint

    def reason(self, move: int) -> bytes:
        try:
            if move == self.coach.hint:
                return self.coach.reason()
            from game.coach.choices import describe

            return describe(self.session.table, move)
        except MemoryError:  # its words are loaded when wanted, and the hint is good without them
            return b"the coach's advice"

    def next_move(self) -> int:
        """The next automatic move. With none left, it stops playing."""
        if self.playing == FINISHING:
            move = self.coach.finish_move()
        elif not self.coach.sends_home:
            move = NO_MOVE
        elif self.playing == SENDING_ALL:
            move = self._any_move_home(self._barred_suits())
        else:
            move = self.coach.safe_move(self._barred_suits())
        if move == NO_MOVE:
            self.playing = 0
        return move

    def _any_move_home(self, barred_suits: int) -> int:
        table = self.session.table
        foundation = table.variant.foundation
        for pile in range(foundation if table.variant.has_foundations else 0):
            suit = table.top(pile) & SUIT_MASK
            move = make_move(pile, foundation + suit)
            if not barred_suits >> suit & 1 and table.is_legal(move):
                return move
        return NO_MOVE

    def _barred_suits(self) -> int:
        """A bit for each suit whose card came off its foundation and has not been put back."""
        session = self.session
        variant = session.table.variant
        taken = put_back = 0
        for number in range(session.undoable if variant.take_back else 0):
            step = session.step_at(session.moves - 1 - number)
            source, target = source_of(step), target_of(step)
            if variant.foundation <= source != DRAW:
                taken |= 1 << source - variant.foundation & ~put_back
            elif target >= variant.foundation:
                put_back |= 1 << target - variant.foundation
        return taken
