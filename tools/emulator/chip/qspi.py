"""The QSPI controller and the flash chip behind it, which holds CIRCUITPY."""

from ..flash import Flash
from .cpu import Cpu
from .registers import Registers

_CTRLA, _INTFLAG, _INSTRADDR, _INSTRCTRL = 0x00, 0x1C, 0x30, 0x34
_LAST_TRANSFER, _INSTRUCTION_ENDED = 1 << 24, 1 << 10
_PROGRAM, _STATUS, _ERASE, _STATUS_2, _JEDEC_ID = 0x02, 0x05, 0x20, 0x35, 0x9F
_QUAD_ENABLED = 2
# Typical figures, assumed rather than measured. The bus runs at 40 MHz.
_ERASE_MS, _PROGRAM_MS, _READ_BYTE_MS = 45.0, 0.6, 2 / 40_000


class Qspi(Registers):
    def __init__(self, cpu: Cpu, flash: Flash, maker: int) -> None:
        super().__init__({_INTFLAG: _INSTRUCTION_ENDED})
        self._cpu, self._flash = cpu, flash
        self._instruction = self._page_address = 0
        self._page = bytearray()
        identity = 0x4000 | maker | len(flash.cells).bit_length() - 1 << 16
        self._replies = {_STATUS: 0, _STATUS_2: _QUAD_ENABLED, _JEDEC_ID: identity}

    def write(self, offset: int, size: int, value: int) -> None:
        super().write(offset, size, value)
        if offset == _INSTRCTRL:
            self._instruction = value & 0xFF
            self._page.clear()
        elif offset == _CTRLA and value & _LAST_TRANSFER:
            if self._instruction == _ERASE:
                self._flash.erase(self.read(_INSTRADDR, 4))
                self._cpu.stall(_ERASE_MS)
            elif self._instruction == _PROGRAM:
                self._flash.program(self._page_address, bytes(self._page))
                self._cpu.stall(_PROGRAM_MS)

    def read_window(self, offset: int, size: int) -> int:
        if self._instruction in self._replies:
            return self._replies[self._instruction] >> 8 * offset & (1 << 8 * size) - 1
        self._cpu.stall(size * _READ_BYTE_MS)
        return self._flash.read(offset, size)

    def write_window(self, offset: int, size: int, value: int) -> None:
        if not self._page:
            self._page_address = offset
        self._page += value.to_bytes(size, "little")
