"""Rules and controls: a few short pages, for this board and for the deal in hand."""

from game.boards.keys import DOWN, UP, A
from game.engine.house_rules import WRAP
from game.engine.piles import CELL
from game.engine.variant import VEGAS
from game.portable import TYPE_CHECKING
from game.progress.options import PURIST
from game.signs import signed
from game.ui.gfx.grids import wrapped
from game.ui.menus.menu import Menu
from game.ui.menus.widgets import WidgetPage
from game.ui.requests import REDRAW, AssetError, Open
from game.ui.routes import LESSON
from game.ui.words import NONSENSE, read_words

if TYPE_CHECKING:
    from game.engine.variant import Variant
    from game.ui.context import Context
    from game.ui.requests import Request


class Help(Menu):
    def __init__(
        self, context: "Context", variant: "Variant | None" = None, title: bytes = b""
    ) -> None:
        """Of the deal in hand, unless it is given a sheet's game. Those have no lesson."""
        page, progress = WidgetPage(context), context.progress
        scoring = 0 if variant else progress.deal.scoring(progress.options)
        variant = variant or progress.deal.session.table.variant
        facts: "dict[bytes, object]" = {
            b"help": True,
            b"title": title or progress.deal.title,
            b"stock": variant.stock >= 0,
            b"rows": variant.deals_rows,
            b"cells": CELL in variant.wanted,
            b"home": variant.has_foundations,
            b"picks": variant.has_foundations or variant.deals_rows or variant.takes_pairs,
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
        if variant.fingerprint:
            from game.ui.menus.sheet_facts import facts_of

            facts.update(facts_of(variant))
        pages: "list[list[bytes]]" = []  # each one's heading, its note, and then its lines
        try:
            for text in read_words(context.hardware, variant, page.names, facts):
                if text.startswith(b"page|"):
                    _, heading, note = text.split(b"|")
                    pages.append([heading, note])
                    continue
                lines = list(wrapped(text, page.cells))
                if len(pages[-1]) + len(lines) > 2 + page.most_rows:  # a long page runs on
                    pages.append(pages[-1][:2])
                pages[-1] += lines
            first_heading = pages[0][0]
        except NONSENSE:
            raise AssetError
        super().__init__(page, first_heading, [b""] * page.most_rows, [])
        self.pages, self.taught = pages, "" if variant.fingerprint else variant.name
        self.prompts = (
            signed("←→ %s lesson %s back") if self.taught else signed("←→ %s next %s back")
        )

    def answer(self, key: int) -> "Request":
        if key == A and self.taught:
            return Open(LESSON, self.taught)
        if key in (UP, DOWN, A):
            return self.sideways(-1 if key == UP else 1)
        return super().answer(key)

    def sideways(self, way: int) -> int:
        self.chosen = (self.chosen + way) % len(self.pages)
        return REDRAW

    def draw(self) -> None:
        lines = self.pages[self.chosen]
        prompts = b"%d/%d " % (self.chosen + 1, len(self.pages)) + self.footer()
        self.page.show(lines[0], lines[2:], -1, lines[1], prompts)
