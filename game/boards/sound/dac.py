"""Tones from a DAC: one looped wave, whose rate gives the pitch."""

from array import array

from game.boards.sound.voice import LEVEL_FOR_VOLUME, Voice
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.boards.board import Board

_PERIOD = const(16)  # samples


class DacVoice(Voice):
    def __init__(self, board: "Board", pins: str, amplifier: str) -> None:
        super().__init__(board, amplifier)
        (self.pin,) = board.pins(pins)
        self.wave = array("h", [0] * (4 * _PERIOD))
        self.sample = board.load("audiocore").RawSample(self.wave)
        self.volume = 0

    def start(self) -> None:
        """The firmware takes 50 ms to raise the output gently. The amplifier need not hear that."""
        self.out = self.board.load("audioio").AudioOut(self.pin)
        super().start()

    def tone(self, hertz: int, volume: int) -> None:
        self.out.stop()
        if volume != self.volume:
            self.volume = volume
            level = LEVEL_FOR_VOLUME[volume]
            for i in range(len(self.wave)):
                self.wave[i] = level if i % _PERIOD < _PERIOD // 2 else -level
        self.sample.sample_rate = hertz * _PERIOD
        self.out.play(self.sample, loop=True)

    def hush(self) -> None:
        self.out.stop()
