"""What the check screen asks of the firmware."""

from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from game.boards.hardware import Hardware


def identify(hardware: "Hardware") -> "tuple[bytes, bytes]":
    """The board's id, and its firmware's version."""
    return hardware.load("board").board_id.encode(), hardware.load("os").uname().release.encode()


def rewire(hardware: "Hardware") -> None:
    """Start a home-made panel again, as its description now says. An offset needs no less."""
    from game.boards.setup.panels import Panel

    hardware.display.root_group = None
    hardware.load("displayio").release_displays()
    hardware.bus.deinit()
    panel = Panel(hardware, **hardware.description.panel)  # type: ignore[arg-type]
    hardware.display, hardware.bus = panel.finish(), panel.spi


def reload(hardware: "Hardware") -> None:
    """Start afresh, with the panel as settings.toml has it. Linux has no need."""
    if hardware.runtime:
        hardware.load("supervisor").reload()
