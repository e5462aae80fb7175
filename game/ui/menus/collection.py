"""A game's medals: one for each deal of its book that has been won. Each can be played again."""

from array import array

from game.boards.keys import DOWN, LEFT, REPEAT, RIGHT, UP, A
from game.portable import TYPE_CHECKING, const
from game.progress.options import GRADE, LADDER, MEDALS_WON
from game.progress.prizes import next_prize
from game.progress.statistics import RUNG
from game.ui.gfx.atlas import MEDAL_CURSOR
from game.ui.gfx.grids import reveal
from game.ui.menus.emblems import LADDER_HEIGHT, LADDER_WIDTH, Ladder, SmallMedals, scale_of
from game.ui.menus.figures import grade_name
from game.ui.menus.menu import Menu
from game.ui.menus.ornaments import picture_of
from game.ui.menus.pause import deal_request
from game.ui.menus.widgets import WidgetPage
from game.ui.requests import REDRAW

if TYPE_CHECKING:
    from game.engine.variant import Variant
    from game.progress.progress import Progress
    from game.ui.context import Context
    from game.ui.requests import Request

_ACROSS = const(8)
_SPACE = const(4)


class Collection(Menu):
    def __init__(
        self,
        context: "Context",
        progress: "Progress",
        variant: "Variant",
        title: bytes,
        booked: int,
    ) -> None:
        """`booked` is the number of deals in the game's book."""
        page, art, size = WidgetPage(context), context.art, context.art.layout
        self.hardware, self.progress, self.variant = context.hardware, progress, variant
        self.places = array("H", progress.room.medalled(booked))
        medals, options = SmallMedals(art), context.progress.options
        down = (size.bar_y - 2 * size.text_h - 2 * _SPACE) // medals.height
        beside = (LADDER_WIDTH + _SPACE) * scale_of(art) * (options[GRADE] == LADDER)
        x, height = (size.width - _ACROSS * medals.width - beside) // 2, down * medals.height
        self.grid, self.cursor = medals.grid(_ACROSS, down, x, 0), medals.grid(1, 1, x, 0)
        self.cursor[0] = MEDAL_CURSOR
        picture = picture_of(art, height, self.grid, self.cursor)
        if beside:
            x += _ACROSS * medals.width + _SPACE * scale_of(art)
            picture.append(Ladder(art, progress.statistics[RUNG], x).group)
            picture[-1].y = (height - LADDER_HEIGHT * scale_of(art)) // 2
        super().__init__(page, title, [b""], [], picture=picture)
        wanting, prize = next_prize(options[MEDALS_WON])
        self.note = b"%d more for a new %s" % (wanting, prize) if wanting else b""
        self.prompts = b"%s play it again  %s back" if self.places else page.names[1] + b" back"
        self.deal = 0  # under the cursor

    def answer(self, key: int) -> "Request":
        step = {LEFT: -1, RIGHT: 1, UP: -_ACROSS, DOWN: _ACROSS}.get(key & ~REPEAT)
        if step:
            self.chosen = max(0, min(self.chosen + step, len(self.places) - 1))
            return REDRAW
        if key == A:
            if not self.places:
                return self.refuse(b"WIN A DEAL FOR A MEDAL")
            return deal_request(self.progress, self.variant.name, self.deal)
        return super().answer(key)

    def draw(self) -> None:
        grid, places, row = self.grid, self.places, self.chosen // _ACROSS
        self.top_row = top = max(min(self.top_row, row), row + 1 - grid.height)
        for cell in range(_ACROSS * grid.height):
            at = top * _ACROSS + cell
            tile = self.progress.room.medal(places[at]) if at < len(places) else 0
            if grid[cell] != tile:
                grid[cell] = tile
        self.cursor.x = grid.x + self.chosen % _ACROSS * grid.tile_width
        self.cursor.y = (row - top) * grid.tile_height
        reveal(self.cursor, len(places) > 0)
        line = self._describe(places[self.chosen]) if places else b"Each win goes here."
        self.page.show(self.heading, [line], -1, self.refusal or self.note, self.footer())

    def _describe(self, place: int) -> bytes:
        from game.book.reader import GRADES, open_book

        book = open_book(self.hardware.open, self.variant)
        if not book:
            return b""
        self.deal = book.deal_at(place)
        book.file.close()
        return b"Deal %d|%s" % (self.deal, grade_name(place % GRADES))
