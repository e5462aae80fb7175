"""What all voices share. A voice sounds one tone until told otherwise, and never waits for it."""

from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from game.boards.board import Board

LEVEL_FOR_VOLUME = (0, 1200, 4000, 12000)  # the height of a sampled wave


class Voice:
    def __init__(self, board: "Board", amplifier: str) -> None:
        """`amplifier` names the pin, if any, that must be high for the speaker to sound."""
        self.board = board
        self.amplifier = amplifier
        self.started = False

    def start(self) -> None:
        """Get ready for the first tone. This may be slow, so start-up leaves it to `Sound`."""
        for pin in self.board.pins(self.amplifier):
            self.switch = self.board.load("digitalio").DigitalInOut(pin)
            self.switch.switch_to_output(True)
        self.started = True

    def tone(self, hertz: int, volume: int) -> None:
        raise NotImplementedError

    def hush(self) -> None:
        raise NotImplementedError
