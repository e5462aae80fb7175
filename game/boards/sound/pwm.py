"""Tones from a PWM pin."""

from game.boards.sound.voice import Voice
from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from game.boards.board import Board

_DUTY_FOR_VOLUME = (0, 1500, 6000, 32768)


class PwmVoice(Voice):
    def __init__(self, board: "Board", pins: str, amplifier: str) -> None:
        super().__init__(board, amplifier)
        self.out = board.load("pwmio").PWMOut(*board.pins(pins), variable_frequency=True)

    def tone(self, hertz: int, volume: int) -> None:
        self.out.frequency = hertz
        self.out.duty_cycle = _DUTY_FOR_VOLUME[volume]

    def hush(self) -> None:
        self.out.duty_cycle = 0
