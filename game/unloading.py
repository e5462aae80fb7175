"""The one place where code is unloaded, so that only what is in view takes memory."""

import gc
import sys

from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

# What every screen needs, within `game`. A test checks that these import nothing else.
RESIDENT = """ main app unloading portable boards.hardware boards.board boards.power \
boards.input.buttons boards.storage.drive boards.sound.tunes boards.sound.voice \
engine.variant engine.table engine.session progress.progress progress.player \
progress.packing save.store save.ring save.record ui.gfx.art """
# These only choose or word something while a screen is being made.
_BUILDERS = ("game.ui.table.prompts", "game.coach.coaches")


def screen_modules() -> "list[str]":
    """The loaded modules that screens are made of."""
    parts = (
        "game.ui.table.",
        "game.ui.menus.",
        "game.coach.",
        "game.rules.catalogue",
        "adafruit_display_text",
        "adafruit_displayio_layout.layouts.",
        "adafruit_displayio_layout.widgets.",
    )
    return [
        name
        for name in sys.modules
        for part in parts
        if name.startswith(part) and name not in _BUILDERS
    ]


def unload(kept: "Sequence[str]" = ()) -> None:
    """Forget all other modules, but no folder. Each is freed with the last object that uses it."""
    screens = screen_modules()
    on_board = sys.implementation.name != "cpython"
    # Only what goes is listed: there may be no gap left for a list of every module.
    going = [
        name
        for name in sys.modules
        if name not in kept
        and (
            name in screens
            or (
                name.startswith("game.")
                and not hasattr(sys.modules[name], "__path__")
                and name.replace("game.", " ") + " " not in RESIDENT
            )
        )
    ]
    for name in going:
        module = sys.modules.pop(name)
        package, _, leaf = name.rpartition(".")
        if package in sys.modules and hasattr(sys.modules[package], leaf):
            delattr(sys.modules[package], leaf)
        if on_board and name in screens:
            # The firmware's collector can take pixels for a pointer. With this, such a
            # mistake keeps one function alive, and not a whole screen's code.
            module.__dict__.clear()
    collect()


def collect() -> None:
    """Call this before loading code. Its names stay for ever, and if garbage had filled the heap's
    small gaps they would land in the large ones, and break those up."""
    if sys.implementation.name != "cpython":  # where it is slow, and there is no need
        gc.collect()
