"""The simulator's saves, on a computer that will not take them."""

import contextlib

import pytest

from tools.errors import UserError
from tools.sim.machine import Machine
from tools.sim.storage import FolderStorage
from tools.specs import SPECS

BOARDS = ["pybadge", "raspberry_pi_pico"]  # one saves to its file first, and the other to nvm


@pytest.fixture
def play(patience):
    def run(board, script):
        words = "--board", board, "--game", "klondike", "--deal", 1, "--save-dir", "s"
        status, states, err = patience(*words, "--script", "in", file=f"{script}\nstate")
        return status, states and len(states[0]["moves"]), err

    return run


@contextlib.contextmanager
def full_disk(room=0):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("board", [*BOARDS, "pi_tft_bonnet"])
def test_a_read_only_save_is_named_and_left_alone_and_the_command_fails(play, tmp_path, board):
    play(board, "press b")
    save = tmp_path / "s" / board / "patience.sav"
    save.chmod(0o444)
    before = save.read_bytes()
    status, _, err = play(board, "press b\nwait 2000\npress b")
    assert (status, err.count("patience.sav: The file is read-only")) == (1, 1)
    assert "latest moves could not be saved" in err and save.read_bytes() == before


@pytest.mark.parametrize("room", [0, 100])
@pytest.mark.parametrize("board", BOARDS)
def test_moves_made_on_a_full_disk_are_saved_once_there_is_room(tmp_path, capsys, board, room):
    def switch_on():
        return Machine(SPECS[board], FolderStorage(tmp_path, SPECS[board]), drawing=False)

    machine = switch_on()
    machine.choose("klondike", 1)
    machine.wait(2000)
    with full_disk(room):
        machine.press("b")
        machine.wait(2000)
    assert capsys.readouterr().err.count(f"cannot save to {tmp_path}") == 1
    machine.power_off()
    machine.storage.check_saved(bool(machine.app.store.problem))
    assert switch_on().state()["moves"] == ["d"]


def test_a_disk_that_stays_full_is_an_error_at_the_end(tmp_path, capsys):
    with full_disk():
        storage = FolderStorage(tmp_path, SPECS["pybadge"])
        machine = Machine(SPECS["pybadge"], storage, drawing=False)
        machine.choose("klondike", 1)
        machine.power_off()
    assert "patience.new" in capsys.readouterr().err
    with pytest.raises(UserError, match="could not be saved"):
        machine.storage.check_saved(bool(machine.app.store.problem))


def test_an_unreadable_save_is_not_taken_for_a_missing_one(play, tmp_path):
    (tmp_path / "s/pybadge/patience.sav").mkdir(parents=True)
    status, moves, err = play("pybadge", "press b")
    assert (status, moves) == (1, []) and "patience.sav" in err


def test_a_shot_that_cannot_be_written_loses_no_moves(play, tmp_path):
    (tmp_path / "taken.png").mkdir()
    status, _, err = play("pybadge", "press b\npress b\nshot taken")
    assert status == 1 and "taken.png" in err
    assert play("pybadge", "")[1] == 2
