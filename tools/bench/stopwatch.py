"""An emulated board with the game installed, and how long it takes to start and to answer."""

import re
from collections.abc import Mapping

from ..emulator.drive import write_files
from ..emulator.firmware import Firmware
from ..emulator.handheld import Handheld, Row
from ..errors import UserError

_GLANCE_MS = 10
_PRESS_MS = 30
_LONGEST_OPENING_MS = 3000
_BEGINNING = "code.py output:"


class TimedHandheld(Handheld):
    """`ready` holds the fields of the last `patience ready` line, and the `ms` that it took."""

    def __init__(self, firmware: Firmware, image: bytearray, files: Mapping[str, bytes]) -> None:
        """The drive is that image, with these files added."""
        self.lines: list[Row] = []
        super().__init__(firmware, self.lines.append)
        self.drive.cells[:] = image
        write_files(self.drive.cells, files)
        self.start()

    def start(self) -> Row:
        """Run from power-on until the game is ready."""
        self.until(_BEGINNING)
        began = next(row for row in reversed(self.lines) if row["serial"] == _BEGINNING)
        try:
            self.until("patience ready")
        finally:
            self.check()
        line = next(row for row in reversed(self.lines) if "patience ready" in row["serial"])
        fields = re.findall(r"(\w+)=(\S+)", line["serial"])
        self.ready: Row = {key: int(value) if value.isdigit() else value for key, value in fields}
        self.ready["ms"] = line["ms"] - began["ms"]
        return self.ready

    def check(self) -> None:
        if any(re.search("Traceback|Error", line["serial"]) for line in self.lines):
            self.wait(1000)  # for the rest of it
            raise UserError(
                "\n".join(["the game stopped:", *(row["serial"] for row in self.lines)])
            )

    def rest(self, most_ms: float) -> bool:
        """Run until the processor mostly sleeps. Returns whether it did so in time."""
        cpu, end_ms = self.machine.cpu, self.ms + most_ms
        while self.ms < end_ms:
            before = cpu.slept_ms
            self.wait(_GLANCE_MS)
            if cpu.slept_ms - before > _GLANCE_MS / 3:
                return True
        return False

    def open_screen(self, button: str) -> int:
        """The milliseconds from a press until the end of the first whole frame that follows."""
        panel, down_ms = self.machine.panel, self.ms
        width, height = panel.picture().size
        whole, end_ms = panel.pixels + width * height, down_ms + _LONGEST_OPENING_MS
        self.machine.held.add(button)
        self.wait(_PRESS_MS)
        self.machine.held.remove(button)
        self.run(end_ms, lambda: panel.pixels >= whole)
        self.check()
        if panel.pixels < whole:
            raise UserError(f"{button} opened no screen")
        return round(panel.last_ms - down_ms)
