"""Catching a press made while an RP2 erases flash.

An erase stops interrupts, and so the key scanner, for about 50 ms: longer than a quick
tap. The chip's raw interrupt registers still record each pin's edges.
"""

from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.boards.board import Board
    from game.boards.input.buttons import Buttons

# Each pin has four bits. Writing a one clears an edge.
_LOW = const(1)
_FELL = const(4)
_BOTH_EDGES = const(12)
REGISTER_BYTES = const(16)
_SETTLING_SECONDS = 0.005
_SETTLING_TRIES = const(4)


class Latch:
    def __init__(self, board: "Board", buttons: "Buttons", pins: bytes, registers: "Any") -> None:
        """`pins` are GPIO numbers, by key number."""
        self.board, self.buttons = board, buttons
        self.pins, self.registers = pins, registers

    def call(self, erase: "Callable[..., object]", *args: object) -> None:
        buttons = self.buttons
        clear = bytearray(REGISTER_BYTES)
        for gpio in self.pins:
            clear[gpio // 2] |= _BOTH_EDGES << gpio % 2 * 4
        # Begin from a quiet moment, when the scanner has seen all that has happened.
        for _ in range(_SETTLING_TRIES):
            self.registers[0:REGISTER_BYTES] = clear
            self.scan()
            before = self.read()
            if max(before) < _FELL:  # the edges are the high bits
                break
        known = len(buttons.waiting)
        erase(*args)
        after = self.read()
        for _ in range(_SETTLING_TRIES):  # and end at one
            self.scan()
            earlier, after = after, self.read()
            if after == earlier:
                break
        for number, key in enumerate(buttons.keys):
            # A key that was only let go may have bounced.
            let_go = before[number] & ~after[number] & _LOW
            if after[number] & _FELL and not let_go and key not in buttons.waiting[known:]:
                buttons.waiting.insert(known, key)

    def read(self) -> "list[int]":
        raw = self.registers[0:REGISTER_BYTES]
        return [raw[gpio // 2] >> gpio % 2 * 4 & 15 for gpio in self.pins]

    def scan(self) -> None:
        """Let the scanner run, and take every press that it has seen."""
        buttons = self.buttons
        self.board.sleep(_SETTLING_SECONDS)
        key = buttons.scan()
        while key:
            buttons.waiting.append(key)
            key = buttons.scan()
