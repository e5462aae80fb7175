"""The board's code under real MicroPython, with a capped heap. No figure here is a time."""

import pytest

from game.catalogue import FAMILIES
from tests.records import PYSOL_GAMES, moves_of
from tools import DRIVE
from tools.arguments import GAME_NAMES, MEASURED_NAMES
from tools.bench import micropython as runner
from tools.install.contents import files_for

ENGINE_HEAP = 128 * 1024  # most of it is for compiling the source
ENGINE = """
import micropython, sys
from array import array
from game.catalogue import variant_named
from game.engine.session import Session
from game.engine.moves import DRAW

def play(session, moves, room, counts):
    for i in range(len(moves)):
        counts[i] = session.table.list_moves(room)
        session.play(moves[i])
    for _ in range(1200):  # past the history's limit, where the rules allow
        session.play(DRAW)
    while session.undo():
        pass
    while session.redo():
        pass

session = Session(None, 0)
for name in sys.argv[1:]:  # compiling needs large gaps, so it comes first
    variant_named(name)
for line in sys.stdin:
    name, deal, length = line.split()
    session.start(variant_named(name), int(deal))
    moves = array("H", (int(sys.stdin.readline()) for _ in range(int(length))))
    room, counts = array("H", range(400)), bytearray(len(moves))
    micropython.heap_lock()
    play(session, moves, room, counts)
    micropython.heap_unlock()
    print(counts.hex(), session.table.is_won())
"""


def test_the_engine_plays_the_reference_games_with_the_heap_locked(micropython):
    lines = [[f"{g['game']} {g['deal']} {len(g['moves'])}", *moves_of(g)] for g in PYSOL_GAMES]
    games = "".join(f"{line}\n" for game in lines for line in game)
    names = sorted({game["game"] for game in PYSOL_GAMES})
    done = runner.run(micropython, ENGINE_HEAP, DRIVE, "-c", ENGINE, *names, feed=games)
    assert done.returncode == 0, done.stdout + done.stderr
    expected = [f"{bytes(map(len, game['legal'])).hex()} {game['won']}" for game in PYSOL_GAMES]
    assert done.stdout.splitlines() == expected


def test_every_board_module_compiles_as_source_and_as_installed(micropython):
    """A checkout is never what a board compiles, so only what is installed must do so cheaply."""
    paths = [DRIVE / "code.py", *DRIVE.glob("game/**/*.py")]
    source = {path.relative_to(DRIVE).as_posix(): path.read_bytes() for path in paths}
    assert runner.compile_peak(micropython, source) <= 96 * 1024
    assert runner.compile_peak(micropython, files_for("pybadge", source=True)) <= 66 * 1024


@pytest.mark.slow
def test_presses_allocate_nothing_and_the_game_stays_small(micropython):
    figures = {name: int(value) for name, value in runner.figures(micropython).items()}
    assert all(f"{name}_move_median_ms" in figures for name in MEASURED_NAMES)
    for kind in ("idle", "cursor", "move", "undo"):
        assert figures[f"{kind}_allocated_bytes"] == 0, kind
    assert figures["engine_bytes_a_move"] == 0 < figures["baseline_bytes_a_move"]
    assert figures["engine_moves_listed"] == figures["baseline_moves_listed"]
    assert figures["engine_state_bytes"] <= 544
    assert figures["resident_bytes"] <= 128_000


@pytest.mark.slow
def test_five_hundred_games_leave_the_heap_flat(micropython):
    figures = runner.figures(micropython, games=500)
    names = set(figures["soak_names"].split(","))  # a random walk, over every game on the title
    assert all(names & {game.name for game in family.games} for family in FAMILIES)
    assert len(names) > len(GAME_NAMES) * 2 / 3
    screens = "celebration confirm help lesson lost menu number options title retry statistics"
    screens += " stuck table watch won searching rescued"
    assert set(screens.split()) <= set(figures["soak_screens"].split(","))
    assert int(figures["soak_clock_wraps"]) >= 1
    _warming_up, early, _, late = map(int, figures["soak_heap_peak_bytes"].split(","))
    # A game put aside can account for this much. One 32-byte block lost a game would be 8 KB.
    assert late - early < 4096
