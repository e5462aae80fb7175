"""Winding through a game's history: the longer a button is held, the faster it goes."""

from game.boards.keys import LEFT, NO_KEY, RIGHT, SELECT, START
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.ui.context import Context

_HOLD_MS = const(400)  # a shorter press is a tap
_SLOWEST_MS = const(180)  # between steps
_QUICKENING = const(14)  # each so many milliseconds held take one off that
_DOUBLING_MS = const(2500)  # by then every frame has a step, so frames take more than one
_LONGEST_MS = const(10_000)


class Rewind:
    """Holding `key` makes it `active`. Left and Right then wind too, until that is cleared."""

    def __init__(self, context: "Context") -> None:
        self.buttons = context.hardware.buttons
        self.key = SELECT if context.names[3] else START
        self.active = False
        self.way = self.held_ms = self.wait_ms = 0

    def tick(self, allowed: bool, elapsed_ms: int) -> int:
        """How many steps to take now: backwards if negative."""
        held = self.buttons.held if allowed else NO_KEY
        way = -1 if held == self.key or (self.active and held == LEFT) else 0
        if self.active and held == RIGHT:
            way = 1
        if way != self.way:
            self.way, self.held_ms = way, 0
            self.wait_ms = _HOLD_MS
            return 0
        if not way:
            return 0
        self.held_ms = min(self.held_ms + elapsed_ms, _LONGEST_MS)
        self.wait_ms -= elapsed_ms
        if self.wait_ms > 0:
            return 0
        self.active = True
        self.wait_ms = _SLOWEST_MS - self.held_ms // _QUICKENING
        return way * (1 + self.held_ms // _DOUBLING_MS)
