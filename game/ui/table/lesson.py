"""A lesson: the player makes real moves on an arranged table, guided by the bar.

The steps are in `assets/lessons.txt`, and docs/learning.md describes them. A move that the step
did not ask for is never played, so the table is always as the words expect.
"""

from displayio import Group

from game.boards.keys import DOWN, LEFT, REPEAT, RIGHT, SELECT, START, A, B
from game.boards.sound.tunes import REFUSED
from game.engine.cards import ONE_RANK
from game.engine.moves import DRAW, make_move, source_of
from game.engine.piles import NO_PILE, SPOT
from game.engine.session import Session
from game.portable import TYPE_CHECKING, const
from game.progress.options import MOTION, QUICK_CURSOR
from game.ui.gfx.colours import ALARM
from game.ui.gfx.grids import reveal, write_text
from game.ui.requests import REDRAW, STAY, AssetError, Open, Play
from game.ui.routes import TITLE
from game.ui.table.cursor import HANDLED, NO_STOCK, NOT_MINE
from game.ui.table.mover import Mover
from game.ui.table.rewind import Rewind
from game.ui.words import NONSENSE, read_words

if TYPE_CHECKING:
    from game.engine.table import Table
    from game.engine.variant import Variant
    from game.ui.context import Context
    from game.ui.requests import Request

_HISTORY = const(32)  # moves on one arranged table
_CORRECTION_MS = const(2000)


