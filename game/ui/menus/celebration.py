"""The win: the last cards leap about the screen, trailing copies of themselves."""

from adafruit_display_text.label import Label
from displayio import Group, Palette, TileGrid

from game.boards.keys import REPEAT, SELECT
from game.boards.lights import Lights
from game.boards.sound.tunes import FANFARE
from game.portable import TYPE_CHECKING, const
from game.ui.gfx.art import FACES
from game.ui.gfx.colours import ACCENT_INK, FELT, HALO, PANEL, PLAIN
from game.ui.gfx.grids import dismantle, write_text
from game.ui.menus.guard import Guard
from game.ui.menus.widgets import MenuFont
from game.ui.requests import REDRAW, STAY, SUDDEN, UNDO_ONE, Open, Resume
from game.ui.routes import SUMMARY

if TYPE_CHECKING:
    from game.ui.context import Context
    from game.ui.gfx.art import Art
    from game.ui.requests import Request

_LENGTH_MS = const(7000)
_HOP_MS = const(14)  # one card moves at a time, so that a press is never kept waiting
_BEAT_MS = const(120)
_TRAIL = const(6)
_FINE = const(256)  # positions and speeds are in these parts of a pixel


class Leaper:
    def __init__(self, art: "Art", palette: Palette, picture: int) -> None:
        size = self.layout = art.layout
        suit = picture % 4
        bitmap = art.bitmaps[suit]
        art.paint_card(bitmap, picture)
        self.trail = [TileGrid(bitmap, pixel_shader=palette) for _ in range(_TRAIL)]
        self.hops = 0
        self.x, self.y = (size.width - (4 - suit) * size.card_w) * _FINE, 0
        self.dx, self.dy = size.width * (-7, 5, -5, 8)[suit], size.height * (-4, 6, 12, 0)[suit]

    def hop(self, layer: Group) -> None:
        """Move the tail of the trail to its head."""
        size = self.layout
        gravity, floor = size.height * 2, (size.bar_y - size.card_h) * _FINE
        card = self.trail[self.hops % _TRAIL]
        self.hops += 1
        if self.hops > _TRAIL:
            layer.remove(card)
        card.x, card.y = self.x // _FINE, self.y // _FINE
        layer.append(card)
        self.dy += gravity
        self.x += self.dx
        self.y += self.dy
        if not 0 <= self.x <= (size.width - size.card_w) * _FINE:
            self.dx = -self.dx
            self.x += 2 * self.dx
        if self.y > floor:
            self.y, self.dy = floor, -max(self.dy * 7 // 8, 9 * gravity)


class Celebration:
    busy = False
    elapsed_ms = wait_ms = hops = 0

    def __init__(self, context: "Context") -> None:
        art, variant = context.art, context.progress.deal.session.table.variant
        self.lights = Lights(context.hardware)
        size, plain = art.layout, art.palettes[PLAIN]
        palette = Palette(len(plain))  # without the felt round a card, so that cards can overlap
        for i in range(len(plain)):
            palette[i] = plain[i]
        palette.make_transparent(FELT)
        palette.make_transparent(HALO)
        face = FACES.index(variant.ranks[-1])
        self.leapers = [Leaper(art, palette, face * 4 + suit) for suit in range(4)]
        self.group, self.layer = art.bare_felt(), Group()
        self.group.append(self.layer)
        ink, ground = art.palettes[PANEL][ACCENT_INK], art.palettes[PANEL][0]
        font = MenuFont(art)
        banner = Label(font, text="  You win!  ", color=ink, background_color=ground, scale=2)
        banner.anchor_point = 0.5, 0.5
        banner.anchored_position = size.width // 2, size.bar_y // 4
        self.group.append(banner)
        for y in (size.bar_y, size.bar_y + size.small_h):
            self.group.append(art.small_line(size.width // size.small_w, 0, y))
        self.prompts, self.guard = context.names[0] + b" see how you did", Guard()
        context.sound.play(FANFARE)

    def leave(self) -> None:
        self.lights.close()
        dismantle(self.layer)

    def press(self, key: int) -> "Request":
        if key & REPEAT or self.guard.blocks():
            return STAY
        return Resume(UNDO_ONE) if key == SELECT else Open(SUMMARY, SUDDEN)

    def idle(self, elapsed_ms: int) -> "Request":
        self.guard.tick(elapsed_ms)
        beat = self.elapsed_ms // _BEAT_MS
        self.elapsed_ms += min(elapsed_ms, _BEAT_MS)
        if self.elapsed_ms >= _LENGTH_MS:
            return Open(SUMMARY, SUDDEN)
        if beat != self.elapsed_ms // _BEAT_MS:
            self.lights.show(beat)
        self.wait_ms -= elapsed_ms
        if self.wait_ms > 0:
            return STAY
        self.wait_ms = _HOP_MS
        self.hops += 1
        self.leapers[self.hops % len(self.leapers)].hop(self.layer)
        return REDRAW

    def draw(self) -> None:
        line = self.group[-1]  # `idle` has moved the cards already
        write_text(line, self.guard.spelt(self.prompts), (line.width - len(self.prompts)) // 2)
