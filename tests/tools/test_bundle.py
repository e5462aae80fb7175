"""`patience bundle`, and copying a bundle to a board by hand."""

import runpy
import sys
import time

import pytest

from game.save.prepare import BLANK_NAME
from game.save.sizes import FEWEST_SLOTS, slots_in
from tests.tools.drives import (
    KB,
    bundle,
    contents,
    limit,
    make_drive,
    put,
    unzipped,
)
from tools import DRIVE
from tools.cli import main
from tools.install.contents import art_size, art_sizes
from tools.install.drives import read_drive
from tools.specs import HOME_MADE, SPECS

pytestmark = pytest.mark.usefixtures("quick_disk")
SAVE = "patience.sav"


def zipped(tmp_path, board, *words):
    assert bundle(tmp_path / "game.zip", board, *words) == 0
    return unzipped(tmp_path / "game.zip")


@pytest.mark.slow
@pytest.mark.parametrize("board", ["pybadge", "pi_tft_bonnet"])
def test_a_zip_is_the_folder_and_neither_holds_anything_of_the_players(tmp_path, board):
    assert bundle(tmp_path / "folder", board) == 0
    files = zipped(tmp_path, board)
    read_me = files.pop("README.txt").decode()
    assert board in read_me and "code.py" in read_me and len(read_me.split()) < 140
    assert files.pop("LICENSE.txt") == (DRIVE / "LICENSE").read_bytes()
    folder = contents(tmp_path / "folder")
    blanks = files.pop(BLANK_NAME, b""), folder.pop(BLANK_NAME, b"")
    assert all(bool(blank) == (board == "pybadge") and not any(blank) for blank in blanks)
    assert files == folder and not {SAVE, "settings.toml"} & set(files)
    assert ("game/main.py" in files) == (board == "pi_tft_bonnet") != ("game/main.mpy" in files)
    assert read_drive(tmp_path / "folder", bundle_will_do=True).board == board


@pytest.mark.slow
def test_all_writes_a_zip_for_every_board_that_names_a_safe_button(tmp_path):
    assert main(["bundle", "--all", str(tmp_path)]) == 0
    zips = {path.stem.removeprefix("pocket-patience-"): path for path in tmp_path.iterdir()}
    assert zips.keys() == SPECS.keys()
    assert unzipped(zips["pybadge"]) == zipped(tmp_path, "pybadge")
    read_mes = {board: unzipped(path)["README.txt"].decode() for board, path in zips.items()}
    assert all(f"is for: {board}\n" in text for board, text in read_mes.items())
    assert "hold button O" in read_mes["deshipu_ugame_s3"]
    assert "hold button A" in read_mes["pimoroni_picosystem"]
    assert [board for board, text in read_mes.items() if "cp -RX" in text] == ["pajenicko_picopad"]


@pytest.mark.parametrize(
    "words", [["all.zip"], ["zips", "--size", "160x128"], ["zips", "--source"]]
)
def test_all_refuses_what_cannot_be_for_every_board(patience, tmp_path, words):
    status, _, said = patience("bundle", "--all", *words)
    assert status == 1 and said and not any(tmp_path.iterdir())


def test_a_save_in_a_bundles_folder_is_kept_with_a_warning(tmp_path, capsys):
    put(tmp_path, {SAVE: b"\0games"})
    assert bundle(tmp_path, "pybadge") == 0 and contents(tmp_path)[SAVE] == b"\0games"
    assert "Do not copy it" in capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("board", "size", "companion"),
    [(HOME_MADE, 1024, 4), ("ugame22", 1024, 4), ("hack_club_sprig", 1024, 4)]
    + [("pajenicko_picopad", 508, 0)],
)
def test_a_zip_fits_with_a_macs_companions_and_its_blank_save(
    tmp_path, monkeypatch, capsys, board, size, companion
):
    drive = make_drive(tmp_path / "CIRCUITPY", board)
    put(drive, zipped(tmp_path, board))
    free = limit(monkeypatch, drive, size * KB)
    assert slots_in((drive / BLANK_NAME).stat().st_size) >= (FEWEST_SLOTS if companion else 8)
    for path in list(drive.rglob("*")) * bool(companion):
        path.with_name(f"._{path.name}").write_bytes(bytes(companion * KB))
    assert free() > 0
    assert ("cp -RX" in capsys.readouterr().out) == (not companion)


@pytest.mark.slow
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


@pytest.mark.parametrize("left", ["game/rules/klondike.py", "game/old.mpy"])
def test_files_copied_over_another_release_get_one_clear_message(
    tmp_path, monkeypatch, capsys, left
):
    put(tmp_path, zipped(tmp_path, "pybadge") | {left: b""})
    monkeypatch.setitem(sys.modules, "game.main", None if left.endswith("mpy") else pytest)
    monkeypatch.setattr(time, "sleep", sys.exit)
    with pytest.raises(SystemExit):
        runpy.run_path(str(tmp_path / "code.py"), run_name="__main__")
    assert capsys.readouterr().out.count("Keep patience.sav") == 1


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
