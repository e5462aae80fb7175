"""A store on a stand-in board, and a player who plays at random."""

import struct
import zlib

import pytest

from game.boards.setup import wiring
from game.progress.dealer import Dealer
from game.progress.journal import UNDO
from game.progress.progress import Progress
from game.save import record
from game.save.loader import load_progress
from game.save.prepare import make_file
from game.save.ring import PADDING
from game.save.store import INTERVAL_MS
from tests.flash import Flash
from tests.records import legal_moves
from tools.sim.firmware import Firmware
from tools.specs import SPECS

CHIPS = {"samd51": "pybadge", "rp2": "pimoroni_picosystem", "esp32": "deshipu_ugame_s3"}
each_chip = pytest.mark.parametrize("board", CHIPS.values(), ids=CHIPS)


class Boot:
    """One power-on, with no screen."""

    def __init__(self, board, flash=None, usb=False, slots=4, spec=None):
        self.board, self.flash = board, flash or Flash.of(SPECS[board], slots)
        self.firmware = Firmware(spec or SPECS[board], self.flash, drawing=False)
        self.flash.ram = self.firmware.ram
        if usb:
            self.firmware.mount.plug()
        self.hardware = hardware = wiring.wire(self.firmware.load, "")
        self.progress = Progress()
        self.store, self.notice = load_progress(hardware, self.progress)
        self.dealer = Dealer(self.progress, hardware)
        self.store.claim()
        self.make_file_if_wanted()

    def again(self, **options):
        return Boot(self.board, self.flash.clone(), **options)

    def save(self):
        self.tick(INTERVAL_MS)

    def tick(self, elapsed_ms):
        self.store.tick(self.progress, elapsed_ms)
        self.make_file_if_wanted()

    def make_file_if_wanted(self):
        if self.store.wants_file:
            make_file(self.store, int)

    def deal(self, name, number):
        self.dealer.deal(name, number)

    def turn_to(self, name):
        return self.dealer.turn_to(name)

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


def reseal(flash, change):
    """Alter the record in the first slot, and give it a true size and checksum."""
    drive, start = flash.areas["drive"], flash.offset + PADDING
    size = struct.unpack_from(record.HEADER, drive, start)[3]
    body = drive[start : start + size - 4]
    change(body)
    struct.pack_into("<H", body, 9, len(body) + 4)
    drive[start : start + len(body) + 4] = body + struct.pack("<I", zlib.crc32(body))
