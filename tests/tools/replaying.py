"""Recording a run of the simulator, and making installed code go through the same run.

Installed code has lost its names, so it is never looked into: it is given the same clock and
buttons through the firmware, and its screen is looked at. Run as a program, this replays a log.
"""

import gc
import hashlib
import json
import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.append(str(Path(__file__).parents[2]))

from tools.sim.firmware import Firmware
from tools.sim.storage import FolderStorage
from tools.specs import SPECS


def digest_of(picture):
    return hashlib.sha256(picture.tobytes()).hexdigest()


def recording(log):
    """A firmware that notes each reading of the clock, each button and each look at the screen."""

    class Recording(Firmware):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            log.clear()  # only the last power-on is wanted
            self.load("supervisor").ticks_ms = self.read_clock
            picture = self.display.picture
            self.display.picture = lambda: self.noted(picture())

        def read_clock(self):
            log.append(["clock", self.ms, self.tone(), self.mount.usb_connected])
            return self.ticks_ms()

        def set_button(self, button, pressed):
            log.append(["button", self.ms, button, pressed])
            super().set_button(button, pressed)

        def noted(self, picture):
            log.append(["look", self.ms, digest_of(picture)])
            return picture

    return Recording


class Replaying(Firmware):
    def __init__(self, spec, storage, log):
        super().__init__(spec, storage, drawing=False)
        self.log, self.looks = iter(log), 0
        self.load("supervisor").ticks_ms = self.read_clock

    def read_clock(self):
        for kind, ms, *details in self.log:
            self.ms = ms
            if kind == "clock":
                self.expect(list(self.tone()), details[0])
                if details[1] and not self.mount.usb_connected:
                    self.mount.plug()
                return self.ticks_ms()
            if kind == "button":
                self.set_button(*details)
            else:
                self.expect(digest_of(self.display.look()), details[0])
                self.looks += 1
        raise KeyboardInterrupt  # as Ctrl-C does, this ends the game in good order

    def expect(self, found, wanted):
        if found != wanted:
            sys.exit(f"the runs differ at {self.ms} ms, after {self.looks} looks")


def replay(code, board, folder, free_bytes=None):
    if free_bytes:
        gc.mem_free = lambda: int(free_bytes)
    spec, log = SPECS[board], json.loads(Path(folder, "log").read_text())
    firmware = Replaying(spec, FolderStorage(Path(folder), spec), log)
    # The simulator has imported some of the checkout's modules. The game must get the install's.
    for name in [name for name in sys.modules if name.startswith(("game", "adafruit_display"))]:
        del sys.modules[name]
    sys.path[:0] = [code, f"{code}/lib"]
    from game.main import main

    assert main.__code__.co_filename.startswith(code)
    try:
        main(firmware.load, "")
    except KeyboardInterrupt:
        print(firmware.looks)


if __name__ == "__main__":
    replay(*sys.argv[1:])
