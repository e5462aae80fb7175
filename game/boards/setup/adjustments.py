"""What the check screen has changed about a home-made panel. It is kept among the save's options.

A checksum of the panel's settings goes with it, so that it lapses if settings.toml is changed, or
if the save is taken to another handheld.
"""

from binascii import crc32

from game.boards.setup.panels import Panel
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

    from game.boards.hardware import Hardware

FIRST_PLACE = const(18)  # in the options
_CHECKSUM_BYTES = const(3)
KEPT_LENGTH = const(8)  # the checksum, quarter turns, column, row, swapping and inversion
FURTHEST = const(192)  # offset: the smallest screen in the largest chip's memory


def _checksum(panel: "dict[str, Any]") -> bytes:
    text = " ".join([str(panel[key]) for key in sorted(panel)])
    return crc32(text.encode()).to_bytes(4, "little")[:_CHECKSUM_BYTES]


def to_keep(described: "dict[str, Any]", panel: "dict[str, Any]") -> bytes:
    """The options from FIRST_PLACE on that turn the panel `described` into this one."""
    column, row = [min(at, FURTHEST) for at in panel["offset"]]
    changes = (panel["rotation"] // 90, column, row, panel["swap"], panel["invert"])
    return _checksum(described) + bytes(changes)


def adjusted(described: "dict[str, Any]", options: bytearray) -> "dict[str, Any]":
    panel, kept = dict(described), bytes(options[FIRST_PLACE : FIRST_PLACE + KEPT_LENGTH])
    if len(kept) == KEPT_LENGTH and kept.startswith(_checksum(described)):
        turns, column, row, swap, invert = kept[_CHECKSUM_BYTES:]
        panel.update(rotation=turns % 4 * 90, offset=(column, row))
        panel.update(swap=bool(swap), invert=bool(invert))
    return panel


def restore_adjustments(hardware: "Hardware", options: bytearray) -> None:
    described: "Any" = hardware.description.panel
    panel = adjusted(described, options)
    if panel != described:
        rewire(hardware, panel)


def rewire(hardware: "Hardware", arguments: "dict[str, Any]") -> None:
    """Start the panel again. An offset needs no less."""
    hardware.display.root_group = None
    hardware.load("displayio").release_displays()
    hardware.bus.deinit()
    panel = Panel(hardware, **arguments)  # type: ignore[arg-type]
    hardware.display, hardware.bus = panel.finish(), panel.spi
