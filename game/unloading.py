"""Giving code's memory back. Only `memory.py`, the navigator and what starts the game may do so.

The installer's table of bundles, in `tools/install/bundles.py`, gives every installed module one
of these lifetimes as its `LIFETIME`. A checkout's modules have none, so a desktop unloads nothing.
"""

import gc
import sys

from game.portable import const

RESIDENT = const(0)
RULES = const(1)  # those of the game in hand stay, and any variant keeps its own code alive
TABLES = const(2)  # the code of play, which lessons and shown wins share
PAGES = const(3)  # the code that all menus share, with the pause menu
WIDGET_PAGES = const(4)  # the code that the larger menus share, with Adafruit's
SCREEN = const(5)  # one screen's own code
COACH = const(6)  # a game's coach, or its search for a second chance
TRANSIENT = const(7)  # wanted only while a screen is built, or a game is dealt
STARTING = const(8)  # wanted only at power-on
ONE_STEP = const(9)  # and then only for one step of it, such as connecting the hardware

_WIPER_DEPTH = const(32)
_MOST_MODULES = const(20)
_PLUGS = const(400)  # of one block each, which is more than there are holes at the start


def _nested(depth: int) -> object:
    nest: object = None
    for _ in range(depth):
        nest = (nest,)
    return nest


# Calls leave parts of the firmware's stack as they find them, and an old pointer there would keep
# all of an unloaded bundle's constants. `repr(STACK_WIPER)` writes over the 1 KB below its caller,
# as it goes down through these tuples. From inside a function, it would miss that call's own part.
STACK_WIPER = _nested(_WIPER_DEPTH)


def unload(lifetimes: "list[int] | range", but: str = "") -> bool:
    """Forget the modules of these lifetimes but one that is named. Returns whether any went."""
    going = [name for name in sys.modules if _lifetime_of(name) in lifetimes and name != but]
    for name in going:
        if _lifetime_of(name) != RULES:
            for kind in _classes_of(name):
                empty(kind)
            sys.modules[name].__dict__.clear()
        del sys.modules[name]
        package, _, leaf = name.rpartition(".")
        if package in sys.modules and hasattr(sys.modules[package], leaf):
            setattr(sys.modules[package], leaf, None)  # the firmware holds on to what it deletes
            delattr(sys.modules[package], leaf)
    return bool(going)


def _lifetime_of(module: str) -> "int | None":
    return getattr(sys.modules[module], "LIFETIME", None)


def _classes_of(module: str) -> "list[type]":
    return [
        thing
        for thing in sys.modules[module].__dict__.values()
        if isinstance(thing, type) and getattr(thing, "__module__", "") == module
    ]


def forget_constructors(lifetime: int) -> None:
    """No more objects can be made of those modules' classes, until they have been unloaded."""
    for name in sys.modules:
        if _lifetime_of(name) == lifetime:
            for kind in _classes_of(name):
                forget_constructor(kind)


def forget_constructor(kind: type) -> None:
    if "__init__" in kind.__dict__ and _lifetime_of(kind.__module__) is not None:
        kind.__init__ = None  # type: ignore[misc]


def unload_all() -> None:
    unload(range(RULES, ONE_STEP + 1))
    collect()


def collect() -> None:
    """With garbage in the heap's small gaps, what comes next would break up its large ones."""
    if sys.implementation.name != "cpython":  # where it is slow, and there is no need
        gc.collect()


def empty(thing: object) -> None:
    """Cut a class or an object that is no longer wanted off from all that it refers to.

    The firmware's collector takes any number for a pointer, and its stack is littered with old
    ones. One of those to a screen would otherwise keep all of that screen's code and data alive.
    """
    if sys.implementation.name != "cpython":
        for name in list(thing.__dict__):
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
