"""Choosing a particular deal: by its number, or from those lately lost."""

from game.boards.keys import DOWN, REPEAT, UP, A
from game.portable import TYPE_CHECKING, const
from game.signs import signed
from game.ui.menus.menu import Menu
from game.ui.menus.pause import deal_request, lost_deals
from game.ui.menus.widgets import WidgetPage
from game.ui.requests import REDRAW

if TYPE_CHECKING:
    from game.ui.context import Context
    from game.ui.menus.menu import Item
    from game.ui.requests import Request

_DIGITS = const(9)


class NumberEntry(Menu):
    prompts = b"%s deal  %s back"
    note = signed("←→ digit  ↑↓ change it")

    def __init__(self, context: "Context", digits: "list[int]") -> None:
        """The digits are kept in the list, so that they outlast a question. It starts empty."""
        super().__init__(WidgetPage(context), b"Deal by number", [b""] * 3, [])
        self.progress, self.digits = context.progress, digits
        digits += [0] * (_DIGITS - len(digits))
        self.chosen = _DIGITS - 1

    def answer(self, key: int) -> "Request":
        self.refusal = b""
        way = key & ~REPEAT
        if way in (UP, DOWN):
            self.digits[self.chosen] = (self.digits[self.chosen] + (1 if way == UP else -1)) % 10
            return REDRAW
        if key == A:
            number = int(b"".join([b"%d" % digit for digit in self.digits]))
            if not number:
                return self.refuse(b"DEALS START AT 1")
            return deal_request(self.progress, self.progress.deal.name, number)
        return super().answer(key)

    def sideways(self, way: int) -> int:
        self.chosen = (self.chosen + way) % _DIGITS
        return REDRAW

    def draw(self) -> None:
        margin = b" " * ((self.page.cells - 2 * _DIGITS + 2) // 2)
        pointer = margin + b"  " * self.chosen
        digits = margin + b" ".join([b"%d" % digit for digit in self.digits])
        self.lines = [pointer + signed("↑"), digits, pointer + signed("↓")]
        super().draw()


class LostDeals(Menu):
    prompts = b"%s try again  %s back"
    note = b"the latest first"

    def __init__(self, context: "Context") -> None:
        progress = context.progress
        items: "list[Item]" = [
            (b"Deal %d" % number, deal_request(progress, progress.deal.name, number))
            for number in lost_deals(progress)
        ]
        super().__init__(WidgetPage(context), b"Lost deals", [], items)
