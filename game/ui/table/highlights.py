"""The cursor on screen: the cards that would move, and where they would go."""

from game.engine.piles import COLUMN, NO_PILE
from game.portable import TYPE_CHECKING
from game.ui.gfx import atlas
from game.ui.gfx.atlas import ROOMY_ROWS, TIGHT_ROWS
from game.ui.gfx.colours import CURSOR, PLAIN, TARGET
from game.ui.gfx.grids import reveal
from game.ui.table.scene import MARKERS, PATCH_ROWS, PATCHES

if TYPE_CHECKING:
    from game.ui.table.cursor import Cursor
    from game.ui.table.piles import Piles


class Highlights:
    def __init__(self, piles: "Piles") -> None:
        self.piles = piles
        self.marks = piles.scene.group[MARKERS]
        self.lit_line = piles.scene.lit_line
        self.lit = self.aimed = NO_PILE
        self.patched = self.marked = 0

    def update(self, cursor: "Cursor | None", moving: bool, purist: int) -> None:
        """Nothing lights up while a card is moving, so that its frames are quick."""
        lit = target = aimed = NO_PILE
        marked, lined = 0, False
        if cursor and not (moving and cursor.pile != self.lit):
            lit = cursor.pile
            folder = self.piles.scene.folder
            if folder and folder.pile != lit:
                folder.point(self.piles, lit)
            pointing = cursor.choosing or cursor.suggested
            if cursor.target >= 0 and not moving and (pointing or not purist):
                target = cursor.target
                lined = self.lit_line is not None and target >= self.piles.table.variant.foundation
                if pointing and not lined:  # while browsing, a glow would double a step's cost
                    aimed = target
                plays = cursor.decided or cursor.choosing
                self.mark(0, lit, target, atlas.MARK_PLAY if plays else atlas.MARK_PICK)
                marked = 1
                other = target
                for i in range(cursor.found if cursor.choosing else 0):
                    earlier, other = other, cursor.target_at(i)
                    if other != target and other != earlier and marked < len(self.marks):
                        self.mark(marked, lit, other, atlas.MARK_OTHER)
                        marked += 1
        for i in range(marked, self.marked):
            self.marks[i].hidden = True
        self.marked = marked
        if self.lit_line:
            reveal(self.lit_line, lined)
        if self.aimed != aimed:
            self.shade(self.aimed, PLAIN)
        if self.lit != lit:
            self.shade(self.lit, PLAIN)
            self.shade(lit, CURSOR)
        if self.aimed != aimed:
            self.shade(aimed, TARGET)
        self.lit, self.aimed = lit, aimed
        self.light_run(lit, cursor.count if cursor and target >= 0 else 1)

    def shade(self, pile: int, shade: int) -> None:
        if pile >= 0:
            self.piles.sprites[pile].pixel_shader = self.piles.art.palettes[shade]

    def light_run(self, pile: int, count: int) -> None:
        piles, used = self.piles, 0
        patches = piles.scene.group[PATCHES]
        is_column = pile >= 0 and piles.table.variant.kinds[pile] == COLUMN
        if is_column and (count > 1 or piles.sprites[pile].hidden):
            grid = piles.scene.grids[pile]
            row = (piles.sprites[pile].y - grid.y) // grid.tile_height
            end = row + ROOMY_ROWS * piles.sprites[pile].hidden
            while count > 1 and row and grid[2 * row - 2] >= atlas.RANK_STRIPS:
                last_row = (grid[2 * row - 2] - atlas.RANK_STRIPS) % atlas.STRIP_TILES
                row -= ROOMY_ROWS if last_row < ROOMY_ROWS else TIGHT_ROWS
                count -= 1
            while row < end and used < len(patches):
                patch = patches[used]
                patch.x, patch.y = grid.x, grid.y + row * grid.tile_height
                for i in range(2 * PATCH_ROWS):
                    tile = grid[2 * row + i] if 2 * row + i < 2 * end else atlas.FELT_TILE
                    if patch[i] != tile:
                        patch[i] = tile
                reveal(patch, True)
                row += PATCH_ROWS
                used += 1
        for i in range(used, self.patched):
            patches[i].hidden = True
        self.patched = used

    def mark(self, index: int, source: int, pile: int, tile: int) -> None:
        piles, mark = self.piles, self.marks[index]
        line = self.lit_line
        size, card = piles.art.layout, piles.sprites[pile]
        variant = piles.table.variant
        x, y = card.x + (size.card_w - size.mark_w) // 2, card.y
        if line and pile >= variant.foundation:  # beside the rank that is needed
            row = piles.table.at_home[piles.table.top(source)]  # tallest first
            line.x, x = card.x, card.x + size.card_w - size.mark_w
            line.y = y = y + row * size.line_h
            if line.bitmap is not card.bitmap or line[0] != row:
                line.bitmap, line[0] = card.bitmap, row
            tile = tile or atlas.MARK_LINE
        else:  # at the card's foot, or as low as there is room, but not over its rank and suit
            lowest = piles.scene.tops[variant.rows[pile] + 1] - size.mark_h
            y = min(y + size.card_h - 2, max(lowest, y + ROOMY_ROWS * size.row_h))
            if y + size.mark_h > size.bar_y:  # nor over the bar's words
                y = card.y - size.mark_h
        mark.x, mark.y = x, y
        if mark[0] != tile:
            mark[0] = tile
        reveal(mark, True)
