"""Presses in the order they were made, debounced, with held directions repeating."""

from game.boards.board import TICKS_MASK
from game.boards.keys import NO_KEY, REPEAT, RIGHT
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

    from game.boards.input.stick import Stick

_BOUNCE_MS = const(12)  # a key that closes this soon after opening has only bounced
_FIRST_REPEAT_MS = const(350)
_REPEAT_MS = const(110)
_LONGEST_IDLE_MS = const(60_000)


class Buttons:
    def __init__(self, scanner: "Any", event: "Any", keys: bytes, stick: "Stick | None") -> None:
        """`keys` holds the logical button for each of the scanner's key numbers."""
        self.scanner = scanner
        self.event = event
        self.keys = keys
        self.stick = stick
        self.waiting: "list[int]" = []  # taken out of the scanner's queue by the latch
        self.held = NO_KEY  # the button pressed last, for as long as it stays down
        self.idle_ms = 0  # since the last press
        self.wait_ms = 0  # until a held direction repeats
        self.released = NO_KEY
        self.timestamp = 0  # of that release

    def poll(self, elapsed_ms: int) -> int:
        """The next press, or NO_KEY."""
        self.wait_ms = max(0, self.wait_ms - elapsed_ms)
        self.idle_ms = min(self.idle_ms + elapsed_ms, _LONGEST_IDLE_MS)
        key = self.waiting.pop(0) if self.waiting else self.scan()
        if self.stick and not key:
            before = self.stick.direction
            now = self.stick.read(elapsed_ms)
            if now != before and (now or self.held == before):
                key = self.held = now
        if key:
            self.idle_ms, self.wait_ms = 0, _FIRST_REPEAT_MS
        elif NO_KEY < self.held <= RIGHT and not self.wait_ms:
            self.wait_ms = _REPEAT_MS
            return self.held | REPEAT
        return key

    def scan(self) -> int:
        event, events = self.event, self.scanner.events
        while events.get_into(event):
            key = self.keys[event.key_number]
            # Blinka's events have no time, but it scans too slowly to see a bounce.
            at = getattr(event, "timestamp", self.timestamp + _BOUNCE_MS)
            if event.pressed:
                self.held = key
                if key != self.released or at - self.timestamp & TICKS_MASK >= _BOUNCE_MS:
                    return key
            else:
                self.released, self.timestamp = key, at
                if key == self.held:
                    self.held = NO_KEY
        if events.overflowed:  # a release may be among the events that were dropped
            events.clear()
            self.held = NO_KEY
        return NO_KEY

    def let_go(self) -> None:
        self.held = NO_KEY
