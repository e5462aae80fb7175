"""A tour of every game and screen, planned in the simulator for installed code to follow."""

import contextlib
import itertools
import random

from game.catalogue import coach_of, search_of, variant_named, written_game
from game.coach.workspace import new_workspace
from game.engine.session import HISTORY, Session
from game.engine.variant import STANDARD
from game.progress.journal import UNDO
from game.save.ring import FILE_NAME
from game.save.sizes import FEWEST_SLOTS, file_size
from game.second_chance.beam import Beam
from game.ui import routes
from game.ui.requests import NewDeal
from tests.coach.following import settle
from tools.arguments import MEASURED_NAMES
from tools.bench.plan import ROWS_TO, Played, booked_deals, planning, save_with
from tools.solver.hints import follow_hints
from tools.specs import LEAST_FREE_BYTES

SCREENS = {row.name for row in vars(routes).values() if isinstance(row, routes.Route)}
_WINS = 2
_GUARDED_MS = 2500  # by when a screen that ends a game takes presses, on the slowest board
# Drawing at every turn soon loses the first. The second has a coach that proves dead ends.
_LOST_GAME, _STUCK_GAME = "golf", "klondike-3"
_LONGEST_WASTE_GAME = "junction"
_SHEETS_HELP = "the help that a sheet has for a lesson"
_VISITED = sorted(ROWS_TO.keys() - {"searching", "check", "lesson"} | {"menu", "confirm", "game"})


@contextlib.contextmanager
def tour(board, seed, patient=True, names=MEASURED_NAMES):
    """Visit the named games, and share the screens, the endings and the new deals out among them.

    The board chooses new deals for itself, so a game is never looked at again after one. Unless
    the tour is `patient`, it stops each second chance early.
    """
    chance = random.Random(seed)
    ordinary = [g for g in names if g not in (_LOST_GAME, _STUCK_GAME)]
    chance.shuffle(ordinary)
    first, *rest, last = ordinary
    nearly_won = [game for game in rest if game != _LONGEST_WASTE_GAME][:_WINS]
    games = [first, *chance.sample([*rest, _LOST_GAME, _STUCK_GAME], len(rest) + 2), last]
    screens = chance.sample(_VISITED, len(_VISITED))
    hosts = [game for game in games if game != _STUCK_GAME]
    taught = next(game for game in hosts if written_game(game))  # a sheet has no lesson
    extra = {taught: ["lesson"], next(g for g in hosts if not written_game(g)): [_SHEETS_HELP]}
    with planning(board, _every_game_in_progress(board, games[::-1], nearly_won, chance)) as plan:
        for game in games:
            if game != first:
                plan.turn_to(game)
            if game == _STUCK_GAME:
                _back_out_of_a_dead_end(plan)
                continue
            plan.look()
            if game not in nearly_won:
                plan.press("down").think()  # a hint, which loads the coach
            for screen in screens[hosts.index(game) :: len(hosts)] + extra.get(game, []):
                _visit(plan, screen)
            if game == _LONGEST_WASTE_GAME:
                _look_through_the_waste(plan)
            if game == _LOST_GAME:
                _lose(plan)
                _take_a_second_chance(plan, patient)
            elif game in nearly_won:
                _win(plan, hurried=game == nearly_won[0])
            else:
                plan.press(*chance.choices(("a", "b", "up", "left", "right"), k=4), patient=False)
                plan.press("start", "b", "start", "b", patient=False).think()
                _take_a_second_chance(plan, patient)
        yield plan.choose("New deal").think()


def short_visits(board):
    """Plans for the screens that a tour may pass by."""
    won = Played("klondike", booked_deals("klondike")[0], lambda proof: [*proof, UNDO])
    save = save_with(board, won)
    with planning(board, save) as plan:
        yield plan.choose("Redo").look()
    with planning(board, b"\x55" * len(save)) as plan:
        yield plan.look().press("a").look().press("a", "b").think().open("check").look()
    with planning(board, save) as plan:
        plan.machine.plug()
        yield plan.look()
    with planning(board, bytes(file_size(FEWEST_SLOTS))) as plan:
        for game in itertools.takewhile(lambda _: plan.screen != "full", MEASURED_NAMES):
            plan.machine.go(NewDeal(game, 1))
            session = plan.machine.app.progress.deal.session
            session.moves = session.undoable = HISTORY
        plan.machine.power_off()
        with plan.machine.storage.open(FILE_NAME, "rb") as file:
            crowded = file.read()
    with planning(board, crowded) as plan:
        yield plan.turn_to(game).look().press("a").pick("Yes").look()


