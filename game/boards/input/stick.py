"""An analog stick as four buttons: one step for each flick."""

from game.boards.keys import DOWN, LEFT, NO_KEY, RIGHT, UP
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

_MIDDLE = const(32768)
_MOST_DRIFT = const(10000)  # further off than this at power-on, it is being held
_PUSHED = const(16000)
_RETURNED = const(10500)
_SPRING_BACK_MS = const(40)  # a released stick overshoots the middle


class Stick:
    def __init__(self, x: "Any", y: "Any", x_sign: int = 1, y_sign: int = 1) -> None:
        """An axis reads low at the left or the top, unless its sign is -1."""
        self._x, self._y = x, y
        self._x_sign, self._y_sign = x_sign, y_sign
        self._rest_x, self._rest_y = (
            axis.value if abs(axis.value - _MIDDLE) <= _MOST_DRIFT else _MIDDLE for axis in (x, y)
        )
        self._settling_ms = 0
        self.direction = NO_KEY

    def read(self, elapsed_ms: int) -> int:
        """The direction held. It changes only by way of the middle, so a roll is one step."""
        x = (self._x.value - self._rest_x) * self._x_sign
        y = (self._y.value - self._rest_y) * self._y_sign
        reach = max(abs(x), abs(y))
        self._settling_ms = max(0, self._settling_ms - elapsed_ms)
        if self.direction:
            if reach < _RETURNED:
                self.direction = NO_KEY
                self._settling_ms = _SPRING_BACK_MS
        elif reach > _PUSHED and not self._settling_ms:
            # Up plays a card, so a diagonal counts as the harmless sideways step.
            if 2 * abs(y) > 3 * abs(x):
                self.direction = DOWN if y > 0 else UP
            else:
                self.direction = RIGHT if x > 0 else LEFT
        return self.direction
