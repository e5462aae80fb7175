"""The simulator in real time, for the window."""

import time
from collections.abc import Iterable

from PIL import Image

from game.boards.keys import SELECT, START

from ..specs import GAMEPAD, STICK
from ..window.device import NAMED_BUTTONS, Outputs
from .machine import Machine

# Events that arrive together must not look like a bounce, or like a stick springing back.
_AFTER_BUTTON_MS, _AFTER_STICK_MS = 15, 45


class LiveSimulator:
    def __init__(self, machine: Machine, warnings: Iterable[str] = ()) -> None:
        """`warnings` is read afresh at each turn."""
        self._machine, self._warnings = machine, warnings
        printed = zip(NAMED_BUTTONS, machine.app.hardware.description.printed, strict=True)
        self.names = {button: name for button, name in printed if button in machine.spec.buttons}
        self._began = time.monotonic() - machine.firmware.ms / 1000

    def set_button(self, button: str, pressed: bool) -> None:
        machine = self._machine
        wire = machine.spec.buttons.get(button)
        if wire is not None:
            machine.firmware.set_button(button, pressed)
        elif pressed:  # on a board that lacks the button, the game is handed the key itself
            machine.app.hardware.buttons.waiting.append(START if button == "start" else SELECT)
        self.run()
        if not pressed:
            machine.firmware.ms += _AFTER_STICK_MS if wire in (STICK, GAMEPAD) else _AFTER_BUTTON_MS

    def run(self) -> bool:
        firmware = self._machine.firmware
        firmware.ms = max(firmware.ms, (time.monotonic() - self._began) * 1000)
        return self._machine.turn()

    def outputs(self) -> Outputs:
        display, tone = self._machine.app.hardware.display, self._machine.firmware.tone()
        warning = "\n".join(self._warnings)
        return Outputs(display.panel.pixels_sent, display.light, tone, warning)

    def picture(self) -> Image.Image:
        return self._machine.picture()
