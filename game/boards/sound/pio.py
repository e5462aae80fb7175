"""Tones from an RP2's PIO, for a speaker whose PWM channel is taken."""

from array import array

from game.boards.sound.voice import Voice
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

    from game.boards.board import Board

_SET_PINS = const(0xE000)  # the instruction; its low bit is the level
_DELAY_SHIFT = const(8)
_CYCLES = const(32)  # to a period
_HIGH_CYCLES_FOR_VOLUME = (0, 1, 4, 16)


class PioVoice(Voice):
    def __init__(self, board: "Board", pins: str, amplifier: str) -> None:
        super().__init__(board, amplifier)
        self._state_machine = board.load("rp2pio").StateMachine
        (self._pin,) = board.pins(pins)
        self._running: "Any" = None

    def tone(self, hertz: int, volume: int) -> None:
        self.hush()
        high = _HIGH_CYCLES_FOR_VOLUME[volume]
        rise = _SET_PINS | high - 1 << _DELAY_SHIFT | 1
        fall = _SET_PINS | _CYCLES - high - 1 << _DELAY_SHIFT
        program = array("H", (rise, fall))
        self._running = self._state_machine(program, hertz * _CYCLES, first_set_pin=self._pin)

    def hush(self) -> None:
        if self._running:
            self._running.deinit()
            self._running = None
