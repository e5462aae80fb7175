"""Starting the game for a benchmark, with its saves in memory so that the player's are left alone.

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

NVM_SIZE = const(4096)
_FIRST_TICK = const((1 << 29) - 65536)  # what the clock reads at power-on
_MARGIN = const(4000)  # the first ballast may cost a new heap area's own tables


def report(name: str, value: object) -> None:
    print("bench %s %s" % (name, value))


def bytes_in_use() -> int:
    gc.collect()
    return gc.mem_alloc()  # type: ignore[attr-defined]


def main(load: "Callable[[str], Any]", now: int, run: "Program", count: int, size: int) -> None:
    """`now` is when code.py began. Unless `size` is 0, only that much of the heap is left free."""
    nvm = bytearray(NVM_SIZE)
    with open("assets/bench.bin", "rb") as file:  # a game in progress, to resume
        file.readinto(nvm)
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
    app = start(load, nvm)
    elapsed_ms = ticks() - began & TICKS_MASK
    report("code_py_to_ready_ms", elapsed_ms)
    report("power_on_to_ready_ms", now - _FIRST_TICK + elapsed_ms & TICKS_MASK)
    run(app, count, before)
    print("bench done 1")


def start(load: "Callable[[str], Any]", nvm: bytearray) -> "App":
    from game.main import Progress, connect, start

    progress = Progress()
    hardware = connect(load, "")
    hardware.drive.nvm, hardware.drive.cramped = nvm, True  # so the store never writes the drive
    hardware.open = read
    return start(hardware, progress)


def read(path: str, mode: str) -> "Any":
    if not path.startswith("assets/"):
        raise OSError("not in a benchmark")
    return open(path, mode)
