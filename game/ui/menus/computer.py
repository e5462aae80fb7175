"""What is shown while a computer has the drive, since nothing that was played could be saved."""

from game.boards.keys import A, B
from game.boards.storage.loan import Loan
from game.portable import TYPE_CHECKING
from game.ui.menus.emblems import logo_of
from game.ui.menus.menu import Menu
from game.ui.menus.ornaments import picture_of
from game.ui.menus.widgets import WidgetPage
from game.ui.requests import STAY, Open
from game.ui.routes import CHECK

if TYPE_CHECKING:
    from game.ui.context import Context
    from game.ui.requests import Request


class Computer(Menu):
    prompts = b"%s play  %s check screen"
    note = b"copying files? eject first"

    def __init__(self, context: "Context") -> None:
        self.loan, page = Loan(context.hardware.drive), WidgetPage(context)
        lines = [
            b"Your games are saved.",
            b"To play on, eject the",
            b"drive or press %s." % page.names[0],
        ]
        logo = picture_of(page.art, page.art.layout.logo_h, logo_of(page.art))
        super().__init__(page, b"Hello, computer!", lines, [], picture=logo)

    def answer(self, key: int) -> "Request":
        if key == A:
            self.loan.end()
        return Open(CHECK) if key == B else STAY
