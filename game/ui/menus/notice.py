"""What the player is told when the save, a sheet or one of the game's files cannot be used."""

from game.portable import TYPE_CHECKING
from game.save.loader import GAME_DAMAGED, NEWER
from game.ui.gfx.grids import wrapped
from game.ui.menus.menu import Menu
from game.ui.menus.widgets import WidgetPage
from game.ui.requests import BACK, BAD_ASSETS, BAD_SHEET, REPLACE_SAVE, Resume, ask

if TYPE_CHECKING:
    from game.ui.context import Context
    from game.ui.menus.menu import Item


class Notice(Menu):
    def __init__(self, context: "Context", problem: int, mistake: bytes = b"") -> None:
        page = WidgetPage(context)
        items: "list[Item]" = [(b"Carry on", Resume())]
        heading, text = b"A fresh start", b"What was stored is damaged, or is another program's."
        if problem == GAME_DAMAGED:
            heading = b"A game is damaged"
            text = b"The game that was on the table cannot be read. Everything else is safe."
        elif problem == NEWER:
            heading = b"Saving is off"
            text = b"The save is from a newer Pocket Patience. It will be left alone."
            replace = ask(b"Replace it?", b"Its games and|statistics will|be lost.", REPLACE_SAVE)
            items = [(b"Play without saving", Resume()), (b"Replace it", replace)]
        elif problem == BAD_ASSETS:
            heading = b"A file is damaged"
            text = b"The lessons cannot be read. Install the game again. Your games are safe."
        elif problem == BAD_SHEET:
            heading, text, items = b"A sheet has a mistake", mistake, [(b"Back", BACK)]
        lines = wrapped(text, page.cells)
        super().__init__(page, heading, lines + [b""], items)
