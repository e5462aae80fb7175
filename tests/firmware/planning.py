"""Planning a tour in the simulator, by trying presses and seeing where they lead.

A plan knows the buttons and the names that `state` gives to screens, but not the order of any
menu. It holds a picture of each screen that it visits, for the firmware's to be compared with.
"""

import json
import os
import pickle
import random
import tempfile
import traceback
from collections import deque
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from game.boards.hardware import SAMD51
from game.save.ring import SLOTS
from tests.firmware.badge import command, printed_by
from tests.flash import Flash
from tools.arguments import GAME_NAMES
from tools.sim.machine import Machine
from tools.specs import SPECS

TAP_MS = 50
_SCREEN_MS = 150  # simulated time for a screen to open
_THINKING_MS = 3000  # and for the coach to finish
_WAYS = ("up", "down", "left", "right")
_MOST_ROWS = 16
_FIRST_ROWS = 3  # where a screen beyond the menu may lead to yet another
_LONGEST_ROUTE = 3  # choices
_SECOND_CHANCE = ("searching", "rescued")
_NO_MENU = ("table", "lesson", "watch", *_SECOND_CHANCE)
_LONGEST_SEARCH_MS = 300_000
_WINS = 2
# Drawing at every turn soon loses the first. The second has a coach that proves dead ends.
_LOST_GAME, _STUCK_GAME = "golf", "klondike-3"


class Tap(NamedTuple):
    button: str
    patient: bool  # whether to let the screen answer before going on


class Think(NamedTuple):
    """Wait for at least this long, and then until the game has nothing left to do."""

    ms: int
    most_ms: int = 5000


class Look(NamedTuple):
    screen: str
    game: str
    picture: Image.Image


