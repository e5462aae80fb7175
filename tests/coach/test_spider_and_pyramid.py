"""The coaches of Spider and Pyramid, and the general one on their tables."""

import functools
import random
from itertools import islice

import pytest

from game.catalogue import coach_of, variant_named
from game.coach.general import GeneralCoach
from game.coach.spider_ends import is_jammed
from game.engine.moves import DRAW, NO_MOVE
from game.engine.session import Session
from game.rules.pyramid import Pyramid
from game.rules.spider import TwoSuits
from game.signs import signed
from tests.coach.brute_force import (
    progress_is_possible,
    unseen_places,
    with_unseen_cards_shuffled,
)
from tests.coach.following import advised, dealt, follow, settle
from tests.coach.locked_heap import locked_games
from tests.coach.truth import copy_of, hinted, is_vague, unseen, untruths
from tests.records import arrange, legal_moves, load, moves_of, position
from tools.notation import move_name
from tools.solver import position as tables

DEALS = {"spider-1": 12, "spider-2": 4, "spider-4": 1, "pyramid": 40}  # how many are played
every_game = pytest.mark.parametrize("name", DEALS)
MOST_TRIED = 300  # positions; more than a search holds, though a jam may have thousands
KINGS = ["2C | KC"] * 7


class TwoPasses(Pyramid):
    name = "two-passes"
    passes = 2


class Reds(TwoSuits):
    name = "reds"
    suits = "DDHH"


@functools.cache
def games(name):
    return [hinted(dealt(name, 0, deal)) for deal in range(1, DEALS[name] + 1)]


def hint_of(coach):
    return move_name(coach.hint, coach.table.variant)


@pytest.mark.slow
@every_game
def test_hints_never_loop(name):
    for turns in games(name):
        assert len({repr(position(turn.before)) for turn in turns}) == len(turns)


@pytest.mark.parametrize(("name", "fewest"), [("spider-1", 9), ("spider-2", 1), ("pyramid", 18)])
def test_hints_win_their_share(name, fewest):
    assert sum(turns[-1].after.is_won() for turns in games(name)) >= fewest


def test_in_four_suits_the_hints_turn_up_half_of_the_hidden_cards():
    """They win too seldom there for a few deals to show it. Careless play turns up a handful."""
    for turns in games("spider-4"):
        assert sum(turns[-1].after.face_down) <= sum(turns[0].before.face_down) / 2


@every_game
def test_reasons_are_true_and_at_most_one_in_ten_is_vague(name):
    assert not any(map(untruths, games(name)))
    turns = [turn for turns in games(name) for turn in turns]
    assert sum(map(is_vague, turns)) <= len(turns) / 10


@every_game
def test_hints_stop_only_when_no_row_or_draw_could_help(name):
    for turns in games(name):
        table = turns[-1].after
        coach = advised(table)
        assert coach.hint == NO_MOVE
        assert (coach.reason() == b"the game is won") == table.is_won()
        assert table.is_won() or not unseen(table) > sum(table.face_down)
        assert not (coach.dead_end and (table.is_won() or progress_is_possible(table, MOST_TRIED)))


@every_game
def test_unseen_cards_make_no_difference(name):
    chance = random.Random(1)
    hiding = [turn.before for turns in games(name) for turn in turns if unseen(turn.before) > 1]
    for table in chance.sample(hiding, 200 if name == "pyramid" else 20):
        one, two = advised(table), advised(with_unseen_cards_shuffled(table, chance))
        assert (one.hint, one.reason(), one.dead_end) == (two.hint, two.reason(), two.dead_end)


class WatchedCards(bytearray):
    """A table's cards, of which those that the player has not seen may not be read."""

    def __getitem__(self, place):
        places = range(len(self))[place]
        read = set(places) if isinstance(place, slice) else {places}
        assert not read & {len(self) + p for p in unseen_places(self.table)}, "a card was unseen"
        return super().__getitem__(place)


