"""A board that has no save file gets one."""

import pytest

from game.boards.hardware import ESP32, RP2, SAMD51
from game.boards.setup.wiring import wire
from game.save.prepare import BLANK_NAME, make_file
from game.save.ring import FILE_NAME, PADDING, SLOT_SPACING
from game.save.sizes import SLOTS, file_size, slots_for
from tests.flash import PowerCut
from tests.handheld import Handheld
from tools.sim.firmware import Firmware
from tools.sim.storage import FolderStorage
from tools.specs import SPECS

KB = 1024
BOARD = "pimoroni_picosystem"


class SmallDrive(FolderStorage):
    def __init__(self, folder, size, board=BOARD):
        super().__init__(folder, SPECS[board])
        self.folder, self.size = folder, size

    @property
    def free_bytes(self):
        return self.size - sum(path.stat().st_size for path in self.folder.glob("patience.*"))


def prepare(folder, free, show=int):
    hardware = wire(Firmware(SPECS[BOARD], SmallDrive(folder, free)).load, "")
    hardware.drive.take()
    return make_file(hardware, show)


@pytest.mark.parametrize(
    ("chip", "free", "slots"),
    [
        (SAMD51, 3000 * KB, 152),
        (SAMD51, 900 * KB, 96),
        (ESP32, 11_000 * KB, 384),
        (RP2, 600 * KB, 55),
        (RP2, 86 * KB, 8),
        (RP2, 70 * KB, 6),
        (RP2, 66 * KB, 0),
        (RP2, 0, 0),
    ],
)
def test_the_ring_is_sized_to_the_drive(chip, free, slots):
    assert slots_for(chip, free) == slots


def test_a_bundles_blank_file_is_only_renamed(tmp_path, monkeypatch):
    (tmp_path / BLANK_NAME).write_bytes(bytes(file_size(20)))
    monkeypatch.setattr("tools.sim.storage._File.write", pytest.fail)
    assert prepare(tmp_path, 600 * KB) == 20
    assert [path.name for path in tmp_path.iterdir()] == [FILE_NAME]


def test_a_later_bundles_blank_file_replaces_nothing(tmp_path):
    handheld = Handheld("golf", board=BOARD, flash=SmallDrive(tmp_path, 600 * KB))
    handheld.press("b")
    (tmp_path / BLANK_NAME).write_bytes(bytes(file_size(20)))
    handheld.settle_and_cut()
    assert handheld.state()["moves"] == ["d"]


def test_a_cut_leaves_no_save_file_and_the_next_start_uses_the_same_space(tmp_path):
    def cut(percent):
        if percent > 40:
            raise PowerCut

    shown = []
    (tmp_path / BLANK_NAME).write_bytes(b"\x55" * file_size(55))  # what the flash held
    with pytest.raises(PowerCut):
        prepare(tmp_path, 600 * KB, cut)
    assert [path.name for path in tmp_path.iterdir()] == [BLANK_NAME]
    assert prepare(tmp_path, 600 * KB, shown.append) == 55
    assert shown == sorted(set(shown)) and len(shown) > 30
    assert [path.name for path in tmp_path.iterdir()] == [FILE_NAME]
    assert not any((tmp_path / FILE_NAME).read_bytes()[PADDING::SLOT_SPACING][:55])


def test_a_short_file_is_lengthened_and_keeps_what_it_holds(tmp_path):
    held = b"\x55" * (file_size(1) + 5)
    (tmp_path / FILE_NAME).write_bytes(held)
    assert prepare(tmp_path, 600 * KB) == 55
    assert (tmp_path / FILE_NAME).read_bytes().startswith(held)


def test_a_full_drive_gets_no_file_and_no_play(tmp_path):
    handheld = Handheld(board=BOARD, flash=SmallDrive(tmp_path, 30 * KB))
    handheld.keys("a b start")
    assert "No room to save" in handheld.page_text() and not list(tmp_path.iterdir())


def test_the_file_is_made_once_a_computer_has_let_go(tmp_path):
    drive = SmallDrive(tmp_path, 3000 * KB, "pybadge")
    handheld = Handheld(board="pybadge", flash=drive, usb=True)
    handheld.wait(2000)
    assert handheld.showing == "computer" and not list(tmp_path.iterdir())
    handheld.eject()
    assert handheld.showing == "title"
    assert (tmp_path / FILE_NAME).stat().st_size == file_size(SLOTS[SAMD51])
