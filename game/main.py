"""What code.py runs: start the board, play for ever, and explain anything that goes wrong."""

import gc

from game.portable import TYPE_CHECKING
from game.progress.progress import Progress
from game.unloading import ONE_STEP, STACK_WIPER, plug_holes, unload, unload_all

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.app import App
    from game.boards.hardware import Hardware


def main(load: "Callable[[str], Any]", root: str, free_bytes: int = 0) -> None:
    """`free_bytes` is the memory that code.py began with, or 0 if there is no limit."""
    plug_holes()
    hardware = None
    while True:
        progress = Progress()
        try:
            hardware = hardware or connect(load, root, free_bytes)
            repr(STACK_WIPER)
            _play(hardware, progress)
        except Exception as error:
            working = hardware or getattr(error, "hardware", None)
            if not working:
                raise
            if isinstance(error, ImportError):  # code.py explains it, since nothing else may load
                working.show_console()
                raise
            if working.display is not None:
                working.display.root_group = None
            unload_all()
            from game.fault import explain

            # Waits for a press, so that a save which breaks the game cannot cause a boot loop.
            explain(working, error, progress)


def connect(load: "Callable[[str], Any]", root: str, free_bytes: int = 0) -> "Hardware":
    from game.boards.setup.wiring import wire

    return wire(load, root, free_bytes)


def start(hardware: "Hardware", progress: Progress) -> "App":
    """From working hardware to the first screen, which is announced on the serial port."""
    app = _assemble(hardware, progress)
    while not app.navigator.screen:
        repr(STACK_WIPER)
        app.navigator.arrive()
    app.refresh()
    name, session = progress.deal.name, progress.deal.session
    game = (name, session.deal, session.moves) if name else ("none", 0, 0)
    free = getattr(gc, "mem_free", int)()  # 0 under Linux, which has no limit
    print("patience ready game=%s deal=%d moves=%d free=%d" % (game + (free,)))
    app.now = hardware.ticks()
    return app


def _assemble(hardware: "Hardware", progress: Progress) -> "App":
    unload([ONE_STEP])
    from game.startup import assemble

    return assemble(hardware, progress)


def _play(hardware: "Hardware", progress: Progress) -> None:
    """Only this frame refers to the app, so that a fault frees it for the fault screen."""
    app = start(hardware, progress)
    try:
        while True:
            if not app.step():
                app.nap()
    except BaseException as error:
        app.sound.hush()
        # After a fault, what is in memory may be broken. Otherwise this is a reload or Ctrl-C.
        if not isinstance(error, Exception):
            app.store.finish(progress)
        hardware.drive.close()
        raise
