"""What stays in memory. Only the navigator, and what starts the game, may call this.

The installer's table of bundles, in `tools/install/bundles.py`, gives every installed module one
of these lifetimes as its `LIFETIME`. A checkout's modules have none, so a desktop unloads nothing.
"""

import gc
import sys

from game.late import fetch, late
from game.portable import TYPE_CHECKING, const
from game.ui.routes import A_PAGE, A_TABLE, ALL_MEMORY, NO_PAGE, PAUSE, PLAY, WIDGETS

if TYPE_CHECKING:
    from game.late import Late
    from game.ui.context import Context
    from game.ui.routes import Route

RESIDENT = const(0)
RULES = const(1)  # those of the game in hand stay, and any variant keeps its own code alive
TABLES = const(2)  # the code of play, which lessons and shown wins share
PAGES = const(3)  # the code that all menus share, with the pause menu
WIDGET_PAGES = const(4)  # the code that the larger menus share, with Adafruit's
SCREEN = const(5)  # one screen's own code
COACH = const(6)  # a game's coach, or its search for a second chance
TRANSIENT = const(7)  # wanted only while a screen is built, or a game is dealt
STARTING = const(8)  # wanted only at power-on
WIRING = const(9)  # and then only until the hardware works

# With this many bytes free at a new table, before its coach has come, memory is plentiful: the
# pause menu lies over the table, and the code of both stays loaded.
_PLENTY = const(40_000)
_KEPT_FOR_PAUSE = const(9000)  # of those, what its code and its font take while they stay
_ROOM_FOR_A_SCREEN = const(45_000)  # the largest, with its code
_SMALL_TABLE = const(512)  # bytes of cards

# Where memory is plentiful, the code that the pause menu's rows need is fetched while it waits.
_AHEAD = (
    late("game.progress.options", "house_rules"),
    late("game.catalogue", "families"),
    late("game.sheets.listing", "all_sheets"),
)
_ROOM_TO_FETCH_AHEAD = const(16_000)

_MOST_MODULES = const(20)
_PLUGS = const(400)  # of one block each, which is more than there are holes at the start


class Memory:
    modules = 0  # how many were loaded when they were last cleared out

    def __init__(self, context: "Context") -> None:
        self.art, self.progress = context.art, context.progress
        self.plentiful = False  # as the player's last table found it
        self.unmeasured = False
        self.loaded: "Route | None" = None  # the screen whose own code is in memory
        self.ahead: "list[Late]" = []  # what is still to be fetched before it is asked for

    def fits_over_play(self, route: "Route") -> bool:
        return route.needs == A_PAGE and self.plentiful

    def make_room(self, route: "Route", play_stays: bool, deals: bool) -> None:
        """Unload whatever this screen does not need, before it is built."""
        self.ahead = list(_AHEAD) if play_stays and route is PAUSE and self._is_light() else []
        if play_stays:
            if route is PLAY:
                unload([TRANSIENT])
            return
        going = [STARTING, COACH] + ([] if route is self.loaded else [SCREEN])
        if self.loaded is None:  # what loaded the save
            going.append(TRANSIENT)
        self.loaded = route
        if route.needs == A_TABLE:
            going.append(WIDGET_PAGES)
            if (deals or route.lookup) and not (self.plentiful and self._is_light()):
                going += [TABLES, SCREEN]  # the catalogue and a second table need their room
            if not (self.plentiful and route is PLAY):
                going.append(PAGES)
                self.art.menu_font = None
        else:
            self.art.give_up_bitmaps()
            if route.needs == ALL_MEMORY:
                going += [TABLES, WIDGET_PAGES, TRANSIENT]
            elif not self.plentiful:
                going.append(TABLES)
                if route.lookup or route.needs == NO_PAGE:
                    going += [SCREEN, WIDGET_PAGES, PAGES]
            elif route.lookup:
                going += [TABLES] + [WIDGET_PAGES] * (route.needs == NO_PAGE)
            else:
                going.append(TRANSIENT)
        unload(going)
        collect()
        if route.needs != A_TABLE:
            self.art.fetch_menu_font()  # now, while the gaps are largest

    def _is_light(self) -> bool:
        """Whether the game in hand has a small table, and is not a sheet, which loads more."""
        deal = self.progress.deal
        if not deal.name:
            return True
        table = deal.session.table
        return len(table.cards) <= _SMALL_TABLE and not table.variant.fingerprint

    def dealt(self) -> None:
        """The code that chose a deal, or made a lookup, may have to go before the screen comes."""
        if not _has_free(_ROOM_FOR_A_SCREEN) and unload([TRANSIENT]):
            collect()

    def built(self, route: "Route") -> None:
        """A collection would delay the screen, so it is left to the firmware where it can be."""
        deal = self.progress.deal
        rules = type(deal.session.table.variant).__module__ if deal.name else ""
        # What one menu has loaded, the next may want, and so may a deal.
        among_menus = self.plentiful and route.needs in (WIDGETS, NO_PAGE)
        unload([RULES] if among_menus else [RULES, TRANSIENT], rules)
        self.unmeasured = route is PLAY

    def shown(self) -> None:
        """A new table is measured once it is in view."""
        if self.unmeasured:
            collect()
            wanted = _PLENTY - (_KEPT_FOR_PAUSE if self.plentiful else 0)
            self.plentiful = _has_free(wanted)
            self.unmeasured = False
            if self.plentiful:
                self.art.fetch_menu_font()
        elif not self.plentiful and self.loaded is PLAY and len(sys.modules) != self.modules:
            unload([TRANSIENT])  # the code for a hint's words
            self.modules = len(sys.modules)

    def idle(self) -> None:
        """One bundle at a time, so that a press is not kept waiting."""
        if self.ahead:
            wanted = self.ahead.pop(0)
            try:
                if _has_free(_ROOM_TO_FETCH_AHEAD):
                    fetch(wanted)
            except MemoryError:  # the gaps are too small, so it waits until the table has gone
                self.ahead.clear()
                sys.modules.pop(wanted[0], None)

    def start_afresh(self) -> None:
        """Something did not fit. No screen may be left."""
        self.plentiful = False
        self.loaded, self.ahead = None, []
        self.art.give_up_bitmaps()
        unload(range(TABLES, STARTING + 1))

    def coach_came(self) -> None:
        unload([TRANSIENT])
        if self.plentiful:
            fetch(PAUSE.builder)  # so that Start costs only a refresh


def _has_free(size: int) -> bool:
    return not hasattr(gc, "mem_free") or gc.mem_free() >= size


def unload(lifetimes: "list[int] | range", but: str = "") -> bool:
    """Forget the modules of these lifetimes but one that is named. Returns whether any went."""
    going = [
        name
        for name in sys.modules
        if getattr(sys.modules[name], "LIFETIME", None) in lifetimes and name != but
    ]
    for name in going:
        module = sys.modules.pop(name)
        package, _, leaf = name.rpartition(".")
        if package in sys.modules and hasattr(sys.modules[package], leaf):
            setattr(sys.modules[package], leaf, None)  # the firmware holds on to what it deletes
            delattr(sys.modules[package], leaf)
        if getattr(module, "LIFETIME", None) != RULES:
            for thing in module.__dict__.values():
                if isinstance(thing, type) and getattr(thing, "__module__", "") == name:
                    empty(thing)
            module.__dict__.clear()
    return bool(going)


def unload_all() -> None:
    unload(range(RULES, WIRING + 1))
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
