"""Telling the player, on serial and on any screen, why the game has stopped."""

import gc

from game.boards.hardware import SetupError
from game.boards.keys import START, A, B
from game.boards.power import Power
from game.portable import TYPE_CHECKING, const
from game.progress.fields import POSITION
from game.tracing import describe

if TYPE_CHECKING:
    from game.boards.hardware import Hardware
    from game.progress.progress import Progress

_POLL_MS = const(20)
_BRIGHTNESS = const(3)


def explain(hardware: "Hardware", error: Exception, progress: "Progress") -> None:
    """Returns, or reloads, once the player has said how to go on."""
    if isinstance(error, SetupError):
        text = str(error)
        print("patience: " + text)
    else:
        print(describe(error, hardware.root))
        text = "Sorry, the game stopped. Your save is safe.\n\n" + repr(error)[:70]
    if hardware.buttons is None:
        _tell(hardware, text)
        while True:  # saving a file to the drive starts the game again
            hardware.sleep(1)
    name = progress.deal.name
    a, b, start, _ = hardware.description.printed
    _tell(
        hardware,
        text + "\n\n" + a + ": try again" + ("\n" + b + ": give up this deal") * bool(name),
    )
    if _answer(hardware, B if name else A) == B:
        _tell(hardware, "Give up the %s deal?\n\n%s: no, try again\n%s: yes" % (name, a, start))
        if _answer(hardware, START) == START:  # not one that a player in full flow would press
            _give_up(hardware, progress, name)
    if hardware.runtime:
        hardware.load("supervisor").reload()  # the surest way to an empty heap


def _give_up(hardware: "Hardware", progress: "Progress", name: str) -> None:
    """Save everything but that game. It is read afresh, as what was in memory may be broken,
    but into the same buffers, as the fault may have been a lack of memory."""
    from game.save.loader import Loader
    from game.save.rooms import Rooms

    progress.clear()
    try:
        loader = Loader(hardware, progress, name)
    except Exception:  # it is not that game's fault, so nothing may be written
        return
    progress.journal.changed = True
    if loader.move_in():
        rooms = Rooms(loader.store, progress)
        room = rooms.read(name)
        room.fields.pop(POSITION, None)
        rooms.rewrite(room)
        loader.store.finish(progress)


def _answer(hardware: "Hardware", other: int) -> int:
    """Wait for A or the other button."""
    while hardware.buttons.poll(0):
        pass  # presses made before the question are not answers
    while True:
        key = hardware.buttons.poll(_POLL_MS)  # Start may be a long press
        if key in (A, other):
            return key
        hardware.sleep(_POLL_MS / 1000)


def _tell(hardware: "Hardware", text: str) -> None:
    display = hardware.display
    if display is None:
        return
    try:
        display.root_group = None
        gc.collect()
        Power(hardware).set_brightness(_BRIGHTNESS)
        from game.ui.gfx.art import Art
        from game.ui.gfx.finding import find_art
        from game.ui.gfx.prose import show_prose

        show_prose(Art(display, *find_art(hardware), cards=False), text)
    except Exception:  # the art may be what is missing
        print(text)
        hardware.show_console()
