"""Which moves the buttons can make, and how many presses they take."""

import json
import random

import pytest

from game.boards.keys import DOWN, LEFT, RIGHT, UP, A, B
from game.catalogue import variant_named
from game.engine.house_rules import ANY_ON_EMPTY, TAKE_BACK, WRAP
from game.engine.moves import DRAW, SOURCE_MASK, count_of, make_move, target_of
from game.engine.session import Session
from game.progress.options import QUICK_CURSOR, read_options
from game.ui.table.cursor import HANDLED, Cursor
from tests.handheld import Handheld
from tests.records import NAMES, WINS, arrange, first_win, legal_moves, moves_of, record_id
from tools.cli import main
from tools.notation import parse_move
from tools.presses import pressed, presses_for, presses_for_game

WON_NAMES = sorted({record["game"] for record in WINS})
BRISK_MS = 30
SPIDERS = ["spider-1", "spider-2", "spider-4"]


@pytest.mark.slow
@pytest.mark.parametrize("record", WINS, ids=record_id)
def test_won_games_reach_the_win_screen_by_buttons_alone(record):
    handheld = Handheld()
    handheld.play_record(record, ms=BRISK_MS)
    state = handheld.state()
    assert (state["screen"], state["won"], state["moves"]) == ("won", True, record["moves"])
    assert state["stats"] == {"played": 1, "won": 1}


def presses_a_move(names, quick):
    presses = moves = 0
    for record in (record for record in WINS if record["game"] in names):
        session = Session(variant_named(record["game"]), record["deal"])
        presses += len(presses_for_game(session, moves_of(record), quick))
        moves += len(record["moves"])
    return presses / moves


@pytest.mark.parametrize("name", [name for name in WON_NAMES if name not in ["freecell", *SPIDERS]])
def test_a_move_takes_two_presses_or_fewer(name):
    assert presses_a_move([name], quick=False) <= 2.0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("names", "most"),
    [
        (NAMES[:5], 1.6),
        (["freecell"], 3.0),
        (["golf"], 1.6),
        (["tripeaks"], 1.6),
        (["pyramid"], 1.8),
        *(([name], 2.5) for name in SPIDERS),
    ],
)
def test_the_quick_cursor_takes_fewer(names, most):
    assert presses_a_move(names, quick=True) <= min(most, presses_a_move(names, quick=False))


@pytest.mark.slow
@pytest.mark.parametrize("name", WON_NAMES)
def test_the_buttons_of_presses_quick_win_under_play_quick(name, tmp_path, capsys):
    record, file = first_win(name), tmp_path / "in"
    file.write_text(json.dumps(record))
    assert main(["presses", "--quick", str(file)]) == 0
    buttons = json.loads(capsys.readouterr().out)["buttons"]
    file.write_text("".join(f"tap {button} {BRISK_MS}\n" for button in buttons) + "state\n")
    game = ["--game", name, "--deal", str(record["deal"])]
    assert main(["play", "--quick", *game, "--script", str(file)]) == 0
    assert json.loads(capsys.readouterr().out)["won"]


def reachable_moves(cursor, shaken=False):
    found, seen, todo = set(), set(), [cursor]
    while todo:
        start = todo.pop()
        for key in (LEFT, RIGHT, UP, DOWN, A, B):
            if key == LEFT and not start.choosing:  # going round to the right reaches every pile
                tried, result = shake(start) if shaken else start, HANDLED
            else:
                tried, result = pressed(start, key)
            state = tried.pile, tried.choosing, tried.move, tried.offers_all
            if result > HANDLED:
                found.add(result)
            elif state not in seen:
                seen.add(state)
                todo.append(tried)
    return found


def shake(cursor):
    for key in (LEFT, RIGHT, LEFT, RIGHT):
        cursor, _ = pressed(cursor, key)
    return cursor


