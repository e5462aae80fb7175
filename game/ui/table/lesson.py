"""A lesson: the player makes real moves on an arranged table, guided by the bar.

The steps are in `assets/lessons.txt`, and docs/learning.md describes them. A move that the step
did not ask for is never played, so the table is always as the words expect.
"""

from game.boards.keys import DOWN, LEFT, NO_KEY, REPEAT, RIGHT, SELECT, START, A, B
from game.boards.sound.tunes import PLACED, REFUSED, UNDONE
from game.engine.cards import ONE_RANK
from game.engine.moves import DRAW, SOURCE_MASK, make_move
from game.engine.piles import AT_HOME, HIDDEN, SPOT
from game.engine.session import Session
from game.portable import TYPE_CHECKING, const
from game.progress.options import DEFAULTS, MOTION, QUICK_CURSOR, SCORING, SHOW_TIMER
from game.rules.catalogue import games, variant_named
from game.ui.outcomes import DEALT, REDRAW, STAY, TABLE, TITLE
from game.ui.table.cursor import HANDLED, NO_STOCK, NOT_MINE, Cursor
from game.ui.table.rewind import Rewind
from game.ui.table.view import View
from game.ui.table.words import read
from game.unloading import screen_modules, unload

if TYPE_CHECKING:
    from game.boards.hardware import Hardware
    from game.boards.sound.tunes import Sound
    from game.engine.table import Table
    from game.progress.progress import Progress
    from game.ui.gfx.art import Art

_HISTORY = const(32)  # moves on one arranged table
_LINE = const(31)  # characters
_GUIDANCE_MS = const(2000)

# The places of the words on the file's `guide` lines.
_OK = const(0)
_GO_ON = const(1)
_DO_THIS = const(2)
_THIS_CARD = const(3)
_PICK_AGAIN = const(4)
_KEEP_HOLDING = const(5)


