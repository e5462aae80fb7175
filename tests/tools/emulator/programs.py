"""Pieces of firmware that drive the boards' peripherals, at the SAMD51 data sheet's addresses."""

import struct

from tests.tools.emulator.thumb import SLEEP, for_ever, store, store_bytes, when

_PORT_B, PORT_C, PORT_D = 0x41008080, 0x41008100, 0x41008180
_CLEAR, _SET, _READ = 0x14, 0x18, 0x20
_OUTCLR, _OUTSET, _IN = _PORT_B + _CLEAR, _PORT_B + _SET, _PORT_B + _READ
_LATCH, _BUTTON_OUT, _CLOCK = 1 << 0, 1 << 30, 1 << 31
# The command pin's port and bit, the bus's data register, and the last column and row.
_PYBADGE_PANEL = _PORT_B, 1 << 5, 0x43000028, 159, 127
WIO_PANEL = PORT_C, 1 << 6, 0x43000C28, 319, 239
_QSPI, _QSPI_WINDOW = 0x42003400, 0x04000000
_DMA, _DESCRIPTOR, _BUFFER = 0x4100A000, 0x20001000, 0x20002000
DAC_DATA = 0x43002410
TICKING = store(0x4000240A, 1 << 2, 2)  # the RTC interrupts 1024 times a second
RESET = store(0xE000ED0C, 0x05FA0004)


def transfer(data, target):
    descriptor = store(_DESCRIPTOR, len(data) << 16) + store(_DESCRIPTOR + 4, _BUFFER + len(data))
    start = store(_DMA + 0x34, _DESCRIPTOR) + store(_DMA + 0x40, 2)
    return store_bytes(_BUFFER, data) + descriptor + store(_DESCRIPTOR + 8, target) + start


def paint(x, y, colours, panel=_PYBADGE_PANEL):
    """A row of pixels, given as big-endian RGB565."""
    port, command_pin, spi_data, right, bottom = panel
    commands = {
        0x2A: struct.pack(">HH", x, right),
        0x2B: struct.pack(">HH", y, bottom),
        0x2C: colours,
    }
    return b"".join(
        store(port + _CLEAR, command_pin)
        + store(spi_data, command, 1)
        + store(port + _SET, command_pin)
        + transfer(data, spi_data)
        for command, data in commands.items()
    )


def while_held(position, code):
    """Run `code` at each tick while the button at this place in the shift register is down."""
    latch = store(_OUTCLR, _LATCH) + store(_OUTSET, _LATCH)
    shift = store(_OUTSET, _CLOCK) + store(_OUTCLR, _CLOCK)
    return TICKING + for_ever(SLEEP + latch + shift * position + when(_IN, _BUTTON_OUT, code))


def while_high(port, bit, code):
    return TICKING + for_ever(SLEEP + when(port + _READ, 1 << bit, code))


def _flash_command(instruction, middle):
    return store(_QSPI + 0x34, instruction) + middle + store(_QSPI, 1 << 24)


def erase(address):
    return _flash_command(0x20, store(_QSPI + 0x30, address))


def program(address, data):
    return _flash_command(0x02, store_bytes(_QSPI_WINDOW + address, data))


def if_odd(address, code):
    """Run `code` if the drive's byte there is odd, as an erased one is."""
    return store(_QSPI + 0x34, 0x6B) + when(_QSPI_WINDOW + address, 1, code)


def rewrite_nvm(word):
    command = 0x41004004
    erasing = store(0x41004014, 0x7E000) + store(command, 0xA501, 2)
    return erasing + store(0x7E000, word) + store(command, 0xA503, 2)
