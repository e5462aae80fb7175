"""The options that apply to the game in hand, a group to a page."""

from game.boards.sound.tunes import HOMED
from game.portable import TYPE_CHECKING, const
from game.progress.options import CARD_BACKS, MEDALS_WON, VOLUME
from game.progress.prizes import unearned
from game.signs import signed
from game.ui.gfx.atlas import CARD_BACK
from game.ui.menus.menu import Menu
from game.ui.menus.ornaments import hand_of
from game.ui.menus.widgets import WidgetPage
from game.ui.requests import APPLY_OPTIONS, Open
from game.ui.routes import CHECK

if TYPE_CHECKING:
    from game.progress.options import Option
    from game.ui.context import Context
    from game.ui.menus.menu import Item
    from game.ui.requests import Request

_ROWS = const(5)
_FACES = bytes((48, 46, 41, 39))  # the pictures of KC, QH, JS and 10D


class OptionsMenu(Menu):
    """It has a row for each of its `options`, and then one that opens the check screen."""

    changed = -1  # the row that was changed last

    def __init__(self, context: "Context", options: "list[Option]", counts: "list[int]") -> None:
        """`counts` says how many values each has in this game."""
        self.progress, self.options = context.progress, options
        medals = self.progress.options[MEDALS_WON]
        self.choices = [
            count - unearned(option.place, medals) for option, count in zip(options, counts)
        ]
        self.groups = [option.group for option in self.options + self.options[-1:]]
        items = [self.item(row) for row in range(len(self.options))]
        items.append((b"Check screen", Open(CHECK)))
        hand = hand_of(context.art, self.sample())
        super().__init__(WidgetPage(context), b"Options", [], items, _ROWS, hand)

    def sample(self) -> bytes:
        """The cards that show the look that has been chosen."""
        return bytes((CARD_BACK + self.progress.options[CARD_BACKS],)) + _FACES

    def value_of(self, row: int) -> int:
        """One that was chosen in another game may be more than this game offers."""
        return min(self.progress.options[self.options[row].place], self.choices[row] - 1)

    def item(self, row: int) -> "Item":
        option = self.options[row]
        return option.label + b"|" + option.words.split(b",")[self.value_of(row)], self.sideways

    def sideways(self, way: int = 1) -> "Request":
        row = self.chosen
        if row == len(self.options):
            return self.refuse(b"PRESS %s TO OPEN IT" % self.page.names[0])
        option, value = self.options[row], (self.value_of(row) + way) % self.choices[row]
        self.progress.choose(option.place, value)
        self.items[row], self.changed = self.item(row), row
        if option.place == VOLUME:
            self.page.sound.volume = value  # at once, or leaving Off would be silent
            self.page.sound.play(HOMED)
        elif option.place == CARD_BACKS:
            self.page.art.paint_card(self.page.art.bitmaps[0], self.sample()[0])
        return APPLY_OPTIONS

    def draw(self) -> None:
        groups, group = self.groups, self.groups[self.chosen]
        pages = [name for row, name in enumerate(groups) if groups.index(name) == row]
        first = groups.index(group)
        lines = [item[0] for item in self.items[first : first + groups.count(group)]]
        self.heading = b"Options %d/%d: %s" % (pages.index(group) + 1, len(pages), group)
        self.note, self.prompts = b"test screen, buttons and saving", b"%s open  %s back"
        if self.chosen < len(self.options):
            option, value = self.options[self.chosen], self.value_of(self.chosen)
            self.note = option.captions.split(b"|")[value]
            self.prompts = signed("←→ or %s change  %s back")
            if self.changed == self.chosen and 0 <= option.later_from <= value:
                self.prompts = b"FROM THE NEXT DEAL  " + self.page.names[1] + b" back"
        self.show_rows(lines, self.chosen - first)
