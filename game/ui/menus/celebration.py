"""The win: the last cards leap about the screen, trailing copies of themselves."""

from adafruit_display_text.label import Label
from displayio import Group, Palette, TileGrid

from game.boards.keys import REPEAT, SELECT
from game.boards.sound.tunes import FANFARE
from game.portable import TYPE_CHECKING, const
from game.ui.gfx.art import FACES, empty, write
from game.ui.gfx.colours import FELT, HALO
from game.ui.gfx.parts import new_card, new_scene, small_line
from game.ui.menus.page import Font
from game.ui.outcomes import AGAIN, REDRAW, STAY, SUMMARY

if TYPE_CHECKING:
    from game.boards.lights import Lights
    from game.boards.sound.tunes import Sound
    from game.engine.variant import Variant
    from game.ui.gfx.art import Art

_LENGTH_MS = const(7000)
_HOP_MS = const(14)  # one card moves at a time, so that a press is never kept waiting
_BEAT_MS = const(120)
_TRAIL = const(6)
_FINE = const(256)  # positions and speeds are in these parts of a pixel


class Leaper:
    def __init__(self, art: "Art", palette: Palette, picture: int) -> None:
        size = self.layout = art.layout
        bitmap, suit = new_card(art, picture), picture % 4
        self.cards = [TileGrid(bitmap, pixel_shader=palette) for _ in range(_TRAIL)]
        self.count = 0
        self.x, self.y = (size.width - (4 - suit) * size.card_w) * _FINE, 0
        self.dx, self.dy = size.width * (-7, 5, -5, 8)[suit], size.height * (-4, 6, 12, 0)[suit]

    def step(self, layer: Group) -> None:
        """Move the tail of the trail to its head."""
        size = self.layout
        gravity, floor = size.height * 2, (size.bar_y - size.card_h) * _FINE
        card = self.cards[self.count % _TRAIL]
        self.count += 1
        if self.count > _TRAIL:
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
    name = "celebration"
    busy = False
    elapsed_ms = wait_ms = count = 0

    def __init__(
        self,
        art: "Art",
        sound: "Sound",
        lights: "Lights",
        variant: "Variant",
        names: "tuple[str, str, str, str]",
    ) -> None:
        self.sound, self.lights = sound, lights
        size, plain = art.layout, art.palettes[0]
        palette = Palette(len(plain))  # without the felt round a card, so that cards can overlap
        for i in range(len(plain)):
            palette[i] = plain[i]
        palette.make_transparent(FELT)
        palette.make_transparent(HALO)
        face = FACES.index(variant.ranks[-1])
        self.cards = [Leaper(art, palette, face * 4 + suit) for suit in range(4)]
        self.group, self.layer = new_scene(art), Group()
        self.group.append(self.layer)
        ink, ground = art.panel[2], art.panel[0]
        banner = Label(Font(art), text=" You win! ", color=ink, background_color=ground, scale=2)
        banner.anchor_point = 0.5, 0.5
        banner.anchored_position = size.width // 2, size.bar_y // 4
        self.group.append(banner)
        for row, text in enumerate(("", names[0] + " see how you did")):
            line = small_line(art, size.width // size.small_w, 0, size.bar_y + row * size.small_h)
            write(line, text.encode(), (line.width - len(text)) // 2)
            self.group.append(line)

    def enter(self) -> None:
        self.sound.play(FANFARE)

    def leave(self) -> None:
        self.lights.close()
        empty(self.layer)

    def press(self, key: int) -> int:
        if key & REPEAT:
            return STAY
        return SUMMARY | AGAIN if key == SELECT else SUMMARY

    def idle(self, elapsed_ms: int) -> int:
        beat = self.elapsed_ms // _BEAT_MS
        self.elapsed_ms += min(elapsed_ms, _BEAT_MS)
        if self.elapsed_ms >= _LENGTH_MS:
            return SUMMARY
        if beat != self.elapsed_ms // _BEAT_MS:
            self.lights.show(beat)
        self.wait_ms -= elapsed_ms
        if self.wait_ms > 0:
            return STAY
        self.wait_ms = _HOP_MS
        self.count += 1
        self.cards[self.count % len(self.cards)].step(self.layer)
        return REDRAW

    def draw(self) -> None:
        """`idle` has moved the cards already."""
