"""The title screen, where the player picks a game or its lesson.

It has a row for each family. The family that the cursor is in unfolds to show all its games.
After them comes a row for each of the owner's sheets that has a mistake.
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
from game.ui.requests import BAD_SHEET, REDRAW, Open, Play
from game.ui.routes import LESSON, NOTICE

if TYPE_CHECKING:
    from game.catalogue import Game
    from game.ui.context import Context
    from game.ui.menus.menu import Item
    from game.ui.requests import Request

    Games = tuple[Game, ...]

_GAPS = const(4)  # pixels
_MARGIN = const(4)  # letters of a mistake's row that are not its file's name


class Title(Menu):
    def __init__(self, context: "Context", pointed: str = "") -> None:
        """It points at the named game, or else at the one in hand."""
        from game.catalogue import families
        from game.save.rooms import Rooms

        self.progress = progress = context.progress
        page, pointed = WidgetPage(context), pointed or progress.deal.name
        mistakes: "list[str]" = []
        self.families = [family.games for family in families(mistakes)]
        self.games = [game for family in self.families for game in family]
        items: "list[Item]" = [(game.title, Play(game.name)) for game in self.games]
        for mistake in [mistake.encode() for mistake in mistakes]:
            label = b"! " + mistake.split(b":")[0].split(b",")[0][: page.cells - _MARGIN]
            items.append((label, Open(NOTICE, BAD_SHEET, mistake)))
        size, deal = page.art.layout, progress.deal
        rows = (size.bar_y - size.logo_h - _GAPS) // size.text_h - 1
        super().__init__(page, b"Ladder", [], items, rows, logo_of(page.art))
        self.root = not deal.name
        self.prompts = signed("%s play →learn ←ladder")
        for row, game in enumerate(self.games):
            if game.name == pointed:
                self.chosen = row
        self.waiting, self.figures = [], {}
        for room in Rooms(context.store, progress).read_each([game.name for game in self.games]):
            self.figures[room.name] = room.numbers(STATISTICS, FIGURES)
            won = room.name == deal.name and deal.session.table.is_won()
            if POSITION in room.fields and not won:
                self.waiting.append(room.name)

    def sideways(self, way: int) -> "Request":
        if self.chosen >= len(self.games):
            return super().sideways(way)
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
        chosen = self.games[self.chosen] if self.chosen < len(self.games) else None
        lines = []
        for family in self.families:
            if not chosen or chosen not in family:
                folded = b" +%d" % (len(family) - 1) if len(family) > 1 else b""
                lines.append(self.row_for(family[0].title.split(b",")[0] + folded, family))
                continue
            row = len(lines) + family.index(chosen)
            for game in family:
                label = (
                    game.title
                    if game is family[0]
                    else b"  " + _own_part(game.title, family[0].title)
                )
                lines.append(self.row_for(label, (game,)))
        lines += [item[0] for item in self.items[len(self.games) :]]
        if not chosen:
            self.heading, self.note = b"A sheet has a mistake", b"choose it, to see where"
            self.show_rows(lines, len(lines) + self.chosen - len(self.items))
            return
        climbing = self.progress.options[GRADE] == LADDER
        rung = rung_text(self.figures_of((chosen,)))
        self.heading = (b"Ladder on: rung " if climbing else b"Ladder off: rung ") + rung
        self.note = b"carry on with your game" if chosen.name in self.waiting else chosen.summary
        self.show_rows(lines, row)


def _own_part(title: bytes, usual: bytes) -> bytes:
    """Under "Spider, 1 suit", "Spider, 2 suits" is only "2 suits"."""
    family = usual.split(b",")[0] + b", "
    return title[len(family) :] if title.startswith(family) else title
