"""An emulated board with the game installed, and saves prepared for it in the simulator."""

import contextlib
import io
import json
import struct
import tempfile
from pathlib import Path

from game.save.ring import FILE_NAME
from tools.bench.stopwatch import TimedHandheld
from tools.cli import main
from tools.emulator.boards import BUTTONS
from tools.emulator.drive import read_file
from tools.emulator.steps import perform
from tools.script import EMULATOR_STEPS, parse_step

_RAM, _RAM_SIZE, _BLOCK = 0x20000000, 0x30000, 16


class Badge(TimedHandheld):
    def __init__(self, firmware, image, out, files):
        self._out = out
        super().__init__(firmware, image, files)

    def restart(self):
        self.cut()
        return self.start()

    def do(self, *steps):
        """Carry out script steps, and return the last one's report. Any traceback fails."""
        for step in steps:
            row = perform(self, parse_step(step, EMULATOR_STEPS, BUTTONS), self._out)
            self.check()
        return row

    def names(self):
        """How many the firmware has added to its own. Each of its pools in RAM begins with the
        address of the one before, the count of names in all before, its room and its own count."""
        read = self.machine.cpu.read
        ram = read(_RAM, _RAM_SIZE)
        heads = {
            _RAM + at: struct.unpack_from("<4I", ram, at) for at in range(0, _RAM_SIZE, _BLOCK)
        }

        def follows(head, earlier):
            total = (earlier[1] & 0x7FFFFFFF) + earlier[3]
            return earlier[3] > 0 and head[1] == total and 0 < head[3] <= head[2] < 4096

        image = self._firmware.image
        [last] = [
            at
            for at, head in heads.items()
            if head[0] < len(image) - _BLOCK
            and follows(head, struct.unpack_from("<4I", image, head[0]))
        ]
        count = 0
        while last:
            count += heads[last][3]
            later = (
                at for at, head in heads.items() if head[0] == last and follows(head, heads[last])
            )
            last = next(later, 0)
        return count

    def saved_state(self):
        """What the simulator's `state` step finds in the save file."""
        return simulate(["state"], save=read_file(self.drive.cells, FILE_NAME))[0][0]


def ballast(size):
    """Code that takes so many bytes away from the game."""
    return f"ballast = bytearray({size})\n"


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
