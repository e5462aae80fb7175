"""The title screen: a row of families, which turns under the cursor, each with its table.

Up and Down choose among the games of the family in the middle. The owner's sheets that have
mistakes come last, as if they were a family.
"""

from bitmaptools import fill_region
from displayio import Bitmap, Group, TileGrid

from game.boards.keys import DOWN, LEFT, REPEAT, RIGHT, START, UP, A, B
from game.boards.sound.tunes import REFUSED
from game.portable import TYPE_CHECKING, const
from game.progress.fields import POSITION, STATISTICS
from game.progress.statistics import BRONZE, FIGURES, PLAYED
from game.progress.statistics import GOLD as GOLD_MEDAL
from game.signs import signed
from game.ui.gfx.art import CARD_BITS, tiles
from game.ui.gfx.colours import BLACK, CHOSEN, FELT_LINE, GOLD, PANEL, PAPER, PLAIN, RED
from game.ui.gfx.grids import dismantle, reveal, write_text
from game.ui.menus.emblems import SmallMedals, Tally, logo_of, scale_of
from game.ui.menus.miniature import outline_of, paint_miniature
from game.ui.menus.outlines import OUTLINES
from game.ui.requests import BACK, BAD_SHEET, REDRAW, STAY, Open, Play
from game.ui.routes import GAME_MENU, NOTICE

if TYPE_CHECKING:
    from game.ui.context import Context
    from game.ui.requests import Request

    Entry = tuple[str, bytes, bytes]  # a game's name, title and summary; or else "" and a mistake

_SHOWN = const(3)  # families
_MIDDLE = const(1)
_PICTURE_WIDTH = const(46)  # at most
_PICTURE_HEIGHT = const(36)
_SPACE = const(3)
_NAME_CELLS = const(25)


