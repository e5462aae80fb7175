"""The second chance: what it finds, and that it claims nothing it has not proved."""

import functools
import random

import pytest

from game.catalogue import search_of, variant_named
from game.coach.workspace import new_workspace
from game.engine.house_rules import ANY_ON_EMPTY, TAKE_BACK, WRAP
from game.engine.moves import DRAW, target_of
from game.engine.session import Session
from game.second_chance.general import GeneralWinSearch
from game.second_chance.rounds import SecondChance
from game.second_chance.search import WinSearch
from tests.records import WINS, first_win, legal_moves, load, moves_of, position
from tests.yukon import Yukon
from tools.bench import micropython as runner
from tools.install.contents import files_for
from tools.install.mpy import for_micropython
from tools.solver import solve
from tools.solver.effort import Effort
from tools.solver.position import copy_of, dealt

LOST = load("lost-games.jsonl")
LOST_NAMES = list(dict.fromkeys(record["game"] for record in LOST))
LOST_BY_HINTS = load("lost-by-hints.jsonl")
WON_NAMES = list(dict.fromkeys(record["game"] for record in WINS))


def first_loss(name):
    return next(record for record in LOST if record["game"] == name)


def session_of(record, count=None, **more):
    session = Session(variant_named(record["game"]), record["deal"], **more)
    for move in moves_of(record)[:count]:
        assert session.play(move)
    return session


def begun(session, workspace=None):
    return SecondChance(session, workspace or new_workspace(), search_of(session.table.variant))


def finished(second_chance):
    while second_chance.work():
        pass
    return second_chance


def table_at(session, count):
    table = copy_of(session.table)
    for number in range(session.moves - 1, count - 1, -1):
        table.revert(session.step_at(number))
    return table


def wins(second_chance):
    table = table_at(second_chance.session, second_chance.kept)
    for move in second_chance.line:
        assert table.is_legal(move)
        table.play(move)
    return table.is_won()


@functools.cache
def second_chances(name):
    records = [record for record in LOST if record["game"] == name]
    quick = records[1:3] if name == "junction" else records[:4]
    return [(record, finished(begun(session_of(record)))) for record in quick]


def spoilt(variant, deal, kept, random_moves):
    """Some moves of a win, and then some at random."""
    session, chance = Session(variant, deal), random.Random(deal)
    for move in kept:
        assert session.play(move)
    for _ in range(random_moves):
        if moves := legal_moves(session.table):
            session.play(chance.choice(moves))
    return session


@pytest.mark.slow
@pytest.mark.parametrize("name", LOST_NAMES)
def test_three_quarters_of_the_keepable_moves_are_kept(name):
    assert all(
        wins(second_chance) for _, second_chance in second_chances(name) if second_chance.kept >= 0
    )
    kept = sum(max(second_chance.kept, 0) for _, second_chance in second_chances(name))
    assert kept >= 0.75 * sum(record["keepable"] for record, _ in second_chances(name))


@pytest.mark.parametrize("name", LOST_NAMES)
def test_the_winning_move_is_not_the_one_that_was_played(name):
    for record, second_chance in second_chances(name):
        assert (
            second_chance.kept < 0 or second_chance.line[0] != moves_of(record)[second_chance.kept]
        )


def test_the_next_position_is_called_lost_only_if_it_is():
    claims = [
        second_chance
        for name in LOST_NAMES
        for _, second_chance in second_chances(name)
        if second_chance.later_lost()
    ]
    assert len(claims) >= 6
    for second_chance in claims:
        table = table_at(second_chance.session, second_chance.kept + 1)
        assert solve(table, Effort()).verdict == "impossible"


@pytest.mark.parametrize("name", ["klondike", "klondike-3"])
def test_a_search_that_leaves_moves_out_calls_nothing_lost(name):
    assert not any(second_chance.later_lost() for _, second_chance in second_chances(name))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "house_rules", "deals", "played"),
    [("golf", 0, 20, 17), ("golf", WRAP, 25, 30), ("tripeaks", 0, 25, 24), ("pyramid", 0, 12, 30)],
)
def test_an_exact_search_agrees_with_the_solver(name, house_rules, deals, played):
    variant, verdicts = variant_named(name, house_rules), set()
    for deal in range(1, deals + 1):
        session, chance = Session(variant, deal), random.Random(deal)
        while session.moves < played and (moves := legal_moves(session.table)):
            session.play(chance.choice([move for move in moves if move != DRAW] or moves))
        search = search_of(variant)(variant, new_workspace())
        for count in (session.moves, session.moves - 3):  # the second uses what the first learnt
            table = table_at(session, count)
            search.start(table, 30)
            while search.think():
                pass
            verdict = solve(table, Effort()).verdict
            assert verdict == ("impossible" if search.dead_end else "won"), (deal, count)
            verdicts.add(verdict)
    assert verdicts == {"won", "impossible"}


