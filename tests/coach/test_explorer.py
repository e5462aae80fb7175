"""What the coaches of FreeCell, Golf, TriPeaks and any new game all promise."""

import functools
import random

import pytest

from game.catalogue import coach_of, variant_named
from game.coach.general import GeneralCoach
from game.coach.workspace import new_workspace
from game.engine.house_rules import TAKE_BACK, WRAP
from game.engine.moves import NO_MOVE
from game.engine.session import Session
from game.engine.table import Table
from game.engine.variant import STANDARD
from game.rules.freecell import FIRST_CELL, FIRST_FOUNDATION, FreeCell
from tests.coach.brute_force import (
    makes_progress,
    progress_is_possible,
    unseen_places,
    with_unseen_cards_shuffled,
)
from tests.coach.following import PLANNED, follow, settle
from tests.coach.locked_heap import locked_games
from tests.records import arrange, legal_moves, position
from tests.yukon import Yukon
from tools.commands.autoplay import play
from tools.solver.position import copy_of

# Each game, how many deals are played, and how many of those the hints must win.
GAMES = {
    "freecell": (variant_named("freecell"), 14, 14),
    "golf": (variant_named("golf"), 120, 6),
    "golf wrapped": (variant_named("golf", WRAP), 30, 8),
    "tripeaks": (variant_named("tripeaks"), 60, 30),
    "yukon": (Yukon(), 8, 1),
    # These have coaches of their own. Here they stand for new games with a stock.
    "by threes": (variant_named("klondike-3", TAKE_BACK), 4, 1),
    "three passes": (variant_named("klondike", 3), 4, 2),
    "four decks": (variant_named("junction-8"), 1, 1),
}
IMPOSSIBLE = 11982  # a deal of FreeCell
every_game = pytest.mark.parametrize("game", GAMES)


def new_coach(table):
    coach = GeneralCoach if table.variant.name in PLANNED else coach_of(table.variant)
    return coach(table, STANDARD, new_workspace())


@functools.cache
def followed(game):
    """For each deal, the (table, hint, reason, dead end) met by following the hints to the end."""
    variant, deals, _ = GAMES[game]
    games = []
    for deal in range(1, deals + 1):
        session = Session(variant, deal)
        coach, turns = new_coach(session.table), []
        while not turns or turns[-1][1]:
            settle(coach)
            turns.append((copy_of(session.table), coach.hint, coach.reason(), coach.dead_end))
            assert len(turns) < 1000
            if coach.hint:
                assert session.play(coach.hint)
                coach.moved(coach.hint)
        games.append(turns)
    return games


@pytest.mark.slow
@every_game
def test_hints_are_legal_never_loop_and_win_their_share(game):
    for turns in followed(game):
        positions = [repr(position(table)) for table, *_ in turns]
        assert len(set(positions)) == len(positions)
    assert sum(turns[-1][0].is_won() for turns in followed(game)) >= GAMES[game][2]


def test_freecells_hints_win_nineteen_untuned_deals_in_twenty():
    assert sum(play("freecell", deal)[0] for deal in range(21, 61)) >= 38


def test_freecells_hints_take_detours_but_not_for_ever():
    session = Session(variant_named("freecell"), IMPOSSIBLE)
    coach, detours = new_coach(session.table), set()
    while settle(coach).hint:
        detours.add(coach.detours)
        assert session.play(coach.hint) and session.moves < 200
        coach.moved(coach.hint)
    assert max(detours) > 1


@every_game
def test_hints_stop_honestly(game):
    for turns in followed(game):
        assert not any(dead_end or table.is_won() for table, _, _, dead_end in turns[:-1])
        table, _, reason, dead_end = turns[-1]
        assert (reason == b"nothing useful is left") == dead_end
        assert (reason == b"the game is won") == table.is_won()
        if dead_end:
            assert not table.is_won() and not progress_is_possible(table)
        for move in legal_moves(table) if not table.is_won() else ():
            after = copy_of(table)
            after.play(move)
            assert not makes_progress(table, after)


@every_game
def test_reasons_fit_the_bar(game):
    for reason in {reason for turns in followed(game) for _, _, reason, _ in turns}:
        assert 0 < len(reason) <= 30 and reason == reason.lower()


