"""Short tunes, advanced from the main loop so that they never hold up play."""

from game.boards.board import UNAVAILABLE
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.boards.sound.voice import Voice

# Each note is two bytes: its pitch and its length, in these units.
_HERTZ = const(8)
_MS = const(4)
DRAWN = bytes((55, 3))
PLACED = bytes((82, 5))
HOMED = bytes((98, 8, 131, 14))
UNDONE = bytes((82, 6, 62, 8))
REFUSED = bytes((28, 20))
LOST_TUNE = bytes((49, 30, 44, 30, 39, 60))
FANFARE = bytes((65, 28, 82, 28, 98, 28, 131, 56, 110, 28, 123, 28, 131, 28, 165, 110))


class Sound:
    def __init__(self, voice: "Voice | None") -> None:
        self.voice = voice
        self.volume = 0
        self.tune = b""
        self.at = 0
        self.wait_ms = 0

    def play(self, tune: bytes) -> None:
        """It starts at the next tick, after the screen is drawn."""
        if self.voice and self.volume:
            self.tune = tune
            self.at = self.wait_ms = 0

    def hush(self) -> None:
        if self.voice and self.tune:
            self.tune = b""
            self.voice.hush()

    def tick(self, elapsed_ms: int) -> None:
        """Call this only after drawing: the first call with the sound on starts the voice."""
        voice = self.voice
        if voice and self.volume and not voice.started:
            try:
                voice.start()
            except UNAVAILABLE as error:
                print("patience: carrying on without a part:", error)
                voice = self.voice = None
        if not (voice and self.tune):
            return
        self.wait_ms -= elapsed_ms
        if self.wait_ms > 0:
            return
        if self.at == len(self.tune) or not self.volume:
            self.hush()
            return
        voice.tone(self.tune[self.at] * _HERTZ, self.volume)
        self.wait_ms = self.tune[self.at + 1] * _MS
        self.at += 2
