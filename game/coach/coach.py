"""What every family's coach offers. The catalogue picks the one for a game."""

from game.engine.moves import NO_MOVE
from game.late import fetch, late
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

    from game.coach.workspace import Workspace
    from game.engine.table import Table
    from game.engine.variant import Variant
    from game.late import Late

THINKING = const(-1)
_GENERAL = late("game.coach.general", "GeneralCoach")


def fit_for(variant: "Variant", own: "Late | None", general: "Late" = _GENERAL) -> "Any":
    """A family's coach or search has rules built in, so it serves only the games that it names."""
    if own and variant.name in fetch(own).written_for:
        return fetch(own)
    return fetch(general)


class Coach:
    """Watches one table, and works in slices while the player thinks.

    `hint` is THINKING, a move, or NO_MOVE when the coach has none to give. `dead_end` is set only
    when it is proved that no legal moves make progress, and `can_finish` only when the win is
    certain. Nothing but `reason` allocates.
    """

    written_for: "tuple[str, ...]" = ()  # the games whose rules it has built in
    sends_home = True  # whether the option Auto home may act
    has_choices = True  # whether asking again offers another move
    retired = False  # whether another coach should take over

    def __init__(
        self, table: "Table", scoring: int, workspace: "Workspace", sketch: "Table | None" = None
    ) -> None:
        """The workspace is this coach's until the next one is made. So is any spare table."""
        self.table = table
        self.hint = THINKING
        self.dead_end = self.can_finish = False

    def moved(self, move: int) -> None:
        """Say that the table changed: by this move, or by NO_MOVE for an undo or a redo."""
        if move != self.hint or move == NO_MOVE:
            self.can_finish = False
        self.hint = THINKING
        self.dead_end = False

    if TYPE_CHECKING:  # what a subclass must add

        def think(self) -> bool:
            """Work for a few milliseconds, and return whether there is more to do."""
            ...

    def reason(self) -> bytes:
        """Why this hint, in at most 30 characters. This says only why there is none."""
        if self.hint == THINKING:
            return b"the coach is thinking"
        if self.table.is_won():
            return b"the game is won"
        return b"nothing useful is left" if self.dead_end else b"the coach sees no way on"

    def appeal(self, move: int) -> int:
        """How good a legal move looks by itself, once there is a hint. It is never a draw."""
        return self.table.variant.appeal(self.table, move)

    def finish_move(self) -> int:
        """The next move of the finish that `can_finish` promises; NO_MOVE once it is won."""
        return NO_MOVE

    def safe_move(self, barred_suits: int = 0) -> int:
        """A move to a foundation that can never cost the game, or NO_MOVE."""
        return NO_MOVE
