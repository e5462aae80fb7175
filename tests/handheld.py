"""A simulated handheld, with the habits of a player."""

from game.book.reader import Book
from game.catalogue import games, title_of, variant_named
from game.engine.session import Session
from game.progress.fields import STATISTICS, STEPS
from game.progress.statistics import FIGURES
from game.save.rooms import Rooms
from game.save.sizes import LASTING
from game.signs import SIGN_UP, SIGNS
from game.ui.requests import NewDeal, Open, Resume
from game.ui.routes import TITLE
from tests.flash import Flash
from tests.records import NAMES, moves_of, position
from tools import ASSETS
from tools.bench.plan import ROW_ABOVE, way_to
from tools.install.modules import description_of
from tools.notation import move_name, parse_move
from tools.presses import presses_for, presses_for_game
from tools.sim.machine import Machine
from tools.sim.reading import text_of
from tools.specs import SPECS

BOARDS = {  # one for each size of screen
    "128x128": "tinycircuits_thumby_color",
    "160x128": "pybadge",
    "240x240": "pimoroni_picosystem",
    "320x240": "ugame22",
}


class Handheld(Machine):
    def __init__(
        self, game=None, deal=1, *, board="raspberry_pi_pico", spec=None, flash=None, **options
    ):
        spec = spec or SPECS[board]
        flash = flash or Flash.of(spec, LASTING[description_of(board).chip] + len(NAMES))
        super().__init__(spec, flash, **{"drawing": False, **options})
        if game:
            self.choose(game, deal)

    @property
    def progress(self):
        return self.app.progress

    @property
    def session(self):
        return self.deal.session

    @property
    def deal(self):
        return self.app.progress.deal

    @property
    def store(self):
        return self.app.store

    @property
    def rooms(self):
        return Rooms(self.store, self.progress)

    def statistics_of(self, name):
        return self.rooms.look_at(name).statistics

    def deal_unseen(self, name, number=0):
        assert not self.rooms.turn_to(name)
        self.rooms.dealer.deal(number)

    def rebuild(self):
        """Make the table's screen afresh, after changing things behind its back."""
        self.app.navigator.follow(Open(TITLE))  # which drops it
        self.go(Resume())

    @property
    def cursor(self):
        return self.screen.cursor

    def keys(self, buttons):
        for button in buttons.split():
            self.press(button)

    def pick(self, *labels):
        """Choose menu items by their labels, opening the menu if need be."""
        if self.showing == "table":
            self.press("start")
        for label in labels:
            if self.showing == "menu" and label in ROW_ABOVE:
                self.pick(ROW_ABOVE[label])
            self.point_at(label)
            self.press("a")

    def labels(self):
        return [item[0].split(b"|")[0].decode() for item in self.screen.items]

    def point_at(self, label):
        if self.showing == "title":
            [name] = [game.name for game in games() if game.title.decode() == label]
            for button in way_to(self.screen, name):
                self.tap(button)
            return
        wanted = self.labels().index(label)
        self.wait_out_guard()
        while self.screen.chosen != wanted:
            self.tap("down")

    def set_option(self, label, presses=1):
        self.pick("Options", *[label] * presses)
        self.press("start")

    def make(self, *moves):
        for move in moves:
            for button in presses_for(self.cursor, parse_move(move, self.cursor.table)):
                self.tap(button)

    def play_record(self, record, leave=0, ms=100):
        self.choose(record["game"], record["deal"])
        moves = moves_of(record)
        session = Session(variant_named(record["game"]), record["deal"])
        for button in presses_for_game(session, moves[: len(moves) - leave]):
            self.tap(button, ms)

    def skip(self, moves):
        """Have these moves played, without the time that pressing for them takes."""
        for move in moves:
            assert self.progress.act(move)
        self.rebuild()

    def proof(self):
        """The book's winning moves for the deal in hand."""
        name, moves = self.deal.name, []
        table = Session(variant_named(name), self.session.deal).table
        with open(ASSETS / "book" / f"{name}.bin", "rb") as file:
            book = Book(file)
            for move in book.proof(book.find(self.session.deal), table):
                moves.append(move)
                table.play(move)
        return moves

    def win(self, moves=None):
        """Finish the deal in hand, by its proof unless moves are given, and go to the summary."""
        *most, last = (moves or self.proof())[self.session.moves :]
        self.skip(most)
        self.make(move_name(last, self.session.table.variant))
        self.press("a")
        assert self.showing == "won"

    def start(self, name):
        """Pick a game on the title screen."""
        if self.showing != "title":
            self.pick("Change game")
        self.pick(title_of(name).decode())

    def hold(self, button, ms):
        """Put a button down, and leave it down."""
        self.firmware.set_button(button, True)
        self.wait(ms)

    def settle_and_cut(self):
        self.wait(2000)
        self.cut()

    def lay(self, table):
        """Put a table that was arranged to order in front of the player.

        Unless it holds a true deck, it will be found damaged if it is put aside or saved.
        """
        self.go(NewDeal(table.variant.name, 1))
        self.session.table = table
        self.rebuild()

    def bar(self):
        """Both lines at the foot of the screen, in capitals."""
        return " / ".join(self.state()["says"])

    def page_text(self):
        words = list(_words_in(self.screen.group, self.app.navigator.context.art))
        text = " ".join([*words, self.bar()]).translate(dict(enumerate(SIGNS, SIGN_UP)))
        return " ".join(text.split())


def _words_in(group, art):
    """Whatever is written above the bar."""
    for layer in () if group.hidden else group:
        if hasattr(layer, "text"):
            yield layer.text
        elif not hasattr(layer, "bitmap"):
            yield from _words_in(layer, art)
        elif layer.bitmap is art.menu_font or (
            layer.bitmap is art.small_font and layer.height == 1 and layer.y < art.layout.bar_y
        ):
            yield text_of(layer)


def everything(player):
    """All that a save must keep."""
    progress = player.progress
    deal, session = progress.deal, progress.deal.session
    game = deal.name and (
        deal.name,
        (deal.marks, deal.borrowed, deal.earlier_ms),
        session.table.variant.house_rules,
        position(session.table),
        [
            session.step_at(number)
            for number in range(session.moves - session.undoable, session.moves + session.redoable)
        ],
        (session.deal, session.moves, session.redoable, session.points, session.elapsed_ms),
    )
    rooms = player.rooms.put_aside(steps=True) + [progress.packed_room()]
    stats = {room.name: room.numbers(STATISTICS, FIGURES) for room in rooms}
    packed = {
        (tag, room.name): bytes(body)
        for room in rooms
        for tag, body in [*room.fields.items(), (STEPS, b"".join(room.steps))]
        if tag != STATISTICS and any(body)
    }
    stats = {name: figures for name, figures in stats.items() if any(figures)}
    return {"options": bytes(progress.options), "stats": stats, "packed": packed, "game": game}
