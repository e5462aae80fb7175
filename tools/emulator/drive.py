"""The CIRCUITPY drive, as the bytes of the flash chip that holds it."""

import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import Any

import fatfs

from game.save.sizes import SLOTS, file_size

from ..errors import UserError
from ..install.contents import files_for
from ..install.drives import read_drive
from ..install.modules import description_of
from ..install.plan import make_plan
from ..install.writing import carry_out
from ..sheets import given
from .firmware import Firmware
from .handheld import Handheld

_BOOT_OUT = "boot_out.txt"


def installed_drive(firmware: Firmware) -> bytearray:
    """The drive of a new board, once its firmware has formatted it and the game is installed."""
    handheld = Handheld(firmware, report=lambda row: None)
    handheld.until("code.py output:")
    install_game(handheld.drive.cells)
    return handheld.drive.cells


def install_game(image: bytearray) -> None:
    """With the sheets that the command was given."""
    sheets = {name: path.read_bytes() for name, path in given().files().items()}
    write_files(image, _game_files(read_file(image, _BOOT_OUT)) | sheets)


def _game_files(boot_out: bytes) -> dict[str, bytes]:
    """What the installer writes to the drive of a board that describes itself so."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / _BOOT_OUT).write_bytes(boot_out)
        board = read_drive(folder).board
        plan = make_plan(folder, files_for(board), board)
        plan.save_size = file_size(SLOTS[description_of(board).chip])
        carry_out(plan)
        (folder / _BOOT_OUT).unlink()
        paths = sorted(path for path in folder.rglob("*") if path.is_file())
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def read_file(image: bytearray, name: str) -> bytes:
    with _mounted(image) as volume:
        return bytes(volume.read_file(f"/{name}"))


def write_files(image: bytearray, files: Mapping[str, bytes]) -> None:
    with _mounted(image) as volume:
        for name, data in files.items():
            path = PurePosixPath("/", name)
            volume.makedirs(str(path.parent), exist_ok=True)
            volume.write_file(str(path), data)
            if volume.stat(str(path))["size"] != len(data):  # the library stops short in silence
                raise UserError(f"the emulated drive has no room for {name}")


@contextmanager
def _mounted(image: bytearray) -> Iterator[Any]:
    volume = fatfs.create_extended_partition(fatfs.RamDisk(image))
    volume.mount()
    try:
        yield volume
    finally:
        volume.unmount()
