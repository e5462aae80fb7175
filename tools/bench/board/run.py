"""Starting the game for a benchmark, with a drive that keeps nothing, to leave the player's saves.

The game is imported only after the heap has been limited, so a limit measures the game alone.
"""

import gc

from game.boards.hardware import TICKS_MASK
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.app import App

    # It is given the game, a count, and the bytes in use that are not the game's.
    Program = Callable[[App, int, int], None]

SAVE = "assets/bench.bin"  # a game in progress, to resume
_FIRST_TICK = const((1 << 29) - 65536)  # what the clock reads at power-on
_MARGIN = const(4000)  # the first ballast may cost a new heap area's own tables


def report(name: str, value: object) -> None:
    print("bench %s %s" % (name, value))


def bytes_in_use() -> int:
    gc.collect()
    return gc.mem_alloc()  # type: ignore[attr-defined]


def main(load: "Callable[[str], Any]", now: int, run: "Program", count: int, size: int) -> None:
    """`now` is when code.py began. Unless `size` is 0, only that much of the heap is left free."""
    ballast = []
    if size:
        for margin in (_MARGIN, 0):
            gc.collect()
            ballast.append(bytearray(max(0, load("gc").mem_free() - size - margin)))
        gc.collect()
        report("heap_at_start_bytes", load("gc").mem_free())
    ticks = load("supervisor").ticks_ms
    before = bytes_in_use()
    began = ticks()
    app = start(load)
    elapsed_ms = ticks() - began & TICKS_MASK
    report("code_py_to_ready_ms", elapsed_ms)
    report("power_on_to_ready_ms", now - _FIRST_TICK + elapsed_ms & TICKS_MASK)
    run(app, count, before)
    print("bench done 1")


def start(load: "Callable[[str], Any]") -> "App":
    from game.main import Progress, connect, start

    progress = Progress()
    hardware = connect(load, "")
    drive = hardware.drive
    drive.nvm, drive.ours, drive.board.runtime = None, True, None  # nor does it see a computer
    drive.usb = None
    hardware.open = lambda path, mode: open(path if "/" in path else SAVE, "rb")
    app = start(hardware, progress)

    def forget(*written: object) -> None:
        """The games that were put aside have gone, so the save must not look for them."""
        app.store.rooms, app.store.room_slots = b"", []

    drive.write = drive.sync = forget  # type: ignore[assignment, method-assign]
    return app
