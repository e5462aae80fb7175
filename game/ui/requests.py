"""What a screen returns, to say what should happen next. The app carries it out.

A screen has a display `group`, and `busy`, which is true while the loop should not
sleep. The app calls `press` with each button, `idle` between presses, `draw` before each refresh,
and `leave` when the screen goes. `press` and `idle` return a request. One that Back returns to
also has `chosen` and `come_back`, as every `Menu` does.
"""

from game.portable import TYPE_CHECKING, const
from game.ui.routes import CONFIRM

# Requests that need no details.
STAY = const(0)
REDRAW = const(1)
APPLY_OPTIONS = const(2)
BACK = const(3)  # to the menu that opened this one, or else to the table
CALL_COACH = const(4)
REPLACE_SAVE = const(5)  # write over a newer version's save

# Notices, beside those of `progress/outcomes.py`.
BAD_ASSETS = const(-1)
BAD_SHEET = const(-2)

SUDDEN = const(1)  # for an ending: play brought it on, so presses meant for play may follow

# What `Resume` can ask the table to do on arriving.
UNDO_ONE = const(1)
REDO_ONE = const(2)
RESTART = const(3)
SHOW_DEAL = const(4)
SHOW_HINT = const(5)


class Open:
    def __init__(self, route: "Route", *arguments: "Any", again: bool = False) -> None:
        """With `again`, the press that asked for it is meant for the new screen."""
        self.route, self.arguments, self.again = route, arguments, again
        self.chosen = -1  # the row that a menu was left at, for when it is gone back to


class Resume:
    """Go to the table; or to the title if there is no game, or the summary if it is won."""

    def __init__(self, action: int = 0) -> None:
        self.action = action


class Play:
    """Carry on with a game, or deal it if it has no deal."""

    def __init__(self, name: str) -> None:
        self.name = name


class NewDeal:
    """Deal that number of a game, or else the next that the options call for."""

    def __init__(self, name: str, number: int = 0) -> None:
        self.name, self.number = name, number


class ResetStatistics:
    def __init__(self, name: str) -> None:
        self.name = name


class GiveUp:
    """Make room in the save at that game's cost, and then try a request again."""

    def __init__(self, name: str, then: "Request") -> None:
        self.name, self.then = name, then


class AssetError(Exception):
    """Raised by a screen whose file in `assets` is missing or damaged."""


def ask(heading: bytes, text: bytes, request: "Request") -> Open:
    """Have a request confirmed. The text is in lines of at most 23 letters, parted by bars."""
    return Open(CONFIRM, heading, text, request)


if TYPE_CHECKING:
    from typing import Any, Protocol

    from game.ui.routes import Route

    Request = int | Open | Resume | Play | NewDeal | ResetStatistics | GiveUp

    class Screen(Protocol):
        group: Any
        busy: bool

        def press(self, key: int) -> Request: ...

        def idle(self, elapsed_ms: int) -> Request: ...

        def draw(self) -> None: ...

        def leave(self) -> None: ...
