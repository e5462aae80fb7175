"""A board making its own save file."""

import pytest

from game.boards.hardware import ESP32, RP2, SAMD51
from game.boards.setup.wiring import wire
from game.progress.progress import Progress
from game.save.loader import load_progress
from game.save.prepare import UNFINISHED_NAME, make_file, slots_for
from game.save.ring import FILE_NAME, PADDING, SLOT_SPACING, SLOTS, file_size
from game.save.store import CRAMPED, FULL, REDUCED
from tests.flash import PowerCut
from tools.sim.firmware import Firmware
from tools.sim.storage import FolderStorage
from tools.specs import SPECS

KB = 1024
ESP = "deshipu_ugame_s3"


class SmallDrive(FolderStorage):
    def __init__(self, folder, spec, size):
        super().__init__(folder, spec)
        self.folder, self.size = folder, size

    @property
    def free_bytes(self):
        return self.size - sum(path.stat().st_size for path in self.folder.glob("patience.*"))


def board_with(folder, free, board=ESP, usb=False):
    firmware = Firmware(SPECS[board], SmallDrive(folder, SPECS[board], free))
    if usb:
        firmware.mount.plug()
    hardware = wire(firmware.load, "")
    hardware.drive.take()
    return firmware, hardware


def store_on(hardware):
    return load_progress(hardware, Progress())[0]


def prepare(hardware, slots, show):
    store = store_on(hardware)
    store.claim()
    assert store.wants_file and store.ring.slots == slots
    make_file(store, show)
    return store.ring.slots


@pytest.mark.parametrize(
    ("chip", "free", "slots"),
    [
        (SAMD51, 1600 * KB, 112),
        (ESP32, 11_000 * KB, 320),
        (ESP32, 600 * KB, 55),
        (RP2, 92 * KB, 8),
        (RP2, 40 * KB, 2),
        (RP2, 36 * KB, 0),
        (RP2, 0, 0),
    ],
)
def test_the_ring_is_sized_to_the_drive(chip, free, slots):
    assert slots_for(chip, free) == slots


def test_the_file_leaves_a_quarter_of_the_drive_at_this_start_and_the_next(tmp_path):
    shown = []
    firmware, hardware = board_with(tmp_path, 600 * KB)
    assert prepare(hardware, 0, shown.append) == 55
    assert shown == [0, 100]
    assert prepare(hardware, 55, pytest.fail) == 55
    assert firmware.storage.free_bytes >= 150 * KB
    assert (tmp_path / FILE_NAME).read_bytes() == bytes(file_size(55))


def test_a_cut_leaves_no_save_file_and_the_next_start_uses_the_same_space(tmp_path):
    def cut(percent):
        if percent > 40:
            raise PowerCut

    shown = []
    (tmp_path / UNFINISHED_NAME).write_bytes(b"\x55" * file_size(55))  # what the flash held
    with pytest.raises(PowerCut):
        prepare(board_with(tmp_path, 600 * KB)[1], 0, cut)
    assert [path.name for path in tmp_path.iterdir()] == [UNFINISHED_NAME]
    assert prepare(board_with(tmp_path, 600 * KB)[1], 0, shown.append) == 55
    assert shown == sorted(set(shown)) and (shown[0], shown[-1]) == (0, 100) and len(shown) > 30
    assert [path.name for path in tmp_path.iterdir()] == [FILE_NAME]
    assert not any((tmp_path / FILE_NAME).read_bytes()[PADDING::SLOT_SPACING])


def test_a_short_file_is_lengthened_and_keeps_what_it_holds(tmp_path):
    held = b"\x55" * (file_size(1) + 5)
    (tmp_path / FILE_NAME).write_bytes(held)
    assert prepare(board_with(tmp_path, 600 * KB)[1], 1, int) == 55
    assert (tmp_path / FILE_NAME).read_bytes().startswith(held)


def test_a_full_drive_gets_no_file_and_the_store_says_so(tmp_path):
    store = store_on(board_with(tmp_path, 30 * KB)[1])
    make_file(store, pytest.fail)
    assert (store.claim(), store.mode, list(tmp_path.iterdir())) == (False, CRAMPED, [])


def test_the_file_is_made_once_a_computer_has_let_go(tmp_path):
    firmware, hardware = board_with(tmp_path, 1600 * KB, "pybadge", usb=True)
    store = store_on(hardware)
    hardware.drive.tick(60_000)
    assert (store.claim(), store.mode, list(tmp_path.iterdir())) == (False, REDUCED, [])
    assert not store.wants_file
    firmware.mount.eject()
    firmware.mount.pull()
    firmware.ram.grow_heap()
    store.claim()
    assert store.wants_file
    make_file(store, int)
    assert (store.claim(), store.mode) == (True, FULL)
    assert (tmp_path / FILE_NAME).stat().st_size == file_size(SLOTS[SAMD51])
    assert firmware.ram.cache() and firmware.mount.readonly
