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
