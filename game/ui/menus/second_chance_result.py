"""What the second chance found, and the ways of going on from there."""

from game.portable import TYPE_CHECKING
from game.signs import signed
from game.ui.menus.guard import Guard
from game.ui.menus.menu import Menu
from game.ui.menus.widgets import WidgetPage
from game.ui.requests import SHOW_HINT, Open, Resume
from game.ui.routes import WATCH

if TYPE_CHECKING:
    from game.ui.context import Context
    from game.ui.menus.menu import Item


def _in_capitals(name: bytes) -> bytes:
    """Cards are named for the bar, whose small letters look like capitals. A menu's do not."""
    words = name.split(b" ")  # the suits' signs would count as spaces
    return b" ".join([word.upper() if word[-1] < ord(" ") else word for word in words])


class SecondChanceResult(Menu):
    def __init__(self, context: "Context", made: int, kept: int, later_lost: bool) -> None:
        """Of the moves that the player had `made`, so many were `kept`: -1 if no win was found."""
        from game.coach.narration import name_move

        page, deal = WidgetPage(context), context.progress.deal
        self.guard = Guard()  # a press meant to stop the search may come just after its end
        if kept < 0:
            lines = [b"There may still be one.", b"Nothing has changed.", b""]
            super().__init__(page, b"No win was found", lines, [(b"Back to the table", Resume())])
            return
        session, table = deal.session, deal.session.table
        lines = [b"Can be won from here.", b"Moves kept|%d of %d" % (kept, made)]
        if kept < made:
            played = table.move_of(session.step_at(kept))
            lines.append(b"You did|" + _in_capitals(name_move(table, played)))
            lines.append(b"A win is|" + _in_capitals(name_move(table, deal.line[0])))
            lines.append(b"Your move lost it." if later_lost else b"Yours might win too.")
        items: "list[Item]" = [
            (b"Play on alone", Resume()),
            (b"Show me the next move", Resume(SHOW_HINT)),
            (b"Watch it win", Open(WATCH, deal.line)),
        ]
        heading = b"Second chance" if kept < made else b"Not lost yet"
        super().__init__(page, heading, lines + [b""], items)
        self.note = signed("↓ hints now lead to the win")
