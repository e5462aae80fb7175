"""Unloading code. Only the app, and what starts it, may call this.

The installer's table of bundles, in `tools/install/bundles.py`, gives every installed module one
of these lifetimes as its `LIFETIME`. A checkout's modules have none, so a desktop unloads nothing.
A bundle's `LODGERS` are the methods that it has added to the classes of others.
"""

import gc
import sys

from game.portable import const

RESIDENT = const(0)
RULES = const(1)  # the variant on the table keeps its own code alive
TABLE_KIT = const(2)  # what play, lessons and proofs all draw with
MENU_KIT = const(3)  # what the large menus all draw with
SCREEN = const(4)  # one screen's own code, or the coach of the game in play
ERRAND = const(5)  # wanted for a moment, as when dealing
PAUSE_KIT = const(6)  # the pause menu, which stays unless memory is short

# The bytes that must be free at a new table, before its coach has come,
ROOM_TO_PAUSE = const(20_000)  # for the pause menu to be laid over it,
ROOM_TO_KEEP = const(25_000)  # and for that menu's code to stay there during play.

_MOST_MODULES = const(20)
_PLUGS = const(400)  # of one block each, which is more than there are holes at the start


def unload(*lifetimes: int) -> None:
    """Forget the modules that have these lifetimes, and free their memory."""
    going = [
        name for name in sys.modules if getattr(sys.modules[name], "LIFETIME", None) in lifetimes
    ]
    for name in going:
        module = sys.modules.pop(name)
        package, _, leaf = name.rpartition(".")
        if package in sys.modules and hasattr(sys.modules[package], leaf):
            setattr(sys.modules[package], leaf, None)  # the firmware holds on to what it deletes
            delattr(sys.modules[package], leaf)
        for owner, method in getattr(module, "LODGERS", ()):
            setattr(owner, method, None)
        if module.LIFETIME != RULES:
            for own in _classes_of(module):
                empty(own)
            module.__dict__.clear()
    collect()


def drop_constructors(*lifetimes: int) -> None:
    """Free those of some code whose objects have been made. It must be unloaded before more are."""
    for module in sys.modules.values():
        if getattr(module, "LIFETIME", None) in lifetimes:
            for own in _classes_of(module):
                setattr(own, "__init__", None)  # noqa: B010


def _classes_of(module: object) -> "list[type]":
    classes = [thing for thing in module.__dict__.values() if isinstance(thing, type)]
    return [own for own in classes if getattr(own, "__module__", "") == module.__name__]  # type: ignore[attr-defined]


def empty(thing: object) -> None:
    """Cut a class or an object that is no longer wanted off from all that it refers to.

    The firmware's collector takes any number for a pointer, and its stack is littered with old
    ones. One of those to a screen would otherwise keep all of that screen's code and data alive.
    """
    if sys.implementation.name != "cpython":
        for name in list(thing.__dict__):
            if name == "__init__" or not name.startswith("__"):
                setattr(thing, name, None)


def plug_holes() -> None:
    """Call this first of all.

    The firmware's stack keeps pointers to blocks that have been freed: by compiling `code.py`, and
    by the table of modules when it grows. Whatever is next put in one can never be collected, so
    let that be something small, and not a bundle.
    """
    for number in range(_MOST_MODULES):
        sys.modules[number] = sys  # type: ignore[index]
    for number in range(_MOST_MODULES):
        del sys.modules[number]  # type: ignore[arg-type]
    for number in range(_PLUGS):
        _ = (number,)


def collect() -> None:
    """Names stay for ever. With garbage in the heap's small gaps, they would break up its large."""
    if sys.implementation.name != "cpython":  # where it is slow, and there is no need
        gc.collect()


def free_memory() -> int:
    """A desktop has no limit."""
    return gc.mem_free() if hasattr(gc, "mem_free") else ROOM_TO_KEEP
