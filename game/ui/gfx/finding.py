"""Finding the art for a screen."""

from game.boards.hardware import SetupError
from game.portable import TYPE_CHECKING, const
from game.ui.gfx.atlas import ALIGNMENT

if TYPE_CHECKING:
    from typing import Any

    from game.boards.hardware import Hardware

_SMALLEST = const(128)


def find_art(hardware: "Hardware") -> "Any":
    """The open file of the largest art that fits the screen, and is installed whole."""
    display = hardware.display
    if min(display.width, display.height) < _SMALLEST:
        raise SetupError(
            "This screen is too small: it is %dx%d, and the game needs 128x128."
            % (display.width, display.height)
        )
    for width, height in ((320, 240), (240, 240), (160, 128), (128, 128)):
        try:
            if width <= display.width and height <= display.height:
                file = hardware.open("assets/%dx%d.bin" % (width, height), "rb")
                if 0 < int.from_bytes(file.read(2), "little") * ALIGNMENT == file.seek(0, 2):
                    return file
        except OSError:
            pass
    raise SetupError("This screen's art is missing from assets. Install the game again.")