def outcome(table, move=0):
    """The piles after a move, in no order."""
    step, kinds = move and table.play(move), table.variant.kinds
    piles = range(table.variant.foundation)
    cards = sorted((kinds[p], table.face_down[p], bytes(table.cards_in(p))) for p in piles)
    if move:
        table.revert(step)
    return tuple(cards)


def positions(name, rules, options):
    """The cursor, and the legal moves, all through a game that is played at random."""
    chance = random.Random(f"{name} {rules}")
    session = Session(variant_named(name, rules), chance.randint(1, 9999))
    cursor = Cursor(session.table, options)
    while session.moves < 100 and (moves := legal_moves(session.table)):
        yield cursor, moves
        move = chance.choice(moves)
        session.play(move)
        cursor.follow(move)


@pytest.mark.slow
@pytest.mark.parametrize("rules", [0, 3, ANY_ON_EMPTY | TAKE_BACK | WRAP])
@pytest.mark.parametrize("name", NAMES)
def test_the_buttons_make_every_legal_move_and_no_other(name, rules):
    for cursor, moves in positions(name, rules, read_options()):
        assert reachable_moves(cursor, shaken=True) == set(moves)


@pytest.mark.parametrize("name", NAMES)
def test_the_quick_cursor_stops_only_on_piles_with_a_move(name):
    options = read_options()
    options[QUICK_CURSOR] = 1
    for cursor, moves in positions(name, 0, options):
        reached = reachable_moves(cursor)
        assert reached <= set(moves)
        # A move that it leaves out only changes the order of the piles, or of another move's.
        offered = {outcome(cursor.table, move) for move in reached} | {outcome(cursor.table)}
        assert all(outcome(cursor.table, move) in offered for move in set(moves) - reached)
        sources = {move & SOURCE_MASK for move in reached} - {DRAW}
        if cursor.table.variant.open_stock:  # either card of a pair will do
            sources |= {count_of(move) for move in reached - {DRAW}} - {
                cursor.table.variant.discard
            }
        stops = set()
        for _ in sources:
            stops.add(cursor.pile)
            cursor.press(RIGHT)
        assert stops == sources


def cursor_at(table, pile=0):
    return Cursor(table, read_options(), pile)


@pytest.mark.parametrize(
    ("table", "move"),
    [
        (arrange("klondike", ["2C | KS", "", "", "KH", "", "9C", "9S"]), "12"),
        (arrange("klondike", ["KS"], home="KC QS KH KD"), "1f"),
        (arrange("junction", ["TS 9H", "AS", "", "AS", "", "AS", "AS"]), "13"),
        (arrange("junction", ["AS KH", "AC", "AC", "9S", "9S", "9S", "9S"]), "12"),
        (arrange("freecell", ["5S", "", "", "KH"]), "1a"),
        (arrange("spider-4", ["5S 9H", "", "", *["KH"] * 7], stock="2C " * 10), "12"),
    ],
)
def test_a_plays_at_once_when_the_places_are_alike(table, move):
    assert cursor_at(table).press(A) == parse_move(move, table)


def test_columns_with_face_down_cards_are_never_alike():
    table = arrange("spider-4", ["5S 9H", "2C | TS", "2C | TS", *["KH"] * 7])
    assert not cursor_at(table).decided


def test_picking_passes_over_places_that_are_alike():
    cursor, places = cursor_at(arrange("freecell", ["KD 5S", "", "6H", "", "KH"])), set()
    for key in (A, *[RIGHT] * 8):
        assert cursor.press(key) == HANDLED
        places.add(target_of(cursor.move))
    assert places == {1, 2, 8}


def test_a_whole_column_goes_to_a_gap_only_after_a_shake_which_the_next_step_forgets():
    cursor = cursor_at(arrange("junction", ["9H", "", "", "AS", "AS", "AS", "AS"]))
    assert cursor.press(A) < HANDLED
    assert len(presses_for(cursor, make_move(0, 2))) == len("←→←→A→A")
    assert shake(cursor).found == 2 and not pressed(shake(cursor), RIGHT)[0].found
