"""Tables of cards that overlap, such as a pyramid. It is loaded only for games that have them.

Covered spots all show one picture. The others each borrow a bitmap from the scene's spares.
"""

from game.engine.piles import SPOT
from game.portable import TYPE_CHECKING
from game.ui.gfx import atlas
from game.ui.gfx.atlas import ROOMY_ROWS
from game.ui.gfx.grids import reveal
from game.ui.table.piles import UNPAINTED, Piles
from game.ui.table.strips import lay

if TYPE_CHECKING:
    from game.engine.session import Session
    from game.ui.table.scene import Scene


class PilesWithSpots(Piles):
    def __init__(self, scene: "Scene", session: "Session") -> None:
        super().__init__(scene, session)
        self.lent = 0  # how many of the spares
        face_down = session.table.variant.dealt_down
        self.art.paint_card(scene.covered, self.picture(0) if face_down else atlas.BLANK_FACE)

    def update(self, held: int, dealt: int) -> None:
        self.take_back_bitmaps()
        Piles.update(self, held, dealt)  # `super()` would allocate

    def take_back_bitmaps(self) -> None:
        """From the spots that have been emptied or covered since they were drawn."""
        table = self.table
        kinds = table.variant.kinds
        for pile in range(len(kinds)):
            if kinds[pile] == SPOT and self.sprites[pile].bitmap is not self.scene.covered:
                self.lend(pile, table.sizes[pile] > self.under(pile))

    def under(self, pile: int) -> int:
        return self.table.face_down[pile] or self.table.is_covered(pile)

    def draw_spot(self, pile: int, count: int) -> None:
        card, grid = self.table.top(pile), self.scene.grids[pile]
        free = count > self.under(pile)
        reveal(self.sprites[pile], count > 0)
        self.lend(pile, free)
        if grid:
            reveal(grid, count > 0 and not free)
            lay(self.art, grid, 0, card, 0, ROOMY_ROWS)
        if free:
            self.paint(pile, self.picture(card))

    def lend(self, pile: int, wanted: bool) -> None:
        """Give a spot a bitmap of its own, or take that back."""
        scene, sprite = self.scene, self.sprites[pile]
        if wanted and sprite.bitmap is scene.covered:
            if self.lent == len(scene.spare):  # several moves were made since the last update
                self.take_back_bitmaps()
            sprite.bitmap = scene.spare[self.lent]
            self.lent += 1
            self.painted[pile] = UNPAINTED
        elif not wanted and sprite.bitmap is not scene.covered:
            self.lent -= 1
            scene.spare[self.lent], sprite.bitmap = sprite.bitmap, scene.covered
            self.painted[pile] = UNPAINTED
