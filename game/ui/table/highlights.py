"""The cursor on screen: the cards that would move, and where they would go."""

from game.engine.piles import NO_PILE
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
        self.lines = piles.scene.lines
        self.lit = self.aimed = NO_PILE
        self.patched = self.marked = 0

    def update(self, cursor: "Cursor | None", moving: bool, purist: int) -> None:
        """Nothing lights up while a card is moving, so that its frames are quick."""
        lit = aimed = NO_PILE
        count = 1
        marked, lined = 0, False
        if cursor and not (moving and cursor.pile != self.lit):
            lit, target = cursor.pile, cursor.target
            pointing = cursor.choosing or cursor.suggested
            shown = target >= 0 and not moving and (pointing or not purist)
            count = cursor.count if shown else 1
            folder = self.piles.scene.folder
            if folder and not moving:
                folder.point(self.piles, lit, count)
            if shown:
                plays = cursor.decided or cursor.choosing
                marked = self.mark(0, target, atlas.MARK_PLAY if plays else atlas.MARK_PICK)
                lined = self.is_line(target)
                if lined:
                    self.lines.light(self.piles, lit, target)
                elif pointing or not marked:  # while browsing, a glow would double a step's cost
                    aimed = target
                if not (marked or plays):  # the card itself asks where it should go
                    marked = self.mark(0, lit, atlas.MARK_PICK, True)
                other = target
                for i in range(cursor.found if cursor.choosing else 0):
                    earlier, other = other, cursor.target_at(i)
                    if other != target and other != earlier and marked < len(self.marks):
                        marked = self.mark(marked, other, atlas.MARK_OTHER)
        for i in range(marked, self.marked):
            self.marks[i].hidden = True
        self.marked = marked
        if self.lines:
            reveal(self.lines.glow, lined)
        if self.aimed != aimed:
            self.shade(self.aimed, PLAIN)
        if self.lit != lit:
            self.shade(self.lit, PLAIN)
            self.shade(lit, CURSOR)
        if self.aimed != aimed:
            self.shade(aimed, TARGET)
        self.lit, self.aimed = lit, aimed
        self.light_run(lit, count)

    def shade(self, pile: int, shade: int) -> None:
        if pile >= 0:
            self.piles.sprites[pile].pixel_shader = self.piles.art.palettes[shade]

    def light_run(self, pile: int, count: int) -> None:
        piles, used = self.piles, 0
        patches = piles.scene.group[PATCHES]
        if count > 1:
            grid = piles.scene.grids[pile]
            row = end = (piles.sprites[pile].y - grid.y) // grid.tile_height
            if piles.unseen[pile]:
                row, count = piles.scene.folder.head_row, 1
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

    def is_line(self, pile: int) -> bool:
        return self.lines is not None and pile >= self.piles.table.variant.foundation

    def mark(self, used: int, pile: int, tile: int, inside: bool = False) -> int:
        """Mark a pile, unless that would hide a rank, a suit or words. Returns the marks used."""
        piles, mark = self.piles, self.marks[used]
        scene, size = piles.scene, piles.art.layout
        card = piles.sprites[pile]
        floor = scene.tops[piles.table.variant.rows[pile] + 1]
        if inside:  # a count may lie beneath it
            floor = min(floor, card.y + size.card_h)
        # At the card's foot, or as low as there is room.
        y = min(card.y + size.card_h - 2, max(floor - size.mark_h, card.y + size.short_h - 2))
        column = scene.beneath.get(pile)
        if column is not None and column.y < floor:
            y = max(card.y, column.y - size.mark_h)
        if y + size.mark_h > size.bar_y or self.is_line(pile):
            return used
        mark.x, mark.y = card.x + (size.card_w - size.mark_w) // 2, y
        if mark[0] != tile:
            mark[0] = tile
        reveal(mark, True)
        return used + 1
