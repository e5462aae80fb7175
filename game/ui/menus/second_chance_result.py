"""What the second chance found, and the ways of going on from there."""

from game.boards.keys import START, B
from game.portable import TYPE_CHECKING
from game.signs import signed
from game.ui.menus.guard import Guard
from game.ui.menus.menu import Menu
from game.ui.menus.widgets import WidgetPage
from game.ui.requests import SHOW_HINT, Open, Resume
from game.ui.routes import SECOND_CHANCE, WATCH

if TYPE_CHECKING:
    from game.ui.context import Context
    from game.ui.menus.menu import Item
    from game.ui.requests import Request


def _in_capitals(name: bytes) -> bytes:
    """Cards are named for the bar, whose small letters look like capitals. A menu's do not."""
    words = name.split(b" ")  # the suits' signs would count as spaces
    return b" ".join([word.upper() if word[-1] < ord(" ") else word for word in words])


class SecondChanceResult(Menu):
    def __init__(
        self,
        context: "Context",
        made: int,
        kept: int,
        later_lost: bool,
        from_book: bool,
        next_round: int,
    ) -> None:
        """Of the moves that the player had `made`, so many were `kept`: -1 if no win was found.

        A longer look would begin with `next_round`, which is 0 if that could find no more.
        """
        self.progress = progress = context.progress
        self.made, self.next_round = made, next_round
        self.guard = Guard()  # a press meant to stop the search may come just after its end
        self.only_book = from_book and kept < made
        longer: "list[Item]" = [(b"Look longer", self.look_longer)] if next_round else []
        back: "Item" = (b"Back to the table", self.decline)
        watch: "Item" = (b"Watch it win", Open(WATCH, progress.deal.line))
        moves_kept = b"Moves kept|%d of %d" % (kept, made)
        if kept < 0:
            heading = b"No win was found"
            lines = [b"There may still be one.", b"Nothing has changed."]
            items = [back] + longer
        elif self.only_book:
            heading = b"No later win found"
            lines = [
                b"There is only the",
                b"book's proof, which",
                b"wins from the deal.",
                moves_kept,
            ]
            items = [(b"Start again with it", Resume()), watch] + longer + [back]
        else:
            heading = b"Second chance" if kept < made else b"Not lost yet"
            lines = [b"Can be won from here.", moves_kept]
            if later_lost:
                lines += self.blame()
            elif kept < made:
                lines += [b"No later win was found,", b"but there may be one."]
            items = [(b"Play on alone", Resume()), (b"Show me the next move", Resume(SHOW_HINT))]
            items += [watch] + longer
        super().__init__(WidgetPage(context), heading, lines + [b""], items)
        if kept >= 0:
            self.note = signed("↓ hints now lead to the win")

    def blame(self) -> "list[bytes]":
        """The move that is proved to have lost the game, beside one that wins it."""
        from game.coach.narration import name_move

        deal = self.progress.deal
        session, table = deal.session, deal.session.table
        played = table.move_of(session.step_at(session.moves))
        return [
            b"You did|" + _in_capitals(name_move(table, played)),
            b"A win is|" + _in_capitals(name_move(table, deal.line[0])),
            b"Your move lost it.",
        ]

    def answer(self, key: int) -> "Request":
        if key == B or (key == START and self.only_book):
            return self.decline()
        return super().answer(key)

    def decline(self) -> "Request":
        deal = self.progress.deal
        if deal.session.moves < self.made:
            self.progress.go_forward(self.made)
            deal.line = b""
        return Resume()

    def look_longer(self) -> "Request":
        self.progress.go_forward(self.made)
        return Open(SECOND_CHANCE, self.next_round)
