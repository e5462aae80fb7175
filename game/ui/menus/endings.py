"""How a deal stands when it is lost, or at a dead end."""

from game.boards.keys import SELECT, START, B
from game.portable import TYPE_CHECKING
from game.progress.deal import DISMISSED, LADDERED
from game.progress.options import GRADE, LADDER
from game.progress.statistics import RUNG
from game.ui.menus.figures import score_text, total_lines
from game.ui.menus.guard import Guard
from game.ui.menus.menu import Menu
from game.ui.menus.pause import restart_row, second_chance_row, undo_row, watch_row
from game.ui.menus.widgets import WidgetPage
from game.ui.requests import NewDeal, Resume

if TYPE_CHECKING:
    from game.ui.context import Context
    from game.ui.menus.menu import Item
    from game.ui.requests import Request


class Stuck(Menu):
    def __init__(self, context: "Context", sudden: bool = False) -> None:
        page, progress = WidgetPage(context), context.progress
        self.deal = deal = progress.deal
        session, table = deal.session, deal.session.table
        variant, scoring = table.variant, deal.scoring(progress.options)
        self.guard = Guard() if sudden else None
        climbing = progress.options[GRADE] == LADDER
        falls = climbing and deal.marks & LADDERED and progress.statistics[RUNG]
        items: "list[Item]" = [
            second_chance_row(deal),
            restart_row(deal),
            # This screen is itself the question, so it asks no other.
            (b"New deal|down a rung" if falls else b"New deal", NewDeal(deal.name)),
            watch_row(deal),
            (b"Back to the table", self.dismiss),
        ]
        label = b"Cards home" if variant.has_foundations else b"Cleared"
        lines = [label + b"|%d of %d" % (variant.cleared(table), variant.goal())]
        if scoring:
            lines.append(b"Score|" + score_text(deal, scoring))
            lines += total_lines(progress.statistics, deal, variant, scoring)
        heading = b"Dead end" if table.has_move() else b"No moves left"
        super().__init__(page, heading, lines + [b""], items)
        self.note = b"deal %d, move %d" % (session.deal, session.moves)

    def dismiss(self) -> "Request":
        self.deal.stuck = DISMISSED
        return Resume()

    def answer(self, key: int) -> "Request":
        if key == SELECT:
            return self.act(undo_row(self.deal))
        return self.dismiss() if key in (B, START) else super().answer(key)
