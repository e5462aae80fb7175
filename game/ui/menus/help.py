"""Rules and controls: a few short pages, for this board and for the deal in hand."""

from adafruit_display_text import wrap_text_to_lines

from game.boards.keys import DOWN, UP, A
from game.engine.house_rules import WRAP
from game.engine.variant import VEGAS
from game.portable import TYPE_CHECKING
from game.progress.options import PURIST, SCORING
from game.catalogue import games
from game.ui.menus.menu import Menu
from game.ui.outcomes import LESSON, REDRAW, STAY
from game.ui.table.words import read

if TYPE_CHECKING:
    from game.boards.hardware import Hardware
    from game.progress.progress import Progress
    from game.ui.menus.page import Page
    from game.ui.outcomes import Outcome


class Help(Menu):
    name = "help"
    prompts = "\x03\x04 page  %s lesson  %s back"

    def __init__(self, page: "Page", progress: "Progress", hardware: "Hardware") -> None:
        super().__init__(page, progress.title, [])
        self.game = [game[0] for game in games()].index(progress.name)
        variant = progress.session.table.variant
        scoring = min(progress.options[SCORING], variant.scored)
        facts = {
            b"help": True,
            b"title": self.heading,
            b"stock": variant.stock >= 0,
            b"home": variant.foundation < len(variant.kinds),
            b"draw": variant.draw,
            b"fanned": variant.draw > 1,
            b"passes": variant.passes,
            b"once": variant.passes == 1,
            b"runs": variant.runs,
            b"any": variant.any_on_empty,
            b"back": variant.take_back,
            b"open": variant.open_foundations,
            b"wrap": variant.house_rules & WRAP,
            b"scored": scoring,
            b"vegas": scoring == VEGAS,
            b"purist": progress.options[PURIST],
        }
        self.values: "list[list[str]]" = []  # each page's heading, its note, and then its lines
        pages = self.values
        for text in read(hardware, variant, page.names, facts):
            if text.startswith(b"page|"):
                pages.append(text.decode().split("|")[1:])
                continue
            for line in wrap_text_to_lines(text.decode(), page.cells):
                if len(pages[-1]) == 2 + self.rows:  # a page that is too long runs on
                    pages.append(pages[-1][:2])
                pages[-1].append(line)
        self.lines = [""] * self.rows

    def press(self, key: int) -> "Outcome":
        if key in (UP, DOWN):
            return self.sideways(1 if key == DOWN else -1)
        return LESSON + self.game if key == A else super().press(key)

    def sideways(self, way: int) -> int:
        self.chosen = (self.chosen + way) % len(self.values)
        return REDRAW if way else STAY

    def draw(self) -> None:
        lines, page = self.values[self.chosen], self.page
        prompts = "%d/%d  " % (self.chosen + 1, len(self.values)) + self.prompts % page.names[:2]
        page.show(lines[0], lines[2:], -1, lines[1], prompts)
