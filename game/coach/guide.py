"""The coach after a second chance: its hints follow the line that was proved to win."""

from game.coach.coach import Coach
from game.engine.moves import DRAW, NO_MOVE, target_of
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Sequence

    from game.engine.session import Session

_MOST_ASTRAY = const(1)  # a slip can be undone; after that, the player has a plan of their own


class Guide(Coach):
    sends_home = has_choices = False  # either would leave the line

    def __init__(self, session: "Session", line: "Sequence[int]", start: int) -> None:
        """The line wins when it follows that many of the session's moves."""
        super().__init__(session.table, 0, [])
        self.session, self.line, self.line_start = session, line, start
        self.followed = 0  # how many of the line's moves have been played
        # From here on, the line only sends cards home and draws.
        self.finish_at = len(self.line)
        foundation = self.table.variant.foundation
        while self.finish_at and self.table.variant.has_foundations:
            move = self.line[self.finish_at - 1]
            if move != DRAW and target_of(move) < foundation:
                break
            self.finish_at -= 1
        self.moved(NO_MOVE)

    def moved(self, move: int) -> None:
        session, line = self.session, self.line
        start = self.line_start
        made = session.moves - start
        followed = max(0, min(self.followed, made))
        while followed < min(made, len(line)):
            if self.table.move_of(session.step_at(start + followed)) != line[followed]:
                break
            followed += 1
        self.followed = followed
        self.hint = line[made] if made == followed < len(line) else NO_MOVE
        self.can_finish = self.hint != NO_MOVE and made >= self.finish_at
        out_of_reach = made + session.redoable < 0  # a restart has forgotten the moves to redo
        astray = made > followed + _MOST_ASTRAY or (made <= 0 and move != NO_MOVE)
        self.retired = astray or out_of_reach

    def think(self) -> bool:
        return False

    def reason(self) -> bytes:
        from game.coach.narration import REASON_MOVES, narrate

        if self.hint == NO_MOVE:
            behind = self.session.moves < self.line_start
            return b"redo, to rejoin the win" if behind else b"undo, to rejoin the win"
        ahead = self.line[self.followed : self.followed + REASON_MOVES]
        return narrate(self.table, ahead) or b"it leads to the win"

    def finish_move(self) -> int:
        return self.hint
