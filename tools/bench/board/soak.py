"""Many games on end, watching for exceptions and for a heap that grows.

The player follows hints in some games, mashes buttons in the rest, and wanders through the menus.
"""

from game.boards.keys import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from game.portable import TYPE_CHECKING, const
from game.progress.options import SWAP_A_B
from tools.bench.board.run import bytes_in_use, report

if TYPE_CHECKING:
    from typing import Any

    from game.app import App

_AT_TABLE = bytes((LEFT, RIGHT, RIGHT, A, A, B, UP, DOWN, SELECT))
_AT_TITLE = bytes((RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, DOWN, DOWN, UP, A))
_IN_MENUS = bytes((DOWN, DOWN, DOWN, UP, UP, LEFT, RIGHT, A, A, A, B, SELECT))
_TO_A_DEAL = b"New deal|New deal or restart|Yes"
_LONGEST_GAME = const(1200)  # presses
_MASHED_GAME = const(150)
_LAST_LOOK = const(15)
_MENU_ONE_IN = const(100)
_GAME_ONE_IN = const(3)  # of the deals, that are followed by a visit to the title
_HINTED_ONE_IN = const(3)
_OPTIONS_EVERY = const(20)  # deals, after which they are put back
_QUARTERS = const(4)


def _towards(screen: "Any", labels: bytes) -> int:
    """The next press on the way to the first of these items that the screen has."""
    items = [item[0].split(b"|")[0] for item in getattr(screen, "items", ())]
    for label in labels.split(b"|"):
        if label in items:
            return A if items[screen.chosen] == label else DOWN
    return B if hasattr(screen, "items") else START


def run(app: "App", games: int, before: int) -> None:
    progress, navigator = app.progress, app.navigator
    usual_options = bytes(progress.options)
    seen, names = set(), set()
    highest = [0] * _QUARTERS  # the most in use at the start of a game, in each part of the run
    played = deal = presses = left = wraps = key = 0
    seed, now = 1, app.hardware.ticks()
    changing = hinted = False
    while played <= games:
        seed = (seed * 75 + 74) % 65537  # small enough never to allocate
        while getattr(navigator.screen, "guard", None) and navigator.screen.guard.wait_ms:  # type: ignore[attr-defined]
            app.step()
            app.nap()
        name = navigator.opened.route.name
        seen.add(name)
        at_table = name == "table"
        if at_table and progress.deal.session.deal != deal:
            deal = progress.deal.session.deal
            part = min(played * _QUARTERS // games, _QUARTERS - 1)
            highest[part] = max(highest[part], bytes_in_use() - before)
            names.add(progress.deal.name)
            played += 1
            print("bench playing %d" % played)
            hinted = played % _HINTED_ONE_IN == 1
            left = _LONGEST_GAME if hinted else _MASHED_GAME
            if not played % _OPTIONS_EVERY:  # or one stray choice could hide a screen for good
                progress.options[:], progress.journal.changed = usual_options, True
            changing = not seed % _GAME_ONE_IN
        left -= 1
        if name == "title" and left < 0:
            changing = False
            key = _AT_TITLE[seed % len(_AT_TITLE)]
        elif left < 0:
            key = _towards(navigator.screen, b"Change game|" * changing + _TO_A_DEAL)
        elif not seed % _MENU_ONE_IN:
            key = START
        elif name == "menu" and key == START:  # wandering seldom reaches the middle rows
            menu: "Any" = navigator.screen
            menu.chosen, key = seed % len(menu.items), A
        elif not at_table:
            key = _IN_MENUS[seed % len(_IN_MENUS)]
            if key == A == _towards(navigator.screen, b"Check screen"):
                key = B  # that screen ends in a reload
        elif not hinted:
            key = _AT_TABLE[seed % len(_AT_TABLE)]
        elif key == DOWN:
            key = A
            if navigator.screen.blink_ms:  # type: ignore[attr-defined]
                left = min(left, _LAST_LOOK)  # there was no hint to give
                key = START
        else:
            key = DOWN
        swapped = A <= key <= B and progress.options[SWAP_A_B]
        app.hardware.buttons.waiting.append(A + B - key if swapped else key)
        presses += 1
        app.step()
        app.nap()
        app.step()
        while navigator.request or (hinted and getattr(navigator.screen, "wants_hint", False)):
            app.step()
        wraps += app.hardware.ticks() < now
        now = app.hardware.ticks()
    report("soak_games", games)
    report("soak_presses", presses)
    report("soak_clock_wraps", wraps)
    report("soak_names", ",".join(sorted(names)))
    report("soak_screens", ",".join(sorted(seen)))
    report("soak_heap_peak_bytes", ",".join([str(used) for used in highest]))
