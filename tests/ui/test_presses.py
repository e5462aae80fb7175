"""Which moves the buttons can make, and how many presses they take."""

import copy
import json
import random

import pytest

from game.boards.keys import DOWN, LEFT, RIGHT, UP, A, B
from game.catalogue import variant_named
from game.engine.house_rules import ANY_ON_EMPTY, TAKE_BACK, WRAP
from game.engine.moves import DRAW, SOURCE_MASK, count_of
from game.engine.session import Session
from game.progress.options import QUICK_CURSOR, read_options
from game.ui.table.cursor import HANDLED, Cursor
from tests.handheld import Handheld
from tests.records import NAMES, WINS, arrange, first_win, legal_moves, load, moves_of, record_id
from tools.cli import main
from tools.presses import presses_for_game

WON_NAMES = sorted({record["game"] for record in WINS})
RELEASED = load("released-presses.jsonl")
BRISK_MS = 30
SPIDERS = ["spider-1", "spider-2", "spider-4"]


@pytest.mark.parametrize("record", WINS, ids=record_id)
def test_won_games_reach_the_win_screen_by_buttons_alone(record):
    handheld = Handheld()
    handheld.play_record(record, ms=BRISK_MS)
    state = handheld.state()
    assert (state["screen"], state["won"], state["moves"]) == ("won", True, record["moves"])
    assert state["stats"] == {"played": 1, "won": 1}


@pytest.mark.parametrize("record", RELEASED, ids=record_id)
def test_the_buttons_that_version_1_printed_still_play_the_same_moves(record):
    handheld = Handheld(record["game"], record["deal"])
    for button in record["buttons"].split():
        handheld.tap(button, BRISK_MS)
    assert handheld.state()["moves"] == record["moves"].split() and handheld.state()["won"]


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


def reachable_moves(cursor):
    found, seen, todo = set(), set(), [cursor]
    while todo:
        start = todo.pop()
        for key in (LEFT, RIGHT, UP, DOWN, A, B):
            tried = copy.copy(start)
            result = tried.press(key)
            state = tried.pile, tried.choosing, tried.target, tried.count
            if result > HANDLED:
                found.add(result)
            elif state not in seen:
                seen.add(state)
                todo.append(tried)
    return found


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


@pytest.mark.parametrize("rules", [0, 3, ANY_ON_EMPTY | TAKE_BACK | WRAP])
@pytest.mark.parametrize("name", NAMES)
def test_the_buttons_make_every_legal_move_and_no_other(name, rules):
    for cursor, moves in positions(name, rules, read_options()):
        assert reachable_moves(cursor) == set(moves)


@pytest.mark.parametrize("name", NAMES)
def test_the_quick_cursor_stops_only_on_piles_with_a_move(name):
    options = read_options()
    options[QUICK_CURSOR] = 1
    for cursor, moves in positions(name, 0, options):
        reached = reachable_moves(cursor)
        assert reached <= set(moves)
        # It leaves out only moves to empty piles, when it has offered one like them.
        assert all(not cursor.table.top(move >> 5 & 15) for move in set(moves) - reached)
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


@pytest.mark.parametrize(("quick", "played"), [(False, []), (True, ["12"])])
def test_the_quick_cursor_takes_empty_columns_as_one(quick, played):
    handheld = Handheld()
    handheld.progress.options[QUICK_CURSOR] = quick
    handheld.lay(arrange("klondike", ["2C | KS", "", "", "KH", "", "9C", "9S"], stock="3C"))
    handheld.press("a")
    assert handheld.state()["moves"] == played
