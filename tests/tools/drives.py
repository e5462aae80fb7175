"""Folders that stand for CIRCUITPY drives, for the installer's tests."""

import os
import shutil
import zipfile
from types import SimpleNamespace

from tools.cli import main
from tools.install.contents import files_for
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


def older(precompiled=False):
    """An install whose every file differs from today's, with a package where today has a module."""
    files = files_for("pybadge", source=True)
    files = {name: data + b"\nOLDER = 1\n" for name, data in files.items()}
    files["game/main/__init__.py"] = files.pop("game/main.py")
    files["assets/160x128/cards.bin"] = b"art that has since moved"
    files = precompile(files) if precompiled else files
    return files | {LIST: list_text(files, "pybadge")}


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
