"""The one owner of screens. It drops a screen, unloads its code, acts, and opens the next."""

import sys

from game.memory import (
    ERRAND,
    MENU_KIT,
    PAUSE_KIT,
    ROOM_TO_KEEP,
    ROOM_TO_PAUSE,
    RULES,
    SCREEN,
    TABLE_KIT,
    drop_constructors,
    empty,
    free_memory,
    unload,
)
from game.portable import TYPE_CHECKING, const
from game.second_chance.search import LONGEST_LINE
from game.ui import requests
from game.ui.requests import NewDeal, Open, Play, ResetStatistics, Resume

if TYPE_CHECKING:
    from typing import Any

    from game.routes import Routes
    from game.ui.requests import Request, Screen

_TIDY_MS = const(400)  # without a press
_ITEM_BYTES = const(4)  # of a list
_ITEMS_KEPT = const(8)  # what a list still takes when it has been cleared, rounded up
_WITH_OWN_TABLE = (requests.LESSON, requests.WATCH)
_OVER_THE_TABLE = (requests.PAUSE, requests.CONFIRM)
_WITH_ALL_MEMORY = (requests.SEARCH, requests.CHECK)
# Going back never leads to these, nor from them to the menus that came before.
_NO_WAY_BACK = (
    requests.LESSON,
    requests.WATCH,
    requests.SEARCH,
    requests.SECOND_CHANCE,
    requests.CHECK,
    requests.CELEBRATION,
)


