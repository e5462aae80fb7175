"""What stays in memory as screens come and go. The navigator tells it of each change."""

import gc
import sys

from game.late import fetch, late
from game.portable import TYPE_CHECKING, const
from game.ui.routes import A_PAGE, A_TABLE, ALL_MEMORY, NO_PAGE, PAUSE, PLAY, WIDGETS
from game.unloading import (
    COACH,
    ONE_STEP,
    PAGES,
    RULES,
    SCREEN,
    STARTING,
    TABLES,
    TRANSIENT,
    WIDGET_PAGES,
    collect,
    forget_constructors,
    unload,
)

if TYPE_CHECKING:
    from game.late import Late
    from game.ui.context import Context
    from game.ui.routes import Route

# With this many bytes free at a new table, before its coach has come, memory is plentiful: the
# pause menu lies over the table, and the code of both stays loaded.
_PLENTY = const(40_000)
_KEPT_FOR_PAUSE = const(9000)  # of those, what its code and its font take while they stay
_ROOM_FOR_A_SCREEN = const(45_000)  # the largest, with its code
_ROOM_WITH_LARGE_ART = const(60_000)
_SMALL_ART = const(160)  # pixels wide
_SMALL_TABLE = const(512)  # bytes of cards

# Where memory is plentiful, the code that the pause menu's rows need is fetched while it waits.
_AHEAD = (
    late("game.progress.options", "house_rules"),
    late("game.catalogue", "families"),
    late("game.sheets.listing", "all_sheets"),
)
_ROOM_TO_FETCH_AHEAD = const(16_000)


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
        going = [STARTING, ONE_STEP, COACH] + ([] if route is self.loaded else [SCREEN])
        if self.loaded is None:  # what loaded the save
            going.append(TRANSIENT)
        self.loaded = route
        if route.needs == A_TABLE:
            going.append(WIDGET_PAGES)
            # The catalogue and a second table need room. A scarce table has lost its constructors.
            if not self.plentiful or ((deals or route.lookup) and not self._is_light()):
                going += [TABLES, SCREEN]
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

    def dealt(self, has_failed: bool) -> None:
        """The code that chose a deal, or made a lookup, may have to go before the screen comes."""
        small = self.art.layout.art_width <= _SMALL_ART
        room = _ROOM_FOR_A_SCREEN if small else _ROOM_WITH_LARGE_ART
        if (has_failed or not _has_free(room)) and unload([TRANSIENT]):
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
            else:
                forget_constructors(TABLES)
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
        unload(range(TABLES, ONE_STEP + 1))

    def coach_came(self) -> None:
        unload([TRANSIENT])
        if self.plentiful:
            fetch(PAUSE.builder)  # so that Start costs only a refresh


def _has_free(size: int) -> bool:
    return not hasattr(gc, "mem_free") or gc.mem_free() >= size
