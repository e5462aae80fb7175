"""A UF2 file as a flash image, with the two kinds of place where the emulator steps in."""

import re
import struct
from pathlib import Path

from ..errors import UserError
from .boards import board_for

FLASH_SIZE = 0x80000
VECTORS = 0x4000  # after the bootloader, which is not run

# Two magic words, flags, address, size, block number, count of blocks, family; then the data.
_BLOCK = struct.Struct("<8s4xII4xI4x476s4x")
_MAGIC = b"UF2\nWQ]\x9e"
_LARGEST_FILE = 2 * FLASH_SIZE  # each block of 512 bytes carries 256

_BARRIER_THEN_WFI = re.compile(rb"\xbf\xf3\x4f\x8f\x30\xbf")
# The console's writer is the one function that waits 50 ms and then sets a flag:
# movs r0, #50; bl; movs rN, #1; strb.
_FIRST_WRITE_PAUSE = re.compile(rb"\x32\x20.[\xf0-\xf7].[\xf8-\xff]\x01[\x20-\x27].\x70", re.DOTALL)
_LONGEST_PREAMBLE = 200
SHORT_PUSH = 0xB5  # the high byte of `push {..., lr}`
_WIDE_PUSH = b"\x2d\xe9"


class Firmware:
    def __init__(self, uf2: bytes) -> None:
        self.image = _unpack(uf2)
        banner = re.search(rb"Adafruit CircuitPython \d[ -~]+", self.image)
        if not banner:
            raise UserError("it is not CircuitPython")
        self.board = board_for(banner[0].decode())
        self.sleeps = [found.end() - 2 for found in _BARRIER_THEN_WFI.finditer(self.image)]
        self.console_writer = _find_console_writer(self.image)

    def vector(self, number: int) -> int:
        return int(struct.unpack_from("<I", self.image, VECTORS + 4 * number)[0])


def read_firmware(path: Path) -> Firmware:
    with path.open("rb") as file:
        uf2 = file.read(_LARGEST_FILE + _BLOCK.size)
    try:
        return Firmware(uf2)
    except UserError as error:
        raise UserError(
            f"cannot run {path}: {error}. Firmware that is known to work is 9.1.1 from "
            "circuitpython.org/board/pybadge, and 9.2.4 from "
            "circuitpython.org/board/seeeduino_wio_terminal"
        ) from None


def _unpack(uf2: bytes) -> bytes:
    if not uf2.startswith(_MAGIC):
        raise UserError("it is not a UF2 file")
    image = bytearray(b"\xff" * FLASH_SIZE)
    blocks, left_over = divmod(len(uf2), _BLOCK.size)
    if left_over:
        raise UserError("it is damaged or cut short")
    for magic, address, size, count, data in _BLOCK.iter_unpack(uf2):
        if magic == _MAGIC and not VECTORS <= address <= FLASH_SIZE - size:
            raise UserError("it is not for a SAMD51 with 512 KB of flash")
        if magic != _MAGIC or count != blocks or size > len(data):
            raise UserError("it is damaged or cut short")
        image[address : address + size] = data[:size]
    return bytes(image)


def _find_console_writer(image: bytes) -> int:
    """Where `serial_write_substring(text, length)` pushes its registers."""
    pauses = [found.start() for found in _FIRST_WRITE_PAUSE.finditer(image)]
    if len(pauses) == 1:
        for address in range(pauses[0], pauses[0] - _LONGEST_PREAMBLE, -2):
            if image[address + 1] == SHORT_PUSH or image.startswith(_WIDE_PUSH, address):
                return address
    raise UserError("the emulator cannot find where this version writes to its console")
