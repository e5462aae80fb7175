"""A stand-in board that has been wired, with no game on it."""

import dataclasses

from game.boards.setup.wiring import wire
from tests.flash import Flash
from tools.sim.firmware import Firmware
from tools.specs import HOME_MADE, SPECS

WITH_SPEAKERS = sorted(set(SPECS) - {"pi_tft_bonnet", "adafruit_fruit_jam", HOME_MADE})


def wired(board=HOME_MADE, **changes):
    spec = dataclasses.replace(SPECS[board], **changes)
    firmware = Firmware(spec, Flash.of(spec, 2))
    return firmware, wire(firmware.load, "")


class Pad:
    def __init__(self, board=HOME_MADE, **changes):
        self.firmware, self.hardware = wired(board, **changes)
        self.buttons = self.hardware.buttons
        self.set = self.firmware.set_button

    def keys(self, ms):
        """What is reported over so long, polling every 10 ms."""
        keys = []
        for _ in range(ms // 10):
            self.firmware.ms += 10
            keys.append(self.buttons.poll(10))
        return [key for key in keys if key]

    def lean(self, *path):
        keys = []
        for x, y in path:
            pins = self.firmware.pins
            pins["JOYSTICK_X"].level, pins["JOYSTICK_Y"].level = x * 1000, y * 1000
            keys += self.keys(20)
        return keys
