"""The protocol that the ST7735, ST7789 and ILI9341 share: address windows and RGB565 pixels."""

import struct
from array import array

from PIL import Image

_SET_COLUMNS, _SET_ROWS, _WRITE_PIXELS = 0x2A, 0x2B, 0x2C


class PanelMemory:
    """A panel's pixels, as its bus writes them. Data may come in pieces of any length."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.pixels = 0  # how many have been sent
        self.rows = [bytearray(2 * width) for _ in range(height)]
        self._window = {_SET_COLUMNS: (0, 0), _SET_ROWS: (0, 0)}
        self.command(0)

    def command(self, byte: int) -> None:
        self._command, self._pending = byte, b""
        self._x, self._y = self._window[_SET_COLUMNS][0], self._window[_SET_ROWS][0]

    def write(self, data: bytes) -> bool:
        """Take data for the last command, and return whether it was pixels."""
        self._pending += data
        if self._command == _WRITE_PIXELS:
            self._paint()
            return True
        if self._command in self._window and len(self._pending) == 4:
            self._window[self._command] = struct.unpack(">HH", self._pending)
        return False

    def _paint(self) -> None:
        (left, right), (top, bottom) = self._window[_SET_COLUMNS], self._window[_SET_ROWS]
        data, x, y = self._pending, self._x, self._y
        done, total = 0, len(data) // 2
        while done < total:
            count = max(1, min(total - done, right + 1 - x))
            if y < self.height and x + count <= self.width:
                self.rows[y][2 * x : 2 * (x + count)] = data[2 * done : 2 * (done + count)]
            done += count
            x += count
            if x > right:
                x, y = left, y + 1 if y < bottom else top
        self._pending, self._x, self._y = data[2 * total :], x, y
        self.pixels += total

    def picture(self) -> Image.Image:
        words = array("H", b"".join(self.rows))
        words.byteswap()  # the bus sends the high byte first
        return Image.frombytes("RGB", (self.width, self.height), words.tobytes(), "raw", "BGR;16")
