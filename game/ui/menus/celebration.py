"""The win: cards leap from the top one after another, and leave trails over the whole screen."""

from adafruit_display_text.label import Label
from displayio import Group, Palette, TileGrid

from game.boards.keys import REPEAT, SELECT
from game.boards.lights import Lights
from game.boards.sound.tunes import FANFARE
from game.engine.cards import SUITS
from game.portable import TYPE_CHECKING, const
from game.ui.gfx.art import FACES, MENU_CARDS
from game.ui.gfx.colours import ACCENT_INK, FELT, HALO, PANEL, PLAIN
from game.ui.gfx.grids import dismantle, reveal, write_text
from game.ui.menus.guard import Guard
from game.ui.menus.widgets import MenuFont
from game.ui.requests import REDRAW, STAY, SUDDEN, UNDO_ONE, Open, Resume
from game.ui.routes import SUMMARY

if TYPE_CHECKING:
    from game.ui.context import Context
    from game.ui.gfx.art import Art
    from game.ui.requests import Request

_LENGTH_MS = const(5000)
_HOP_MS = const(14)  # one card is added at a time, so that a press is never kept waiting
_BEAT_MS = const(120)
# A board has no picture of its screen to paint on, so a trail is cards, and the oldest must go.
_MOST_CARDS = const(100)
_FINE = const(256)  # positions and speeds are in these parts of the screen's width or height
_GRAVITY = const(5)
# Where each leap starts across the top, and its speeds across and down.
_LEAPS = ((215, -7, -4), (10, 8, 6), (150, -9, 14), (70, 7, -6), (215, -11, 10), (10, 10, -2))


class Cascade:
    def __init__(self, art: "Art", ranks: str) -> None:
        self.layout, plain = art.layout, art.palettes[PLAIN]
        self.palette = Palette(len(plain))  # without the felt round a card, so that they overlap
        for i in range(len(plain)):
            self.palette[i] = plain[i]
        self.palette.make_transparent(FELT)
        self.palette.make_transparent(HALO)
        self.faces = art.bitmaps[:MENU_CARDS]
        for turn, bitmap in enumerate(self.faces):
            rank = FACES.index(ranks[(-1 - turn) % len(ranks)])
            art.paint_card(bitmap, rank * len(SUITS) + (1, 2, 0, 3, 2)[turn])
        self.group, self.leaps = Group(), 0
        self.x, self.dx, self.dy = _LEAPS[0]
        self.y = 0

    def hop(self) -> None:
        size, face = self.layout, self.faces[self.leaps % len(self.faces)]
        if len(self.group) < _MOST_CARDS:
            card = TileGrid(face, pixel_shader=self.palette)
        else:
            card = self.group.pop(0)
            card.bitmap = face
        card.x, card.y = self.x * size.width // _FINE, self.y * (size.height - size.card_h) // _FINE
        self.group.append(card)
        self.dy += _GRAVITY
        self.x += self.dx
        self.y += self.dy
        if self.y > _FINE:
            self.y, self.dy = _FINE, -self.dy * 7 // 8
        if not -size.card_w < card.x < size.width:
            self.leaps += 1
            self.x, self.dx, self.dy = _LEAPS[self.leaps % len(_LEAPS)]
            self.y = 0


class Celebration:
    busy = False
    elapsed_ms = wait_ms = 0

    def __init__(self, context: "Context") -> None:
        art, variant = context.art, context.progress.deal.session.table.variant
        self.lights = Lights(context.hardware)
        size, self.cascade = art.layout, Cascade(art, variant.ranks)
        self.group = art.bare_felt()
        self.group.append(self.cascade.group)
        ink, ground = art.palettes[PANEL][ACCENT_INK], art.palettes[PANEL][0]
        font = MenuFont(art)
        banner = Label(font, text="  You win!  ", color=ink, background_color=ground, scale=2)
        banner.anchor_point = 0.5, 0.5
        banner.anchored_position = size.width // 2, size.bar_y // 4
        self.group.append(banner)
        self.prompts, self.guard = b" " + context.names[0] + b" go on ", Guard()
        x = (size.width - len(self.prompts) * size.small_w) // 2
        self.group.append(art.small_line(len(self.prompts), x, size.height - size.small_h))
        context.sound.play(FANFARE)

    def leave(self) -> None:
        self.lights.close()
        dismantle(self.cascade.group)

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
        self.cascade.hop()
        return REDRAW

    def draw(self) -> None:
        line = self.group[-1]  # `idle` has moved the cards already
        write_text(line, self.prompts)
        reveal(line, not self.guard.wait_ms)
