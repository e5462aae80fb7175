"""What is shown while a board makes its save file."""

from displayio import Group

from game.portable import TYPE_CHECKING, const
from game.save.prepare import make_file
from game.ui.gfx.grids import write_text

if TYPE_CHECKING:
    from game.boards.hardware import Hardware
    from game.ui.gfx.art import Art

_CELLS = const(12)  # at twice their size, these fit the narrowest screen


def make_save_file(hardware: "Hardware", art: "Art") -> int:
    return make_file(hardware, lambda percent: show_making(art, percent))


def show_making(art: "Art", percent: int) -> None:
    size, screen = art.layout, art.bare_felt()
    lines = (b"|making the|save file|%d%%||KEEP THE|POWER ON|" % percent).split(b"|")
    x = size.width // 2 - _CELLS * size.small_w
    box = Group(scale=2, x=x, y=size.height // 2 - len(lines) * size.small_h)
    for row, line in enumerate(lines):
        box.append(art.small_line(_CELLS, 0, row * size.small_h))
        write_text(box[row], line, (_CELLS - len(line)) // 2)
    screen.append(box)
    art.display.root_group = screen
    art.display.refresh()
