"""Every game and screen on the code that boards get, which really unloads and is renamed."""

import ast
import gc
import json
import subprocess
import sys

import pytest

from game.save.ring import FILE_NAME
from tests.tools import replaying
from tests.tools.drives import put
from tests.tour import SCREENS, short_visits, tour
from tools.arguments import MEASURED_NAMES
from tools.bench.plan import Look, Plan
from tools.install.attributes import attributes_by_class
from tools.install.bytecode import read_tables
from tools.install.contents import files_for, linked_source_for
from tools.install.link import join
from tools.install.mpy import precompile
from tools.install.names import NUMBERED
from tools.sim import machine

BOARD = "tinycircuits_thumby_color"  # the fewest pixels
MOST_NAMES = 500
pytestmark = pytest.mark.slow


def undeclared_attributes(declared):
    """Two attributes may be given one name only if no object has both."""
    return {
        f"{type(thing).__name__}.{name}"
        for thing in gc.get_objects()
        if str(type(thing).__module__).startswith(("game.", "adafruit_display"))
        for name in getattr(thing, "__dict__", ())
        if name not in declared[type(thing).__name__] and is_ours(thing, name)
    }


def is_ours(thing, name):
    """Blinka's groups and tile grids keep what the firmware's hide."""
    return type(thing).__module__.startswith("game.") or not hasattr(
        sys.modules["displayio"].Group(), name
    )


@pytest.fixture
def recorded(monkeypatch):
    """The log of the run that is being planned. At each look, its live objects are checked."""
    log, look = [], Plan.look
    bundles = join(files_for(BOARD, source=True)).bundles
    classes = attributes_by_class({name: ast.parse(text) for name, text in bundles.items()})
    declared = {}
    for node, names in classes.items():
        declared[node.name] = declared.get(node.name, frozenset()) | names

    def checked(plan):
        assert not undeclared_attributes(declared)
        return look(plan)

    gc.collect()
    gc.freeze()  # so that only this run's objects are listed
    monkeypatch.setattr(machine, "Firmware", replaying.recording(log))
    monkeypatch.setattr(Plan, "look", checked)
    yield log
    gc.unfreeze()


def replay(files, plan, log, folder):
    """Returns the screens that were seen, each with its game."""
    plan.machine.power_off()
    put(folder / "code", files)
    for inner in list((folder / "code").glob("*/**")):  # CPython prefers marked packages
        (inner / "__init__.py").touch()
    put(folder, {FILE_NAME: plan.save, "log": json.dumps(log).encode()})
    (folder / "nvm.bin").unlink(missing_ok=True)
    command = [sys.executable, "-P", "-B", replaying.__file__, folder / "code", BOARD, folder]
    command += [str(gc.mem_free())] if hasattr(gc, "mem_free") else []
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    looks = [(step.screen, step.game) for step in plan.steps if isinstance(step, Look)]
    assert (done.returncode, done.stderr) == (0, ""), looks
    assert done.stdout.split()[-1] == str(len(looks)), done.stdout
    with plan.machine.storage.open(FILE_NAME, "rb") as file:
        assert (folder / FILE_NAME).read_bytes() == file.read()
    return set(looks)


def test_every_game_and_screen_looks_sounds_and_saves_as_the_source_does(recorded, tmp_path):
    files = linked_source_for(BOARD)
    with tour(BOARD, 1, patient=False) as plan:
        seen = replay(files, plan, recorded, tmp_path)
    for plan in short_visits(BOARD):
        seen |= replay(files, plan, recorded, tmp_path)
    assert {screen for screen, _ in seen} == SCREENS
    assert {game for screen, game in seen if screen == "table"} == set(MEASURED_NAMES)


def test_so_do_they_where_memory_is_scarce_and_more_is_unloaded(recorded, tmp_path, monkeypatch):
    monkeypatch.setattr(gc, "mem_free", lambda: 10_000, raising=False)
    names = ("golf", "klondike-3", "klondike", "junction", "tripeaks", "pyramid", "canfield")
    with tour(BOARD, 2, patient=False, names=names) as plan:
        assert not plan.machine.app.navigator.memory.plentiful
        seen = replay(linked_source_for(BOARD), plan, recorded, tmp_path)
    assert {screen for screen, _ in seen} >= {"table", "lesson", "watch", "look", "menu", "title"}


def test_an_install_of_source_plays_too(recorded, tmp_path):
    for plan in short_visits(BOARD):
        assert replay(files_for(BOARD, source=True), plan, recorded, tmp_path)


def test_a_numbered_name_adds_nothing_to_the_firmwares_table():
    code = "".join(f"self.{name}\n" for name in (*NUMBERED, "unheard_of"))
    names, _ = read_tables(precompile({"x.py": code.encode()})["x.mpy"])
    assert set(names) == {b"x.py", b"unheard_of"}


@pytest.mark.parametrize("board", ["pybadge", "seeeduino_wio_terminal"])
def test_the_game_has_few_names_even_with_those_that_the_firmware_has_already(board):
    compiled = [data for path, data in files_for(board).items() if path.endswith(".mpy")]
    assert 100 < len({name for data in compiled for name in read_tables(data)[0]}) <= MOST_NAMES
