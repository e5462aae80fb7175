"""The table's cards on screen. Each pile is redrawn only when it differs from what is shown.

Every pile has one card-sized sprite. A column also has a grid of strips, which are the top edges
of its covered cards.
"""

from game.engine.cards import RANK_SHIFT, SUIT_MASK
from game.engine.piles import CELL, COLUMN, DISCARD, FOUNDATION, RESERVE, SPOT, STOCK, WASTE
from game.portable import TYPE_CHECKING, const
from game.signs import SIGN_REDEAL, SIGN_STREAK
from game.ui.gfx import atlas
from game.ui.gfx.art import FACES
from game.ui.gfx.atlas import FOLD, ROOMY_ROWS, TIGHT_ROWS
from game.ui.gfx.grids import blank_from, reveal, write_digits, write_text
from game.ui.table.scene import LABEL_CELLS

if TYPE_CHECKING:
    from displayio import TileGrid

    from game.engine.session import Session
    from game.ui.table.scene import Scene

UNKNOWN = const(255)
UNPAINTED = const(-1)
_LINES = const(4)  # the most foundations that a suit can have
_OVERLAY_SHIFT = const(8)  # what is painted is a picture, and perhaps another over it


class Piles:
    def __init__(self, scene: "Scene", session: "Session") -> None:
        self.scene, self.session = scene, session
        self.art, self.sprites = scene.art, scene.sprites
        self.table = table = session.table
        variant = table.variant
        self.ranks = bytes(map(FACES.index, "A" + variant.ranks))  # their pictures
        self.text = bytearray(LABEL_CELLS)
        # What is on screen now.
        self.shown = bytearray([UNKNOWN] * len(variant.kinds))  # cards, plus those `under`
        self.painted = [UNPAINTED] * len(scene.sprites)
        self.fanned = [UNPAINTED] * len(scene.fan)
        self.lines = bytearray((SUIT_MASK + 1) * _LINES)
        self.lent = 0  # how many of the scene's spare bitmaps spots have
        if scene.covered:
            self.art.paint_card(
                scene.covered, self.picture(0) if variant.dealt_down else atlas.BLANK_FACE
            )

    def update(self, held: int, dealt: int) -> None:
        """Leave the pile `held` as it is, and the places from `dealt` on."""
        table, shown = self.table, self.shown
        kinds = table.variant.kinds
        if self.scene.covered:  # first, so that there are bitmaps for the spots that need them
            for pile in range(len(kinds)):
                if kinds[pile] == SPOT and self.sprites[pile].bitmap is not self.scene.covered:
                    self.lend(pile, table.sizes[pile] > self.under(pile))
        grids = self.scene.grids
        for pile in range(len(kinds)):
            count = table.sizes[pile]
            under = self.under(pile) if grids[pile] else table.face_down[pile]
            waits = pile == held or (pile >= dealt and kinds[pile] <= SPOT)
            if shown[pile] != (count and count + under) and not waits:
                self.draw(pile, count)

    def under(self, pile: int) -> int:
        """How many of a pile's cards are face down, or lie under another pile's."""
        table = self.table
        return table.face_down[pile] or (table.variant.covers and table.is_covered(pile)) or 0

    def lend(self, pile: int, wanted: bool) -> None:
        """Give a spot a bitmap of its own, or take that back."""
        scene, sprite = self.scene, self.sprites[pile]
        if wanted and sprite.bitmap is scene.covered:
            sprite.bitmap = scene.spare[self.lent]
            self.lent += 1
            self.painted[pile] = UNPAINTED
        elif not wanted and sprite.bitmap is not scene.covered:
            self.lent -= 1
            scene.spare[self.lent], sprite.bitmap = sprite.bitmap, scene.covered
            self.painted[pile] = UNPAINTED

    def picture(self, card: int) -> int:
        """A card's face; or a back, for no card."""
        if not card:
            return atlas.CARD_BACK + self.art.back
        return self.ranks[card >> RANK_SHIFT] << RANK_SHIFT | card & SUIT_MASK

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
            self.draw_column(pile, count)
            if not variant.any_on_empty:
                over = atlas.GHOST + self.ranks[-1]
        elif kind == FOUNDATION:
            if variant.stacked_homes:
                self.draw_lines(pile)
                return
            picture = atlas.EMPTY_FOUNDATION + pile - variant.foundation
            over = atlas.GHOST + self.ranks[1]
        elif kind == STOCK:
            self.draw_stock()
            return
        elif kind == WASTE:
            self.draw_waste(count)
            self.draw_stock()  # whether it can be turned depends on the waste
        elif kind == RESERVE and self.scene.reserve_label:
            self.count_on(self.scene.reserve_label, pile, count)
        elif kind == SPOT:
            reveal(self.sprites[pile], count > 0)
            free, grid = count > self.under(pile), self.scene.grids[pile]
            self.lend(pile, free)
            if grid:
                reveal(grid, count > 0 and not free)
                self.lay(grid, 0, table.top(pile), 0, ROOMY_ROWS)
            if not free:
                return
        elif kind == DISCARD:
            self.paint(pile, atlas.DISCARDS + (count > 0))
            cleared = variant.cleared(table) // (variant.top_rank if variant.runs else 1)
            self.count_on(self.scene.cleared_label, pile, cleared)
            return
        if count:
            picture = self.picture(table.top(pile) if count > table.face_down[pile] else 0)
            over = atlas.HOME_BADGE if kind == FOUNDATION and CELL in variant.wanted else 0
        self.paint(pile, picture, over)

    def draw_column(self, pile: int, count: int) -> None:
        """A column that does not fit is squeezed, oldest card first; then rises; then folds."""
        table, scene = self.table, self.scene
        size = self.art.layout
        sprite, grid = self.sprites[pile], scene.grids[pile]
        folder = scene.folder
        row_h, row = size.row_h, table.variant.rows[pile]
        top, floor = scene.tops[row], scene.tops[row + 1]
        ceiling = scene.tops[row - 1] + ROOMY_ROWS * row_h - 1 if row else top
        hidden = min(count, table.face_down[pile])
        covered = max(0, count - hidden - 1)
        roomy = covered > hidden == 0  # the first card keeps its outline, to show where it starts
        needed = hidden + roomy + covered * TIGHT_ROWS + size.index_rows
        tight = needed + covered + 1 - (floor - top) // row_h
        y = floor - needed * row_h
        if folder:
            if pile == folder.pile:
                folder.hide()
            reveal(sprite, y >= ceiling)
            if y < ceiling:
                folder.draw(self, pile, ceiling, floor)
                return
        grid.y = y = min(y, top)
        at = 0
        for _ in range(hidden):
            at = self.lay(grid, at, 0, 0, 1)
        for i in range(covered):
            if roomy <= i < tight:
                at = self.lay(grid, at, table.card_at(pile, hidden + i), ROOMY_ROWS, TIGHT_ROWS)
            else:
                at = self.lay(grid, at, table.card_at(pile, hidden + i), 0, ROOMY_ROWS)
        sprite.y = y + (at >> 1) * row_h
        # Old strips behind the last card stay until they would show, which saves redrawing them.
        blank_from(grid, at + size.card_h // row_h * 2, atlas.FELT_TILE)

    def lay(self, grid: "TileGrid", at: int, card: int, skip: int, rows: int) -> int:
        """Lay rows of a card's strips, a fold or a back, from cell `at`. Returns the next cell."""
        if card > FOLD:
            place = self.ranks[card >> RANK_SHIFT]
            left = atlas.RANK_STRIPS + (place * 2 + (card >> 1 & 1)) * atlas.STRIP_TILES
            right = atlas.SUIT_STRIPS + (card & SUIT_MASK) * atlas.STRIP_TILES
        else:
            left = atlas.FOLD_TILES if card else atlas.BACK_TILES
            right = left + 1
        for row in range(skip, skip + rows):
            if grid[at] != left + row:
                grid[at] = left + row
            if grid[at + 1] != right + row:
                grid[at + 1] = right + row
            at += 2
        return at

    def draw_lines(self, pile: int) -> None:
        """A line for each of a suit's foundations, naming the card that it needs.

        Of those that are not yet started, only the first names its card.
        """
        table = self.table
        variant = table.variant
        suit, bitmap = pile - variant.foundation, self.sprites[pile].bitmap
        opened, started = variant.open_foundations, True
        for line in range(variant.decks):
            rank = table.foundation_top(suit, line) >> RANK_SHIFT
            if rank == variant.top_rank:
                picture = atlas.LINE_DONE
                opened += 1
            elif line >= opened:
                picture = atlas.LINE_CLOSED
            else:
                picture = atlas.NEEDED + self.ranks[rank + 1] if started else atlas.LINE_EMPTY
            started = rank > 0
            if self.lines[suit * _LINES + line] != picture:
                self.lines[suit * _LINES + line] = picture
                y = line * self.art.layout.line_h
                if picture >= atlas.NEEDED:
                    self.art.paint_card(bitmap, atlas.LINE_OPEN + suit, y)
                self.art.paint_card(bitmap, picture, y)
        write_digits(self.text, LABEL_CELLS, table.cards_home())
        write_text(self.scene.cleared_label, self.text)

    def draw_waste(self, count: int) -> None:
        table, text = self.table, self.text
        variant = table.variant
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
                    self.art.paint_card(fan[side].bitmap, atlas.INDEX + (face >> 1))
        grid, at = self.scene.grids[variant.waste], 0
        if grid:  # a list of the cards beneath, in the order in which they will come free
            for below in range(count - 2, max(0, count - variant.waste_shown) - 1, -1):
                card = table.card_at(variant.waste, below)
                at = self.lay(grid, at, card, ROOMY_ROWS, TIGHT_ROWS)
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
