"""`patience emulate`, and the drive that it installs the game on."""

import sys

import fatfs
import pygame
import pytest
from PIL import Image

from game.save.ring import FILE_NAME
from tests.tools.emulator import programs
from tests.tools.emulator.thumb import BANNER, firmware_file, say
from tools.emulator import drive
from tools.errors import UserError

BOOT_OUT = b"Adafruit CircuitPython 9.1.1 on 2024-07-22; Adafruit Pybadge\r\nBoard ID:pybadge\r\n"
FIRMWARE = firmware_file(say("ready\n") + programs.while_held(1, programs.paint(3, 4, b"\xff\xff")))


@pytest.fixture
def emulate(patience, tmp_path, monkeypatch):
    """The tests' firmware cannot format a drive, so it is given a blank one."""
    monkeypatch.setattr(drive, "installed_drive", lambda firmware: bytearray(2 << 20))

    def run(*words, script=None, firmware=FIRMWARE):
        (tmp_path / "board.uf2").write_bytes(firmware)
        return patience("emulate", "board.uf2", *words, file=script)

    return run


@pytest.fixture
def image():
    cells = bytearray(2 << 20)
    volume = fatfs.Partition(fatfs.RamDisk(cells))
    volume.mkfs()
    volume.unmount()
    drive.write_files(cells, {"boot_out.txt": BOOT_OUT})
    return cells


def test_a_script_gives_a_line_for_each_step_and_each_line_printed(emulate):
    script = "until ready\npress A # draws\ntap b\nshot a#1\nwait 5\ncut-in-write 1 10\ncut"
    status, rows, err = emulate("--script", "in", "--out", "o", script=script)
    assert (status, err, rows[0]["serial"]) == (0, "", "ready")
    steps = {row.pop("step"): row for row in rows if "step" in row}
    assert list(steps) == script.replace(" # draws", "").split("\n")
    times = {"first_pixel_ms", "frame_ms", "last_pixel_ms"}
    assert steps["press A"].keys() == {*times, "pixels", "erases"}
    assert steps["tap b"] == {"pixels": 0, "erases": 0}
    assert steps["cut-in-write 1 10"] == {"torn": False, "pixels": 0, "erases": 0}
    assert Image.open("o/a#1.png").getbbox() == (3, 4, 4, 5)
    assert emulate("--script", "in")[1][:3] == emulate("--script", "in")[1][:3]


def test_a_step_that_fails_ends_the_script(emulate):
    firmware = firmware_file(say("Code done running.\n"))
    status, rows, _ = emulate("--script", "in", script="until ready\ncut", firmware=firmware)
    assert status == 1
    assert rows[-1] == {"step": "until ready", "error": 'the board never printed "ready"'}


@pytest.mark.parametrize("step", ["state", "until", "cut-in-write 0", "cut-in-write 1 x", "tap c"])
def test_a_bad_step_stops_a_script_before_it_starts(emulate, step):
    status, rows, err = emulate("--script", "in", script=f"until ready\n{step}")
    assert (status, rows) == (1, []) and "line 2" in err


def test_without_a_script_the_window_opens(emulate, monkeypatch):
    press = pygame.event.Event(pygame.KEYDOWN, key=pygame.K_a)
    turns = iter([[press], [pygame.event.Event(pygame.QUIT)]])
    shown = []
    monkeypatch.setattr("pygame.event.get", lambda: next(turns))
    monkeypatch.setattr(
        "pygame.display.flip", lambda: shown.append(pygame.display.get_surface().get_at((10, 13)))
    )
    assert emulate("--scale", 3)[0] == 0
    assert shown == [pygame.Color("white")]


@pytest.mark.parametrize(
    ("firmware", "reason"),
    [
        (b"", "not a UF2 file"),
        (b"<html>" * 1000, "not a UF2 file"),
        (FIRMWARE[:-100], "cut short"),
        (FIRMWARE[:-512], "cut short"),
        (firmware_file(b"", start=0x10000000), "not for a SAMD51"),
        (firmware_file(b"", start=0x10000000) * 900, "not for a SAMD51"),
        (firmware_file(b"", banner=b"Arduino"), "not CircuitPython"),
        (firmware_file(b"", banner=BANNER.replace(b"Pybadge", b"PyPortal")), "not modelled"),
        (FIRMWARE.replace(b"\x32\x20", b"\x00\x20"), "writes to its console"),
    ],
    ids=range(9),
)
def test_the_wrong_file_is_refused_with_where_to_get_the_right_one(emulate, firmware, reason):
    status, rows, err = emulate(firmware=firmware)
    assert (status, rows) == (1, []) and reason in err and "circuitpython.org/board/pybadge" in err


@pytest.mark.parametrize("package", ["unicorn", "fatfs"])
def test_a_missing_package_is_explained(emulate, monkeypatch, package):
    monkeypatch.setitem(sys.modules, package, None)
    status, _, err = emulate()
    assert status == 1 and "[emulator]" in err


@pytest.mark.slow
def test_the_drive_gets_what_flash_installs(image, patience, tmp_path):
    board = tmp_path / "CIRCUITPY"
    board.mkdir()
    (board / "boot_out.txt").write_bytes(BOOT_OUT)
    assert patience("flash", board)[0] == 0
    drive.install_game(image)
    files = {path.relative_to(board).as_posix(): path for path in board.rglob("*.*")}
    assert {"code.py", "game/main.mpy", FILE_NAME} < files.keys()
    for name, path in files.items():
        assert drive.read_file(image, name) == path.read_bytes(), name


def test_a_full_drive_is_an_error(image):
    with pytest.raises(UserError, match="no room for big"):
        drive.write_files(image, {"big": bytes(3 << 20)})
