"""The benchmark's files: the game as it is installed, plus `board/` and its own code.py."""

from collections.abc import Sequence
from pathlib import Path

from game.catalogue import variant_named
from game.engine.moves import DRAW
from game.progress.options import read_options
from game.progress.packed import CAPACITY
from game.progress.progress import Progress
from game.save.record import write_snapshot

from ..arguments import MEASURED_NAMES
from ..install.contents import Files, files_for
from .board.run import NVM_SIZE

_BOARD = Path(__file__).parent / "board"
_CODE = '''"""Pocket Patience\'s benchmark. `patience flash` puts the game back."""
{start}
now = load("supervisor").ticks_ms()
from game.bench.{module} import run
from game.bench.run import main
main(load, now, run, {count}, {heap})
'''
_ON_A_DESKTOP = """from picosystem import collect_after_imports, load
collect_after_imports()"""
_TURNS_ON_A_BOARD, _TURNS_HERE = 12, 28  # of each game


def benchmark_files(
    board: str,
    screen: tuple[int, int] | None,
    *,
    heap: int,
    games: int,
    on_board: bool,
    names: Sequence[str] = MEASURED_NAMES,
) -> Files:
    """Source for a soak of `games`, or else to time the named ones. A `heap` of 0 is no limit."""
    extra = {
        f"game/bench/{path.name}": path.read_text("utf-8").replace(
            "tools.bench.board", "game.bench"
        )
        for path in _BOARD.glob("[a-z]*.py")
    }
    extra["code.py"] = _CODE.format(
        start="load = __import__" if on_board else _ON_A_DESKTOP,
        module="soak" if games else "presses",
        count=games or (_TURNS_ON_A_BOARD if on_board else _TURNS_HERE),
        heap=heap,
    )
    files = files_for(board, screen, source=True, extra=extra)
    return files | {
        "assets/bench.bin": _game_in_progress(),
        "assets/bench.txt": " ".join(names).encode(),
    }


def _game_in_progress() -> bytes:
    progress = Progress()
    progress.options = read_options()
    progress.deal.name = progress.statistics.name = "klondike"
    progress.deal.session.start(variant_named("klondike"), 1)
    for _ in range(100):
        progress.act(DRAW)
    return bytes(write_snapshot(progress, 1, CAPACITY, CAPACITY)).ljust(NVM_SIZE, b"\xff")
