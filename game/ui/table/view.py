"""Everything on screen at the table.

The table changes at once, and the view catches up: a card that has moved flies across while the
pile that it is bound for is left as it was.
"""

from game.engine.moves import events_of
from game.engine.piles import COLUMN, MOST_PILES, NO_PILE, SPOT
from game.portable import TYPE_CHECKING, const
from game.progress.options import MOTION, PURIST, SHOW_TIMER
from game.ui.gfx.atlas import ROOMY_ROWS
from game.ui.gfx.grids import dismantle, reveal
from game.ui.table.bar import NO_CLOCK, Bar
from game.ui.table.highlights import Highlights
from game.ui.table.piles import UNKNOWN
from game.ui.table.scene import BAR, FLIGHT
from game.ui.table.strips import lay

if TYPE_CHECKING:
    from game.ui.table.cursor import Cursor
    from game.ui.table.piles import Piles

# A glide starts a little way along, so that its first frame already shows the direction.
_GLIDE_MS = const(128)
_HEAD_START_MS = const(16)
_FRAME_MS = const(16)
_DEAL_MS = const(600)  # shared among all the piles, though only some are dealt to
_ROW_CARD_MS = const(32)

# Why the piles need looking at.
_LANDED = const(1)
_MOVED = const(2)


class View:
    """Shows one deal: a session that starts another needs a new view."""

    def __init__(self, piles: "Piles", options: bytearray, scoring: int) -> None:
        scene, session = piles.scene, piles.session
        self.session, self.options = session, options
        self.scoring = scoring
        self.piles = piles
        self.group = scene.group
        self.highlights = Highlights(piles)
        self.bar = Bar(scene.art, scene.group[BAR])
        self.moving = self.first_frame = False
        self.stale = _LANDED
        self.moves = session.moves
        self.source = self.target = NO_PILE  # of the card in flight
        self.dealt = MOST_PILES  # the pile that a new deal has reached
        self.x = self.y = self.dx = self.dy = self.elapsed_ms = self.length_ms = 0

    def moved(self, step: int, backwards: bool = False) -> None:
        """The table has changed. Unless the step is 0, show it being played or undone."""
        piles, moves = self.piles, self.session.moves
        table = piles.table
        variant = table.variant
        # One step changes the size of each pile that it touches. Several, or its events, may not.
        if self.stale & _MOVED or not step or events_of(step) or abs(moves - self.moves) != 1:
            for pile in range(len(piles.shown)):
                piles.shown[pile] = UNKNOWN
        self.moves, self.stale = moves, _MOVED
        self.first_frame = True
        bound_for = self.target
        self.stop()
        if not (step and self.options[MOTION]):
            return
        source = table.flies_from(step, backwards)
        if source == NO_PILE:
            if not backwards:
                self.deal_round(_ROW_CARD_MS)
            return
        target, count = table.flies_to(step, backwards), table.flying_count(step, backwards)
        if count > table.sizes[target]:  # a later step has taken it on
            return
        self.fly(source, target, table.flying_card(step, backwards))
        if variant.kinds[target] == COLUMN:
            size, left = piles.art.layout, table.sizes[target] - count
            if count > 1:
                first = table.card_at(target, left)
                lay(piles.art, piles.scene.flying_run, 0, first, 0, ROOMY_ROWS)
                piles.scene.flying_run.hidden = False
            lower = (count - (not left)) * ROOMY_ROWS * size.row_h
            self.dy = min(self.dy + lower, size.bar_y - size.card_h // 2 - self.y)
        if target != bound_for:  # or a stream of cards would keep it waiting for ever
            self.source, self.target = source, target
        self.elapsed_ms, self.length_ms = _HEAD_START_MS, _GLIDE_MS

    def deal_out(self) -> None:
        """Deal the cards out, one pile after another."""
        self.moved(0)
        if self.options[MOTION]:
            kinds = self.piles.table.variant.kinds
            for pile in range(len(kinds)):
                if kinds[pile] <= SPOT:
                    self.piles.draw(pile, 0)
            self.deal_round(_DEAL_MS // len(kinds))

    def deal_round(self, length_ms: int) -> None:
        """Fly a card to each place in turn, which stays as it was until then."""
        self.elapsed_ms, self.length_ms = 0, length_ms
        self.dealt = NO_PILE
        self.deal_next()

    def deal_next(self) -> None:
        table = self.piles.table
        kinds, stock = table.variant.kinds, table.variant.stock
        self.stale |= _LANDED
        for pile in range(self.dealt + 1, len(kinds)):
            if kinds[pile] <= SPOT and table.sizes[pile]:
                self.dealt = pile
                self.fly(stock % len(kinds), pile, 0)  # with no stock, from the last pile
                return
        self.stop()

    def fly(self, source: int, target: int, card: int) -> None:
        piles = self.piles
        start, end = piles.sprites[source], piles.sprites[target]
        flying = len(piles.shown)  # its sprite follows those of the piles
        flyer, painted = piles.sprites[flying], piles.painted
        picture = piles.picture(card)
        if painted[source] == picture:  # taking the card itself is quicker than painting it again
            start.bitmap, flyer.bitmap = flyer.bitmap, start.bitmap
            painted[source], painted[flying] = painted[flying], picture
            piles.shown[source] = UNKNOWN
        piles.paint(flying, picture)
        if piles.scene.flying_run:
            reveal(piles.scene.flying_run, False)
        self.x, self.y = start.x, start.y
        self.dx, self.dy = end.x - start.x, end.y - start.y
        self.moving = True

    def stop(self) -> None:
        self.moving = False
        self.target, self.dealt = NO_PILE, MOST_PILES
        self.stale |= _LANDED

    def settle(self) -> None:
        """Finish any motion at once."""
        if self.target >= 0:  # now, in case the next card is bound for the same pile
            self.piles.draw(self.target, self.piles.table.sizes[self.target])
        if self.moving:
            self.stop()

    def idle(self, elapsed_ms: int) -> bool:
        """Let time pass. Returns whether the screen needs drawing."""
        if not self.moving:
            return self.show_clock() or self.stale > 0
        if self.first_frame:  # the clock starts once the first frame is out, however long that took
            self.first_frame = False
            return False
        frame = self.elapsed_ms // _FRAME_MS
        self.elapsed_ms += elapsed_ms
        while self.moving and self.elapsed_ms >= self.length_ms:
            self.elapsed_ms -= self.length_ms
            self.deal_next()  # after a glide there is none, so it stops
        return self.stale > 0 or frame != self.elapsed_ms // _FRAME_MS

    def show_clock(self) -> bool:
        seconds = self.session.elapsed_ms // 1000 if self.options[SHOW_TIMER] else NO_CLOCK
        return self.bar.show_clock(seconds)

    def draw_first_frame(self) -> bool:
        """A move's first frame shows only its card leaving. Returns whether that was due."""
        if not (self.first_frame and self.target >= 0):
            return False
        self.piles.draw(self.source, self.piles.table.sizes[self.source])
        self.place_flyer()
        return True

    def draw(self, cursor: "Cursor | None", message: bytes, prompts: bytes) -> None:
        if self.draw_first_frame():
            return
        self.update_piles()
        self.place_flyer()
        self.highlights.update(cursor, self.moving, self.options[PURIST])
        self.bar.draw(message, prompts)

    def update_piles(self) -> None:
        if self.stale:
            self.stale = 0
            self.piles.update(self.target, self.dealt)
            if self.target < 0:  # a card scores when it lands
                self.bar.show_score(self.scoring and self.session.score(self.scoring), self.scoring)
                self.show_clock()

    def place_flyer(self) -> None:
        flyer = self.group[FLIGHT]
        reveal(flyer, self.moving)
        if self.moving:
            # It slows as it arrives.
            whole = self.length_ms * self.length_ms
            done = whole - (self.length_ms - self.elapsed_ms) ** 2
            flyer.x, flyer.y = self.x + self.dx * done // whole, self.y + self.dy * done // whole

    def close(self) -> None:
        for layer in range(len(self.group)):
            dismantle(self.group[layer])
        dismantle(self.group)
        self.piles.sprites.clear()
        self.piles.scene.grids.clear()
