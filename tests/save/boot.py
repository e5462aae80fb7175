"""A store on a stand-in board, and a player who plays at random."""

import contextlib
import struct
import zlib

import pytest

from game.boards.setup import wiring
from game.engine.moves import DRAW, target_of
from game.engine.session import HISTORY
from game.progress.dealer import MOST_REMEMBERED
from game.progress.journal import UNDO
from game.progress.outcomes import NO_FILE
from game.progress.progress import Progress
from game.save import ring
from game.save.loader import Loader
from game.save.ring import PADDING, SLOT_SPACING
from game.save.rooms import Rooms
from game.save.store import INTERVAL_MS
from tests.flash import Flash
from tests.handheld import everything
from tests.records import NAMES, legal_moves, position
from tools.sim.firmware import Firmware
from tools.specs import SPECS

CHIPS = {"samd51": "pybadge", "rp2": "pimoroni_picosystem", "esp32": "deshipu_ugame_s3"}
each_chip = pytest.mark.parametrize("board", CHIPS.values(), ids=CHIPS)
VETERAN = [1000, 400, 5, 12, 200, 100, 200, 90, 90, 90, 100, 3, 200, 700, -5000, 0, 0, 0, 0, 5]
VETERAN += [100, 200, 100, 200_000, 50_000, 20, 900_000]


class Boot:
    """One power-on, with no screen."""

    def __init__(self, board, flash=None, usb=False, slots=24, spec=None):
        self.board, self.flash = board, flash or Flash.of(SPECS[board], slots)
        self.firmware = Firmware(spec or SPECS[board], self.flash, drawing=False)
        self.flash.ram = self.firmware.ram
        if usb:
            self.firmware.mount.plug()
        self.hardware = hardware = wiring.wire(self.firmware.load, "")
        self.progress = Progress()
        loader = Loader(hardware, self.progress)
        self.store, self.notice = loader.store, loader.outcome
        if not loader.move_in():
            self.store.problem = NO_FILE

    @property
    def rooms(self):
        return Rooms(self.store, self.progress)

    def statistics_of(self, name):
        return self.rooms.look_at(name).statistics

    def again(self, **options):
        return Boot(self.board, self.flash.clone(), **options)

    def save(self):
        self.tick(INTERVAL_MS)

    def tick(self, elapsed_ms):
        self.store.tick(self.progress, elapsed_ms)

    def deal(self, name, number):
        assert not self.rooms.turn_to(name)
        self.rooms.dealer.deal(number)

    def turn_to(self, name):
        """Returns whether it has a deal."""
        return not self.rooms.turn_to(name) and self.progress.deal.name == name

    def act(self, action):
        return self.progress.act(action)

    def play(self, chance, new_deal_one_in=12, games=("klondike", "klondike-3", "junction")):
        session = self.progress.deal.session
        if not self.progress.deal.name or not chance.randrange(new_deal_one_in):
            self.deal(chance.choice(games), chance.randint(1, 999))
        for _ in range(3):
            moves = legal_moves(session.table)
            self.act(chance.choice(moves) if moves and chance.random() < 0.8 else UNDO)
        session.elapsed_ms += INTERVAL_MS

    def wander(self, moves):
        """Play that many moves, or as many as can be, putting off any end."""
        table = self.progress.deal.session.table
        for _ in range(moves):
            legal = legal_moves(table)
            idle = [m for m in legal if m != DRAW and target_of(m) < table.variant.foundation]
            if legal:
                self.act((idle or legal)[-1])

    def crowd(self, veteran_of=0):
        """Play every game for a long time, and return each as it was left.

        A veteran has also lost ten deals of each with help, from that number on, and has the
        statistics of a thousand more.
        """
        left = {}
        for name in NAMES[::-1]:
            for number in range(veteran_of, veteran_of + MOST_REMEMBERED) if veteran_of else ():
                self.deal(name, number)
                self.wander(1)
                self.progress.take_help()
                self.progress.statistics.figures[:] = VETERAN
            self.deal(name, 7 if name == "tripeaks" else 3)
            self.wander(HISTORY + 77 if name == "klondike" else 600)
            session = self.progress.deal.session
            left[name] = position(session.table), session.points, history(session)
        return left


def history(session):
    numbers = range(session.moves - session.undoable, session.moves + session.redoable)
    return [session.step_at(number) for number in numbers]


def reseal(flash, change, slot=0):
    """Alter the page in that slot, and give it a true size and checksum."""
    drive, start = flash.areas["drive"], flash.offset + PADDING + slot * SLOT_SPACING
    size = struct.unpack_from(ring.HEADER, drive, start)[3]
    body = drive[start : start + size - 4]
    change(body)
    struct.pack_into("<H", body, 9, len(body) + 4)
    drive[start : start + len(body) + 4] = body + struct.pack("<I", zlib.crc32(body))


@contextlib.contextmanager
def cuts_of(flash, board):
    """A list, of all that the next start would find after a cut at each step of each write."""
    found = []

    def cut(torn):
        left = torn()
        boot = Boot(board, left)
        found.append(everything(boot))
        assert left.neighbours_intact() and not (boot.notice and found[-1]["packed"])

    flash.before_step = cut
    yield found
    flash.before_step = None
