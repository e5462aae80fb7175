import functools
import os
from pathlib import Path

import pytest

from game.save.ring import FILE_NAME
from tests.firmware.badge import Badge
from tools.emulator.drive import installed_drive, read_file
from tools.emulator.firmware import read_firmware

FILES = [Path(name) for name in os.environ.get("PATIENCE_FIRMWARE", "").split(os.pathsep) if name]


@functools.cache
def _installed(file):
    firmware = read_firmware(file)
    return firmware, installed_drive(firmware)


@pytest.fixture(params=FILES or [None], ids=lambda file: file and file.stem)
def firmware_file(request):
    if not request.param:
        pytest.skip("needs PATIENCE_FIRMWARE to name UF2 files; see docs/emulator.md")
    return request.param


@pytest.fixture
def installed(firmware_file):
    """Each firmware in turn, with the drive of a board on which the game has been installed."""
    return _installed(firmware_file)


@pytest.fixture
def board(installed):
    return installed[0].board.board_id


@pytest.fixture
def switch_on(installed, tmp_path):
    """Returns a Badge that is ready, with `save` as its save file. Shots go to tmp_path.

    `prelude` is code that runs before the game's.
    """

    def switch_on(save=None, prelude=""):
        files = {FILE_NAME: save} if save else {}
        if prelude:
            files["code.py"] = prelude.encode() + read_file(installed[1], "code.py")
        return Badge(*installed, tmp_path, files)

    return switch_on
