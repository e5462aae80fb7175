"""The sheet of strips: the top edges that show of a column's covered cards."""

from math import lcm

from game.ui.gfx import atlas
from game.ui.gfx.atlas import ROOMY_ROWS, TIGHT_ROWS
from game.ui.gfx.colours import BACK_DARK, BACK_LIGHT, EDGE, FELT, PAPER

from .cards import back
from .faces import index, paper
from .kit import FACES, Kit
from .picture import Picture
from .recipes import Recipe, Sheet
from .sizes import DECKS

LEFT, RIGHT = 0, 1
_TILES = atlas.RANK_STRIPS + len(FACES) * 2 * atlas.STRIP_TILES


def strips(kit: Kit) -> Sheet:
    half, row_h = kit.layout.card_w // 2, kit.layout.row_h
    # A board keeps one bitmap for the sheets of all its decks, so they are equally wide.
    width = lcm(*(deck.card_w // 2 for deck in DECKS[kit.layout.name]))
    tiles = [Picture.blank(half, row_h, FELT)] * _TILES

    def cut(first: int, picture: Picture, side: int, rows: int) -> None:
        for row in range(rows):
            tiles[first + row] = picture.crop(side * half, row * row_h, half, row_h)

    def cut_face(first: int, rank: int, suit: int, side: int) -> None:
        roomy = index(kit, rank, suit, kit.style.roomy, kit.style.index_y)
        cut(first, Recipe(paper(kit), roomy).flat(), side, ROOMY_ROWS)
        tight = index(kit, rank, suit, kit.style.tight, 1)
        cut(first + ROOMY_ROWS, Recipe(_tight_paper(kit), tight).flat(), side, TIGHT_ROWS)

    for rank in range(len(FACES)):
        for red in 0, 1:
            cut_face(atlas.RANK_STRIPS + (rank * 2 + red) * atlas.STRIP_TILES, rank, 2 * red, LEFT)
    for suit in range(4):
        cut_face(atlas.SUIT_STRIPS + suit * atlas.STRIP_TILES, 0, suit, RIGHT)
    plain = atlas.SUIT_STRIPS + atlas.NO_SUIT * atlas.STRIP_TILES
    cut(plain, paper(kit), RIGHT, ROOMY_ROWS)
    cut(plain + ROOMY_ROWS, _tight_paper(kit), RIGHT, TIGHT_ROWS)
    for side in LEFT, RIGHT:
        cut(atlas.BACK_TILES + side, _face_down(kit), side, 1)
        cut(atlas.FOLD_TILES + side, _fold(kit), side, 1)
    return Sheet(Picture.sheet(tiles, width // half))


def _tight_paper(kit: Kit) -> Picture:
    """Cut from below the rounded corners. Its top line is pale, because the glyphs touch it."""
    strip = paper(kit).crop(0, kit.body_top, kit.layout.card_w, TIGHT_ROWS * kit.layout.row_h)
    return strip.fill(1, 0, kit.layout.card_w - 2, 1, EDGE)


def _fold(kit: Kit) -> Picture:
    """A break in the column, with three dots in it."""
    strip = Picture.blank(kit.layout.card_w, kit.layout.row_h, FELT)
    side = strip.height - 2
    for dot in -1, 0, 1:
        strip.fill(kit.middle - side // 2 + dot * 3 * side, 1, side, side, PAPER)
    return strip


def _face_down(kit: Kit) -> Picture:
    """One white line to a card, so that they can be counted."""
    top = 0 if kit.large else 1
    strip = back(kit, 0).crop(0, top, kit.layout.card_w, kit.layout.row_h)
    if kit.large:
        return strip.fill(3, 4, strip.width - 7, 1, BACK_DARK)
    strip.fill(2, 1, strip.width - 5, 1, BACK_LIGHT)
    return strip.fill(2, 2, strip.width - 5, 1, BACK_DARK)
