"""The table's cards on screen. Each pile is redrawn only when it differs from what is shown.

Every pile has one card-sized sprite. A column also has a grid of strips, which are the top edges
of its covered cards.
"""

from game.engine.cards import RANK_SHIFT, SUIT_MASK
from game.engine.piles import CELL, COLUMN, DISCARD, FOUNDATION, RESERVE, SPOT, STOCK, WASTE
from game.portable import TYPE_CHECKING, const
from game.signs import SIGN_REDEAL, SIGN_STREAK
from game.ui.gfx import atlas
from game.ui.gfx.atlas import ROOMY_ROWS, TIGHT_ROWS
from game.ui.gfx.grids import blank_from, write_digits, write_text
from game.ui.table.scene import LABEL_CELLS
from game.ui.table.strips import lay

if TYPE_CHECKING:
    from displayio import TileGrid

    from game.engine.session import Session
    from game.ui.table.scene import Scene

UNKNOWN = const(255)
UNPAINTED = const(-1)
_OVERLAY_SHIFT = const(8)  # what is painted is a picture, and perhaps another over it


class Piles:
    def __init__(self, scene: "Scene", session: "Session") -> None:
        self.scene, self.session, self.table = scene, session, session.table
        self.art, self.sprites = scene.art, scene.sprites
        variant = session.table.variant
        self.text = bytearray(LABEL_CELLS)
        # What is on screen now.
        self.shown = bytearray([UNKNOWN] * len(variant.kinds))  # cards, plus those `under`
        self.unseen = bytearray(len(variant.kinds))  # whether a pile has more to show than fits
        self.painted = [UNPAINTED] * len(scene.sprites)
        self.fanned = [UNPAINTED] * len(scene.fan)

    def update(self, held: int, dealt: int) -> None:
        """Leave the pile `held` as it is, and the places from `dealt` on."""
        table, shown = self.table, self.shown
        kinds = table.variant.kinds
        grids = self.scene.grids
        for pile in range(len(kinds)):
            count = table.sizes[pile]
            under = self.under(pile) if grids[pile] else table.face_down[pile]
            waits = pile == held or (pile >= dealt and kinds[pile] <= SPOT)
            if shown[pile] != (count and count + under) and not waits:
                self.draw(pile, count)

    def under(self, pile: int) -> int:
        """How many of a pile's cards are face down, or lie under another pile's."""
        return self.table.face_down[pile]

    if TYPE_CHECKING:  # what a table with spots adds

        def draw_spot(self, pile: int, count: int) -> None: ...

    def picture(self, card: int) -> int:
        """A card's face; or a back, for no card."""
        if not card:
            return atlas.CARD_BACK + self.art.back
        return self.art.ranks[card >> RANK_SHIFT] << RANK_SHIFT | card & SUIT_MASK

    def paint(self, pile: int, picture: int, over: int = 0) -> None:
        if self.painted[pile] != over << _OVERLAY_SHIFT | picture:
            self.painted[pile] = over << _OVERLAY_SHIFT | picture
            self.art.paint_card(self.sprites[pile].bitmap, picture)
            if over:
                self.art.paint_card(self.sprites[pile].bitmap, over)

    def draw(self, pile: int, count: int) -> None:
        table = self.table
        variant = table.variant
        kind = variant.kinds[pile]
        self.shown[pile] = count and count + self.under(pile)
        picture, over = atlas.EMPTY_PILE, 0
        if kind == COLUMN:
            if self.draw_column(pile, count) < self.art.layout.card_h:
                face = self.picture(table.top(pile))
                self.paint(pile, atlas.SHORT_CARD + (face & SUIT_MASK), index_of(face))
                return
            if not variant.any_on_empty:
                over = atlas.GHOST + self.art.ranks[-1]
        elif kind == FOUNDATION:
            if variant.stacked_homes:
                self.scene.lines.draw(self, pile)
                return
            picture = atlas.EMPTY_FOUNDATION + pile - variant.foundation
            over = atlas.GHOST + self.art.ranks[1]
        elif kind == STOCK:
            self.draw_stock()
            return
        elif kind == WASTE:
            self.draw_waste(count)
            self.draw_stock()  # whether it can be turned depends on the waste
        elif kind == RESERVE and self.scene.reserve_label:
            self.count_on(self.scene.reserve_label, pile, count)
        elif kind == SPOT:
            self.draw_spot(pile, count)
            return
        elif kind == DISCARD:
            runs = variant.runs_leave
            self.paint(pile, atlas.FINISHED_RUNS + (count > 0) if runs else picture)
            cleared = variant.cleared(table) // (variant.top_rank if runs else 1)
            self.count_on(self.scene.cleared_label, pile, cleared)
            return
        if count:
            picture = self.picture(table.top(pile) if count > table.face_down[pile] else 0)
            over = atlas.HOME_BADGE if kind == FOUNDATION and CELL in variant.wanted else 0
        self.paint(pile, picture, over)

    def draw_column(self, pile: int, count: int) -> int:
        """Lay its strips, and return the height that is left for its last card.

        One that does not fit is squeezed, oldest card first. Then its last card is cut short, then
        it rises, and then it folds.
        """
        table, scene = self.table, self.scene
        size, grid = self.art.layout, scene.grids[pile]
        row_h, row = size.row_h, table.variant.rows[pile]
        top, floor = scene.tops[row], scene.tops[row + 1]
        hidden = min(count, table.face_down[pile])
        covered = max(0, count - hidden - 1)
        roomy = covered > hidden == 0  # the first card keeps its outline, to show where it starts
        rows = hidden + roomy + covered * TIGHT_ROWS
        last_h = size.short_h if rows and top + rows * row_h + size.card_h > floor else size.card_h
        floor -= last_h
        excess = rows - roomy - (floor - scene.ceilings[pile]) // row_h
        self.unseen[pile] = excess > 0 and scene.folder is not None
        if self.unseen[pile]:
            at = scene.folder.draw(self, pile, count - 1, excess)
        else:
            roomy = roomy and excess < 0
            tight = rows + covered - (floor - top) // row_h
            at = 0
            for _ in range(hidden):
                at = lay(self.art, grid, at, 0, 0, 1)
            for i in range(covered):
                card = table.card_at(pile, hidden + i)
                if roomy <= i < tight:
                    at = lay(self.art, grid, at, card, ROOMY_ROWS, TIGHT_ROWS)
                else:
                    at = lay(self.art, grid, at, card, 0, ROOMY_ROWS)
        height = (at >> 1) * row_h
        grid.y = min(top, floor - height)
        self.sprites[pile].y = grid.y + height
        # Old strips behind the last card stay until they would show, which saves redrawing them.
        blank_from(grid, at + last_h // row_h * 2, atlas.FELT_TILE)
        return last_h

    def draw_waste(self, count: int) -> None:
        table, text = self.table, self.text
        variant = table.variant
        self.unseen[variant.waste] = count > variant.waste_shown
        fan = self.scene.fan
        for side in range(len(fan)):
            below = count - 1 - len(fan) + side
            card = table.card_at(variant.waste, below) if below >= 0 else 0
            if card != self.fanned[side]:
                self.fanned[side] = card
                face = self.picture(card)
                sliver = atlas.SLIVER + (card & SUIT_MASK) if card else atlas.NO_SLIVER
                self.art.paint_card(fan[side].bitmap, sliver)
                if card:
                    self.art.paint_card(fan[side].bitmap, index_of(face))
        grid, at = self.scene.grids[variant.waste], 0
        if grid:  # a list of the cards beneath, in the order in which they will come free
            for below in range(count - 2, max(0, count - variant.waste_shown) - 1, -1):
                card = table.card_at(variant.waste, below)
                at = lay(self.art, grid, at, card, ROOMY_ROWS, TIGHT_ROWS)
            blank_from(grid, at, atlas.FELT_TILE)
        label = self.scene.waste_label
        if label and variant.chains_score:
            chain = self.session.chain()
            start = write_digits(text, LABEL_CELLS, chain, 0)
            if chain:
                start -= 1
                text[start] = SIGN_STREAK
            write_text(label, text, -start)
        elif label and variant.open_stock:  # a face-up stock has no room for its redeals
            write_digits(text, LABEL_CELLS, variant.passes - 1 - table.redeals)
            text[0] = SIGN_REDEAL
            write_text(label, text)
        elif label:
            self.count_on(label, variant.waste, count)

    def draw_stock(self) -> None:
        table = self.table
        variant = table.variant
        over = 0 if variant.passes else atlas.ENDLESS_REDEALS
        if variant.passes > 1:
            over = atlas.REDEALS + min(variant.passes - 1 - table.redeals, atlas.MANY_REDEALS)
        count = table.sizes[variant.stock]
        if count and variant.open_stock:
            self.paint(variant.stock, self.picture(table.top(variant.stock)))
        elif count:
            self.paint(variant.stock, atlas.STOCK_BACK + self.art.back, over)
        elif table.can_draw():
            self.paint(variant.stock, atlas.STOCK_REDEAL, over)
        else:
            self.paint(variant.stock, atlas.STOCK_SPENT)
        self.count_on(self.scene.stock_label, variant.stock, count)

    def count_on(self, label: "TileGrid", pile: int, count: int) -> None:
        size = self.art.layout
        start = write_digits(self.text, LABEL_CELLS, count, 0)
        write_text(label, self.text)
        label.x = (
            self.sprites[pile].x + (size.card_w - (LABEL_CELLS + start) * size.small_w + 1) // 2
        )


def index_of(face: int) -> int:
    """The picture of its rank alone, in its colour."""
    return atlas.INDEX + (face >> 1)
