"""What all menus share: a list to choose from, under some lines of text."""

from game.boards.keys import DOWN, LEFT, REPEAT, RIGHT, START, UP, A, B
from game.boards.sound.tunes import REFUSED
from game.portable import TYPE_CHECKING
from game.signs import signed
from game.ui.menus.page import DIM, Page
from game.ui.requests import BACK, REDRAW, STAY, Resume

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.ui.context import Context
    from game.ui.menus.guard import Guard
    from game.ui.requests import Request

    Item = tuple[bytes, Request | Callable[[], Request] | bytes]


class Menu:
    """Each item is a label, and the request that it makes or a function that returns one.

    An item that cannot act has the reason instead, and is dimmed.
    """

    prompts = b"%s choose  %s back"
    root = False  # there is nothing to go back to
    busy = False
    guard: "Guard | None" = None  # for a menu that can appear in the midst of presses
    chosen = top_row = 0
    note = refusal = b""

    def __init__(
        self,
        page: Page,
        heading: bytes,
        lines: "list[bytes]",
        items: "list[Item]",
        rows: int = 0,
        picture: "Any" = None,
    ) -> None:
        """A list of more than so many rows, or than the page has room for, scrolls."""
        self.page, self.heading = page, heading
        self.lines, self.items = lines, items
        page.arrange(min(rows or page.most_rows, len(lines) + len(items)), bool(heading), picture)
        self.group = page.group

    def leave(self) -> None:
        self.page.close()

    def come_back(self, chosen: int) -> None:
        """Back has led here, to the row that the menu was left at. That is never sudden."""
        self.chosen, self.guard = chosen, None

    def press(self, key: int) -> "Request":
        return STAY if self.guard and self.guard.blocks() else self.answer(key)

    def answer(self, key: int) -> "Request":
        self.refusal = b""
        way = key & ~REPEAT
        if way in (UP, DOWN) and self.items:
            self.chosen = (self.chosen + (1 if way == DOWN else -1)) % len(self.items)
            return REDRAW
        if way in (LEFT, RIGHT):
            return self.sideways(1 if way == RIGHT else -1)
        if key == A and self.items:
            return self.act(self.items[self.chosen])
        if key in (B, START):
            if self.root:
                return self.refuse(b"CHOOSE ONE OF THESE")
            return BACK if key == B else Resume()
        return Menu.sideways(self, 0)

    def act(self, item: "Item") -> "Request":
        action = item[1]
        if isinstance(action, bytes):
            return self.refuse(action)
        return action() if callable(action) else action

    def sideways(self, way: int) -> "Request":
        """Left is -1 and Right is 1."""
        return self.refuse(signed("↑↓ MOVE THE CHOICE"))

    def refuse(self, text: bytes) -> int:
        self.refusal = text
        self.page.sound.play(REFUSED)
        return REDRAW

    def idle(self, elapsed_ms: int) -> "Request":
        return REDRAW if self.guard and self.guard.tick(elapsed_ms) else STAY

    def draw(self) -> None:
        lines = self.lines + [DIM * isinstance(item[1], bytes) + item[0] for item in self.items]
        if self.items and isinstance(self.items[self.chosen][1], bytes):
            self.refusal = self.items[self.chosen][1]  # type: ignore[assignment]
        self.show_rows(lines, len(self.lines) + self.chosen if self.items else -1)

    def show_rows(self, lines: "list[bytes]", chosen: int) -> None:
        """Scroll if need be, so that a row is in view beyond the chosen one."""
        rows = len(self.page.rows)
        top = max(0, min(max(self.top_row, chosen + 2 - rows), chosen - 1, len(lines) - rows))
        self.top_row, shown = top, lines[top : top + rows]
        if top:
            shown[0] += b"|" * (2 - shown[0].count(b"|")) + signed("↑")
        if top + rows < len(lines):
            shown[-1] += b"|" * (2 - shown[-1].count(b"|")) + signed("↓")
        self.page.show(self.heading, shown, chosen - top, self.refusal or self.note, self.footer())

    def footer(self) -> bytes:
        prompts = self.prompts % tuple(self.page.names[: self.prompts.count(b"%")])
        return self.guard.spelt(prompts) if self.guard else prompts


class Confirm(Menu):
    def __init__(
        self, context: "Context", question: bytes, text: bytes, request: "Request"
    ) -> None:
        lines = [question, b""] + text.split(b"|") + [b""]
        super().__init__(Page(context), b"", lines, [(b"No", BACK), (b"Yes", request)])
