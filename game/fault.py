"""Telling the player, on serial and on any screen, why the game has stopped."""

import gc
import traceback

from game.boards.hardware import SetupError
from game.boards.keys import START, A, B
from game.boards.power import Power
from game.portable import TYPE_CHECKING, const
from game.progress.progress import FIGURES, HEADER_SIZE

if TYPE_CHECKING:
    from game.boards.hardware import Hardware
    from game.progress.progress import Progress

_POLL_SECONDS = 0.05
_BRIGHTNESS = const(3)


def explain(hardware: "Hardware", error: Exception, progress: "Progress") -> None:
    """Returns, or reloads, once the player has said how to go on."""
    if isinstance(error, SetupError):
        text = str(error)
        print("patience: " + text)
    else:
        traceback.print_exception(error)
        text = "Sorry, the game stopped. Your save is safe.\n\n" + repr(error)[:70]
    if hardware.buttons is None:
        _show(hardware, text)
        while True:  # saving a file to the drive starts the game again
            hardware.sleep(1)
    name = progress.name
    a, b, start, _ = hardware.description.printed
    _show(
        hardware,
        text + "\n\n" + a + ": try again" + ("\n" + b + ": give up this deal") * bool(name),
    )
    if _answer(hardware, B if name else A) == B:
        _show(hardware, "Give up the %s deal?\n\n%s: no, try again\n%s: yes" % (name, a, start))
        if _answer(hardware, START) == START:  # not one that a player in full flow would press
            _give_up(hardware, progress, name)
    if hardware.runtime:
        hardware.load("supervisor").reload()  # the surest way to an empty heap


def _give_up(hardware: "Hardware", progress: "Progress", name: str) -> None:
    """Save everything but that game. It is read afresh, as what was in memory may be broken,
    but into the same buffers, as the fault may have been a lack of memory."""
    from game.progress.fields import POSITION, STEPS
    from game.progress.options import DEFAULTS
    from game.progress.shelf import remove
    from game.save.loader import load
    from game.save.store import Store

    store = Store(hardware)
    progress.name = progress.stats_name = ""
    progress.shelf, progress.stats = HEADER_SIZE, [0] * FIGURES
    progress.options = bytearray(DEFAULTS)
    try:
        load(store, progress)
    except Exception:
        if progress.name != name:  # it is not that game's fault, so nothing may be written
            return
    if progress.name == name:
        progress.name = ""
    remove(progress, POSITION, name)
    remove(progress, STEPS, name)
    progress.changed = True
    store.close(progress)


def _answer(hardware: "Hardware", other: int) -> int:
    """Wait for A or the other button."""
    while hardware.buttons.poll(0):
        pass  # presses made before the question are not answers
    while True:
        key = hardware.buttons.poll(0)
        if key in (A, other):
            return key
        hardware.sleep(_POLL_SECONDS)


def _show(hardware: "Hardware", text: str) -> None:
    display = hardware.display
    if display is None:
        return
    try:
        display.root_group = None
        gc.collect()
        Power(hardware).set_brightness(_BRIGHTNESS)
        from game.ui.gfx.plain import show_text
        from game.ui.gfx.setup import open_art

        show_text(open_art(hardware, cards=False), display, text)
    except Exception:  # the art or the libraries may be what is missing
        print(text)
        display.root_group = getattr(hardware.load("displayio"), "CIRCUITPYTHON_TERMINAL", None)
        display.auto_refresh = True
