"""The Cortex-M4: memory, emulated time, and taking the one interrupt that matters."""

import struct
from collections.abc import Callable

import unicorn
from unicorn import arm_const as arm

from ...errors import UserError
from ..firmware import FLASH_SIZE, SHORT_PUSH, Firmware

NVM_SIZE = 0x2000
RTC_HZ = 16384
# Time moves in slices of one count of the real-time counter (RTC). This many instructions
# in a slice means 1.46 cycles each at 120 MHz.
_SLICE = 5000
_SLICE_MS = 1000 / RTC_HZ
_MASKED_SLICE = 50
RAM, RAM_SIZE = 0x20000000, 0x30000
_HANDLER_RETURN = 0x100  # in the absent bootloader
_NEVER = 0xFFFFFFF0
_SVC = b"\x00\xdf"
_SVC_EXCEPTION = 2
_RTC_VECTOR = 16 + 11
_STACKED_BYTES = 0x68
_LONGEST_HANDLER = 1_000_000
_REGISTERS = [getattr(arm, f"UC_ARM_REG_R{number}") for number in range(13)]
_REGISTERS += [arm.UC_ARM_REG_SP, arm.UC_ARM_REG_LR]

Reader = Callable[[int, int], int]
Writer = Callable[[int, int, int], None]


class Crash(UserError):
    """The processor did something that a board would answer with a hard fault."""


class Cpu:
    def __init__(self, firmware: Firmware, on_console: Callable[[bytes], None]) -> None:
        self.counts = 0  # of the RTC since power-on
        self.halted = False
        self.slept_ms = 0.0
        self._owed_ms = 0.0
        self._asleep = False
        self._firmware, self._on_console = firmware, on_console
        self._uc = uc = unicorn.Uc(
            unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB | unicorn.UC_MODE_MCLASS
        )
        uc.ctl_set_cpu_model(arm.UC_CPU_ARM_CORTEX_M4)
        uc.mem_map(0, FLASH_SIZE - NVM_SIZE, unicorn.UC_PROT_READ | unicorn.UC_PROT_EXEC)
        uc.mem_write(0, firmware.image[:-NVM_SIZE])
        self.add_memory(RAM, RAM_SIZE)
        # A trap costs nothing until it is reached, whereas a code hook slows every instruction.
        self._console_writer = firmware.console_writer
        for address in (*firmware.sleeps, self._console_writer, _HANDLER_RETURN):
            uc.mem_write(address, _SVC)
        uc.hook_add(unicorn.UC_HOOK_INTR, self._trap)
        uc.reg_write(arm.UC_ARM_REG_SP, firmware.vector(0))
        uc.reg_write(arm.UC_ARM_REG_PC, firmware.vector(1))

    @property
    def elapsed_ms(self) -> float:
        return self.counts * _SLICE_MS

    @property
    def ms(self) -> float:
        """The time as the firmware has it, which is ahead by any stall not yet served."""
        return self.counts * _SLICE_MS + self._owed_ms

    def add_memory(self, address: int, size: int) -> None:
        self._uc.mem_map(address, size, unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE)

    def add_device(self, address: int, length: int, read: Reader, write: Writer) -> None:
        self._uc.mmio_map(
            address,
            length,
            lambda _uc, offset, size, _: read(offset, size),
            None,
            lambda _uc, offset, size, value, _: write(offset, size, value),
            None,
        )

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._uc.mem_read(address, size))

    def write(self, address: int, data: bytes) -> None:
        self._uc.mem_write(address, data)

    def stall(self, ms: float) -> None:
        """Charge the time that the firmware would spend polling a busy device."""
        self._owed_ms += ms

    def halt(self) -> None:
        self.halted = True
        self._uc.emu_stop()

    def run_slice(self, interrupting: bool) -> None:
        """Run for one RTC count, first taking the RTC's interrupt if it is raised."""
        if interrupting:
            self._asleep = False
            if self._masked() and self._owed_ms < _SLICE_MS:
                self._execute(_MASKED_SLICE)  # the firmware sleeps with interrupts masked
            if not self._masked() and not self.halted:
                self._interrupt()
        if self._owed_ms >= _SLICE_MS:
            self._owed_ms -= _SLICE_MS
        elif self._asleep:
            self.slept_ms += _SLICE_MS
        elif not self.halted:
            self._execute(_SLICE)
        self.counts += 1

    def _masked(self) -> bool:
        return bool(self._uc.reg_read(arm.UC_ARM_REG_PRIMASK))

    def _execute(self, instructions: int) -> None:
        try:
            self._uc.emu_start(self._uc.reg_read(arm.UC_ARM_REG_PC) | 1, _NEVER, count=instructions)
        except unicorn.UcError as error:
            address = self._uc.reg_read(arm.UC_ARM_REG_PC)
            raise Crash(f"the processor stopped near {address:#x}: {error}") from error

    def _interrupt(self) -> None:
        uc = self._uc
        interrupted = uc.context_save()
        uc.reg_write(arm.UC_ARM_REG_SP, uc.reg_read(arm.UC_ARM_REG_SP) - _STACKED_BYTES & ~7)
        uc.reg_write(arm.UC_ARM_REG_LR, _HANDLER_RETURN | 1)
        uc.reg_write(arm.UC_ARM_REG_PC, self._firmware.vector(_RTC_VECTOR))
        self._execute(_LONGEST_HANDLER)
        uc.context_restore(interrupted)
        self._asleep = False

    def _trap(self, uc: unicorn.Uc, exception: int, _: object) -> None:
        address = uc.reg_read(arm.UC_ARM_REG_PC) - 2
        if exception != _SVC_EXCEPTION:
            raise Crash(f"the processor stopped near {address:#x}: exception {exception}")
        if address == self._console_writer:
            text, length = uc.reg_read(arm.UC_ARM_REG_R0), uc.reg_read(arm.UC_ARM_REG_R1)
            self._on_console(self.read(text, length))
            self._push_as_at(address)
        else:
            self._asleep = True
            uc.emu_stop()

    def _push_as_at(self, address: int) -> None:
        """Carry out the push that a trap replaced."""
        uc = self._uc
        first, second = struct.unpack_from("<HH", self._firmware.image, address)
        mask, size = (first & 0xFF | 1 << 14, 2) if first >> 8 == SHORT_PUSH else (second, 4)
        values = [uc.reg_read(name) for bit, name in enumerate(_REGISTERS) if mask >> bit & 1]
        stack = uc.reg_read(arm.UC_ARM_REG_SP) - 4 * len(values)
        uc.mem_write(stack, struct.pack(f"<{len(values)}I", *values))
        uc.reg_write(arm.UC_ARM_REG_SP, stack)
        uc.reg_write(arm.UC_ARM_REG_PC, address + size | 1)