@pytest.mark.parametrize("game", [game for game in GAMES if game != "freecell"])
def test_unseen_cards_make_no_difference(game):
    chance = random.Random(1)
    tables = [turn[0] for turns in followed(game) for turn in turns if unseen_places(turn[0])]
    for table in chance.sample(tables, 150 if new_coach(tables[0]).written_for else 12):
        other = with_unseen_cards_shuffled(table, chance)
        one, two = settle(new_coach(table)), settle(new_coach(other))
        assert (one.hint, one.reason(), one.dead_end) == (two.hint, two.reason(), two.dead_end)


@pytest.mark.parametrize(("game", "deals"), [("freecell", 60), ("yukon", 25), ("three passes", 12)])
def test_dead_ends_after_careless_play_agree_with_brute_force(game, deals):
    chance = random.Random(2)
    dead = proved = 0
    for deal in range(1, deals + 1):
        table = Session(GAMES[game][0], deal).table
        for _ in range(chance.randrange(6, 40 if game == "freecell" else 400)):
            if moves := legal_moves(table):
                table.play(chance.choice(moves))
        coach, alive = settle(new_coach(table)), progress_is_possible(table)
        assert not (coach.dead_end and (alive or coach.hint))
        dead += not alive
        proved += coach.dead_end
    assert proved >= 0.6 * dead > 0


@pytest.mark.parametrize("game", ["freecell", "golf", "tripeaks", "yukon"])
def test_a_player_may_stray_undo_and_interrupt(game):
    chance = random.Random(3)
    session = Session(GAMES[game][0], 7)
    table, coach = session.table, new_coach(session.table)
    for _ in range(10):
        for _ in range(chance.randrange(40)):
            coach.think()
        others = [move for move in legal_moves(table) if move != coach.next_move()]
        if others and chance.random() < 0.7:
            move = chance.choice(others)
            session.play(move)
        else:
            move = NO_MOVE
            session.undo()
        coach.moved(move)
        assert coach.reason() == b"the coach is thinking"
        if chance.random() < 0.5:
            assert settle(coach).hint == settle(new_coach(copy_of(table))).hint


@pytest.mark.parametrize("game", ["freecell", "golf", "yukon"])
def test_a_plan_is_followed_without_searching_again(game):
    table = Table(GAMES[game][0])
    table.deal(2)
    coach, followed_moves = settle(new_coach(table)), 0
    while coach.hint:
        table.play(coach.hint)
        coach.moved(coach.hint)
        if planned := coach.next_move():
            # With every card seen, a finish is looked for, at a slice for each that can go home.
            slices = sum(1 for _ in iter(coach.think, False))
            assert slices <= (2 if game == "golf" or any(table.face_down) else 53)
            assert coach.hint == planned or coach.can_finish
            followed_moves += 1
        settle(coach)
    assert followed_moves > 3


@pytest.mark.slow
@pytest.mark.parametrize("game", ["freecell", "golf", "golf wrapped", "tripeaks", "yukon"])
def test_micropython_gives_the_same_hints_with_the_heap_locked(micropython, game):
    variant = GAMES[game][0]
    assert locked_games(micropython, variant.name, variant.house_rules, 3) == [
        ([hint for _, hint, *_ in turns[:-1]], turns[-1][2]) for turns in followed(game)[:3]
    ]


def test_the_general_coach_plays_for_a_games_own_win_and_stops_there():
    class FillTwoCells(FreeCell):
        name = "fill-two-cells"

        def is_won(self, table):
            return sum(table.sizes[FIRST_CELL:FIRST_FOUNDATION]) >= 2

    table = arrange(FillTwoCells(), ["9C 9S"])  # by the usual goal, a dead end
    assert [coach.reason() for coach in follow(table)][1:] == [b"wins the game"]
    coach = settle(new_coach(table))
    assert legal_moves(table) and not (coach.hint or coach.dead_end)
    assert coach.reason() == b"the game is won"


@pytest.mark.slow
@pytest.mark.parametrize("game", ["freecell", "golf", "tripeaks", "yukon", "four decks"])
def test_every_number_fits_a_boards_small_integer(game):
    """A desktop MicroPython's integers are wider, so its locked heap cannot show this."""
    numbers = set()
    for deal in range(1, 6):
        session = Session(GAMES[game][0], deal)
        coach = new_coach(session.table)
        while settle(coach).hint and session.moves < 40:
            numbers.update(n for held in vars(coach).values() if type(held) is list for n in held)
            assert session.play(coach.hint)
            coach.moved(coach.hint)
    assert len(numbers) > 500 and max(map(abs, numbers)) < 1 << 30
