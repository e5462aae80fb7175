"""The panel on the emulator's SPI bus, which also notes when its pixels come."""

from ..panel import PanelMemory

_GAP_BETWEEN_FRAMES_MS = 10


class Panel(PanelMemory):
    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        # When the first pixel came since this was set to None, when that frame ended, and
        # when the last pixel came.
        self.first_ms: float | None = None
        self.frame_ms = self.last_ms = 0.0

    def data(self, data: bytes, began_ms: float, ended_ms: float) -> None:
        if self.write(data):
            self.last_ms = ended_ms
            if self.first_ms is None or began_ms - self.frame_ms < _GAP_BETWEEN_FRAMES_MS:
                self.frame_ms = ended_ms
            if self.first_ms is None:
                self.first_ms = began_ms
