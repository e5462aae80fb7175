"""`patience bundle`, and copying a bundle to a board by hand."""

import errno
import os
import runpy
import sys
import time
from types import SimpleNamespace

import pytest

from game import leftovers
from game.boards.hardware import RP2
from game.save.prepare import slots_for
from tests.tools.drives import (
    KB,
    bundle,
    contents,
    flash,
    limit,
    make_drive,
    put,
    released,
    unzipped,
)
from tools import DRIVE
from tools.install.contents import art_size, art_sizes
from tools.install.drives import read_drive
from tools.install.ledger import LIST
from tools.specs import HOME_MADE

pytestmark = pytest.mark.usefixtures("quick_disk")
SAVE = "patience.sav"


def zipped(tmp_path, board, *words):
    assert bundle(tmp_path / "game.zip", board, *words) == 0
    return unzipped(tmp_path / "game.zip")


@pytest.mark.parametrize("board", ["pybadge", "pi_tft_bonnet"])
def test_a_zip_is_the_folder_and_neither_holds_anything_of_the_players(tmp_path, board):
    assert bundle(tmp_path / "folder", board) == 0
    files = zipped(tmp_path, board)
    read_me = files.pop("README.txt").decode()
    assert board in read_me and "code.py" in read_me and len(read_me.split()) < 120
    assert files.pop("LICENSE.txt") == (DRIVE / "LICENSE").read_bytes()
    assert files == contents(tmp_path / "folder") and not {SAVE, "settings.toml"} & set(files)
    assert ("game/main.py" in files) == (board == "pi_tft_bonnet") != ("game/main.mpy" in files)
    assert read_drive(tmp_path / "folder", bundle_will_do=True).board == board


def test_a_released_bundle_folder_loses_its_blank_save_but_never_a_used_one(tmp_path, capsys):
    put(tmp_path, released() | {SAVE: bytes(9000)})
    assert bundle(tmp_path, "pybadge") == 0 and SAVE not in contents(tmp_path)
    put(tmp_path, {SAVE: b"\0games"})
    assert bundle(tmp_path, "pybadge") == 0 and contents(tmp_path)[SAVE] == b"\0games"
    assert "Do not copy it" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("board", "size", "companion"),
    [(HOME_MADE, 1024, 4), ("ugame22", 1024, 4), ("hack_club_sprig", 1024, 4)]
    + [("pajenicko_picopad", 508, 0)],
)
def test_a_zip_fits_with_a_macs_companions_and_the_boards_own_save(
    tmp_path, monkeypatch, capsys, board, size, companion
):
    drive = make_drive(tmp_path / "CIRCUITPY", board)
    put(drive, zipped(tmp_path, board))
    free = limit(monkeypatch, drive, size * KB)
    assert slots_for(RP2, free()) == 8
    for path in list(drive.rglob("*")) * bool(companion):
        path.with_name(f"._{path.name}").write_bytes(bytes(companion * KB))
    assert slots_for(RP2, free()) >= 2
    assert ("cp -RX" in capsys.readouterr().out) == (not companion)


def test_a_home_made_bundle_has_all_the_art_or_one_screens(tmp_path, capsys):
    assert bundle(tmp_path / "folder", HOME_MADE) == 0
    files = contents(tmp_path / "folder")
    assert {art_size(name) for name in files} == {None, *art_sizes()}
    assert "settings.example.toml" in files and not {SAVE, "settings.toml"} & set(files)
    assert read_drive(tmp_path / "folder", bundle_will_do=True).board == HOME_MADE
    files = zipped(tmp_path, HOME_MADE, "--size", "240×135")
    assert {art_size(name) for name in files} == {None, (160, 128)}
    assert bundle(tmp_path / "no.zip", "pybadge", "--size", "320x240") == 1
    with pytest.raises(SystemExit):
        bundle(tmp_path / "no.zip", HOME_MADE, "--size", "128x64")
    assert "from 128x128 up" in capsys.readouterr().err


def power_on(drive, monkeypatch):
    """Run the drive's code.py as far as the game, and return whether it tidied first."""
    calls = []
    tidy = leftovers.set_aside
    with monkeypatch.context() as patch:
        patch.setattr(leftovers, "set_aside", lambda root: calls.append(tidy(root)))
        patch.setitem(sys.modules, leftovers.__name__, leftovers)  # a game may have unloaded it
        patch.setitem(sys.modules, "game.main", SimpleNamespace(main=lambda load, root: None))
        runpy.run_path(str(drive / "code.py"), run_name="__main__")
    return bool(calls)


