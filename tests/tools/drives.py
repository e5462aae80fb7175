"""Folders that stand for CIRCUITPY drives, for the installer's tests."""

import os
import shutil
import zipfile
from types import SimpleNamespace

from tools import DRIVE
from tools.cli import main
from tools.install.ledger import LIST, list_text
from tools.install.mpy import precompile

KB = 1024
SECTOR = 512


def make_drive(path, board="pybadge", version="10.0.0"):
    path.mkdir(exist_ok=True)
    text = f"Adafruit CircuitPython {version} on 2025-10-01; A board\r\nBoard ID:{board}\r\n"
    (path / "boot_out.txt").write_text(text)
    return path


def flash(*words):
    return main(["flash", *map(str, words)])


def bundle(target, board, *words):
    return main(["bundle", str(target), "--board", board, *map(str, words)])


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def put(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def unzipped(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def released(precompiled=False, version=1):
    """What version 1.0 put on a PyBadge, or the code that version 2.0 did."""
    name = {1: "released-pybadge.zip", 2: "released-2-pybadge.zip"}[version]
    files = unzipped(DRIVE / "tests/data" / name)
    files = precompile(files) if precompiled else files
    if version == 2:
        files[LIST] = list_text(files, "pybadge")
    elif precompiled:
        files[LIST] = "".join(f"{name}\n" for name in sorted(files) if name != LIST).encode()
    return files


def occupied(folder):
    """On a FAT drive of under 2 MB, where a directory entry with a long name takes 64 bytes."""
    sizes = (
        path.stat().st_size if path.is_file() else 64 * (1 + len(os.listdir(path)))
        for path in folder.rglob("*")
    )
    return sum(-(-size // SECTOR) * SECTOR for size in sizes)


def limit(monkeypatch, drive, size):
    """Make the folder report the free space of a FAT drive of that size, and return the gauge."""

    def free():
        return size - 20 * KB - occupied(drive)  # less the tables and the root directory

    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(total=size, free=free()))
    monkeypatch.delattr(os, "statvfs", raising=False)  # as on Windows
    return free
