"""The benchmark's files: the game as it is installed, plus `board/` and its own code.py."""

from collections.abc import Sequence
from pathlib import Path

from game.engine.moves import DRAW
from game.save.sizes import FEWEST_SLOTS

from ..arguments import MEASURED_NAMES
from ..install.contents import Files, files_for
from ..saves import refitted
from ..specs import DEFAULT_BOARD
from .board.run import SAVE
from .plan import Played, save_with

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
        SAVE: _game_in_progress(),
        "assets/bench.txt": " ".join(names).encode(),
    }


def _game_in_progress() -> bytes:
    drawn = Played("klondike", 1, lambda _: [DRAW] * 100)
    return refitted(save_with(DEFAULT_BOARD, drawn), FEWEST_SLOTS)
