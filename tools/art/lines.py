"""A suit with several foundations has a line for each, which names the card that it needs next.

They have a card's inks, on buff, so that they are not taken for cards.
"""

from game.ui.gfx import atlas
from game.ui.gfx.colours import BLACK, FELT, FELT_LINE, GOLD, HALO, SKIN

from .cards import centred
from .faces import loose_index
from .kit import Kit
from .picture import Picture, rounded
from .recipes import Recipe


def lines(kit: Kit) -> dict[int, Recipe]:
    width, height = kit.layout.card_w, kit.layout.line_h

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
        pip = loose_index(kit, 0, suit)[1]
        pictures[atlas.LINE_OPEN + suit] = Recipe(None, [(line(SKIN), 0, 0), pip])
    return pictures
