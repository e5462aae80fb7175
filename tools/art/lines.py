"""A suit with several foundations has a line for each, which names the card that it needs next.

They are pale on black, so that they are not taken for cards.
"""

from game.ui.gfx import atlas
from game.ui.gfx.colours import BLACK, FELT, FELT_LINE, GOLD, HALO, PAPER, SKIN

from .cards import centred
from .faces import index
from .kit import FACES, Kit
from .picture import Picture, rounded
from .recipes import Recipe


def lines(kit: Kit) -> dict[int, Recipe]:
    width, height = kit.layout.card_w, kit.layout.line_h
    sizes = kit.style.sliver_rank, kit.style.roomy[1]

    def line(colour: int) -> Picture:
        plate = rounded(width - 2, height - 1, 1, colour)
        return Picture.blank(width, height, HALO).draw(plate, 1, 1)

    crown = centred(kit.ornament("crown").inked(BLACK), kit.middle, height // 2 + 1)
    pictures = {
        number: Recipe(None, [(picture, 0, 0)])
        for number, picture in (
            (atlas.LINE_CLOSED, Picture.blank(width, height, FELT)),
            (atlas.LINE_EMPTY, line(FELT_LINE).fill(2, 2, width - 4, height - 3, FELT)),
            (atlas.LINE_DONE, line(GOLD).draw(*crown)),
        )
    }
    for suit in range(4):
        pip, x, y = index(kit, 0, suit, sizes, kit.style.index_y)[1]
        pale = pip.silhouette(SKIN if suit >> 1 else PAPER)
        pictures[atlas.LINE_OPEN + suit] = Recipe(None, [(line(BLACK), 0, 0), (pale, x, y)])
    for rank in range(len(FACES)):
        glyph, x, y = index(kit, rank, 0, sizes, kit.style.index_y)[0]
        pictures[atlas.NEEDED + rank] = Recipe(None, [(glyph.silhouette(PAPER), x, y)])
    return pictures
