"""The emulator in real time, or as near to it as the computer can go, for the window."""

import time

from PIL import Image

from game.boards.setup.models import MODELS

from ..window.device import NAMED_BUTTONS, Outputs
from .handheld import Handheld

_TURN_MS = 20  # lost time is never made up, so that the window keeps answering
_SCAN_MS = 45  # however quick a click, the firmware's scanner must see it


class LiveEmulator:
    def __init__(self, handheld: Handheld) -> None:
        self._handheld = handheld
        printed = MODELS[handheld.board.board_id]().printed
        self.names = dict(zip(NAMED_BUTTONS, printed, strict=True))
        self._last_turn = time.monotonic()

    def set_button(self, button: str, pressed: bool) -> None:
        held = self._handheld.machine.held
        (held.add if pressed else held.discard)(button)
        self._handheld.wait(_SCAN_MS)

    def run(self) -> bool:
        now = time.monotonic()
        if (now - self._last_turn) * 1000 < _TURN_MS:
            return False
        self._last_turn = now
        self._handheld.wait(_TURN_MS)
        return True

    def outputs(self) -> Outputs:
        return Outputs(self._handheld.machine.panel.pixels)

    def picture(self) -> Image.Image:
        return self._handheld.machine.panel.picture()
