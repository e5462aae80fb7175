"""A view on a simulated panel, with no game around it, and tables arranged to look at."""

from types import SimpleNamespace

from PIL import Image

from game.boards import keys
from game.boards.setup.wiring import wire
from game.boards.sound.tunes import Sound
from game.catalogue import variant_named
from game.engine.session import Session
from game.progress import options as o
from game.progress.progress import Progress
from game.ui.gfx.art import Art
from game.ui.gfx.finding import find_art
from game.ui.table.cursor import HANDLED
from game.ui.table.mover import Mover
from tests.flash import Flash
from tests.handheld import BOARDS
from tests.records import arrange, first_win, moves_of
from tests.yukon import Yukon
from tools.sim.firmware import Firmware
from tools.sim.reading import bar_lines
from tools.specs import SPECS

USUAL = b"SEL undo START menu"
PROMPTS = b"A play B draw \x01home \x02hint"
RUN = "KS QH JC TD 9S 8H 7C 6D 5S 4H 3C 2D AS"
OTHER_RUN = "KH QC JD TS 9H 8C 7D 6S 5H 4C 3D 2S"


class Stage:
    def __init__(self, size="160x128", **options):
        self.size, spec = size, SPECS[BOARDS[size]]
        firmware = Firmware(spec, Flash.of(spec, 2))
        self.hardware = wire(firmware.load, "")
        self.display = self.hardware.display = firmware.display
        self.art = Art(self.display, *find_art(self.hardware))
        self.options = o.read_options()
        self.choose(**options)

    def choose(self, **options):
        for name, value in options.items():
            self.options[getattr(o, name.upper())] = value
        self.art.recolour(self.options)
        return self

    def deal(self, game, number=1, house_rules=0):
        variant = variant_named(game, house_rules) if isinstance(game, str) else game
        return self.show(Session(variant, number))

    def lay(self, table, pile=0):
        session = Session(table.variant, 0)
        session.table = table
        return self.show(session, pile)

    def follow(self, name, count):
        """The position after some of a won game's moves."""
        record = first_win(name)
        session = Session(variant_named(name), record["deal"])
        for move in moves_of(record)[:count]:
            session.play(move)
        session.elapsed_ms = 3000 * count
        return self.show(session)

    def show(self, session, pile=0):
        self.session, self.table = session, session.table
        self.mover = self.mover_of(session)
        self.cursor, self.view = self.mover.cursor, self.mover.view
        self.cursor.settle_on(pile)
        return self.draw()

    def mover_of(self, session):
        context = SimpleNamespace(art=self.art, sound=Sound(None), progress=Progress())
        scoring = min(self.options[o.SCORING], session.table.variant.scored)
        mover = Mover(context, session, self.options, scoring)
        self.display.root_group = mover.view.group
        return mover

    def draw(self, message=USUAL, prompts=PROMPTS):
        self.view.draw(self.cursor, message, prompts)
        return self

    def play(self, move):
        assert self.table.is_legal(move)
        self.mover.play(move)
        return self.draw()

    def undo(self):
        self.mover.wind(-1)
        return self.draw()

    def press(self, buttons):
        for button in buttons.split():
            self.view.settle()
            result = self.cursor.press(getattr(keys, button.upper()))
            self.play(result) if result > HANDLED else self.draw()
        return self

    def point(self, pile):
        self.cursor.rest_on(pile)
        return self.draw()

    def wait(self, ms):
        return self.draw() if self.view.idle(ms) else self

    def rest(self):
        while self.view.moving:
            self.wait(40)
        return self

    def picture(self) -> Image.Image:
        self.display.refresh()
        return self.display.picture()

    def pixels_sent(self):
        """By the refresh that is now due."""
        before = self.display.panel.pixels_sent
        self.display.refresh()
        return self.display.panel.pixels_sent - before

    def says(self):
        return bar_lines(self.view.group, self.art)


def fullest_klondike(name="klondike-3"):
    columns = ["", "5C | 9D", "5C 5C | KD", "5C 5C 5C | " + RUN, "", "5C " * 5 + "| " + OTHER_RUN]
    columns.append("2C " * 6 + "| " + RUN)
    return arrange(name, columns, "TC TH QD", "4S 4D", "AC 2H", house_rules=3)


def fullest_junction(name="junction"):
    columns = ["AS KH QC JD TS 9H 8C 7D", "AH KC QD JS TH 9C 8D 7S", "TD", "", "AD KS", "9D 8S"]
    home = "AC QC 8C 7C AS 9S 8S AH JH 9H TD" if name == "junction" else "AC QC 8C AS 9S AH AH TD"
    return arrange(name, [*columns, "JH"], "9D " * 40 + "8S 9C QS", "9D " * 20, home)


def tallest_freecell(cards=19):
    tall = " ".join(("TC 9C 8S 8D 6H QS " + RUN).split()[:cards])
    columns = ["4D 6C JH", tall, "", "TH QD 9D 7S JS 5C 4S", OTHER_RUN[:20], "5D", "7H KC", "3S"]
    return arrange("freecell", columns, home="2C 2H", cells="KD TS")


def tallest_spider(sequences=6):
    """Kings that were dealt onto aces, each with all twelve more; the last is a card short."""
    run = [rank + suit for rank, suit in zip("KQJT98765432A", "CCCCHHHSSDDDD", strict=True)]
    tall = "2C " * 5 + "| " + " ".join((run * sequences)[:-1])
    short = ["2C 2C | 9H 8H 7H", "", "2C | 3S", "KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D"]
    mixed = "2C " * 4 + "| 5S 4S KH QH JH TH 9H 8S 7S 6S 9C 8C 7C 2H JD TD 9D 8D"
    return arrange("spider-4", [*short, "3D", mixed, tall, "2C | QS", "AS", "TS"], stock="2C " * 10)


def tallest_yukon():
    tall = "2C " * 6 + "| " + RUN + " " + OTHER_RUN
    return arrange(Yukon(), ["", "5C | 9D 4C", "5C 5C | KD " + OTHER_RUN, "TC", "", "JH 2H", tall])
