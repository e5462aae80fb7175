"""An emulated handheld: what outlives a power cut, and what can be done to it from outside."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Any

from ..errors import UserError
from .chip.cpu import NVM_SIZE
from .chip.machine import Machine
from .firmware import Firmware
from .flash import Flash, Fuse

Row = dict[str, Any]  # printed as one line of JSON

_DRIVE_BLOCK = 4096
_QUIET_MS = 150
_LONGEST_SETTLE_MS = 10_000
_LONGEST_UNTIL_MS = 20_000
_FINISHED = "Press any key to enter the REPL. Use CTRL-D to reload."
_ESCAPES = re.compile(r"\x1b\].*?\x1b\\|\x1b\[[0-9;]*[A-Za-z]|\r")


class Handheld:
    """It starts with blank flash. `report` is given each line that the firmware prints."""

    def __init__(self, firmware: Firmware, report: Callable[[Row], None]) -> None:
        self._firmware, self._report = firmware, report
        self.board = firmware.board
        self._fuse = Fuse()
        self.drive = Flash(firmware.board.flash_size, _DRIVE_BLOCK, self._fuse)
        self.nvm = Flash(NVM_SIZE, NVM_SIZE, self._fuse)
        self._before_cut: Counter[str] = Counter()
        self._before_reset_ms = 0.0
        self._power_on()

    @property
    def ms(self) -> float:
        """The time since power-on."""
        return self._before_reset_ms + self.machine.cpu.elapsed_ms

    def totals(self) -> Counter[str]:
        """What has been counted since the handheld was made."""
        return Counter(
            {
                **self._outputs(),
                "erases": self.drive.erases.total() + self.nvm.erases.total(),
                "nvm_erases": self.nvm.erases.total(),
                # With no RAM to cache a write in, the firmware goes by way of the last block.
                "spare_erases": self.drive.erases[self.drive.last_block],
            }
        )

    def wait(self, ms: float) -> None:
        self.run(self.ms + ms)

    def run(self, until_ms: float, done: Callable[[], bool] = lambda: False) -> None:
        while True:
            self.machine.run(until_ms - self._before_reset_ms, done)
            if not self.machine.wants_reset:
                return
            self._before_cut, self._before_reset_ms = self._outputs(), self.ms
            self._start(self.machine)

    def until(self, text: str) -> Row:
        """Run until a line printed since the last `until`, or since power-on, contains `text`."""

        def seen() -> bool:
            return any(text in line for line in self._unread)

        self.run(self.ms + _LONGEST_UNTIL_MS, lambda: seen() or _FINISHED in self._unread)
        if not seen():
            raise UserError(f'the board never printed "{text}"')
        self._unread.clear()
        return {"ms": round(self.ms, 1)}

    def press(self, button: str, hold_ms: float) -> Row:
        """Hold a button, run until the screen is still, and say how soon it answered."""
        machine = self.machine
        panel, down_ms = machine.panel, machine.cpu.elapsed_ms
        panel.first_ms = None
        self._hold(button, hold_ms)
        up_ms = machine.cpu.elapsed_ms
        self.run(
            self.ms + _LONGEST_SETTLE_MS,
            lambda: (
                self.machine is not machine
                or machine.cpu.elapsed_ms - max(up_ms, panel.last_ms) >= _QUIET_MS
            ),
        )
        if panel.first_ms is None:
            return {}
        moments = {
            "first_pixel_ms": panel.first_ms,
            "frame_ms": panel.frame_ms,
            "last_pixel_ms": panel.last_ms,
        }
        return {name: round(ms - down_ms, 1) for name, ms in moments.items()}

    def tap(self, button: str, ms: float) -> None:
        self._hold(button, ms / 2)
        self.wait(ms / 2)

    def cut(self) -> None:
        self._before_cut = self._outputs()
        self._power_on()

    def cut_in_write(self, nth: int, within_ms: float) -> Row:
        """Cut the power half way through the nth erase or page write, or else after a time."""
        self._fuse.writes_left = nth
        self.wait(within_ms)
        torn = self.machine.cpu.halted
        self.cut()
        return {"torn": torn}

    def _outputs(self) -> Counter[str]:
        machine = self.machine
        counts = Counter(
            pixels=machine.panel.pixels, tones=machine.dma.tones, lights=machine.pins.light_frames
        )
        return counts + self._before_cut

    def _hold(self, button: str, ms: float) -> None:
        self.machine.held.add(button)
        self.wait(ms)
        self.machine.held.remove(button)

    def _power_on(self) -> None:
        self._unread: list[str] = []
        self._before_reset_ms, self._fuse.writes_left = 0.0, 0
        self._start(None)

    def _start(self, before_reset: Machine | None) -> None:
        self._partial = b""
        self.machine = Machine(self._firmware, self.drive, self.nvm, self._hear, before_reset)
        self._fuse.cut_power = self.machine.cpu.halt

    def _hear(self, text: bytes) -> None:
        *lines, self._partial = (self._partial + text).split(b"\n")
        for raw in lines:
            line = _ESCAPES.sub("", raw.decode(errors="replace")).strip()
            if line:
                self._unread.append(line)
                self._report({"serial": line, "ms": round(self.machine.cpu.ms, 1)})