def test_firmware_that_cannot_read_the_files_gets_advice(tmp_path, monkeypatch, capsys):
    class Unreadable:
        def __getattr__(self, name):
            raise ValueError("incompatible .mpy file")

    put(tmp_path, zipped(tmp_path, "pybadge"))
    monkeypatch.setitem(sys.modules, "game.main", Unreadable())
    monkeypatch.setattr(time, "sleep", sys.exit)
    with pytest.raises(SystemExit):
        runpy.run_path(str(tmp_path / "code.py"), run_name="__main__")
    assert "`patience flash` again" in capsys.readouterr().out


def hidden_modules(drive, files):
    """A folder is imported before a .py, and a .py before a .mpy."""
    code = [name for name in files if name.endswith((".py", ".mpy"))]
    rivals = ((name, name.rpartition(".")[0] + end) for name in code for end in ("", ".py"))
    return [name for name, rival in rivals if rival != name and (drive / rival).exists()]


@pytest.mark.parametrize("flags", [(), ("--source",)])
@pytest.mark.parametrize("version", [1, 2, "this"])
@pytest.mark.parametrize("precompiled", [False, True])
def test_a_zip_unpacked_over_an_older_install_runs_none_of_it(
    tmp_path, monkeypatch, flags, version, precompiled
):
    drive = make_drive(tmp_path / "CIRCUITPY")
    if version == "this":
        put(drive, zipped(tmp_path, "pybadge", *["--source"] * (not precompiled)))
    else:
        put(drive, released(precompiled, version))
    files = zipped(tmp_path, "pybadge", *flags)
    put(drive, files | {SAVE: b"saved"})
    before = sorted(contents(drive).values())
    assert hidden_modules(drive, files) or precompiled or flags
    assert power_on(drive, monkeypatch) == (version != "this" or precompiled == bool(flags))
    assert not hidden_modules(drive, files) and not power_on(drive, monkeypatch)
    assert sorted(contents(drive).values()) == before and files.items() <= contents(drive).items()
    if version != "this":
        assert flash(drive, *flags) == 0
        assert set(contents(drive)) == {*files, SAVE, "boot_out.txt"}


def test_old_folders_with_the_names_of_bundles_are_set_aside_whole(tmp_path, monkeypatch):
    drive, old = make_drive(tmp_path / "CIRCUITPY"), released(precompiled=True, version=2)
    files = zipped(tmp_path, "pybadge")
    files[LIST] += b"game/ui.mpy 0\n"
    put(drive, old | files)
    assert power_on(drive, monkeypatch) and not (drive / "game/ui").exists()
    assert contents(drive)["game/ui.old/gfx/art.mpy"] == old["game/ui/gfx/art.mpy"]
    assert flash(drive) == 0 and not (drive / "game/ui.old").exists()


def test_the_board_waits_for_the_computer_to_let_go_and_survives_a_cut(
    tmp_path, monkeypatch, capsys
):
    files = zipped(tmp_path, "pybadge")
    put(tmp_path, released() | files)
    board, rename = SimpleNamespace(seconds=0, read_only=True, renames=0), os.rename

    def remount(path, readonly):
        if board.seconds < 60:
            raise RuntimeError("Cannot remount path when visible via USB.")
        board.read_only = readonly

    def guarded(old, new):
        if board.read_only:
            raise OSError(errno.EROFS, "Read-only filesystem")
        board.renames += 1
        if board.renames == 2:
            raise KeyboardInterrupt
        rename(old, new)

    monkeypatch.setitem(sys.modules, "storage", SimpleNamespace(remount=remount))
    monkeypatch.setattr(time, "sleep", lambda s: setattr(board, "seconds", board.seconds + s))
    monkeypatch.setattr(os, "rename", guarded)
    with pytest.raises(KeyboardInterrupt):
        power_on(tmp_path, monkeypatch)
    board.read_only = True
    assert power_on(tmp_path, monkeypatch) and "eject" in capsys.readouterr().out
    assert board.read_only and not hidden_modules(tmp_path, files)
