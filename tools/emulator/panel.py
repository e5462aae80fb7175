"""An ST7735 or ILI9341 as seen from the SPI bus: address windows and RGB565 pixels."""

import struct
from array import array

from PIL import Image

_SET_COLUMNS, _SET_ROWS, _WRITE_PIXELS = 0x2A, 0x2B, 0x2C
_GAP_BETWEEN_FRAMES_MS = 10


class Panel:
    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self.pixels = 0
        # When the first pixel came since this was set to None, when that frame ended, and
        # when the last pixel came.
        self.first_ms: float | None = None
        self.frame_ms = self.last_ms = 0.0
        self._rows = [bytearray(2 * width) for _ in range(height)]
        self._window = {_SET_COLUMNS: (0, 0), _SET_ROWS: (0, 0)}
        self.command(0)

    def command(self, byte: int) -> None:
        self._command, self._pending = byte, b""
        self._x, self._y = self._window[_SET_COLUMNS][0], self._window[_SET_ROWS][0]

    def data(self, data: bytes, began_ms: float, ended_ms: float) -> None:
        self._pending += data
        if self._command in self._window and len(self._pending) == 4:
            self._window[self._command] = struct.unpack(">HH", self._pending)
        elif self._command == _WRITE_PIXELS:
            self._paint()
            self.last_ms = ended_ms
            if self.first_ms is None or began_ms - self.frame_ms < _GAP_BETWEEN_FRAMES_MS:
                self.frame_ms = ended_ms
            if self.first_ms is None:
                self.first_ms = began_ms

    def _paint(self) -> None:
        (left, right), (top, bottom) = self._window[_SET_COLUMNS], self._window[_SET_ROWS]
        while len(self._pending) >= 2:
            count = max(1, min(len(self._pending) // 2, right + 1 - self._x))
            if self._y < self._height and self._x + count <= self._width:
                self._rows[self._y][2 * self._x : 2 * (self._x + count)] = self._pending[
                    : 2 * count
                ]
            self._pending = self._pending[2 * count :]
            self.pixels += count
            self._x += count
            if self._x > right:
                self._x, self._y = left, self._y + 1 if self._y < bottom else top

    def picture(self) -> Image.Image:
        words = array("H", b"".join(self._rows))
        words.byteswap()  # the bus sends the high byte first
        size = self._width, self._height
        return Image.frombytes("RGB", size, words.tobytes(), "raw", "BGR;16")