class Navigator:
    def __init__(self, routes: "Routes", first: "Request") -> None:
        self.routes = routes
        self.request: "Any" = first  # waiting for the next turn
        self.screen: "Screen" = None  # type: ignore[assignment]  # between two screens
        self.table: "Any" = None  # the player's, while it is in view or under the pause menu
        self.opened: "Open | None" = None  # what asked for the screen, unless that is the table
        self.trail: "list[Open]" = []  # the menus to go back through
        self.loaded = 0  # the screen whose own code is in memory
        self.room = 0  # the bytes that the last table left free, once there has been one
        self.gap: "list[int]" = []
        self.modules = 0  # how many were loaded when the table was last tidied

    def follow(self, request: "Request") -> bool:
        """Take up what the screen has asked for. Returns whether anything needs drawing."""
        if request == requests.APPLY_OPTIONS:
            self.routes.apply_options()
        elif request == requests.CALL_COACH:
            self.request = request
        elif request not in (requests.STAY, requests.REDRAW):
            self.request = self._retrace(request)
            self._drop_screen()
        return request != requests.STAY

    def _retrace(self, request: "Request") -> "Request":
        """Keep the trail of menus, and turn BACK into the request that it stands for."""
        trail = self.trail
        if request == requests.BACK:
            return trail.pop() if trail else Resume()
        if isinstance(request, Open) and request.screen not in _NO_WAY_BACK:
            left = self.opened if self.screen else None  # one that failed to open has no screen
            if left and left.screen != request.screen and left.screen not in _NO_WAY_BACK:
                left.chosen, left.again = self.screen.chosen, False  # type: ignore[attr-defined]
                trail.append(left)
        elif not isinstance(request, ResetStatistics):
            trail.clear()
        return request

    def _drop_screen(self) -> None:
        request = self.request
        self.routes.hardware.display.root_group = None
        if self.screen and self.screen is not self.table:
            self.screen.leave()
            empty(self.screen)
        self.screen = None  # type: ignore[assignment]
        covered = isinstance(request, Open) and request.screen in _OVER_THE_TABLE
        if not (isinstance(request, Resume) or (covered and self.room >= ROOM_TO_PAUSE)):
            self._drop_table()

    def _drop_table(self) -> None:
        if self.table:
            self.table.leave()
            empty(self.table)
            self.table = None
            self.gap.clear()

    def arrive(self) -> None:
        """Carry out the request that is waiting. Arriving at the table can raise another."""
        routes = self.routes
        request, self.request = self.request, None
        if request == requests.CALL_COACH:
            self._call_coach()
            return
        if request == requests.REPLACE_SAVE:
            routes.store.locked, routes.progress.journal.changed = False, True
            request = Resume()
        elif isinstance(request, ResetStatistics):
            routes.dealer().reset_statistics(request.name)
            request = Open(requests.STATISTICS_MENU, request.name)
            self.trail.pop()  # the statistics that asked, which are now opened afresh
        deal = routes.progress.deal
        if isinstance(request, Resume) and not request.action:
            if not deal.name:
                request = Open(requests.TITLE)
            elif deal.session.table.is_won():
                request = Open(requests.SUMMARY)
        if isinstance(request, Open):
            self._open(request)
        else:
            self._go_to_table(request)

    def _call_coach(self) -> None:
        import_coach = self.routes.find_coach()
        unload(ERRAND)
        coach_class, arguments = self.routes.coach_from(import_coach)
        if not self.routes.progress.deal.line:  # a guide needs no table, but its successor will
            self.gap.clear()
        self.table.adviser.coach = coach_class(*arguments)
        if self.room >= ROOM_TO_KEEP:
            self.routes.load_pause()
        self.modules = len(sys.modules)

    def _open(self, request: Open) -> None:
        routes, wanted = self.routes, request.screen
        self.opened = request
        if wanted in _WITH_OWN_TABLE:
            build, scene = self._lay_own_table(request)
            screen = build(scene)
        elif wanted in _WITH_ALL_MEMORY:
            self._make_room_for_menu(wanted, MENU_KIT)
            self._hold_gap(2 * LONGEST_LINE)  # at two bytes a move
            build = routes.searching() if wanted == requests.SEARCH else routes.check()
            self.gap.clear()
            unload(RULES, ERRAND)
            screen = build()
        else:
            if not self.table and wanted != self.loaded:  # the menus' kit serves the next menu too
                self._make_room_for_menu(wanted)
            if wanted in _OVER_THE_TABLE:
                screen = routes.pause(request)
            elif wanted == requests.CELEBRATION:
                screen = routes.celebration()
            else:
                screen = routes.menu(request)
        self.screen = screen
        if request.chosen >= 0:
            screen.chosen = request.chosen
        if not self.table:
            unload(RULES, ERRAND)

    def _lay_own_table(self, request: Open) -> "tuple[Any, Any]":
        """These take the most memory, so each step's code goes before the next one's comes."""
        routes, detail = self.routes, request.detail
        if 0 < self.room < ROOM_TO_PAUSE:
            routes.art.menu_font = None
        self._make_room_for_table()
        is_lesson = request.screen == requests.LESSON
        variant, build = routes.lesson(detail) if is_lesson else routes.watch(detail)
        unload(RULES, ERRAND)
        scene = routes.scene(variant)
        unload(ERRAND)
        return build, scene

    def _go_to_table(self, request: "Resume | Play | NewDeal") -> None:
        action = request.action if isinstance(request, Resume) else 0
        if not self.table:
            self._make_room_for_table()
            if not isinstance(request, Resume):
                action = self._deal(request)
                unload(RULES, ERRAND)
            self._hold_gap(len(self.routes.progress.deal.session.table.cards))  # for the coach's
            variant, build = self.routes.play_screen()
            scene = self.routes.scene(variant)
            unload(ERRAND)
            self.table = build(scene)
            drop_constructors(TABLE_KIT, SCREEN)
            art = self.routes.art
            self.room = free_memory() if art.menu_font is not None else self.room
            self.modules = len(sys.modules)
            if self.room < ROOM_TO_PAUSE:  # no menu will be shown until this table has gone
                art.menu_font = None
        elif self.room < ROOM_TO_KEEP:  # back from the pause menu, to a table that is full
            unload(PAUSE_KIT)
        self.screen, self.opened = self.table, None
        self.follow(self.table.arrive(action))

    def _hold_gap(self, size: int) -> None:
        """Loading code breaks up the heap's gaps. This keeps one until `gap` is cleared."""
        self.gap = [0] * (size // _ITEM_BYTES + _ITEMS_KEPT)

    def _make_room_for_menu(self, wanted: int, *kits: int) -> None:
        self.routes.art.give_up_bitmaps()
        unload(TABLE_KIT, SCREEN, RULES, ERRAND, *kits)
        self.routes.art.fetch_menu_font()  # now, while the gaps are largest
        self.loaded = wanted

    def _make_room_for_table(self) -> None:
        """The table's kit goes too, since the last table has dropped its constructors."""
        pause = (PAUSE_KIT,) if self.room < ROOM_TO_KEEP else ()
        unload(TABLE_KIT, MENU_KIT, SCREEN, RULES, ERRAND, *pause)
        self.loaded = 0

    def _deal(self, request: "Play | NewDeal") -> int:
        """Returns what the table is to do on arriving."""
        dealer = self.routes.dealer()
        if isinstance(request, Play) and dealer.turn_to(request.name):
            return 0
        dealer.deal(request.name, request.number if isinstance(request, NewDeal) else 0)
        return requests.SHOW_DEAL

    def tidy(self) -> None:
        """At a table, unload what a reason or a rare event has loaded. With room, that can wait."""
        due = self.room < ROOM_TO_KEEP or self.routes.hardware.buttons.idle_ms >= _TIDY_MS
        if due and self.screen is self.table and len(sys.modules) != self.modules:
            unload(ERRAND)
            self.modules = len(sys.modules)

    def prepare_saving(self) -> None:
        """A table and its coach leave no room for this, so they go, and come back next turn."""
        if self.table:
            self.follow(self.opened or Resume())
            self._drop_table()
            unload(SCREEN)
        self.routes.art.fetch_menu_font()
        self.routes.make_save_file()
        unload(ERRAND)