class Lesson:
    """The step in hand is of some `kind`, and is done when it reaches its `target`."""

    def __init__(self, context: "Context", variant: "Variant", usual: "Variant") -> None:
        self.progress, self.game = context.progress, variant.name
        options = bytearray(len(self.progress.options))  # all off, as the words expect
        options[MOTION] = self.progress.options[MOTION]
        self.lines = read_words(context.hardware, variant, context.names, {b"lesson": True})
        session = Session(usual, 0, _HISTORY)
        self.mover = mover = Mover(context, session, options, 0)
        self.rewind = Rewind(context)
        self.session, self.cursor, self.view = mover.session, mover.cursor, mover.view
        self.group = self.view.group
        self.busy = True
        self.holding = self.warned = False  # both concern Start, where it rewinds as well as leaves
        self.guides: "dict[bytes, bytes]" = {}
        # A correction shows for a moment above the bar, so that the step's words stay in view.
        art, size = context.art, context.art.layout
        self.correction = art.small_line(size.width // size.small_w, 0, size.bar_y - size.small_h)
        self.correction.pixel_shader = art.palettes[ALARM]
        self.group.append(Group())
        self.group[-1].append(self.correction)
        self.wait_ms = self.pile = 0
        self.advance()

    def leave(self) -> None:
        self.lines.close()
        self.view.close()

    def advance(self) -> None:
        try:
            self._take_step()
        except NONSENSE:
            raise AssetError

    def _take_step(self) -> None:
        """Take up the next step, doing whatever the file says comes before it."""
        session, cursor = self.session, self.cursor
        for line in self.lines:
            parts = line.split(b"|")
            words = parts.pop(0).split()
            kind = words.pop(0)
            if kind == b"guide":
                (self.guides[words[0]],) = parts
            elif kind == b"score":
                self.view.scoring = session.table.variant.scored
            elif kind == b"table":
                session.moves = session.undoable = session.redoable = session.points = 0
                _lay_table(session.table, parts)
                self.mover.show_deal()
            else:
                break
        else:
            raise ValueError
        numbers = [int(word) for word in words]
        self.kind, self.target = kind, numbers[0] if numbers else NO_PILE
        self.message, self.prompts = parts
        self.wait_ms = 0
        if kind == b"move":
            self.target = make_move(*numbers) if numbers else DRAW
            if not session.table.is_legal(self.target):
                raise ValueError
        elif kind == b"wind":
            self.rewind.active = self.target > session.moves
        elif kind == b"say":
            ok = self.guides[b"ok"]
            room = self.view.bar.width - len(self.prompts) - len(ok)
            self.prompts += b" " * room + ok
            self.pile = cursor.pile  # to go back to
            if numbers:
                cursor.rest_on(self.target)
                cursor.target = NO_PILE  # it only points

    def press(self, key: int) -> "Request":
        kind, rewind = self.kind, self.rewind
        playing = kind in (b"move", b"try")
        if key & REPEAT and not (playing and key & ~REPEAT >= LEFT):
            return STAY
        key &= ~REPEAT
        self.view.settle()
        self.busy, self.wait_ms = True, 0
        if key == START:
            if kind != b"wind" or key != rewind.key:
                return Open(TITLE, self.game)
            self.holding = True  # its release will tell a tap from a hold
        elif playing:
            self.point(key)
        elif kind == b"wind" and (key == SELECT or (rewind.active and key in (LEFT, RIGHT))):
            self.wind(1 if key == RIGHT else -1)
        elif kind == b"hint" and key == DOWN:
            self.advance()
            self.cursor.suggest(self.target)
        elif kind == b"say" and key == A:
            self.cursor.rest_on(self.pile)
            self.advance()
        elif kind == b"quick" and key in (A, B):
            self.progress.choose(QUICK_CURSOR, key == A)
            self.advance()
        elif kind == b"deal" and key in (A, B):
            return Play(self.game) if key == A else Open(TITLE, self.game)
        else:
            self.guide(b"read" if kind == b"say" else b"button")
        return REDRAW

    def point(self, key: int) -> None:
        """Give the cursor a press. If that leads astray, put the cursor where it is wanted."""
        cursor, target = self.cursor, self.target
        result = cursor.press(key)
        if result == HANDLED:
            return
        if self.kind == b"try":
            stock = self.session.table.variant.stock
            if result < NOT_MINE and target == (stock if result == NO_STOCK else cursor.pile):
                self.mover.sound.play(REFUSED)
                self.advance()
            else:
                cursor.rest_on(target)
                self.guide(b"draw" if target == stock else b"card")
        elif result == target:
            self.mover.play(result)
            self.advance()
        elif cursor.choosing and cursor.pile == source_of(target) and key == A:
            self.guide(b"place")
        else:
            cursor.suggest(target)
            self.guide(b"draw" if target == DRAW else b"card")

    def wind(self, way: int) -> None:
        if self.mover.wind(1 if way > 0 else -1) and self.session.moves == self.target:
            self.advance()

    def guide(self, topic: bytes) -> None:
        words = self.guides.get(topic, b"")
        write_text(self.correction, words, (self.correction.width - len(words) + 1) // 2)
        self.wait_ms = _CORRECTION_MS

    def idle(self, elapsed_ms: int) -> "Request":
        stale = self.view.idle(elapsed_ms)
        if self.wait_ms:
            self.wait_ms = max(0, self.wait_ms - elapsed_ms)
            stale = stale or not self.wait_ms
        steps = self.rewind.tick(self.kind == b"wind", elapsed_ms)
        if steps:
            self.holding = self.warned = False
            self.wind(steps)
        elif self.holding and self.rewind.buttons.held != START:  # perhaps they let go too soon
            if self.warned:
                return Open(TITLE, self.game)
            self.holding, self.warned = False, True
            stale = True
            self.guide(b"hold")
        self.busy = self.view.moving
        return REDRAW if stale or steps else STAY

    def draw(self) -> None:
        session, kind = self.session, self.kind
        winding = kind == b"wind" and self.rewind.active
        self.view.bar.show_place(session.moves, session.moves + session.redoable, winding)
        cursor = self.cursor if self.target >= 0 or kind == b"hint" else None
        reveal(self.correction, self.wait_ms > 0)
        self.view.draw(cursor, self.message, self.prompts)


def _lay_table(table: "Table", piles: "list[bytes]") -> None:
    """Lay out the cards that a `table` line names; or the first deal, if it names none."""
    if not piles:
        table.deal(1)
        return
    variant = table.variant
    table.clear()
    for pile, text in enumerate(piles):
        cards, face_down = bytearray(), 0
        for word in text.split():
            if word.isdigit():  # so many cards that are never seen
                cards += bytes((ONE_RANK,)) * int(word)
            else:
                rank, suit = word.upper()
                cards.append(variant.card(chr(rank), chr(suit)))
            if variant.kinds[pile] <= SPOT and word == word.lower():
                face_down = len(cards)
        if pile < variant.foundation:
            table.lay(pile, cards, face_down)
        else:
            for top in cards:  # each is the top of a foundation
                for card in range(top, ONE_RANK - 1, -ONE_RANK):
                    table.lay_home(card)