def _visit(plan, screen):
    if plan.machine.screen.cursor.draws():
        plan.press("right")  # only a hint rests there, so a table that is made again would not
    if screen in ROWS_TO:
        plan.open(screen)
    elif screen == _SHEETS_HELP:
        plan.open("title").press("start").pick("Learn to play")
    elif screen == "game":
        plan.open("title").press("start")
    else:
        plan.press("start")
        if screen == "confirm":
            plan.pick("New deal")
    plan.look()
    if screen == "lesson":
        plan.press("a", "right", "a", "b", "up")
    elif screen == "watch":
        plan.think(1000)
    plan.press("down", "down", "right", "left")
    # A table that gave way to the pause menu has forgotten its hint, so this clears it on both.
    plan.leave().press("right", "left").look()


def _look_through_the_waste(plan):
    plan.press(*["b"] * 9)
    while not plan.machine.screen.up_looks():
        plan.press("right")
    plan.press("up").look().press("b", *["select"] * 9).think()


def _take_a_second_chance(plan, patient):
    """Watch its win for a moment, and then ask for the hint that follows it."""
    plan.open("searching")
    if not patient and plan.screen == "searching":
        plan.look().press("b")
    plan.search()
    # A beam is as wide as memory allows, so a board may have gone back to another move. With the
    # least memory, only a search that misses no win is sure to agree with the simulator's.
    search = search_of(plan.machine.app.progress.deal.session.table.variant)
    starved = 0 < plan.machine.app.hardware.free_bytes <= LEAST_FREE_BYTES
    if issubclass(search, Beam) or (starved and not search.is_exact):
        plan.press("a", "down").think()
        return
    plan.look().pick("Watch it win").think(2500)
    plan.press("b", "down").think().look()


def _win(plan, hurried):
    """Follow the hints to a win, and go on to the next deal."""
    for button in ("down", "a") * 4:
        if plan.screen == "table":
            plan.press(button).think()
    assert plan.think(_GUARDED_MS).screen in ("celebration", "won")
    if hurried:
        plan.press("a", "a", patient=False).think(_GUARDED_MS)
    elif plan.screen == "celebration":
        plan.press("a").think(_GUARDED_MS).look()
    else:
        plan.look()
    while plan.screen != "table":
        plan.think(_GUARDED_MS).press("a").think()


def _lose(plan):
    """Draw every card, play what still can be played, and undo from the screen that says so."""
    for button in ["b"] * 16 + ["a"] * 16:
        if plan.think().screen != "table":
            break
        plan.steps.pop()  # the board need not wait here
        plan.press(button, patient=False)
    plan.think(_GUARDED_MS).look()
    plan.press("select").think().look()


def _back_out_of_a_dead_end(plan):
    plan.think(800).look()
    plan.press("start").look()
    plan.press("select").think().look()


def _every_game_in_progress(board, games, nearly_won, chance):
    """A save in which each game has a deal given up, and is part way through another."""
    deals = []
    for game in games:
        given_up, kept = chance.sample(booked_deals(game)[::3], 2)
        deals.append(Played(game, given_up, lambda proof: proof[:1]))
        share = chance.uniform(0.1, 0.5)
        if game == _STUCK_GAME:
            deals.append(_dead_end(game, chance))
        elif game in nearly_won:
            deals.append(Played(game, kept, lambda proof: proof[:-1]))
        else:
            deals.append(Played(game, kept, lambda proof, s=share: proof[: int(len(proof) * s)]))
    return save_with(board, *deals)


def _dead_end(game, chance):
    for deal in itertools.count(chance.randrange(10_000, 20_000)):
        session, (won, moves) = Session(variant_named(game), deal), follow_hints(game, deal)
        for move in moves:
            session.play(move)
        coach = coach_of(session.table.variant)(session.table, STANDARD, new_workspace())
        if not won and session.table.has_move() and settle(coach).dead_end:
            return Played(game, deal, lambda _, moves=moves: moves)
