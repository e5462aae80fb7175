"""The stand-in for the handheld that a settings.toml describes."""

import dataclasses
import re

from ..errors import UserError
from ..install.homemade import read_wiring
from ..specs import EXAMPLE_SETTINGS, HOME_MADE, SPECS, Spec


def described_by(data: bytes) -> tuple[Spec, list[str]]:
    """Also returns the warnings that `flash` would give. Pins named like GP6 mean a Pico."""
    pico = SPECS[HOME_MADE]
    board_id = HOME_MADE if re.search(rb"(?i)=\W*GP\d", data.replace(b"\0", b"")) else "home_made"
    wiring = read_wiring(data, board_id)
    if not wiring.panel:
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
        buttons=dict(wiring.buttons),
        settings=data,
        glass=(wiring.panel["driver"], wiring.panel["size"]),
    )
    return spec, wiring.warnings
