"""What all menus share: a list to choose from, under some lines of text."""

from adafruit_display_text import wrap_text_to_lines

from game.boards.keys import DOWN, LEFT, REPEAT, RIGHT, START, UP, A, B
from game.boards.sound.tunes import REFUSED
from game.portable import TYPE_CHECKING
from game.ui.menus.page import ROWS
from game.ui.outcomes import BACK, REDRAW, STAY, TABLE

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.ui.menus.page import Page
    from game.ui.outcomes import Outcome

    Action = int | Callable[[], Outcome]
    Item = tuple[str, Action]


class Menu:
    """Each item is a label, and the outcome of choosing it or a function that returns one."""

    name = "menu"
    prompts = "%s choose  %s back"
    root = False  # there is nothing to go back to
    busy = False
    rows = ROWS  # at most; a longer list scrolls
    chosen = first = 0
    note = refusal = ""
    group: "Any" = None

    def __init__(self, page: "Page", heading: str, items: "list[Item]", text: str = "") -> None:
        self.page, self.heading, self.items = page, heading, items
        self.lines = wrap_text_to_lines(text, page.cells) + [""] if text else []

    def pictures(self) -> "list[Any]":
        return []

    def enter(self) -> None:
        rows = min(self.rows, len(self.lines) + len(self.items))
        self.page.arrange(rows, self.pictures(), bool(self.heading))
        self.group = self.page.group

    def leave(self) -> None:
        self.page.close()
        self.group = None

    def press(self, key: int) -> "Outcome":
        self.refusal = ""
        way = key & ~REPEAT
        if way in (UP, DOWN) and self.items:
            self.chosen = (self.chosen + (1 if way == DOWN else -1)) % len(self.items)
            return REDRAW
        if way in (LEFT, RIGHT):
            return self.sideways(1 if way == RIGHT else -1)
        if key == A and self.items:
            action = self.items[self.chosen][1]
            return action if isinstance(action, int) else action()
        if key in (B, START):
            return self.refuse("CHOOSE ONE OF THESE") if self.root else BACK if key == B else TABLE
        return self.sideways(0)

    def sideways(self, way: int) -> "Outcome":
        """Left is -1 and Right is 1. Any other button with no meaning here is 0."""
        return self.refuse("\x01\x02 MOVE THE CHOICE")

    def refuse(self, text: str) -> int:
        self.refusal = text
        self.page.sound.play(REFUSED)
        return REDRAW

    def confirm(self, heading: str, text: str, action: "Action") -> "Menu":
        ask = Menu(self.page, heading, [("No", BACK), ("Yes", action)], text)
        ask.name = "confirm"
        return ask

    def idle(self, elapsed_ms: int) -> int:
        return STAY

    def draw(self) -> None:
        lines = self.lines + [item[0] for item in self.items]
        row = len(self.lines) + self.chosen if self.items else -1
        rows = len(self.page.lines)
        if len(lines) > rows:  # a row is kept in view beyond the chosen one
            self.first = max(0, min(max(self.first, row + 2 - rows), row - 1, len(lines) - rows))
            if self.first:
                lines[self.first] += "\t\x01" * ("\t" not in lines[self.first])
            last = self.first + rows - 1
            if last < len(lines) - 1:
                lines[last] += "\t\x02" * ("\t" not in lines[last])
        prompts = self.prompts % self.page.names[: self.prompts.count("%")]
        note = self.refusal or self.note
        self.page.show(self.heading, lines[self.first :], row - self.first, note, prompts)
