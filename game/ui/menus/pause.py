"""The menu that Start opens, its two pages, and the rows that they share with the endings."""

from game.portable import TYPE_CHECKING
from game.progress.deal import COUNTED_WON, HELPED, SEEN
from game.progress.fields import LOST
from game.progress.options import PURIST
from game.signs import signed
from game.ui import requests
from game.ui.menus.menu import Menu
from game.ui.menus.page import Page
from game.ui.requests import NewDeal, Open, Resume, ask
from game.ui.routes import (
    AID_MENU,
    DEALS_MENU,
    HELP,
    LOST_DEALS,
    NUMBER,
    OPTIONS_MENU,
    SECOND_CHANCE,
    STATISTICS_MENU,
    TITLE,
    WATCH,
)

if TYPE_CHECKING:
    from game.progress.deal import Deal
    from game.progress.progress import Progress
    from game.ui.context import Context
    from game.ui.menus.menu import Item
    from game.ui.requests import Request


def deal_request(progress: "Progress", name: str, number: int = 0) -> "Request":
    """Deal that number, or else the next, asking first if a deal in progress would be lost."""
    request = NewDeal(name, number)
    if not progress.deal.in_progress():
        return request
    question = b"Deal %d?" % number if number else b"New deal?"
    return ask(question, b"The deal in progress|will be lost.", request)


def lost_deals(progress: "Progress") -> "list[int]":
    """Of the game in hand. The saved list learns of a win only when that deal is left."""
    deal = progress.deal
    won = deal.session.deal if deal.marks & COUNTED_WON else 0
    return [number for number in progress.room.numbers(LOST) if number != won]


def undo_row(deal: "Deal") -> "Item":
    return b"Undo", Resume(requests.UNDO_ONE) if deal.session.undoable else b"NOTHING TO UNDO"


def restart_row(deal: "Deal") -> "Item":
    request: "Request" = Resume(requests.RESTART)
    if deal.in_progress():
        request = ask(b"Restart?", b"This deal will start|again from its first|move.", request)
    return b"Restart this deal", request if deal.session.moves else b"IT IS AT ITS START"


def watch_row(deal: "Deal") -> "Item":
    text = b"Your own moves stay.|Once you have looked,|winning this deal earns|only bronze."
    request = _with_help(deal, b"Show the win?", text, Open(WATCH))
    return b"Show me the win", request if deal.proof >= 0 else b"THE BOOK HAS NO WIN FOR IT"


def second_chance_row(deal: "Deal") -> "Item":
    text = b"Looks back for a place|to win from. It sees|hidden cards, so a win|earns only bronze."
    request = _with_help(deal, b"Second chance?", text, Open(SECOND_CHANCE))
    return b"Second chance", b"THIS DEAL IS WON" if deal.session.table.is_won() else request


def _with_help(deal: "Deal", question: bytes, text: bytes, request: "Request") -> "Request":
    """Ask first, unless taking help can cost the player nothing more."""
    return request if deal.marks & (HELPED | SEEN | COUNTED_WON) else ask(question, text, request)


class DealPage(Menu):
    """It names the deal in hand."""

    def __init__(self, context: "Context", items: "list[Item]") -> None:
        deal = context.progress.deal
        page = Page(context)
        title = b" " * ((page.cells - len(deal.title)) // 2) + deal.title
        super().__init__(page, b"", [title, b""], items)
        self.note = b"deal %d move %d" % (deal.session.deal, deal.session.moves)
        if deal.shows_star() and not context.progress.options[PURIST]:
            self.note += signed(" ★ par %d") % deal.par if deal.par else signed(" ★ winnable")


class Pause(DealPage):
    def __init__(self, context: "Context") -> None:
        deal = context.progress.deal
        redo = Resume(requests.REDO_ONE) if deal.session.redoable else b"NOTHING TO REDO"
        items: "list[Item]" = [
            # Without Select, undo is two presses. B still goes back.
            (b"Carry on", Resume()) if context.names[3] else undo_row(deal),
            (b"New deal or restart", Open(DEALS_MENU)),
            (b"Redo", redo),
            (b"Get help", Open(AID_MENU)),
            (b"Change game", Open(TITLE)),
            (b"Medals and statistics", Open(STATISTICS_MENU)),
            (b"Options", Open(OPTIONS_MENU)),
        ]
        super().__init__(context, items)


class DealsMenu(DealPage):
    def __init__(self, context: "Context") -> None:
        progress, deal = context.progress, context.progress.deal
        retry = Open(LOST_DEALS) if lost_deals(progress) else b"YOU HAVE LOST NONE"
        items: "list[Item]" = [
            (b"New deal", deal_request(progress, deal.name)),
            restart_row(deal),
            (b"Deal by number", Open(NUMBER, [])),
            (b"Retry a lost deal", retry),
        ]
        super().__init__(context, items)


class AidMenu(DealPage):
    def __init__(self, context: "Context") -> None:
        deal = context.progress.deal
        rules: "Item" = b"Rules and controls", Open(HELP)
        super().__init__(context, [rules, second_chance_row(deal), watch_row(deal)])