class Title:
    busy = False
    chosen = 0  # the pointed game's place among all of them

    def __init__(
        self, context: "Context", families: "list[list[Entry]]", mistakes: "list[str]", pointed: str
    ) -> None:
        """It points at the named game, or else at the one in hand."""
        self.context, self.art, self.families = context, context.art, families
        if mistakes:
            self.families.append([("", _file_of(text), text.encode()) for text in mistakes])
        self.members: "dict[int, int]" = {}  # the game that each family shows
        self.known: "dict[str, tuple[list[int], bool]]" = {}
        self.painted = [-1] * _SHOWN  # the place of the game in each picture
        self.family = 0
        self._arrange()
        names = [entry[0] for family in self.families for entry in family]
        pointed = pointed or context.progress.deal.name
        if pointed and pointed in names:
            self.come_back(names.index(pointed))
        self.draw()  # while the code that reads the save is loaded

    def _arrange(self) -> None:
        art, size = self.art, self.art.layout
        self.group = group = art.bare_felt()
        medals, scale = SmallMedals(art), scale_of(art)
        across = min((size.width - 2 * size.small_w) // scale // _SHOWN - _SPACE, _PICTURE_WIDTH)
        band = -(-(_PICTURE_HEIGHT + _SPACE) * scale // size.small_h)
        band_h = band * size.small_h
        gap = max(0, size.bar_y - size.logo_h - band_h - size.text_h - medals.height) // 4
        group.append(logo_of(art))
        group[-1].y = gap
        y, cells = size.logo_h + 2 * gap, -(-size.width // size.small_w)
        panel = art.palettes[PANEL]
        group.append(tiles(art.small_font, panel, cells, band, size.small_w, size.small_h, 0, y))
        group[-1][band // 2 * cells] = signed("←")[0]
        group[-1][band // 2 * cells + size.width // size.small_w - 1] = signed("→")[0]
        left = (size.width - (_SHOWN * (across + _SPACE) - _SPACE) * scale) // 2
        top = y + (band_h - _PICTURE_HEIGHT * scale) // 2
        self.pictures, self.badges = Group(scale=scale, x=left, y=top), Group()
        for place in range(_SHOWN):
            bitmap, x = Bitmap(across, _PICTURE_HEIGHT, 1 << CARD_BITS), place * (across + _SPACE)
            self.pictures.append(TileGrid(bitmap, pixel_shader=art.palettes[PLAIN], x=x))
            x, foot = left + (x + across - 1) * scale, top + (_PICTURE_HEIGHT - 1) * scale
            self.badges.append(medals.grid(1, 1, x - medals.width, foot - medals.height))
        cells = min(size.width // size.text_w, _NAME_CELLS)
        x, y = (size.width - cells * size.text_w) // 2, y + band_h
        self.name = tiles(
            art.menu_font, art.palettes[CHOSEN], cells, 1, size.text_w, size.text_h, x, y
        )
        self.tally = Tally(art, medals)
        self.tally.group.y = y + size.text_h + gap
        for layer in (self.pictures, self.badges, self.name, self.tally.group):
            group.append(layer)
        for y in (size.bar_y, size.bar_y + size.small_h):
            group.append(art.small_line(size.width // size.small_w, 0, y))

    def leave(self) -> None:
        dismantle(self.pictures)
        dismantle(self.group)

    def come_back(self, chosen: int) -> None:
        self.chosen, self.family = chosen, 0
        while chosen >= len(self.families[self.family]):
            chosen -= len(self.families[self.family])
            self.family += 1
        self.members[self.family] = chosen

    def idle(self, elapsed_ms: int) -> "Request":
        return STAY

    def press(self, key: int) -> "Request":
        way, games = key & ~REPEAT, self.families[self.family]
        name, _, summary = self.pointed()
        if way in (LEFT, RIGHT):
            self.family = (self.family + (1 if way == RIGHT else -1)) % len(self.families)
        elif way in (UP, DOWN) and len(games) > 1:
            member = self.member_of(self.family) + (1 if way == DOWN else -1)
            self.members[self.family] = member % len(games)
        elif key == A:
            return Play(name) if name else Open(NOTICE, BAD_SHEET, summary)
        elif key == START and name:
            return Open(GAME_MENU, name)
        elif key == B and self.context.progress.deal.name:
            return BACK
        else:
            self.context.sound.play(REFUSED)
        return REDRAW

    def pointed(self) -> "Entry":
        return self.families[self.family][self.member_of(self.family)]

    def member_of(self, family: int) -> int:
        """Until the player chooses, it is the first that has a deal waiting."""
        if family not in self.members:
            waiting = [self.saved(entry[0])[1] for entry in self.families[family]]
            self.members[family] = waiting.index(True) if True in waiting else 0
        return self.members[family]

    def saved(self, name: str) -> "tuple[list[int], bool]":
        """A game's statistics, and whether it has a deal waiting."""
        if name not in self.known:
            from game.save.directory import Directory

            progress = self.context.progress
            room = Directory(self.context.store, progress).read(name)
            won = name and name == progress.deal.name and progress.deal.session.table.is_won()
            self.known[name] = (
                room.numbers(STATISTICS, FIGURES),
                POSITION in room.fields and not won,
            )
        return self.known[name]

    def draw(self) -> None:
        for place in range(_SHOWN):
            self._show_family(place, (self.family + place - _MIDDLE) % len(self.families))
        self.chosen = self.painted[_MIDDLE]
        name, title, summary = self.pointed()
        figures, waiting = self.saved(name)
        self.tally.show(figures)
        a, _, start, _ = self.context.names
        prompts = a + (b" carry on" if waiting else b" play" if name else b" see where")
        if len(self.families[self.family]) > 1:
            prompts += signed(" ↑↓others")
        if name:
            prompts += b" " + start + (b" more" if figures[PLAYED] or waiting else b" learn")
        summary = summary.lower() if name else b"this sheet has a mistake"
        for line, text in (
            (self.name, title),
            (self.group[-2], summary),
            (self.group[-1], prompts),
        ):
            write_text(line, text, max(0, line.width - len(text) + 1) // 2)

    def _show_family(self, place: int, family: int) -> None:
        member, games = self.member_of(family), self.families[family]
        number = sum(map(len, self.families[:family])) + member
        if self.painted[place] == number:
            return
        self.painted[place] = number
        name, bitmap = games[member][0], self.pictures[place].bitmap
        paint_miniature(bitmap, _outline(name))
        right, foot = bitmap.width, bitmap.height
        colour, thick = (GOLD, 2) if place == _MIDDLE else (FELT_LINE, 1)
        for x, y in ((0, 0), (right - thick, foot - thick)):
            fill_region(bitmap, x, 0, x + thick, foot, colour if name else RED)
            fill_region(bitmap, 0, y, right, y + thick, colour if name else RED)
        saved = [self.saved(entry[0]) for entry in games]
        if any([waiting for _, waiting in saved]):  # the sign for a pause
            fill_region(bitmap, 3, foot - 12, 12, foot - 3, BLACK)
            for x in (5, 8):
                fill_region(bitmap, x, foot - 10, x + 2, foot - 5, PAPER)
        medals = range(BRONZE, GOLD_MEDAL + 1)
        best = max([0] + [m - BRONZE + 1 for figures, _ in saved for m in medals if figures[m]])
        self.badges[place][0] = best
        reveal(self.badges[place], best > 0 and place != _MIDDLE)


def _file_of(mistake: str) -> bytes:
    return mistake.encode().split(b":")[0].split(b",")[0][:_NAME_CELLS]


def _outline(name: str) -> bytes:
    """An owner's game has to be dealt to be drawn."""
    shipped = OUTLINES  # once, since the installer writes it out at each use
    if name.encode() in shipped:
        return shipped[shipped.index(name.encode()) + 1]
    from game.catalogue import variant_named

    return outline_of(variant_named(name)) if name else b""