@pytest.mark.parametrize("name", WON_NAMES)
@pytest.mark.parametrize("left", [0, 3])
def test_a_position_that_can_be_won_keeps_every_move(name, left):
    session = session_of(first_win(name), -left or None)
    second_chance = finished(begun(session))
    assert (
        second_chance.kept == session.moves
        and wins(second_chance)
        and not second_chance.later_lost()
    )


@pytest.mark.parametrize("name", ["klondike", "freecell", "tripeaks"])
def test_it_can_be_stopped_at_any_time_and_changes_nothing(name):
    session = session_of(first_loss(name))
    before = position(session.table), bytes(session.steps), session.moves
    second_chance, kept, percents = begun(session), [-1], []
    while second_chance.percent < 100:
        if second_chance.work():
            percents.append(second_chance.percent)
        if second_chance.kept != kept[-1]:
            assert second_chance.kept > kept[-1] and wins(second_chance)
            kept.append(second_chance.kept)
    assert percents == sorted(percents) and percents[-1] < second_chance.percent == 100
    assert len(kept) > 1 and not second_chance.work()
    assert (position(session.table), bytes(session.steps), session.moves) == before


def test_a_deal_that_cannot_be_won_keeps_nothing():
    variant = variant_named("golf")
    deal = next(n for n in range(1, 50) if not solve(dealt(variant, n), Effort()).moves)
    second_chance = finished(begun(spoilt(variant, deal, [], 50)))
    assert (second_chance.kept, len(second_chance.line), second_chance.later_lost()) == (
        -1,
        0,
        False,
    )


def test_a_known_win_is_taken_up_from_where_the_player_left_it():
    record = first_win("klondike")
    proof = moves_of(record)
    session = session_of(record, 20)
    session.play(next(move for move in legal_moves(session.table) if move != proof[20]))
    second_chance = begun(session)
    second_chance.fall_back(proof)
    assert (second_chance.kept, list(second_chance.line)) == (20, proof[20:])


def test_a_known_win_does_not_replace_a_better_one():
    record = first_loss("freecell")
    second_chance = finished(begun(session_of(record)))
    kept = second_chance.kept
    second_chance.fall_back(solve(table_at(second_chance.session, 0), Effort()).moves)
    assert second_chance.kept == kept > 10 and wins(second_chance)


@pytest.mark.parametrize("damaged", [slice(0), slice(-1), slice(1, None), slice(None, None, -1)])
def test_a_damaged_proof_is_refused(damaged):
    record = first_win("klondike")
    second_chance = begun(session_of(record, 5))
    second_chance.fall_back(moves_of(record)[damaged])
    assert second_chance.kept == -1


def test_it_goes_back_only_as_far_as_undo_can():
    record = first_loss("klondike")
    enough = len(record["moves"]) - record["keepable"]
    second_chance = finished(begun(session_of(record, history=enough)))
    assert second_chance.kept == record["keepable"] and wins(second_chance)
    second_chance = begun(session_of(record, history=enough - 1))
    second_chance.fall_back(solve(session_of(record, 0).table, Effort()).moves)
    assert finished(second_chance).kept == -1


@pytest.mark.parametrize("name", ["klondike", "klondike-3", "golf"])
def test_it_stops_only_where_undo_stops(name):
    record, best = second_chances(name)[1]
    session = Session(variant_named(name), record["deal"])
    for number, move in enumerate(moves_of(record)):
        session.play(move, automatic=number in (best.kept - 1, best.kept))
    second_chance = finished(begun(session))
    assert second_chance.kept == best.kept - 2 and wins(second_chance)
    while session.moves > second_chance.kept:
        session.undo()
    assert session.moves == second_chance.kept


@pytest.mark.parametrize(
    ("name", "house_rules"),
    [("klondike", 3), ("klondike", ANY_ON_EMPTY), ("klondike-3", 3 | TAKE_BACK)],
)
def test_house_rules_are_obeyed(name, house_rules):
    variant, found = variant_named(name, house_rules), 0
    for deal in range(1, 5):
        second_chance = begun(spoilt(variant, deal, [], 8))
        second_chance.enough = 1000
        finished(second_chance)
        found += second_chance.kept >= 0
        assert second_chance.kept < 0 or wins(second_chance)
    assert found


