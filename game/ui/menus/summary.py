"""After a win: its medal, three figures at most, and the ladder that it has climbed."""

from displayio import Palette

from game.boards.keys import SELECT, START
from game.boards.sound.tunes import HOMED
from game.engine.variant import STANDARD
from game.portable import TYPE_CHECKING, const
from game.progress import statistics as figure
from game.progress.deal import LADDERED
from game.progress.options import GRADE, LADDER, MEDALS_WON, SHOW_TIMER
from game.progress.prizes import next_prize
from game.progress.statistics import BRONZE, RUNG, RUNGS_A_GRADE, SILVER, TOP_RUNG
from game.signs import signed
from game.ui.gfx.art import tiles
from game.ui.gfx.atlas import LARGE_MEDAL, MEDAL_BANDS
from game.ui.gfx.colours import ACCENT_INK, FELT_LINE, OVERLAY, PLAIN, PLAIN_INK
from game.ui.gfx.grids import write_text
from game.ui.menus.emblems import LADDER_WIDTH, Ladder, banded, medal_palette, scale_of
from game.ui.menus.figures import clock_text, grade_name, score_text
from game.ui.menus.guard import Guard
from game.ui.menus.menu import Menu
from game.ui.menus.ornaments import picture_of
from game.ui.menus.pause import undo_row
from game.ui.menus.widgets import WidgetPage
from game.ui.requests import REDRAW, NewDeal, Open
from game.ui.routes import MEDALS_MENU, PAUSE

if TYPE_CHECKING:
    from adafruit_displayio_layout.widgets.widget import Widget

    from game.progress.progress import Progress
    from game.ui.context import Context
    from game.ui.gfx.art import Art
    from game.ui.menus.menu import Item
    from game.ui.requests import Request

_CLIMB_MS = const(600)
_FIGURE_CELLS = const(7)
_LABEL_CELLS = const(12)
_METAL_NAMES = (b"bronze", b"silver", b"gold")


class Summary(Menu):
    prompts = signed("↑↓ move  %s choose")
    root = True

    def __init__(self, context: "Context", sudden: bool = False) -> None:
        self.progress = progress = context.progress
        page, deal, rung = WidgetPage(context), progress.deal, progress.statistics[RUNG]
        self.guard = Guard() if sudden else None
        self.ladder: "Ladder | None" = None
        self.climb_ms = 0
        label = b"New deal"
        if progress.options[GRADE] == LADDER:
            climbed = sudden and deal.medal and deal.marks & LADDERED and 0 < rung < TOP_RUNG
            self.climb_ms = _CLIMB_MS if climbed else 0
            self.ladder = Ladder(page.art, rung - bool(climbed), 0)
            label += b"|" + grade_name(min(rung, TOP_RUNG) // RUNGS_A_GRADE)
        items: "list[Item]" = [
            (label, NewDeal(deal.name)),
            (b"See your medals", Open(MEDALS_MENU, deal.name)),
            (b"Menu", Open(PAUSE)),
        ]
        heading, note = _verdict(progress)
        super().__init__(page, heading, [], items, picture=self._picture(page.art))
        self.note = note

    def _picture(self, art: "Art") -> "Widget":
        size, deal = art.layout, self.progress.deal
        best = max(deal.medal, deal.held)
        medal, width, height = banded(
            art, LARGE_MEDAL, MEDAL_BANDS, medal_palette(art, best or BRONZE)
        )
        medal.hidden, width = not best, width * bool(best)
        words = _LABEL_CELLS * size.small_w
        ladder = LADDER_WIDTH * scale_of(art) * bool(self.ladder)
        space = (size.width - width - words - ladder) // (2 + bool(best) + bool(ladder))
        medal.x, x = space, space + (width + space) * bool(best)
        figures, pitch = _figures(self.progress), size.small_h + size.text_h + 1
        picture, y = picture_of(art, height, medal), (height - len(figures) * pitch) // 2 + 1
        ink, faint = art.palettes[OVERLAY], Palette(len(art.palettes[OVERLAY]))
        faint.make_transparent(0)
        faint[PLAIN_INK], faint[ACCENT_INK] = art.palettes[PLAIN][FELT_LINE], ink[ACCENT_INK]
        for label, value in figures:
            picture.append(art.small_line(_LABEL_CELLS, x, y))
            picture[-1].pixel_shader = faint
            write_text(picture[-1], label)
            top = y + size.small_h
            picture.append(
                tiles(art.menu_font, ink, _FIGURE_CELLS, 1, size.text_w, size.text_h, x, top)
            )
            write_text(picture[-1], value)
            y += pitch
        if self.ladder:
            group = self.ladder.group
            group.x, group.y = x + words + space, (height - group[0].tile_height * group.scale) // 2
            picture.append(group)
        return picture

    def idle(self, elapsed_ms: int) -> "Request":
        request = super().idle(elapsed_ms)
        if self.ladder and 0 < self.climb_ms <= elapsed_ms:
            self.ladder.show(self.progress.statistics[RUNG])
            self.page.sound.play(HOMED)
            request = REDRAW
        self.climb_ms = max(0, self.climb_ms - elapsed_ms)
        return request

    def answer(self, key: int) -> "Request":
        if key == SELECT:
            return self.act(undo_row(self.progress.deal))
        return Open(PAUSE) if key == START else super().answer(key)


def _figures(progress: "Progress") -> "list[tuple[bytes, bytes]]":
    """Each has a label, which says if it is a record."""
    deal, statistics = progress.deal, progress.statistics
    session, scoring = deal.session, deal.scoring(progress.options)
    seconds = max(1, session.elapsed_ms // 1000)
    rows = [(b"moves", b"%d" % session.moves, session.moves == statistics[figure.FEWEST_MOVES])]
    if progress.options[SHOW_TIMER]:
        rows.append((b"time", clock_text(seconds), seconds == statistics[figure.BEST_SECONDS]))
    if scoring:
        best = scoring == STANDARD and session.score(scoring) == statistics[figure.BEST_SCORE]
        rows.append((b"score", score_text(deal, scoring), best))
    # In a first win, everything would be one.
    counts = deal.medal > BRONZE and statistics[figure.WON] - statistics[figure.HELPED_WINS] > 1
    return [(label + b" RECORD" * (best and counts), value) for label, value, best in rows]


def _verdict(progress: "Progress") -> "tuple[bytes, bytes]":
    """The heading, and a note of what more could be won."""
    deal = progress.deal
    if not deal.medal:
        if deal.borrowed:
            return b"Finished", b"shown moves earn nothing"
        return b"You win again", b"a deal counts only once"
    if deal.medal <= deal.held:
        return b"You win again", b"this deal keeps its " + _METAL_NAMES[deal.held - BRONZE]
    heading = (b"Now it is %s!" if deal.held else b"You win %s!") % _METAL_NAMES[
        deal.medal - BRONZE
    ]
    wanting, prize = next_prize(progress.options[MEDALS_WON] - 1)
    if wanting == 1 and not deal.held:
        return heading, b"A NEW " + prize.upper() + b": see options"
    if deal.medal == BRONZE:
        return heading, b"for silver: take no help"
    if deal.medal == SILVER:
        return (
            heading,
            b"for gold: at most %d moves" % deal.par if deal.par else b"gold needs a par",
        )
    return heading, b"no help, and within par %d" % deal.par
