"""The player's actions, and those of them that have not been saved yet."""

from array import array

from game.engine.moves import AUTOMATIC
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.engine.session import Session

# An action is a move, which may be marked AUTOMATIC, or one of these, which are no move.
UNDO = const(63)
REDO = const(95)

JOURNAL_SIZE = const(24)


def perform(session: "Session", action: int) -> bool:
    """Returns False, and changes nothing, if the action is not possible."""
    if action == UNDO:
        return session.undo()
    if action == REDO:
        return session.redo()
    return session.play(action & ~AUTOMATIC, action >= AUTOMATIC)


class Journal:
    def __init__(self) -> None:
        self.actions = array("L", range(JOURNAL_SIZE))
        self.length = 0
        self.changed = False  # in some way that the actions cannot express

    def add(self, action: int) -> None:
        if self.length == JOURNAL_SIZE:
            self.changed = True
        else:
            self.actions[self.length] = action
            self.length += 1

    def clear(self) -> None:
        self.length, self.changed = 0, False