class Plan:
    """`steps` are for a board that starts from `save`."""

    def __init__(self, board, save):
        self.save, self.steps = save, []
        flash = _flash(board)
        flash.areas["drive"][flash.offset : flash.offset + len(save)] = save
        self._machine = Machine(SPECS[board], flash, drawing=False)

    @property
    def state(self):
        return self._machine.state()

    @property
    def screen(self):
        return self.state["screen"]

    def press(self, *buttons, patient=True):
        for button in buttons:
            self.steps.append(Tap(button, patient and button not in _WAYS))
            self._machine.tap(button, TAP_MS)
            if self.steps[-1].patient:
                self._machine.wait(_SCREEN_MS)
        return self

    def think(self, ms=0):
        self.steps.append(Think(ms))
        self._machine.wait(ms + _THINKING_MS)
        return self

    def pick(self, label):
        """Choose the row of a menu that begins so."""
        screen = self._machine.screen
        while not screen.items[screen.chosen][0].startswith(label):
            self.press("down")
        return self.press("a")

    def search(self):
        """Let a second chance run to its end, and wait until its result takes presses."""
        self.steps.append(Think(0, _LONGEST_SEARCH_MS))
        while self.screen == "searching":
            self._machine.step()
        return self.think(1000)

    def look(self):
        def picture():
            display = self._machine.firmware.display
            display.drawing = True
            display.refresh()
            return display.picture()

        self._machine.wait(_SCREEN_MS)
        while self.screen == "lesson" and self._machine.screen.view.moving:
            self._machine.step()
        self.steps.append(Look(self.screen, self.state["game"], self.imagine(picture)))

    def imagine(self, action):
        """What an action would return. It runs in a copy of this process, so nothing changes."""
        reader, writer = os.pipe()
        child = os.fork()
        if not child:
            try:
                with open(writer, "wb") as pipe:
                    pickle.dump(action(), pipe)
            except BaseException:
                traceback.print_exc()
            os._exit(0)
        os.close(writer)
        with open(reader, "rb") as pipe:
            result = pipe.read()
        os.waitpid(child, 0)
        assert result, "the game failed in the simulator"
        return pickle.loads(result)

    def after(self, route):
        return self.imagine(lambda: self.press(*route).state)

    def choices(self, start, button, rows=_MOST_ROWS, enough=lambda state: False):
        """Each route that goes on from `start` to press the button on a row, and its state."""

        def try_rows():
            self.press(*start)
            found = []
            for row in range(rows):
                found.append(([*start, *["down"] * row, button], self.after([button])))
                if enough(found[-1][1]):
                    break
                self.press("down")
            return found

        return self.imagine(try_rows)

    def routes_to_screens(self):
        """From the table, the presses that reach each screen that the menus lead to."""
        routes = {"menu": ["start"]}
        waiting = deque([(["start"], "menu")])
        while waiting:
            start, here = waiting.popleft()
            rows = _MOST_ROWS if here == "menu" else _FIRST_ROWS
            found = self.choices(start, "a", rows) + self.choices(start, "right", 1)
            if here == "statistics":  # its choices come last
                found += self.choices([*start, "up", "up"], "a", 1)
            for route, state in found:
                screen = state["screen"]
                # Questions share a name, but lead to different places.
                question = screen == "confirm" and here == "menu"
                if screen not in _NO_MENU and (question or screen not in routes):
                    waiting.append((route, screen))
                routes.setdefault(screen, route)
        return {name: routes[name] for name in routes.keys() - {"table", *_SECOND_CHANCE}}

    def route_to_game(self, game):
        """From the picker, even if that keeps variants under their families."""

        def arrived(state):
            return (state["screen"], state["game"]) == ("table", game)

        waiting = deque([([], 1)])
        while waiting:
            start, depth = waiting.popleft()
            for button in ("a", "right"):
                for route, state in self.choices(start, button, enough=arrived):
                    if arrived(state):
                        return route
                    if state["screen"] not in _NO_MENU and depth < _LONGEST_ROUTE:
                        waiting.append((route, depth + 1))
        raise AssertionError(f"the picker does not lead to {game}")

    def route_to_new_deal(self):
        """From a game in progress. It ends with the press that answers the question."""
        before = self.state

        def dealt(state):
            return state["game"] == before["game"] and state["deal"] != before["deal"]

        for question, state in self.choices(["start"], "a"):
            if state["screen"] == "confirm":
                route, state = self.choices(question, "a", _FIRST_ROWS, dealt)[-1]
                if dealt(state):
                    return route
        raise AssertionError("the menu does not lead to a new deal")

    def route_to_table(self, game):
        waiting = deque([[]])
        while len(route := waiting.popleft()) <= 2 * _LONGEST_ROUTE:
            state = self.after(route)
            if (state["screen"], state["game"]) == ("table", game):
                return route
            waiting += [[*route, "b"], [*route, "start"]]
        raise AssertionError(f"there is no way back from {self.screen}")


def plan_tour(board, seed):
    """Visit every game, and share the screens, the endings and the new deals out among them.

    The board chooses new deals for itself, so a game is never looked at again after one.
    """
    chance = random.Random(seed)
    ordinary = [g for g in GAME_NAMES if g not in (_LOST_GAME, _STUCK_GAME)]
    chance.shuffle(ordinary)
    first, *rest, last = ordinary
    nearly_won = rest[:_WINS]
    games = [first, *chance.sample([*rest, _LOST_GAME, _STUCK_GAME], len(rest) + 2), last]
    plan = Plan(board, _every_game_in_progress(board, games[::-1], nearly_won, chance))
    routes = plan.routes_to_screens()
    screens = chance.sample(sorted(routes), len(routes))
    hosts = [game for game in games if game != _STUCK_GAME]
    for game in games:
        if game != first:
            plan.press(*routes["picker"])
            plan.press(*plan.route_to_game(game))
        if game == _STUCK_GAME:
            _back_out_of_a_dead_end(plan)
            continue
        plan.look()
        if game not in nearly_won:
            plan.press("down").think()  # a hint, which loads the coach
        for screen in screens[hosts.index(game) :: len(hosts)]:
            _visit(plan, routes[screen], game)
        if game == _LOST_GAME:
            _lose(plan)
            _take_a_second_chance(plan)
        elif game in nearly_won:
            _win(plan, hurried=game == nearly_won[0])
        else:
            plan.press(*chance.choices(("a", "b", "up", "left", "right"), k=4), patient=False)
            plan.press("start", "b", "start", "b", patient=False).think()
            _take_a_second_chance(plan)
    plan.press(*plan.route_to_new_deal()).think()
    return plan


