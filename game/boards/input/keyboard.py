"""A keyboard that arrives on `sys.stdin`, with the window's keys.

Releases are not reported, so no key is ever held. The keyboard's own repeats stand in for that.
"""

from game.boards.board import TICKS_MASK
from game.boards.keys import DOWN, LEFT, NO_KEY, RIGHT, SELECT, START, UP, A, B
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.boards.board import Board

_ESCAPE = const(0x1B)
_CONTROL_SEQUENCE = const(0x5B)  # [
_SINGLE_SHIFT = const(0x4F)  # O, which some terminals send in its place
_FIRST_FINAL = const(0x40)  # a sequence ends with a byte from this one up
_SEQUENCE_MS = const(50)  # with nothing after it for this long, Escape was a key of its own
_ARROWS = {0x41: UP, 0x42: DOWN, 0x43: RIGHT, 0x44: LEFT}
# The firmware turns Enter into a line feed. Backspace is 8 or 127, and Ctrl+Z is 26.
_KEYS = {
    code: key
    for key, codes in ((A, b"aAzZ "), (B, b"bBxXsS"), (START, b"\n"), (SELECT, b"uU\x08\x7f\x1a"))
    for code in codes
}

# How much of a sequence has come.
_NONE = const(0)
_ESCAPED = const(1)
_OPENED = const(2)
_MODIFIED = const(3)  # it has numbers, so it is no plain arrow


class Keyboard:
    def __init__(self, board: "Board") -> None:
        self.board, self.source = board, board.load("sys").stdin
        self.byte = bytearray(1)
        self.stage = _NONE
        self.read_at = 0

    def next_press(self) -> int:
        board = self.board
        while board.runtime.serial_bytes_available:
            self.source.readinto(self.byte)
            self.read_at = board.ticks()
            key = self.follow(self.byte[0])
            if key:
                return key
        if self.stage and board.ticks() - self.read_at & TICKS_MASK >= _SEQUENCE_MS:
            stage, self.stage = self.stage, _NONE
            if stage == _ESCAPED:
                return START
        return NO_KEY

    def follow(self, code: int) -> int:
        """Other keys' sequences, and keys pressed with Alt, must not be taken for letters."""
        stage, self.stage = self.stage, _NONE
        if code == _ESCAPE:
            self.stage = _ESCAPED
            return START if stage == _ESCAPED else NO_KEY
        if stage == _NONE:
            return _KEYS.get(code, NO_KEY)
        if stage == _ESCAPED:
            if code in (_CONTROL_SEQUENCE, _SINGLE_SHIFT):
                self.stage = _OPENED
        elif code < _FIRST_FINAL:
            self.stage = _MODIFIED
        elif stage == _OPENED:
            return _ARROWS.get(code, NO_KEY)
        return NO_KEY