def test_a_new_game_gets_the_general_search():
    variant = Yukon()
    proof = solve(dealt(variant, 2), Effort()).moves
    last_built = max(n for n, move in enumerate(proof) if target_of(move) < variant.foundation)
    second_chance = finished(begun(spoilt(variant, 2, proof[:last_built], 3)))
    assert type(second_chance.search) is GeneralWinSearch
    assert second_chance.kept >= last_built and wins(second_chance)


@pytest.mark.parametrize("name", ["klondike", "freecell", "tripeaks"])
def test_the_workspace_is_neither_trusted_nor_resized(name):
    (record, expected), chance = second_chances(name)[0], random.Random(1)
    used = [[chance.randrange(1 << 30) for _ in numbers] for numbers in new_workspace()]
    second_chance = finished(begun(session_of(record), used))
    assert (second_chance.kept, second_chance.line) == (expected.kept, expected.line)
    assert list(map(len, used)) == list(map(len, new_workspace()))


@pytest.mark.parametrize("name", ["klondike", "tripeaks"])
def test_it_works_with_room_for_few_positions(name, monkeypatch):
    monkeypatch.setattr(WinSearch, "most_buckets", 4)
    record = first_loss(name)
    second_chance = finished(begun(session_of(record)))
    assert len(second_chance.search.buckets) == 4
    assert second_chance.kept == record["keepable"] and wins(second_chance)


ON_A_BOARD = """
import sys
from game.catalogue import search_of, variant_named
from game.coach.workspace import new_workspace
from game.engine.session import Session
from game.second_chance.rounds import SecondChance

name, deal, *moves = sys.argv[1:]
variant = variant_named(name)
session = Session(variant, int(deal))
for move in moves:
    session.play(int(move))
second_chance = SecondChance(session, new_workspace(), search_of(variant))
while second_chance.work():
    pass
print(second_chance.kept, list(second_chance.line), second_chance.later_lost())
"""


@pytest.fixture(scope="module")
def installed():
    files = files_for("pybadge", extra={"code.py": ON_A_BOARD})
    with runner.folder_of(for_micropython(files)) as folder:
        yield folder


@pytest.mark.slow
@pytest.mark.parametrize("name", LOST_NAMES)
def test_micropython_finds_the_same_win(micropython, installed, name):
    record, second_chance = second_chances(name)[0]
    arguments = "code.py", name, str(record["deal"]), *map(str, moves_of(record))
    done = runner.run(micropython, 256 * 1024, installed, *arguments)
    assert (
        done.stdout
        == f"{second_chance.kept} {list(second_chance.line)} {second_chance.later_lost()}\n"
    ), done.stderr


@pytest.mark.parametrize("name", ["klondike", "klondike-3", "golf", "tripeaks"])
def test_every_remembered_position_fits_a_boards_small_integer(name):
    entries = [
        n
        for _, second_chance in second_chances(name)
        for bucket in second_chance.search.buckets
        for n in bucket
    ]
    assert min(entries) >= 0 < max(entries) < 1 << 30


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "share"), [("junction", 0.6), ("junction-8", 0.7), ("spider-2", 0.6)]
)
def test_a_game_that_the_hints_lost_keeps_its_share_with_a_third_of_the_effort(name, share):
    records = [record for record in LOST_BY_HINTS if record["game"] == name]
    kept = 0
    for record in records:
        second_chance = begun(session_of(record))
        second_chance.enough //= 3
        assert finished(second_chance).kept < 0 or wins(second_chance)
        assert not second_chance.later_lost()
        kept += max(second_chance.kept, 0)
    assert kept >= share * sum(record["keepable"] for record in records)


def test_a_longer_look_starts_from_the_win_in_hand_and_keeps_more():
    gained = 0
    for record in LOST_BY_HINTS[-4:]:
        first, longer = begun(session_of(record)), begun(session_of(record))
        first.enough, longer.enough = 400, 1500
        finished(first)
        longer.resume(first.next_round(), first.kept, first.line)
        assert longer.kept == first.kept
        assert finished(longer).kept >= max(first.kept, 0) and wins(longer)
        gained += longer.kept - first.kept
    assert gained > 0


def test_no_longer_look_is_offered_once_the_next_position_is_proved_lost():
    settled = [found for _, found in second_chances("golf") if found.later_lost()]
    assert settled and not any(found.next_round() for found in settled)


def test_a_beam_that_runs_out_of_memory_goes_on_narrower():
    second_chance = begun(session_of(first_win("junction"), -40))
    search, expand = second_chance.search, second_chance.search.expand

    def short_of_room(state):
        if search.width > 1:
            raise MemoryError
        return expand(state)

    search.expand = short_of_room
    assert finished(second_chance).kept >= 0 and wins(second_chance)
