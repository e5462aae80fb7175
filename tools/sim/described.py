"""The stand-in for the handheld that a settings.toml describes."""

import dataclasses
import re
from typing import Any

from game.boards.keys import KEY_NAMES
from game.boards.setup.description import Description
from game.boards.setup.recipes import RECIPES

from ..errors import UserError
from ..install.homemade import read_wiring
from ..specs import EXAMPLE_SETTINGS, GAMEPAD, HOME_MADE, KEYBOARD, SPECS, STICK, WAYS, Spec


def described_by(data: bytes) -> tuple[Spec, list[str]]:
    """Also returns the warnings that `flash` would give. Pins named like GP6 mean a Pico."""
    pico = SPECS[HOME_MADE]
    is_pico = re.search(rb"(?i)=\W*GP\d|PICO.?LCD", data.replace(b"\0", b""))
    board_id = HOME_MADE if is_pico else "home_made"
    wiring = read_wiring(data, board_id)
    if not (wiring.panel and wiring.description):
        raise UserError(
            "\n".join(
                wiring.warnings + ["the file must describe a display and buttons, like this:"]
            )
            + f"\n\n{EXAMPLE_SETTINGS}"
        )
    spec = dataclasses.replace(
        pico,
        board_id=board_id,
        pins={name: pico.pins.get(name) for name in wiring.pins},
        buttons=_wires(wiring.description),
        stick=tuple(wiring.description.stick.split()),
        settings=data,
        glass=(wiring.panel["driver"], wiring.panel["size"], _upright_rotation(wiring.panel)),
    )
    return spec, wiring.warnings


def _wires(description: Description) -> dict[str, str | int]:
    """Where a button can be pressed in two ways, the simulator uses the later of these."""
    names = KEY_NAMES.split()
    wires: dict[str, str | int] = {}
    wires |= dict.fromkeys(names if description.keyboard else (), KEYBOARD)
    wires |= dict.fromkeys(names if description.gamepad else (), GAMEPAD)
    wires |= dict.fromkeys(WAYS if description.stick else (), STICK)
    pins = zip(names, description.buttons.split(), strict=False)
    return wires | {name: pin for name, pin in pins if pin != "-"}


def _upright_rotation(panel: dict[str, Any]) -> int:
    """A recipe's module is known by its chip, size and pins. Any other is taken to be usual."""
    for name in RECIPES:
        known = read_wiring(f"PATIENCE_RECIPE = {name}".encode(), HOME_MADE).panel
        if known and all(known[key] == panel[key] for key in ("driver", "size", "pins")):
            return known["rotation"]
    width, height = panel["size"]
    lies_on_its_side = width < height if panel["driver"] == "ILI9341" else width > height
    return 90 if lies_on_its_side else 0
