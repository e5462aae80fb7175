"""Start and Select on a handheld that has only A and B: they are long presses of those two."""

from game.boards.input.buttons import Buttons
from game.boards.keys import NO_KEY, SELECT, START, A, B
from game.portable import const

LONG_PRESS_MS = const(450)


class HeldButtons(Buttons):
    """A and B act when they are let go, since only then is a press known to be short."""

    undecided = NO_KEY  # A or B, from its press until it has proved short or long
    long_pressed = NO_KEY  # and then, if it was long, until it is let go
    pressed_ms = 0

    def poll(self, elapsed_ms: int) -> int:
        if self.long_pressed and self.held:
            self.held = self.long_pressed  # the scanner will report its release by that name
        key = Buttons.poll(self, elapsed_ms)
        if self.undecided:
            key = self.decide(key, elapsed_ms)
        elif key == self.held and A <= key <= B:
            self.undecided, self.pressed_ms = key, 0
            key = self.decide(Buttons.poll(self, 0), 0)  # its release may be waiting already
        if self.held != self.long_pressed:
            self.long_pressed = NO_KEY
        elif self.long_pressed:
            self.held = START if self.long_pressed == A else SELECT
        return key

    def decide(self, next_key: int, elapsed_ms: int) -> int:
        key = self.undecided
        self.pressed_ms += elapsed_ms
        if next_key or self.held != key:
            self.undecided = NO_KEY
            if next_key:
                self.waiting.insert(0, next_key)
            return key
        if self.pressed_ms < LONG_PRESS_MS:
            return NO_KEY
        self.undecided, self.long_pressed = NO_KEY, key
        return START if key == A else SELECT
