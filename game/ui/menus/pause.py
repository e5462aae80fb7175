"""The menu that Start opens, and the choices that it shares with the menus that end a game."""

from game.portable import TYPE_CHECKING
from game.progress.deal import COUNTED_WON, HELPED, SEEN
from game.progress.options import GRADE, LADDER, PURIST
from game.progress.statistics import RUNG
from game.signs import signed
from game.ui import requests
from game.ui.menus.menu import Menu
from game.ui.menus.page import Page
from game.ui.requests import REDRAW, NewDeal, Open, Resume, ask
from game.ui.routes import HELP, NUMBER, OPTIONS_MENU, SECOND_CHANCE, STATISTICS_MENU, TITLE, WATCH

if TYPE_CHECKING:
    from game.progress.progress import Progress
    from game.ui.context import Context
    from game.ui.menus.menu import Item
    from game.ui.requests import Request

_GRADE_NAMES = (b"Any", b"Easy", b"Medium", b"Hard")


def deal_request(progress: "Progress", name: str, number: int = 0) -> "Request":
    """Deal that number, or else the next, asking first if a game in progress would be lost."""
    request = NewDeal(name, number)
    if not progress.deal.in_progress():
        return request
    question = b"Deal %d?" % number if number else b"New deal?"
    return ask(question, b"The game in progress|will be lost.", request)


class GameMenu(Menu):
    """A menu about the deal in hand. On its `deal_row`, Left and Right choose the next's grade."""

    deal_row = 0
    progress: "Progress"

    def new_deal(self) -> "Request":
        return deal_request(self.progress, self.progress.deal.name)

    def undo(self) -> "Request":
        if self.progress.deal.session.undoable:
            return Resume(requests.UNDO_ONE)
        return self.refuse(b"NOTHING TO UNDO")

    def restart(self) -> "Request":
        deal, request = self.progress.deal, Resume(requests.RESTART)
        if not (deal.session.moves and deal.in_progress()):
            return request
        return ask(b"Restart?", b"This deal will start|again from its first|move.", request)

    def watch(self) -> "Request":
        if self.progress.deal.proof < 0:
            return self.refuse(b"ITS WIN IS NOT ON BOARD")
        text = b"Your own game is kept.|Once you have looked,|winning this deal sets|no record."
        return self.with_help(b"Show the win?", text, Open(WATCH))

    def second_chance(self) -> "Request":
        if self.progress.deal.session.table.is_won():
            return self.refuse(b"THE GAME IS WON")
        text = b"Looks back for a place|to win from. It sees|hidden cards, so it|counts as help."
        return self.with_help(b"Second chance?", text, Open(SECOND_CHANCE))

    def with_help(self, question: bytes, text: bytes, request: "Request") -> "Request":
        """Ask first, unless taking help can cost the player nothing more."""
        if self.progress.deal.marks & (HELPED | SEEN | COUNTED_WON):
            return request
        return ask(question, text, request)

    def sideways(self, way: int) -> "Request":
        if self.chosen != self.deal_row:
            return super().sideways(way)
        self.progress.choose(GRADE, (self.progress.options[GRADE] + way) % (LADDER + 1))
        return REDRAW

    def draw(self) -> None:
        grade, note = self.progress.options[GRADE], self.note
        rung = b"Ladder %d" % (self.progress.statistics[RUNG] + 1)
        label = signed("New deal|←%s→") % (rung if grade == LADDER else _GRADE_NAMES[grade])
        self.items[self.deal_row] = label, self.new_deal
        if self.chosen == self.deal_row:
            self.note = note if self.root else signed("←→ a grade, or the ladder")
        super().draw()
        self.note = note


class Pause(GameMenu):
    deal_row = 1

    def __init__(self, context: "Context") -> None:
        self.progress = progress = context.progress
        page, deal = Page(context), progress.deal
        items: "list[Item]" = [
            (b"Resume|" + deal.title.split(b",")[0], Resume()),
            (b"New deal", self.new_deal),
            (b"Restart", self.restart),
            (b"Redo", self.redo),
            (b"Second chance", self.second_chance),
            (b"Show me the win", self.watch),
            (b"Game", Open(TITLE)),
            (b"Options", Open(OPTIONS_MENU)),
            (b"Statistics", Open(STATISTICS_MENU)),
            (b"Deal by number", Open(NUMBER, [])),
            (b"Rules and controls", Open(HELP)),
        ]
        if not page.names[3]:  # without Select, undo is two presses; B still resumes
            items[0] = b"Undo", self.undo
        super().__init__(page, b"", [], items, page.most_rows + 1)
        note = b"deal %d move %d" % (deal.session.deal, deal.session.moves)
        if deal.shows_star() and not progress.options[PURIST]:
            note += signed(" ★ par %d") % deal.par if deal.par else signed(" ★ winnable")
        self.note = note

    def redo(self) -> "Request":
        if self.progress.deal.session.redoable:
            return Resume(requests.REDO_ONE)
        return self.refuse(b"NOTHING TO REDO")