@pytest.mark.parametrize("deal", [1, 2, 3])
def test_pyramids_coach_never_reads_a_card_that_has_not_been_seen(deal):
    """It works on the real table, where no card is blank."""
    table = dealt("pyramid", 0, deal)
    plain, watched = table.cards, WatchedCards(table.cards)
    watched.table = table
    table.cards = watched
    with pytest.raises(AssertionError, match="unseen"):
        copy_of(table)
    coach = advised(table)
    for turn in games("pyramid")[deal - 1]:
        assert (settle(coach).hint, coach.reason()) == (turn.move, turn.words)
        table.cards = plain  # the engine may look
        table.play(turn.move)
        watched[:], table.cards = plain, watched
        coach.moved(turn.move)
    assert settle(coach).hint == NO_MOVE


@pytest.mark.slow
@pytest.mark.parametrize(("name", "fewest"), [("spider-1", 12), ("spider-2", 20), ("spider-4", 25)])
def test_spiders_dead_ends_after_careless_play_are_confirmed_by_brute_force(name, fewest):
    coaches = [advised(dealt(name, 0, deal, 40 + deal)) for deal in range(1, 41)]
    dead = [coach for coach in coaches if coach.dead_end]
    assert not any(coach.hint or progress_is_possible(coach.table, MOST_TRIED) for coach in dead)
    assert fewest <= len(dead) < len(coaches)


def test_pyramids_dead_ends_are_just_those_that_brute_force_finds():
    played = [dealt("pyramid", 0, deal, 30 + deal) for deal in range(1, 81)]
    dead = [not table.is_won() and not progress_is_possible(table) for table in played]
    assert [advised(table).dead_end for table in played] == dead and 20 < sum(dead) < 70


@pytest.mark.parametrize("name", ["spider-2", "pyramid"])
def test_a_player_may_stray_undo_and_interrupt(name):
    chance, session = random.Random(3), Session(variant_named(name), 7)
    coach = advised(session.table)
    for _ in range(30):
        move = chance.choice([NO_MOVE, *legal_moves(session.table)])
        if move and move == coach.hint:
            continue
        session.play(move) if move else session.undo()
        coach.moved(move)
        assert coach.reason() == b"the coach is thinking"
        if chance.random() < 0.5:
            assert settle(coach).hint == advised(copy_of(session.table)).hint
        else:
            for _ in range(chance.randrange(9)):
                coach.think()


def test_spider_is_not_dead_when_the_only_way_on_splits_a_run():
    columns = ["5C | KC QC JC TC 9C 8C 7C 6C", "2C | KH 7C 6C 5C 4C 3C 2C AC", "2C | KH"]
    coach = advised(arrange("spider-2", columns + KINGS))
    assert not coach.dead_end and (hint_of(coach), coach.reason()) == ("21:5", b"finishes a run")


def test_spider_is_dead_when_part_of_a_run_can_only_go_to_and_fro():
    table = arrange("spider-2", ["2C | KC 5C 4C", "2C | KH 5H", "2C | KH", *KINGS])
    assert legal_moves(table) and advised(table).dead_end


@pytest.mark.parametrize("gaps", [1, 4, 8])
def test_a_gap_that_blocks_the_row_is_filled_by_splitting_a_run_and_then_the_row_is_dealt(gaps):
    columns = ["KC QC JC TC 9C 8C 7C 6C 5C", *["KH"] * (9 - gaps)]
    table, said = arrange("spider-2", columns, stock="AH " * 10), []
    for coach in follow(table):
        if coach.hint == DRAW:
            break
        said.append(coach.reason())
    assert said == [b"a row needs this gap filled"] * gaps and table.can_draw()


def test_pyramid_keeps_the_only_partner_that_a_covered_card_can_meet():
    """The nine at the peak lies under one four, and so needs the other."""
    table = arrange("pyramid", ["9C", "4C", "2C", "", "2D", "", "", "", "", "9H"], "4H", "2S 2H")
    gone = [table.variant.card(*card) for card in ("4S", "9S", "4D", "9D")]
    table.lay(table.variant.discard, bytes(gone))
    coach = advised(table)
    assert (coach.hint, coach.reason()) == (DRAW, signed("9♥ and 4♥ would strand a card"))


