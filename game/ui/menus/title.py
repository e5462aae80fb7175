"""The title screen, where the player picks a game or its lesson.

It has a row for each family. The family that the cursor is in unfolds to show all its games.
"""

from game.portable import TYPE_CHECKING, const
from game.progress.fields import POSITION, STATISTICS
from game.progress.options import GRADE, LADDER
from game.progress.statistics import FIGURES
from game.signs import signed
from game.ui.menus.figures import medal_texts, rung_text
from game.ui.menus.menu import Menu
from game.ui.menus.ornaments import logo_of
from game.ui.menus.widgets import WidgetPage
from game.ui.requests import REDRAW, Open, Play
from game.ui.routes import LESSON

if TYPE_CHECKING:
    from game.catalogue import Game
    from game.ui.context import Context
    from game.ui.menus.menu import Item
    from game.ui.requests import Request

    Games = tuple[Game, ...]

_GAPS = const(4)  # pixels


class Title(Menu):
    def __init__(self, context: "Context", pointed: str = "") -> None:
        """It points at the named game, or else at the one in hand."""
        from game.catalogue import FAMILIES, games
        from game.save.rooms import Rooms

        self.progress = progress = context.progress
        page, pointed = WidgetPage(context), pointed or progress.deal.name
        self.families, self.games = [family.games for family in FAMILIES], games()
        items: "list[Item]" = [(game.title, Play(game.name)) for game in self.games]
        size, deal = page.art.layout, progress.deal
        rows = (size.bar_y - size.logo_h - _GAPS) // size.text_h - 1
        super().__init__(page, b"Ladder", [], items, rows, logo_of(page.art))
        self.root = not deal.name
        self.prompts = signed("%s play →learn ←ladder")
        if pointed:
            self.chosen = [game.name for game in self.games].index(pointed)
        self.waiting, self.figures = [], {}
        for room in Rooms(context.store, progress).read_each([game.name for game in self.games]):
            self.figures[room.name] = room.numbers(STATISTICS, FIGURES)
            won = room.name == deal.name and deal.session.table.is_won()
            if POSITION in room.fields and not won:
                self.waiting.append(room.name)

    def sideways(self, way: int) -> "Request":
        if way > 0:
            return Open(LESSON, self.games[self.chosen].name)
        climbing = self.progress.options[GRADE] == LADDER
        self.progress.choose(GRADE, 0 if climbing else LADDER)
        self.refusal = b"deals are of any grade" if climbing else b"deals get harder as you win"
        return REDRAW

    def figures_of(self, games: "Games") -> "list[int]":
        """Those of several games are added together."""
        each = [self.figures[game.name] for game in games]
        return each[0] if len(each) == 1 else [sum(figure) for figure in zip(*each)]

    def row_for(self, label: bytes, games: "Games") -> bytes:
        medals = medal_texts(self.figures_of(games))
        while len(label) + len(b" ".join(medals)) >= self.page.cells and medals:
            medals.pop()
        return label + b"|" + b" ".join(medals)

    def draw(self) -> None:
        chosen, lines = self.games[self.chosen], []
        for family in self.families:
            if chosen not in family:
                folded = b" +%d" % (len(family) - 1) if len(family) > 1 else b""
                lines.append(self.row_for(family[0].title.split(b",")[0] + folded, family))
                continue
            row = len(lines) + family.index(chosen)
            for game in family:
                label = game.title if game is family[0] else b" " + game.title.split(b",")[-1]
                lines.append(self.row_for(label, (game,)))
        climbing = self.progress.options[GRADE] == LADDER
        rung = rung_text(self.figures_of((chosen,)))
        self.heading = (b"Ladder on: rung " if climbing else b"Ladder off: rung ") + rung
        self.note = b"carry on with your game" if chosen.name in self.waiting else chosen.summary
        self.show_rows(lines, row)
