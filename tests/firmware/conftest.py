import functools
import os
from dataclasses import replace
from pathlib import Path

import pytest

from game.save.ring import FILE_NAME
from tests.firmware.badge import Badge, ballast
from tools.emulator.drive import installed_drive, read_file
from tools.emulator.firmware import read_firmware
from tools.specs import LEAST_FREE_BYTES, SPECS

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
def starved(installed, tmp_path, monkeypatch):
    """Like `switch_on`, but the board has as little memory as any that is listed, and is given the
    code for that. The simulator's board has as little too."""
    firmware = installed[0]
    spec = SPECS[firmware.board.board_id]
    monkeypatch.setitem(SPECS, spec.board_id, replace(spec, free_bytes=LEAST_FREE_BYTES))
    image = installed_drive(firmware)
    code = ballast(spec.free_bytes - LEAST_FREE_BYTES).encode() + read_file(image, "code.py")
    return lambda save, **more: Badge(
        firmware, image, tmp_path, {FILE_NAME: save, "code.py": code, **more}
    )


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