def test_pyramid_announces_no_loss_while_the_last_waste_card_can_be_played():
    table = arrange("pyramid", ["9S"], waste="2C 4H")
    table.redeals = 2
    coach = advised(table)
    assert (hint_of(coach), coach.reason(), coach.dead_end) == ("1+w", b"wins the game", False)


def test_pyramid_counts_the_draws_to_a_card_that_it_has_seen():
    table = arrange("pyramid", ["9S"], waste="2C 4H 2S", stock="2H 2D")
    table.redeals = 1
    assert advised(table).reason() == signed("draws to the 4♥, 4 away")
    table.redeals = 2
    assert advised(table).dead_end


@pytest.mark.parametrize(("rules", "deals"), [(TwoPasses, 4), (Reds, 1)])
def test_a_contributors_variant_gets_sound_hints_from_the_general_coach(rules, deals):
    variant, chance = rules(), random.Random(1)
    assert coach_of(variant) is GeneralCoach
    for deal in range(1, deals + 1):
        table, seen = tables.dealt(variant, deal), set()
        for coach in follow(table):
            assert repr(position(table)) not in seen and 0 < len(coach.reason()) <= 30
            seen.add(repr(position(table)))
            if len(seen) % 10 == 1:
                other = with_unseen_cards_shuffled(table, chance)
                assert advised(other).hint == advised(table).hint
        assert len(seen) > 20 and unseen(table) == sum(table.face_down)
        assert not (advised(table).dead_end and progress_is_possible(table))


@pytest.mark.slow
@every_game
def test_micropython_gives_the_same_hints_with_the_heap_locked(micropython, name):
    played = locked_games(micropython, name, 0, DEALS[name])
    assert [moves for moves, _ in played] == [
        [turn.move for turn in turns] for turns in games(name)
    ]


def test_spiders_hints_do_not_lead_back_through_a_position_that_they_have_left():
    """In this deal a plan once began by taking back the last move of the plan before."""
    table = dealt("spider-2", 0, 91)
    positions = [repr(position(table)) for _ in islice(follow(table), 80)]
    assert len(set(positions)) == len(positions) > 62


def ending(number):
    record = load("spider-endings.jsonl")[number]
    table = dealt(record["game"], 0, record["deal"])
    for move in moves_of(record):
        table.play(move)
    return table


def test_spider_proves_a_dead_end_that_has_more_positions_than_a_search_has_room_for():
    coach = advised(ending(0))
    assert coach.dead_end and progress_is_possible(coach.table) is False


def test_spider_offers_a_finish_when_only_ordered_runs_are_left_and_it_wins():
    coach = advised(ending(1))
    for _ in range(40):
        if not coach.table.is_won():
            move = coach.finish_move()
            assert coach.can_finish and coach.table.is_legal(move)
            coach.table.play(move)
            coach.moved(move)
    assert coach.table.is_won()


def test_a_jam_is_never_claimed_where_brute_force_finds_progress():
    """Small tables, of few ranks and many runs, so that much can move."""
    chance, verdicts = random.Random(4), []
    for _ in range(150):
        columns = []
        for _ in range(5):
            rank, cards = chance.randrange(3, 8), []
            while rank > 1 and (not cards or chance.random() < 0.65):
                cards.append(f"{rank}{chance.choice('CH')}")
                rank = rank - 1 if chance.random() < 0.6 else chance.randrange(2, 8)
            columns.append("AC | " + "KH " * chance.randrange(2) + " ".join(cards))
        table = arrange("spider-2", columns + KINGS[:5])
        verdicts.append((is_jammed(table, [0] * 15, [0] * 10), progress_is_possible(table, 300)))
    assert (True, True) not in verdicts
    assert verdicts.count((True, False)) >= 4 * verdicts.count((False, False))
    assert verdicts.count((True, False)) > 10 < verdicts.count((False, True))


def test_a_run_that_could_be_finished_is_no_jam():
    columns = ["5C | KC QC JC TC 9C 8C 7C 6C", "2C | KH 7C 6C 5C 4C 3C 2C AC", "2C | KH"]
    assert not is_jammed(arrange("spider-2", columns + KINGS), [0] * 15, [0] * 10)
