"""A suit's several foundations, as a line for each."""

from game.engine.cards import RANK_SHIFT, SUIT_MASK
from game.engine.piles import MOST_DECKS
from game.portable import TYPE_CHECKING
from game.ui.gfx import atlas
from game.ui.gfx.grids import write_digits, write_text
from game.ui.table.piles import index_of
from game.ui.table.scene import LABEL_CELLS

if TYPE_CHECKING:
    from displayio import TileGrid

    from game.ui.table.piles import Piles


class Lines:
    def __init__(self, glow: "TileGrid") -> None:
        self.glow = glow  # lights one of them, by lying over it
        self.shown = bytearray((SUIT_MASK + 1) * MOST_DECKS)  # the pictures

    def draw(self, piles: "Piles", pile: int) -> None:
        """Each names the card that it needs; but of those not yet started, only the first."""
        table, art = piles.table, piles.art
        variant = table.variant
        suit, bitmap = pile - variant.foundation, piles.sprites[pile].bitmap
        opened, started = variant.open_foundations, True
        for line in range(variant.decks):
            rank = table.foundation_top(suit, line) >> RANK_SHIFT
            if rank == variant.top_rank:
                picture = atlas.LINE_DONE
                opened += 1
            elif line >= opened:
                picture = atlas.LINE_CLOSED
            elif started:
                picture = index_of(piles.picture(rank + 1 << RANK_SHIFT | suit))
            else:
                picture = atlas.LINE_EMPTY
            started = rank > 0
            if self.shown[suit * MOST_DECKS + line] != picture:
                self.shown[suit * MOST_DECKS + line] = picture
                y = line * art.layout.line_h
                if picture < atlas.LINE_CLOSED:
                    art.paint_card(bitmap, atlas.LINE_OPEN + suit, y)
                art.paint_card(bitmap, picture, y)
        write_digits(piles.text, LABEL_CELLS, table.cards_home())
        write_text(piles.scene.cleared_label, piles.text)

    def light(self, piles: "Piles", source: int, pile: int) -> None:
        """Put the glow on the line that takes the source's card. The tallest comes first."""
        glow, suit = self.glow, piles.sprites[pile]
        line = piles.table.at_home[piles.table.top(source)]
        glow.x, glow.y = suit.x, suit.y + line * glow.tile_height
        if glow.bitmap is not suit.bitmap or glow[0] != line:
            glow.bitmap, glow[0] = suit.bitmap, line
