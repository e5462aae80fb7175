"""What the player is told when the save, a sheet or one of the game's files cannot be used."""

from game.portable import TYPE_CHECKING
from game.progress import outcomes
from game.ui.gfx.grids import wrapped
from game.ui.menus.menu import Menu
from game.ui.menus.widgets import WidgetPage
from game.ui.requests import BACK, BAD_ASSETS, BAD_SHEET, REPLACE_SAVE, Resume, ask

if TYPE_CHECKING:
    from game.ui.context import Context
    from game.ui.menus.menu import Item
    from game.ui.requests import Request

_WORDS = {
    BAD_SHEET: (b"A sheet has a mistake", b""),
    outcomes.DAMAGED: (b"A fresh start", b"What was stored is damaged, or is another program's."),
    outcomes.GAME_DAMAGED: (
        b"A game is damaged",
        b"What was saved of this game cannot all be read. Everything else is safe.",
    ),
    outcomes.RULES_CHANGED: (
        b"The rules changed",
        b"Your deal no longer fits this game's sheet, and is set aside. Its statistics stay.",
    ),
    outcomes.UNSAVED: (
        b"Cannot save",
        b"The drive refused the last save, so play has stopped. Earlier saves are safe.",
    ),
    outcomes.NO_FILE: (
        b"No room to save",
        b"Plug in to a computer, and free 100 KB on the drive. What was saved is safe.",
    ),
    outcomes.NEWER: (
        b"A newer save",
        b"It is from a newer Pocket Patience. Install that again to keep your games.",
    ),
    BAD_ASSETS: (
        b"A file is damaged",
        b"The lessons cannot be read. Install the game again. Your games are safe.",
    ),
}


class Notice(Menu):
    def __init__(self, context: "Context", problem: int, mistake: bytes = b"") -> None:
        self.store, self.progress = context.store, context.progress
        page, (heading, text) = WidgetPage(context), _WORDS[problem]
        item: "Item" = b"Carry on", Resume()
        if problem == outcomes.NEWER:
            lost = b"Its games and|statistics will|be lost."
            item = b"Replace it", ask(b"Replace it?", lost, REPLACE_SAVE)
        elif problem >= outcomes.UNSAVED:
            item = b"Try again", self.try_again
        elif problem == BAD_SHEET:
            text, item = mistake, (b"Back", BACK)
        self.root = problem >= outcomes.UNSAVED
        super().__init__(page, heading, wrapped(text, page.cells) + [b""], [item])

    def try_again(self) -> "Request":
        return Resume() if self.store.save(self.progress) else self.refuse(b"IT STILL CANNOT SAVE")
