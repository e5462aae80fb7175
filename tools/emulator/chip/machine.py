"""A board from one start to the next cut or reset: the processor and its peripherals."""

import random
from collections import defaultdict
from collections.abc import Callable

from ... import interrupts
from ..firmware import FLASH_SIZE, Firmware
from ..flash import Flash
from ..panel import Panel
from . import spi
from .analog import Adc, battery_level, stick_level
from .cpu import NVM_SIZE, RAM, RAM_SIZE, Cpu
from .dma import Dma
from .nvm import Nvm
from .pins import Pins
from .qspi import Qspi
from .registers import Registers
from .rtc import Rtc

_QSPI_WINDOW, _QSPI_WINDOW_SIZE = 0x04000000, 0x01000000
_PERIPHERALS, _PERIPHERALS_SIZE, _PERIPHERAL_SIZE = 0x40000000, 0x04000000, 0x400
_BACKUP_RAM, _BACKUP_RAM_SIZE = 0x47000000, 0x2000
_POWER_ON, _SYSTEM_RESET = 0x01, 0x40  # the causes of a start
_PLAIN_MEMORY = {
    0x00800000: 0x8000,  # calibration, fuses and serial number
    _BACKUP_RAM: _BACKUP_RAM_SIZE,
    0xE0000000: 0x100000,  # interrupt controller and the rest of the core's registers
}
_RESET_REQUEST_ADDRESS, _RESET_REQUEST = 0xE000ED0C, b"\x04\x00\xfa\x05"
_SLICES_BETWEEN_CHECKS = 16  # about a millisecond


class Trng(Registers):
    """The random source, which gives the same bits at every power-on so that runs repeat."""

    _INTFLAG, _DATA = 0x0A, 0x20

    def __init__(self) -> None:
        super().__init__({self._INTFLAG: 1}, resets=False)
        self._bits = random.Random(0)

    def read(self, offset: int, size: int) -> int:
        return (
            self._bits.getrandbits(8 * size) if offset == self._DATA else super().read(offset, size)
        )


class Usb(Registers):
    """No cable is in. The driver waits to see its reset begin, and then end."""

    _SYNCBUSY = 0x02

    def __init__(self) -> None:
        super().__init__()
        self._resetting = False

    def read(self, offset: int, size: int) -> int:
        if offset != self._SYNCBUSY:
            return super().read(offset, size)
        busy, self._resetting = self._resetting, False
        return int(busy)

    def write(self, offset: int, size: int, value: int) -> None:
        self._resetting = offset == 0 and bool(value & 1)
        super().write(offset, size, value)


class Machine:
    def __init__(
        self,
        firmware: Firmware,
        drive: Flash,
        nvm: Flash,
        on_console: Callable[[bytes], None],
        before_reset: "Machine | None" = None,
    ) -> None:
        """With no `before_reset`, the power has just come on."""
        self.held: set[str] = before_reset.held if before_reset else set()
        self.wants_reset = False
        self.cpu = cpu = Cpu(firmware, on_console)
        board = firmware.board
        self.panel = Panel(*board.screen)
        self.pins = Pins(board, self.held)
        self._rtc = Rtc(cpu)
        panel_bus = spi.Spi(cpu, self.pins, self.panel)
        qspi, nvmctrl = Qspi(cpu, drive, board.flash_maker), Nvm(cpu, nvm)
        self.dma = Dma(cpu, panel_bus, board.panel_bus + spi.DATA)
        stick = self.held if board.has_stick else set()
        self._devices: dict[int, Registers] = defaultdict(Registers)
        self._devices.update(
            {
                0x40000C00: Registers({0x00: _SYSTEM_RESET if before_reset else _POWER_ON}),  # RSTC
                0x40001000: Registers({0x10: 0xFFFF, 0x40: 3}, resets=False),  # OSCCTRL: ready
                0x40001400: Registers({0x0C: 1}, resets=False),  # OSC32KCTRL: ready
                0x40002400: self._rtc,
                0x41000000: Usb(),
                0x41004000: nvmctrl,
                0x41008000: self.pins,
                0x4100A000: self.dma,
                0x42002800: Trng(),
                0x42003400: qspi,
                board.panel_bus: panel_bus,
                0x43001C00: Adc(battery_level),
                0x43002000: Adc(lambda number: stick_level(number, stick)),
                0x43002400: Registers({0x07: 3}),  # DAC: ready
            }
        )
        for address, size in _PLAIN_MEMORY.items():
            cpu.add_memory(address, size)
        if before_reset:  # RAM is kept, and tells the firmware whether to enter safe mode
            for address, size in ((RAM, RAM_SIZE), (_BACKUP_RAM, _BACKUP_RAM_SIZE)):
                cpu.write(address, before_reset.cpu.read(address, size))
        cpu.add_device(_PERIPHERALS, _PERIPHERALS_SIZE, self._read, self._write)
        cpu.add_device(_QSPI_WINDOW, _QSPI_WINDOW_SIZE, qspi.read_window, qspi.write_window)
        cpu.add_device(FLASH_SIZE - NVM_SIZE, NVM_SIZE, nvm.read, nvmctrl.write_window)

    def run(self, until_ms: float, done: Callable[[], bool] = lambda: False) -> None:
        cpu = self.cpu
        while cpu.elapsed_ms < until_ms and not (cpu.halted or self.wants_reset or done()):
            # Raised inside a call from the processor to a device, Ctrl+C would be lost.
            with interrupts.postponed():
                for _ in range(_SLICES_BETWEEN_CHECKS):
                    cpu.run_slice(self._rtc.interrupting())
            self.wants_reset = cpu.read(_RESET_REQUEST_ADDRESS, 4) == _RESET_REQUEST

    def _read(self, offset: int, size: int) -> int:
        register = offset % _PERIPHERAL_SIZE
        return self._devices[_PERIPHERALS + offset - register].read(register, size)

    def _write(self, offset: int, size: int, value: int) -> None:
        register = offset % _PERIPHERAL_SIZE
        self._devices[_PERIPHERALS + offset - register].write(register, size, value)
