"""Finding the art for a screen."""

from game.boards.hardware import SetupError
from game.portable import TYPE_CHECKING
from game.ui.gfx.atlas import ALIGNMENT

if TYPE_CHECKING:
    from typing import Any

    from game.boards.hardware import Hardware


def find_art(hardware: "Hardware") -> "Any":
    """The open file of the largest art that fits the screen, and is installed whole."""
    display = hardware.display
    for width, height in ((320, 240), (240, 240), (160, 128), (128, 128)):
        try:
            if width <= display.width and height <= display.height:
                file = hardware.open("assets/%dx%d.bin" % (width, height), "rb")
                if 0 < int.from_bytes(file.read(2), "little") * ALIGNMENT == file.seek(0, 2):
                    return file
        except OSError:
            pass
    raise SetupError("This screen's art is missing from assets. Install the game again.")
