"""`patience uninstall`, on folders that stand for drives."""

import errno
import shutil
from pathlib import Path

import pytest

from tests.tools.drives import bundle, contents, flash, make_drive, put, unzipped
from tools.cli import main
from tools.install.ledger import LIST, digest
from tools.install.set_aside import RECORD

pytestmark = pytest.mark.usefixtures("quick_disk")
SAVE = "patience.sav"
OWNERS = {
    "code.py": b"my program",
    "code.py.bak": b"its last version",
    "boot.py": b"my boot",
    "boot.txt.bak": b"one that I put out of use myself",
    "settings.toml": b"A=1",
    "README.txt": b"about my program",
    "game/main/mine.py": b"in a folder that would hide a module",
    "assets/sprite.bmp": b"BM",
    "lib/neopixel.mpy": b"lights",
    "sheets/mine.toml": b"my game",
}


def uninstall(*words):
    return main(["uninstall", *map(str, words)])


@pytest.fixture
def drive(tmp_path):
    drive = make_drive(tmp_path / "CIRCUITPY")
    put(drive, OWNERS | {SAVE: b"games"})  # the installer lengthens no save of this size
    return drive


def test_the_drive_is_as_it_was_and_the_save_goes_only_when_asked(drive, capsys):
    before = contents(drive)
    assert flash(drive) == 0
    put(drive, {"._game": b"a Mac's", "game/._main.mpy": b"a Mac's"})
    installed = contents(drive)
    assert uninstall(drive, "--dry-run", "--delete-save") == 0 and contents(drive) == installed
    assert "bring back code.py.bak2 as code.py" in capsys.readouterr().out
    assert uninstall(drive) == 0 and contents(drive) == before
    assert f"{SAVE} stays" in capsys.readouterr().out
    assert uninstall(drive) == 1 and "nothing has been removed" in capsys.readouterr().err
    del before[SAVE]
    assert uninstall(drive, "--delete-save") == 0 and contents(drive) == before


def test_a_zip_that_was_copied_by_hand_goes_with_its_folders_and_papers(tmp_path):
    drive = make_drive(tmp_path / "CIRCUITPY")
    assert bundle(tmp_path / "game.zip", "pybadge") == 0
    put(drive, unzipped(tmp_path / "game.zip"))
    assert uninstall(drive) == 0 and [path.name for path in drive.iterdir()] == ["boot_out.txt"]


def test_a_boot_py_that_ran_beside_the_games_runs_by_itself_again(drive):
    before = contents(drive) | {"boot.py": b"my boot, improved"}
    flash(drive)
    (drive / "boot.py.bak").rename(drive / "own_boot.py").write_bytes(before["boot.py"])
    assert uninstall(drive) == 0 and contents(drive) == before


def test_what_the_owner_has_changed_since_stays_and_is_named(drive, capsys):
    before = contents(drive)
    flash(drive)
    changed = {"code.py": b"a newer program", "assets/lessons.txt": b"my lessons"}
    put(drive, changed)
    assert uninstall(drive) == 0
    assert contents(drive) == before | changed | {"code.py.bak2": OWNERS["code.py"]}
    said = capsys.readouterr().out
    assert "assets/lessons.txt stays" in said and "code.py.bak2 keeps that name" in said


def test_the_first_file_set_aside_returns_even_after_the_folders_were_deleted(drive):
    flash(drive)
    put(drive, {"code.py": b"an edit of the game's"})
    shutil.rmtree(drive / "game")
    assert flash(drive) == 0 and uninstall(drive) == 0
    files = contents(drive)
    assert (files["code.py"], files["code.py.bak3"]) == (b"my program", b"an edit of the game's")


@pytest.mark.parametrize(("step", "survivors"), [("unlink", 9), ("rename", 1)])
def test_an_interrupted_run_is_finished_by_the_next(drive, monkeypatch, step, survivors):
    before, real, calls = contents(drive), getattr(Path, step), []
    flash(drive)

    def failing(*arguments, **options):
        calls.append(arguments)
        if len(calls) > survivors:
            raise OSError(errno.EIO, "Input/output error")
        return real(*arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, step, failing)
        assert uninstall(drive) == 1
    assert uninstall(drive) == 0 and contents(drive) == before


def test_no_list_can_make_it_remove_the_owners_files(drive):
    before = contents(drive)
    lines = (
        f"{up}{n} {digest(before[n])}\n" for n in (SAVE, "settings.toml") for up in ("", "game/../")
    )
    put(drive, {LIST: "".join(lines).encode()})
    assert uninstall(drive) == 0 and contents(drive) == before


@pytest.mark.parametrize("record", [b"{", b"[1]", b'{"a": 1}', b'{"code.py.bak": "../code.py"}'])
def test_a_damaged_record_is_named_before_anything_changes(drive, capsys, record):
    put(drive, {RECORD: record})
    before = contents(drive)
    for run in (uninstall, flash):
        assert run(drive) == 1 and f"{RECORD} is damaged" in capsys.readouterr().err
        assert contents(drive) == before