class Lesson:
    """The step in hand is of some `kind`, and is done when it reaches its `target`."""

    name = "lesson"
    busy = True
    holding = warned = False  # both concern Start, where it rewinds as well as leaves
    refusal = b""  # guidance, which stands in for the message for a moment
    wait_ms = 0

    def __init__(
        self,
        art: "Art",
        progress: "Progress",
        sound: "Sound",
        hardware: "Hardware",
        names: "tuple[str, str, str, str]",
        game: int,
    ) -> None:
        self.art, self.progress, self.sound, self.hardware = art, progress, sound, hardware
        self.game = games()[game][0]
        self.lines = read(hardware, variant_named(self.game), names, {b"lesson": True})
        self.rewind = Rewind(SELECT if names[3] else START)
        self.options = options = bytearray(DEFAULTS)
        options[SCORING] = options[SHOW_TIMER] = 0
        options[MOTION] = progress.options[MOTION]
        self.values: "list[bytes]" = []

    def enter(self) -> None:
        self.advance()

    def leave(self) -> None:
        self.lines.close()
        self.view.close()

    def advance(self) -> None:
        """Take up the next step, doing whatever the file says comes before it."""
        for line in self.lines:
            parts = line.split(b"|")
            words = parts.pop(0).split()
            kind = words.pop(0)
            if kind == b"guide":
                self.values += parts
            elif kind == b"score":
                self.options[SCORING] = 1
            elif kind == b"game":
                self.session = Session(variant_named(words[0].decode()), 0, _HISTORY)
                self.cursor = Cursor(self.session.table, self.options)
                unload(screen_modules())  # what made the game, to leave room for making its view
                self.view = View(self.art, self.session, self.options)
                self.group = self.view.group
            elif kind == b"table":
                session = self.session
                session.moves = session.undoable = session.redoable = session.points = 0
                arrange(session.table, parts)
                self.cursor.settle_on(0)
                self.view.deal()
            else:
                break
        numbers = [int(word) for word in words]
        self.kind, self.target = kind, numbers[0] if numbers else -1
        self.message, self.prompts = parts
        self.refusal = b""
        if kind == b"move":
            self.target = make_move(*numbers) if numbers else DRAW
        elif kind == b"wind":
            self.rewind.active = self.target > self.session.moves
        elif kind == b"say":
            ok = self.values[_OK]
            self.prompts += b" " * (_LINE - len(self.prompts) - len(ok)) + ok
            self.pile = self.cursor.pile  # to go back to
            if numbers:
                self.cursor.rest_on(self.target)
                self.cursor.target = -1  # it only points

    def press(self, key: int) -> int:
        kind, rewind = self.kind, self.rewind
        playing = kind in (b"move", b"try")
        if key & REPEAT and not (playing and key & ~REPEAT >= LEFT):
            return STAY
        key &= ~REPEAT
        self.view.settle()
        self.busy, self.refusal = True, b""
        if key == START:
            if kind != b"wind" or key != rewind.key:
                return TITLE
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
            self.progress.options[QUICK_CURSOR] = key == A
            self.progress.changed = True
            self.advance()
        elif kind == b"deal" and key in (A, B):
            return self.deal() if key == A else TITLE
        else:
            self.refuse(_GO_ON if kind == b"say" else _DO_THIS)
        return REDRAW

    def point(self, key: int) -> None:
        """Give the cursor a press. If that leads astray, put the cursor where it is wanted."""
        cursor, session = self.cursor, self.session
        target = self.target
        result = cursor.press(key)
        if result == HANDLED:
            return
        if self.kind == b"try":
            pile = session.table.variant.stock if result == NO_STOCK else cursor.pile
            if result < NOT_MINE and pile == target:
                self.sound.play(REFUSED)
                self.advance()
            else:
                cursor.rest_on(target)
                self.refuse(_THIS_CARD)
        elif result == target:
            session.play(result)
            self.after(PLACED, session.moves - 1)
            self.advance()
        elif cursor.choosing and cursor.pile == target & SOURCE_MASK and key == A:
            self.refuse(_PICK_AGAIN)
        else:
            cursor.suggest(target)
            self.refuse(_DO_THIS if target == DRAW else _THIS_CARD)

    def wind(self, way: int) -> None:
        session = self.session
        self.view.settle()
        if session.undo() if way < 0 else session.redo():
            self.after(UNDONE if way < 0 else PLACED, session.moves - (way > 0))
            if session.moves == self.target:
                self.advance()

    def after(self, tune: bytes, number: int) -> None:
        """Show the step of that number, which has just been played or undone."""
        step = self.session.step_at(number)
        self.sound.play(tune)
        self.view.moved(step, number == self.session.moves)
        self.cursor.follow(step)

    def refuse(self, usual: int) -> None:
        self.refusal, self.wait_ms = self.values[usual], _GUIDANCE_MS

    def idle(self, elapsed_ms: int) -> int:
        stale, held = self.view.idle(elapsed_ms), self.hardware.buttons.held
        if self.refusal:
            self.wait_ms -= elapsed_ms
            if self.wait_ms <= 0:
                self.refusal, stale = b"", True
        steps = self.rewind.tick(held if self.kind == b"wind" else NO_KEY, elapsed_ms)
        if steps:
            self.holding = self.warned = False
            self.wind(steps)
        elif self.holding and held != START:  # perhaps they only let go too soon
            if self.warned:
                return TITLE
            self.holding, self.warned = False, True
            stale = True
            self.refuse(_KEEP_HOLDING)
        self.busy = self.view.moving
        return REDRAW if stale or steps else STAY

    def draw(self) -> None:
        session, kind = self.session, self.kind
        total = session.moves + session.redoable
        self.view.bar.show_place(session.moves, total * (kind == b"wind" and self.rewind.active))
        cursor = self.cursor if self.target >= 0 or kind == b"hint" else None
        self.view.draw(cursor, self.refusal or self.message, self.prompts)

    def deal(self) -> int:
        """Go to the game that the lesson was asked for. A deal in progress is carried on."""
        self.leave()  # to make room for the dealer
        from game.progress.dealer import deal, turn_to

        if turn_to(self.progress, self.hardware, self.game):
            return TABLE
        deal(self.progress, self.hardware, self.game)
        return DEALT


def arrange(table: "Table", piles: "list[bytes]") -> None:
    """Lay out the cards that a `table` line names; or the first deal, if it names none."""
    if not piles:
        table.deal(1)
        return
    variant, counts = table.variant, table.counts
    counts[:] = bytes(len(counts))
    for pile, text in enumerate(piles):
        cards = bytearray()
        for word in text.decode().split():
            if word.isdigit():  # so many cards that are never seen
                named = bytes((ONE_RANK,)) * int(word)
            else:
                named = bytes((variant.card(*word.upper()),))
            cards += named
            if variant.kinds[pile] <= SPOT and word == word.lower():
                counts[HIDDEN - pile] = len(cards)
        if pile >= variant.foundation:  # each card is the top of a foundation
            for top in cards:
                for card in range(top, ONE_RANK - 1, -ONE_RANK):
                    counts[AT_HOME + card] += 1
                    counts[pile] += 1
        else:
            counts[pile] = len(cards)
            start = len(table.cards) - len(cards) if pile == variant.stock else variant.starts[pile]
            table.cards[start : start + len(cards)] = cards
