"""What code.py runs: start the board, play for ever, and explain anything that goes wrong."""

from game.boards.hardware import Hardware, SetupError
from game.portable import TYPE_CHECKING
from game.progress.progress import Progress
from game.unloading import unload

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.app import App


def main(load: "Callable[[str], Any]", root: str) -> None:
    try:
        hardware = connect(load, root)
    except SetupError as error:
        from game.fault import explain

        assert error.hardware
        explain(error.hardware, error, Progress())
        return
    while True:
        progress = Progress()  # first, as its buffers are the largest
        try:
            _play(hardware, progress)
        except Exception as error:
            if hardware.display is not None:
                hardware.display.root_group = None
            unload()
            from game.fault import explain

            # Waits for a press, so that a save which breaks the game cannot cause a boot loop.
            explain(hardware, error, progress)


def connect(load: "Callable[[str], Any]", root: str) -> Hardware:
    from game.boards.setup.wiring import wire

    return wire(load, root)


def start(hardware: Hardware, progress: Progress) -> "App":
    """From power-on to the first screen."""
    from game.startup import start

    return start(hardware, progress)


def _play(hardware: Hardware, progress: Progress) -> None:
    """Only this frame refers to the app, so that a fault frees it for the fault screen."""
    app = start(hardware, progress)
    try:
        while True:
            if not app.step():
                app.nap()
    except BaseException as error:
        app.sound.hush()
        if isinstance(error, Exception):
            hardware.drive.release()  # what is in memory may be broken: keep the last save
        else:
            app.store.close(progress)  # a reload or Ctrl-C
        raise
