"""Tones from an I2S amplifier.

The usual one, a MAX98357A, accepts only a few sample rates. So the rate is fixed, and the
pitch comes from how much of one long square wave is looped.
"""

from array import array

from game.boards.sound.voice import LEVEL_FOR_VOLUME, Voice
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

    from game.boards.board import Board

_RATE = const(32_000)
_HALF = const(100)  # samples before the wave's one edge, and after it: enough for 160 Hz


class I2sVoice(Voice):
    def __init__(self, board: "Board", pins: str, amplifier: str) -> None:
        super().__init__(board, amplifier)
        self.out = board.load("audiobusio").I2SOut(*board.pins(pins))
        self.new_sample = board.load("audiocore").RawSample
        self.wave = memoryview(array("h", [0] * (2 * _HALF)))
        self.notes: "dict[int, Any]" = {}  # by pitch, so that each is made only once
        self.volume = 0

    def tone(self, hertz: int, volume: int) -> None:
        self.out.stop()
        if volume != self.volume:
            self.volume = volume
            level = LEVEL_FOR_VOLUME[volume]
            for i in range(2 * _HALF):
                self.wave[i] = level if i < _HALF else -level
        if hertz not in self.notes:
            period = min((_RATE + hertz // 2) // hertz, 2 * _HALF)
            start = _HALF - period // 2
            self.notes[hertz] = self.new_sample(
                self.wave[start : start + period], sample_rate=_RATE
            )
        self.out.play(self.notes[hertz], loop=True)

    def hush(self) -> None:
        self.out.stop()
