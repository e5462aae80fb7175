"""The title screen, where the player picks a game or its lesson."""

from game.portable import TYPE_CHECKING, const
from game.progress.fields import POSITION
from game.progress.shelf import find
from game.catalogue import games
from game.ui.menus.ornaments import hand, logo
from game.ui.menus.pause import GameMenu
from game.ui.outcomes import LESSON, TABLE

if TYPE_CHECKING:
    from typing import Any

    from game.boards.hardware import Hardware
    from game.progress.progress import Progress
    from game.ui.menus.menu import Item
    from game.ui.menus.page import Page
    from game.ui.outcomes import Outcome

_HAND = bytes((39, 41, 46, 48, 1))  # the pictures of 10D, JS, QH, KC and AS
_FEWEST_ROWS = const(5)
_GAPS = const(4)  # pixels


class Title(GameMenu):
    name = "picker"

    def __init__(self, page: "Page", progress: "Progress", hardware: "Hardware") -> None:
        self.games = games()
        items: "list[Item]" = [(game[1], self.pick) for game in self.games]
        super().__init__(page, progress, hardware, "", items)
        self.root = not progress.name
        self.prompts = "%s play  \x04 learn to play" + "  %s back" * (not self.root)
        if progress.name:
            self.chosen = [game[0] for game in self.games].index(progress.name)
        size = page.art.layout
        room = size.bar_y - size.logo_h - size.card_h - _GAPS
        self.rows = max(_FEWEST_ROWS, room // size.text_h)

    def pictures(self) -> "list[Any]":
        return [logo(self.page.art), hand(self.page.art, _HAND)]

    def sideways(self, way: int) -> "Outcome":
        return LESSON + self.chosen if way > 0 else super().sideways(way)

    def draw(self) -> None:
        progress, (name, _, summary) = self.progress, self.games[self.chosen]
        in_hand = name == progress.name and not progress.session.table.is_won()
        waiting = in_hand or len(find(progress, POSITION, name))
        self.note = "carry on with your game" if waiting else summary
        super().draw()

    def pick(self, name: str = "", number: int = 0) -> "Outcome":
        """Carry on with a game, unless it has no deal in hand or another number is wanted."""
        self.make_room()
        from game.progress.dealer import turn_to

        name = name or self.games[self.chosen][0]
        if turn_to(self.progress, self.hardware, name) and number in (
            0,
            self.progress.session.deal,
        ):
            return TABLE
        return self.deal(number, name)
