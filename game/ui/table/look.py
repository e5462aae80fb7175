"""Looking through a pile that the table cannot show whole: the waste, or a folded column."""

from game.boards.keys import LEFT, REPEAT, RIGHT
from game.portable import TYPE_CHECKING, const
from game.signs import signed
from game.ui.gfx.art import tiles
from game.ui.gfx.atlas import ROOMY_ROWS, TIGHT_ROWS
from game.ui.gfx.colours import PLAIN
from game.ui.gfx.grids import dismantle, write_text
from game.ui.requests import BACK, REDRAW, STAY
from game.ui.table.strips import lay

if TYPE_CHECKING:
    from game.ui.context import Context
    from game.ui.requests import Request

_MARGIN = const(2)


class Look:
    """The cards read downwards, in columns from the left."""

    busy = False

    def __init__(self, context: "Context", unseen: bytearray, pile: int) -> None:
        """It offers the piles that have cards `unseen`, starting from this one."""
        self.art, self.table = context.art, context.progress.deal.session.table
        self.back = context.names[1] + b" back"
        self.piles = [other for other in range(len(unseen)) if unseen[other]]
        self.at = self.piles.index(pile) if unseen[pile] else len(self.piles) - 1
        self.group = self.art.bare_felt()

    def press(self, key: int) -> "Request":
        if key & REPEAT:
            return STAY
        if key not in (LEFT, RIGHT) or len(self.piles) == 1:
            return BACK
        self.at = (self.at + (1 if key == RIGHT else -1)) % len(self.piles)
        return REDRAW

    def idle(self, elapsed_ms: int) -> "Request":
        return STAY

    def draw(self) -> None:
        table, size = self.table, self.art.layout
        pile = self.piles[self.at]
        while len(self.group) > 1:  # all but the felt
            self.group.pop()
        hidden = table.face_down[pile]
        cards = list(table.cards_in(pile))[hidden:]
        if pile == table.variant.waste:
            cards.reverse()
            words = b"waste: %d cards, top first" % len(cards)
        else:
            words = b"column %d: %d up, %d face down" % (pile + 1, len(cards), hidden)
        self.spread(cards)
        prompts = self.back + (signed("  ←→ other piles") if len(self.piles) > 1 else b"")
        for row, text in enumerate((words, prompts)):
            cells = size.width // size.small_w
            line = self.art.small_line(cells, 0, size.bar_y + row * size.small_h)
            write_text(line, text, (cells - len(text) + 1) // 2)
            self.group.append(line)

    def spread(self, cards: "list[int]") -> None:
        """In as few columns as hold them, squeezed only if the screen is too narrow for those."""
        art, size = self.art, self.art.layout
        most = (size.width - size.card_w) // size.pitch + 1
        roomy = (size.bar_y - _MARGIN) // (ROOMY_ROWS * size.row_h)
        across = min(most, _shared(len(cards), roomy))
        down = _shared(len(cards), across)
        skip, rows = (0, ROOMY_ROWS) if down <= roomy else (ROOMY_ROWS, TIGHT_ROWS)
        pitch = min(size.card_w * 5 // 4, (size.width - size.card_w) // max(1, across - 1))
        x = (size.width - size.card_w - (across - 1) * pitch) // 2
        y = max(0, size.bar_y - down * rows * size.row_h) // 2
        for start in range(0, len(cards), down):
            column = cards[start : start + down]
            height, palette = len(column) * rows, art.palettes[PLAIN]
            grid, at = tiles(art.strips, palette, 2, height, size.card_w // 2, size.row_h, x, y), 0
            for card in column:
                at = lay(art, grid, at, card, skip, rows)
            self.group.append(grid)
            x += pitch

    def leave(self) -> None:
        dismantle(self.group)


def _shared(cards: int, ways: int) -> int:
    """The largest share, when they are shared out evenly."""
    return (cards + ways - 1) // ways
