"""An emulated board with the game installed, and saves prepared for it in the simulator.

Saves are made and read by `patience play`, so nothing here depends on how the game is built.
"""

import contextlib
import io
import json
import re
import tempfile
from pathlib import Path

from game.save.ring import FILE_NAME
from tools.cli import main
from tools.emulator.boards import BUTTONS
from tools.emulator.drive import read_file, write_files
from tools.emulator.handheld import Handheld
from tools.emulator.steps import perform
from tools.script import EMULATOR_STEPS, parse_step

_MOST_ROWS = 16
_GLANCE_MS = 10
_LONGEST_OPENING_MS = 3000


class Badge(Handheld):
    """`ready` holds the fields of the last `patience ready` line, and the `ms` that it took."""

    def __init__(self, firmware, image, out, files):
        self.lines, self._out = [], out
        super().__init__(firmware, self.lines.append)
        self.drive.cells[:] = image
        write_files(self.drive.cells, files)
        self.start()

    def start(self):
        """Run from power-on until the game is ready."""
        self.until("code.py output:")
        began = next(row for row in reversed(self.lines) if row["serial"] == "code.py output:")
        try:
            self.until("patience ready")
        finally:
            self.check()
        line = next(row for row in reversed(self.lines) if "patience ready" in row["serial"])
        fields = re.findall(r"(\w+)=(\S+)", line["serial"])
        self.ready = {key: int(value) if value.isdigit() else value for key, value in fields}
        self.ready["ms"] = line["ms"] - began["ms"]
        return self.ready

    def restart(self):
        self.cut()
        return self.start()

    def do(self, *steps):
        """Carry out script steps, and return the last one's report. Any traceback fails."""
        for step in steps:
            row = perform(self, parse_step(step, EMULATOR_STEPS, BUTTONS), self._out)
            self.check()
        return row

    def check(self):
        if any(re.search("Traceback|Error", line["serial"]) for line in self.lines):
            self.wait(100)  # for the rest of it
            raise AssertionError("\n".join(line["serial"] for line in self.lines))

    def rest(self, most_ms):
        """Run until the processor mostly sleeps. Returns whether it did so in time."""
        cpu, end_ms = self.machine.cpu, self.ms + most_ms
        while self.ms < end_ms:
            before = cpu.slept_ms
            self.wait(_GLANCE_MS)
            if cpu.slept_ms - before > _GLANCE_MS / 3:
                return True
        return False

    def open_screen(self, button):
        """The milliseconds from a press until the end of the first large frame that follows."""
        panel, down_ms = self.machine.panel, self.ms
        width, height = panel.picture().size
        enough = panel.pixels + width * height // 8  # more than a clock or a cursor
        self.machine.held.add(button)
        self.wait(30)
        self.machine.held.remove(button)
        self.machine.run(down_ms + _LONGEST_OPENING_MS, lambda: panel.pixels >= enough)
        assert panel.pixels >= enough, f"{button} opened nothing"
        # A frame arrives in strips, with hardly a pause between them.
        self.machine.run(down_ms + _LONGEST_OPENING_MS, lambda: self.ms - panel.last_ms > 6)
        ms = round(panel.last_ms - down_ms)
        self.rest(_LONGEST_OPENING_MS)
        self.check()
        return ms

    def saved_state(self):
        """What the simulator's `state` step finds in the save file."""
        return simulate(["state"], save=read_file(self.drive.cells, FILE_NAME))[0][0]


def presses(buttons):
    return [f"press {button}" for button in buttons.split()]


def saved_game(game, deal=1, steps=("press b", "press b")):
    """A save file with this game on the table."""
    return simulate(steps, "--game", game, "--deal", str(deal))[1]


def simulate(steps, *words, save=None):
    """The states that a script prints on a simulated PyBadge, and the save file that it leaves."""
    with tempfile.TemporaryDirectory() as folder:
        file, script = Path(folder, "pybadge", FILE_NAME), Path(folder, "script")
        script.write_text("\n".join(steps))
        if save:
            file.parent.mkdir()
            file.write_bytes(save)
        states = command("play", *words, "--script", str(script), "--save-dir", folder)
        return states, file.read_bytes()


def printed_by(*words):
    with contextlib.redirect_stdout(io.StringIO()) as out:
        assert main(words) == 0
    return out.getvalue()


def command(*words):
    return [json.loads(line) for line in printed_by(*words).splitlines()]


def ways_into_menus(save):
    """For each screen that the menu's rows open, the presses that reach it from this save."""
    ways = {}
    for row in range(_MOST_ROWS):
        steps = presses("start " + "down " * row + "a")
        [state], _ = simulate([*steps, "state"], save=save)
        ways.setdefault(state["screen"], steps)
    return ways
