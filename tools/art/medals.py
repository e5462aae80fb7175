"""The medals: a sheet of small ones, and a large one that its palette makes any of the metals."""

import math

from game.ui.gfx import atlas
from game.ui.gfx.colours import CLEAR, MEDAL_OUTLINE, METALS, RIBBON, RIBBON_STRIPE, SHADES, SOCKET

from .kit import Kit
from .picture import Picture, rounded
from .recipes import Sheet

_SPADES = 1
_CLEAR_INK = 0
_SHINE = range(200, 250)  # degrees round the rim, where the light falls


def medals(kit: Kit) -> dict[int, Sheet]:
    large = _large(kit)
    edges = [large.height * band // atlas.MEDAL_BANDS for band in range(atlas.MEDAL_BANDS + 1)]
    pictures = {
        atlas.LARGE_MEDAL + band: large.crop(0, top, large.width, end - top)
        for band, (top, end) in enumerate(zip(edges, edges[1:], strict=False))
    }
    pictures[atlas.SMALL_MEDALS] = _small(kit)
    return {n: Sheet(picture.recoloured({CLEAR: _CLEAR_INK})) for n, picture in pictures.items()}


def _disc(size: int, dark: int, rim: float) -> Picture:
    """Lit from the top left, with a groove inside its rim."""
    plain, light, radius = dark + 1, dark + 2, size / 2

    def colour(x: int, y: int) -> int:
        across, down = x + 0.5 - radius, y + 0.5 - radius
        depth, lit = radius - math.hypot(across, down), across + down < 0
        if depth < 0:
            return CLEAR
        if depth < max(1, rim / 2):
            return light if lit else dark
        if rim <= depth < rim + 1:
            return dark if lit else light
        shines = int(math.degrees(math.atan2(down, across))) % 360 in _SHINE
        return light if shines and depth < rim else plain

    return Picture.of([colour(x, y) for x in range(size)] for y in range(size))


def _ribbon(width: int, height: int, band: int) -> Picture:
    """Two striped bands that meet at the foot."""
    arm = Picture.blank(width, height)
    for y in range(height):
        x = y * (width - band) // (2 * height - 2)
        arm.fill(x, y, band, 1, RIBBON).fill(
            x + band // 3, y, band - band // 3 * 2, 1, RIBBON_STRIPE
        )
    return arm.mirrored().draw(arm, 0, 0)


def _large(kit: Kit) -> Picture:
    size, rim, pip, rise, band = (65, 7, "21", 28, 21) if kit.large else (37, 4, "21", 17, 12)
    disc, spade = _disc(size, METALS, rim), kit.pip(_SPADES, pip, METALS)
    spade = spade.doubled() if kit.large else spade
    disc.centre(spade.silhouette(METALS + 2), size // 2 + 1, size // 2 + 1)
    whole = Picture.blank(size, rise + size).draw(_ribbon(size, rise + band // 2 + 1, band), 0, 0)
    return whole.draw(disc.centre(spade, size // 2, size // 2), 0, rise).outlined(MEDAL_OUTLINE)


def _small(kit: Kit) -> Picture:
    size, rise, band = (15, 3, 7) if kit.large else (9, 2, 5)
    width, height = size + 4, size + rise + 3
    socket = _disc(size, METALS, size).silhouette(SOCKET)
    socket.draw(socket.shrunk().silhouette(_CLEAR_INK), 0, 0)
    tiles = [Picture.blank(width, height).draw(socket, 2, rise + 1)]
    for metal in range(3):
        medal = Picture.blank(size, rise + size).fill((size - band) // 2, 0, band, size, RIBBON)
        medal.fill(size // 2, 0, 1, size, RIBBON_STRIPE)
        medal = medal.draw(_disc(size, METALS + metal * SHADES, size // 4), 0, rise).outlined(
            MEDAL_OUTLINE
        )
        tiles.append(Picture.blank(width, height).draw(medal, 1, 0))
    cursor = rounded(width, height, 1, METALS + 3 * SHADES - 1)
    tiles.append(cursor.fill(1, 1, width - 2, height - 2, _CLEAR_INK))
    return Picture.sheet(tiles, atlas.MEDAL_TILES)
