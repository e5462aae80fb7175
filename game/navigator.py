"""The one owner of screens. It drops a screen, has its code unloaded, and builds the next."""

from game.late import fetch
from game.memory import Memory
from game.portable import TYPE_CHECKING, const
from game.progress.outcomes import FINE, NO_ROOM
from game.ui import requests
from game.ui.requests import GiveUp, NewDeal, Open, Play, ResetStatistics, Resume
from game.ui.routes import FULL, NOTICE, PLAY, STATISTICS_MENU, SUMMARY, TITLE
from game.unloading import empty

if TYPE_CHECKING:
    from typing import Any

    from game.ui.context import Context
    from game.ui.requests import Request, Screen

_RETRIES = const(2)


class Navigator:
    def __init__(self, context: "Context", first: "Request") -> None:
        self.context, self.memory = context, Memory(context)
        self.request: "Any" = first  # waiting for the next turn
        self.screen: "Screen" = None  # type: ignore[assignment]  # between two screens
        self.play: "Any" = None  # the player's own game, in view or under the pause menu
        self.opened = Open(PLAY)  # what asked for the screen
        self.trail: "list[Open]" = []  # the menus to go back through
        self.retries = _RETRIES  # that are left, for a screen or coach that does not fit

    def follow(self, request: "Request") -> bool:
        """Take up what the screen has asked for. Returns whether anything needs drawing."""
        if request == requests.APPLY_OPTIONS:
            self.context.apply_options()
        elif request == requests.CALL_COACH:
            self.request = request
        elif request not in (requests.STAY, requests.REDRAW):
            self.request, self.retries = self._retrace(request), _RETRIES
            self._drop()
        return request != requests.STAY

    def _retrace(self, request: "Request") -> "Request":
        """Keep the trail of menus, and turn BACK into the request that it stands for."""
        trail, left = self.trail, self.opened
        if request == requests.BACK:
            return trail.pop() if trail else Resume()
        if isinstance(request, ResetStatistics):
            trail.pop()  # the statistics that asked, which will be opened afresh
        elif not (isinstance(request, Open) and request.route.returned_to):
            trail.clear()
        elif self.screen and left.route.returned_to and left.route is not request.route:
            left.chosen, left.again = self.screen.chosen, False  # type: ignore[attr-defined]
            trail.append(left)
        return request

    def _drop(self) -> None:
        request = self.request
        self.context.hardware.display.root_group = None
        if self.screen is not self.play:
            _close(self.screen)
        self.screen = None  # type: ignore[assignment]
        covered = isinstance(request, Open) and self.memory.fits_over_play(request.route)
        if not (covered or isinstance(request, Resume)):
            self.drop_play()

    def drop_play(self) -> None:
        _close(self.play)
        self.play = None

    def arrive(self) -> None:
        """Carry out the request that is waiting. Arriving at the table can raise another."""
        request, self.request = self.request, None
        again: "Any" = None  # what to ask for if memory runs out; nothing while the game changes
        try:
            if request == requests.CALL_COACH:
                again = Resume()
                self.play.adviser.call_coach(self.context)
                self.memory.coach_came()
                return
            self.opened = opened = self._destination(request)
            route, play_stays = opened.route, self.play is not None
            self.memory.make_room(route, play_stays, isinstance(request, NewDeal))
            action = self._act(request)
            if self.request:  # the save could not do that
                return
            again = Resume(action) if route is PLAY else opened
            arguments = self._look_up(opened)
            if not play_stays:
                self.memory.dealt(self.retries < _RETRIES)
            if route is PLAY and play_stays:
                self.screen = self.play
            else:
                self.screen = fetch(route.builder)(self.context, *arguments)
        except MemoryError:
            if not (again and self.retries):
                raise
            self._try_again(again)
            return
        if not play_stays:
            self.memory.built(route)
        if route is PLAY:
            self.play = self.screen
            self.follow(self.play.arrive(action))
        elif opened.chosen >= 0:
            self.screen.come_back(opened.chosen)

    def _try_again(self, request: "Request") -> None:
        """With no screen and its code gone, the heap's gaps join up."""
        self.retries -= 1
        self.request = request
        self._drop()
        self.drop_play()
        self.memory.start_afresh()

    def _look_up(self, opened: Open) -> "Any":
        """In a call of its own, or the collector would take the lookup's code to be in use."""
        lookup = opened.route.lookup
        return fetch(lookup)(self.context, *opened.arguments) if lookup else opened.arguments

    def _destination(self, request: "Any") -> Open:
        deal = self.context.progress.deal
        if isinstance(request, Open):
            return request
        if isinstance(request, ResetStatistics):
            return Open(STATISTICS_MENU, request.name)
        if isinstance(request, (Play, NewDeal, GiveUp)) or (
            isinstance(request, Resume) and request.action
        ):
            return Open(PLAY)
        if not deal.name:
            return Open(TITLE)
        return Open(SUMMARY if deal.session.table.is_won() else PLAY)

    def _act(self, request: "Any") -> int:
        """Make any change that a request asks for. Returns what the table is to do on arriving."""
        if isinstance(request, Resume):
            return request.action
        if request == requests.REPLACE_SAVE:
            self.context.store.problem, self.context.progress.journal.changed = FINE, True
        if isinstance(request, (Open, int)):
            return 0
        from game.save.rooms import Rooms

        progress = self.context.progress
        rooms = Rooms(self.context.store, progress)
        if isinstance(request, ResetStatistics):
            rooms.amend(request.name, lambda dealer: dealer.reset_statistics())
        elif isinstance(request, GiveUp):
            rooms.give_up(request.name)
            self.follow(request.then)
        elif outcome := rooms.turn_to(request.name):
            self.follow(Open(FULL, request) if outcome == NO_ROOM else Open(NOTICE, outcome))
        elif isinstance(request, NewDeal):
            rooms.dealer.deal(request.number)
            return requests.SHOW_DEAL
        elif not progress.deal.name or progress.deal.session.table.is_won():
            rooms.dealer.deal()
            return requests.SHOW_DEAL
        return 0


def _close(screen: "Screen | None") -> None:
    if screen:
        screen.leave()
        empty(screen)