def _visit(plan, route, game):
    plan.press(*route).look()
    if plan.screen == "lesson":
        plan.press("a", "right", "a", "b", "up")
    elif plan.screen == "watch":
        plan.think(1000)
    plan.press("right", "left", "down", "down")
    # A table that gave way to the pause menu has forgotten its hint, so this clears it on both.
    plan.press(*plan.route_to_table(game), "right", "left").look()


def _take_a_second_chance(plan):
    """Watch its win for a moment, and then ask for the hint that follows it."""
    plan.press("start").pick(b"Second chance")
    if plan.screen == "confirm":
        plan.pick(b"Yes")
    plan.search().look()
    plan.pick(b"Watch it win").think(2500)
    plan.press("b", "down").think().look()


def _win(plan, hurried):
    """Follow the hints to a win, and go on to the next deal."""
    for button in ("down", "a") * 4:
        if plan.screen != "won":
            plan.press(button).think()
    assert plan.think(1000).screen == "won"  # by when the celebration takes presses
    if hurried:
        plan.press("a", "a", patient=False).think(1000)
    else:
        plan.press("a").think(1000).look()
    for _ in range(_LONGEST_ROUTE):
        if plan.think().screen != "table":
            plan.press("a")
    assert plan.screen == "table"


def _lose(plan):
    """Draw every card, play what still can be played, and undo from the screen that says so."""
    for button in ["b"] * 16 + ["a"] * 16:
        if plan.think().screen == "table":
            plan.steps.pop()  # the board need not wait here
            plan.press(button, patient=False)
        else:
            break
    plan.think(1000).look()
    plan.press("select").think().look()


def _back_out_of_a_dead_end(plan):
    plan.think(200).look()
    plan.press("start").look()
    plan.press("select").think().look()


def _flash(board):
    return Flash.of(SPECS[board], SLOTS[SAMD51])


def _every_game_in_progress(board, games, nearly_won, chance):
    """A save in which each game has a deal given up, and is part way through another."""
    flash = _flash(board)
    machine = Machine(SPECS[board], flash, drawing=False)

    def play(record, moves):
        machine.choose(record["game"], record["deal"])
        if machine.state()["screen"] == "confirm":
            machine.press("down")
            machine.press("a")
        for button in _presses({**record, "moves": record["moves"][:moves]}):
            machine.tap(button, TAP_MS)
        machine.wait(_THINKING_MS)
        state = machine.state()
        assert state["deal"] == record["deal"] and state["moves"], state

    for game in games:
        proven = printed_by("book", game, "--list", "--grade", "easy").split()
        given_up, kept = (command("book", game, "--proof", n)[0] for n in chance.sample(proven, 2))
        play(given_up, 1)
        if game != _STUCK_GAME:
            part = int(len(kept["moves"]) * chance.uniform(0.1, 0.5))
            play(kept, -1 if game in nearly_won else part)
            continue
        for deal in chance.sample(range(10_000, 20_000), 50):
            [record] = command("autoplay", game, "--deals", str(deal))
            if not record["won"]:
                play(record, None)
                machine.press("start")
                if machine.state()["screen"] == "stuck":
                    break
    machine.power_off()
    return bytes(flash.areas["drive"][flash.offset : flash.offset + flash.length])


def _presses(record):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "record")
        file.write_text(json.dumps(record))
        return command("presses", str(file))[0]["buttons"]
