"""`patience backup` and `patience restore`."""

import pytest

from game.save.ring import FILE_NAME, PADDING
from game.save.sizes import file_size
from tests.handheld import everything
from tests.records import DATA, NAMES
from tests.save.boot import CHIPS, Boot
from tests.save.test_old_saves import flash_with
from tests.tools.drives import contents, make_drive
from tools.cli import main


def run(*words):
    return main(list(map(str, words)))


def file_of(flash):
    return bytes(flash.areas["drive"][flash.offset : flash.offset + flash.length])


def opened(save, board=CHIPS["rp2"]):
    return everything(Boot(board, flash_with(board, save)))


@pytest.fixture
def played():
    boot = Boot("pybadge", slots=152)
    for name in NAMES:
        boot.deal(name, 3)
        boot.wander(30)
    boot.save()
    return boot


def drive_with(path, save, board="pybadge"):
    (make_drive(path, board) / FILE_NAME).write_bytes(save)
    return path


def test_a_backup_moves_between_boards_by_way_of_the_simulator(played, tmp_path, patience):
    badge = drive_with(tmp_path / "badge", file_of(played.flash))
    sample = (DATA / "saves/v2/patience.sav").read_bytes().ljust(file_size(8), b"\0")
    small = drive_with(tmp_path / "small", sample, "pimoroni_picosystem")
    assert run("backup", tmp_path / "one", badge) == 0
    assert run("restore", tmp_path / "one", "--save-dir", tmp_path / "s") == 0
    _, [*_, state], _ = patience("--save-dir", tmp_path / "s", "--script", "in", file="state")
    assert state["game"] == NAMES[-1] and state["moves"]
    assert run("backup", tmp_path / "two", tmp_path / "s/pybadge") == 0
    assert run("restore", tmp_path / "two", small) == 0
    assert len((small / FILE_NAME).read_bytes()) == file_size(8)
    restored, wanted = opened((small / FILE_NAME).read_bytes()), everything(played)
    assert restored == wanted
    assert opened((tmp_path / "patience-replaced-1.sav").read_bytes()) == opened(sample)


def test_a_plain_copy_of_an_older_save_can_be_restored(tmp_path):
    drive, sample = drive_with(tmp_path / "d", bytes(file_size(8))), DATA / "saves/v1/patience.sav"
    assert run("restore", sample, drive) == 0
    assert opened((drive / FILE_NAME).read_bytes()) == opened(sample.read_bytes())


@pytest.mark.parametrize(
    "harm",
    [
        lambda save: b"",
        lambda save: b"not a save\n",
        lambda save: save[:-9000],
        lambda save: bytes(len(save)),
        lambda save: save[: PADDING + 99] + b"?" + save[PADDING + 100 :],
    ],
)
def test_a_damaged_backup_is_refused_and_nothing_changes(played, tmp_path, capsys, harm):
    drive, backup = drive_with(tmp_path / "d", file_of(played.flash)), tmp_path / "backup"
    assert run("backup", backup, drive) == 0
    backup.write_bytes(harm(backup.read_bytes()))
    before = contents(tmp_path)
    assert run("restore", backup, drive) == 1 and contents(tmp_path) == before
    assert "Nothing has been changed" in capsys.readouterr().err


def test_a_backup_replaces_only_a_backup(played, tmp_path):
    drive, letter = drive_with(tmp_path / "d", file_of(played.flash)), tmp_path / "letter"
    letter.write_text("Dear all")
    assert run("backup", letter, drive) == 1 and letter.read_text() == "Dear all"
    assert run("backup", drive / FILE_NAME, drive) == 1
    assert [run("backup", tmp_path / "b", drive) for _ in range(2)] == [0, 0]
