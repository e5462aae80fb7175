"""What else the title offers for the game that it points at."""

from game.portable import TYPE_CHECKING
from game.ui.menus.menu import Menu
from game.ui.menus.widgets import WidgetPage
from game.ui.requests import Open
from game.ui.routes import LESSON, OPTIONS_MENU, SHEET_HELP, STATISTICS_MENU

if TYPE_CHECKING:
    from game.ui.context import Context
    from game.ui.menus.menu import Item


class GameMenu(Menu):
    def __init__(self, context: "Context", name: str) -> None:
        from game.catalogue import title_of, written_game

        items: "list[Item]" = [
            (b"Learn to play", Open(LESSON if written_game(name) else SHEET_HELP, name)),
            (b"Medals and statistics", Open(STATISTICS_MENU, name)),
            (b"Options", Open(OPTIONS_MENU, name)),
        ]
        super().__init__(WidgetPage(context), title_of(name), [], items)
