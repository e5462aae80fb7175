"""Finding the art for a screen, and for the memory that there is."""

from game.boards.hardware import SetupError
from game.portable import TYPE_CHECKING, const
from game.ui.gfx.atlas import ALIGNMENT

if TYPE_CHECKING:
    from typing import Any

    from game.boards.hardware import Hardware

_SMALLEST = const(128)
# Free as code.py starts. A Wio Terminal has 5,000 more, and the tours on firmware take those away.
LARGE_ART_BYTES = const(140_500)
# Each art file's width and height, the least height that its screens fit, and the memory it needs.
_SIZES = (
    (320, 240, 240, LARGE_ART_BYTES),
    (240, 240, 240, LARGE_ART_BYTES),
    (160, 128, 120, 0),
    (128, 128, 128, 0),
)


def art_choices(across: int, down: int, free_bytes: int) -> "list[tuple[int, int, int]]":
    """The width, height and scale of each art that will do. `free_bytes` is 0 if it has no limit.

    What would be drawn widest comes first, and then what is finest.
    """
    choices = []
    for width, height, least_height, needs in _SIZES:
        scale = min(across // width, down // least_height)
        if scale and not 0 < free_bytes < needs:
            choices.append((width, height, scale))
    return sorted(choices, key=lambda choice: (-choice[0] * choice[2], choice[2]))


def find_art(hardware: "Hardware") -> "tuple[Any, int]":
    """The open file of the best art that is installed whole, and the scale to draw it at."""
    display = hardware.display
    if min(display.width, display.height) < _SMALLEST:
        raise SetupError(
            "This screen is too small: it is %dx%d, and the game needs 128x128."
            % (display.width, display.height)
        )
    for width, height, scale in art_choices(display.width, display.height, hardware.free_bytes):
        try:
            file = hardware.open("assets/%dx%d.bin" % (width, height), "rb")
            if 0 < int.from_bytes(file.read(2), "little") * ALIGNMENT == file.seek(0, 2):
                return file, scale
        except OSError:
            pass
    raise SetupError("This screen's art is missing from assets. Install the game again.")
