"""What the player is told when the save, or one of the game's own files, cannot be used in full."""

from adafruit_display_text import wrap_text_to_lines

from game.portable import TYPE_CHECKING
from game.save.loader import GAME_DAMAGED, NEWER
from game.ui.menus.menu import Menu
from game.ui.requests import BAD_ASSETS, REPLACE_SAVE, Resume, ask

if TYPE_CHECKING:
    from game.ui.menus.menu import Item
    from game.ui.menus.page import Page


class Notice(Menu):
    name = "notice"

    def __init__(self, page: "Page", problem: int) -> None:
        items: "list[Item]" = [(b"Carry on", Resume())]
        heading, text = b"A fresh start", "What was stored is damaged, or is another program's."
        if problem == GAME_DAMAGED:
            heading = b"A game is damaged"
            text = "The game that was on the table cannot be read. Everything else is safe."
        elif problem == NEWER:
            heading = b"Saving is off"
            text = "The save is from a newer Pocket Patience. It will be left alone."
            replace = ask(b"Replace it?", b"Its games and|statistics will|be lost.", REPLACE_SAVE)
            items = [(b"Play without saving", Resume()), (b"Replace it", replace)]
        elif problem == BAD_ASSETS:
            heading = b"A file is damaged"
            text = "The lessons cannot be read. Install the game again. Your games are safe."
        lines = [line.encode() for line in wrap_text_to_lines(text, page.cells)]
        super().__init__(page, heading, lines + [b""], items)
