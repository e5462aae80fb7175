"""What the coaches of FreeCell, Golf and TriPeaks do in particular positions."""

import random

import pytest

from game.catalogue import variant_named
from game.coach.freecell import _EACH_MOVE
from game.coach.safe import safe_move
from game.engine.house_rules import WRAP
from game.engine.moves import DRAW, NO_MOVE, count_of, make_move, source_of, target_of
from game.engine.piles import CELL, COLUMN, FOUNDATION
from game.engine.session import Session
from game.engine.variant import Variant
from game.engine.vocabulary import SINGLE_CARDS
from game.rules.freecell import FIRST_FOUNDATION
from game.signs import signed
from tests.coach.brute_force import (
    every_move,
    key_of,
    progress_is_possible,
)
from tests.coach.following import settle
from tests.coach.test_explorer import (
    followed,
    new_coach,
)
from tests.records import arrange, legal_moves
from tools.notation import move_name

NINES_HOME = "9C 9S 9H 9D"
MOST_POSITIONS = 1500  # a deal with more is passed over


def coached(*args, **piles):
    return settle(new_coach(arrange(*args, **piles)))


def named(coach, move):
    return move_name(move, coach.table.variant)


@pytest.mark.parametrize(
    ("columns", "cells"),
    [
        (["KC QC JH TH", "KS QS JD TD", "KH QH JC TC", "KD QD JS TS"], ""),  # falling, in no runs
        (["KC QC JC TC", "KS QS JS", "KH QH JH TH", "QD JD"], "KD TS TD"),
        (["TS KC QC JC TC", "KS QS JS", "KH QH JH TH", "KD QD JD TD"], ""),  # a king on a ten
    ],
)
def test_freecell_finishes_whenever_sending_cards_home_wins(columns, cells):
    coach = coached("freecell", columns, cells=cells, home=NINES_HOME)
    assert coach.can_finish and coach.reason() == b"the win is certain"
    while move := coach.finish_move():
        assert coach.can_finish and coach.table.is_legal(move)
        assert target_of(move) >= FIRST_FOUNDATION
        coach.table.play(move)
        coach.moved(move)
    assert coach.table.is_won()
    assert not settle(coach).can_finish and not coach.dead_end and coach.hint == NO_MOVE


def test_freecell_offers_no_finish_while_a_card_must_be_moved_aside():
    columns = ["KC QC TC JC", "KS QS JS TS", "KH QH JH TH", "KD QD JD TD"]
    coach = coached("freecell", columns, home=NINES_HOME)
    assert coach.hint and not coach.can_finish


def test_freecell_sends_safe_cards_home_from_cells_too():
    coach = new_coach(arrange("freecell", ["KC 5H", "KD"], cells="QS 2C", home="AC 4H"))
    assert named(coach, coach.safe_move()) == "bf"
    assert coach.safe_move(barred_suits=1) == NO_MOVE  # the five may yet hold a black four
    assert settle(coach).reason() == signed("safely sends the 2♣ home")


class Cramped(Variant):
    """FreeCell's rules on a table small enough to solve, and tight enough to lose."""

    name = family = "cramped"
    ranks = "A234"
    moving = SINGLE_CARDS
    dealing = bytes(card % 3 for card in range(16))

    def piles(self):
        columns = [(COLUMN, 2 * column, 1, 12) for column in range(3)]
        return columns + [(CELL, 0, 0, 1)] + [(FOUNDATION, 8 + 2 * suit, 0, 0) for suit in range(4)]


def test_a_safe_move_never_loses_a_game_that_could_be_won():
    safe = rash = 0
    for deal in range(1, 25):
        start = Session(Cramped(), deal).table
        safe_moves, parents, winnable = {key_of(start): safe_move(start, 0)}, {}, set()
        for before, move, table, after in every_move(start):
            parents.setdefault(after, []).append((before, move))
            if after not in safe_moves:
                safe_moves[after] = safe_move(table, 0)
                if table.is_won():
                    winnable.add(after)
            if len(safe_moves) == MOST_POSITIONS:
                break
        if len(safe_moves) == MOST_POSITIONS:
            continue
        waiting = list(winnable)
        while waiting:
            earlier = {key for key, _ in parents.get(waiting.pop(), ())} - winnable
            winnable |= earlier
            waiting += earlier
        for after, ways in parents.items():
            for before, move in ways:
                if before in winnable and move == safe_moves[before]:
                    assert after in winnable
                    safe += 1
                elif before in winnable and after not in winnable and target_of(move) >= 4:
                    rash += 1
    assert safe > 100 and rash > 0  # so other moves home do lose games here


def test_freecell_shuffling_for_ever_is_a_dead_end():
    columns = ["AC 9C 8H", "AS 9S", "AH 2C", "AD 2S", "3C 3S", "4C 4S", "5C 5S", "6C 6S"]
    coach = coached("freecell", columns, cells="KC KS KH KD")
    assert [named(coach, move) for move in legal_moves(coach.table)] == ["12"]
    assert not progress_is_possible(coach.table)
    assert coach.dead_end and coach.hint == NO_MOVE


def test_freecell_values_a_move_and_its_reverse_as_opposites():
    """Otherwise a position's worth would depend on more than how many moves led to it."""
    chance, gains, checked = random.Random(4), [], 0
    for table, *_ in chance.sample([turn for turns in followed("freecell") for turn in turns], 150):
        coach = new_coach(table)
        coach.add = lambda move, gain, facts: gains.append((gain + _EACH_MOVE, facts))
        coach._promise = lambda card: 0  # this is taken back once the position is visited
        coach.load()
        for move in legal_moves(table):
            back = make_move(target_of(move), source_of(move), count_of(move))
            coach._survey()
            coach._try(move)
            step = coach.sketch.play(move)
            if coach.sketch.is_legal(back):
                coach._survey()
                coach._try(back)
                assert gains[-1] == (-gains[-2][0], gains[-2][1])
                checked += 1
            coach.sketch.revert(step)
    assert checked > 300


def test_golf_takes_the_branch_that_clears_the_table():
    for columns, first in (["6C", "9C 8C", "7D"], "1w"), (["5C 6C", "8C", "7D"], "2w"):
        dealt = " ".join(columns).split()
        rest = [r + s for r in "A23456789TJQK" for s in "CSHD" if r + s not in [*dealt, "7S"]]
        coach = coached("golf", columns, waste=" ".join([*rest, "7S"]))
        assert (named(coach, coach.hint), coach.reason()) == (first, b"the plan clears the table")


def test_golf_joins_king_and_ace_only_when_the_rules_do():
    assert coached("golf", ["KC"], waste="AS", stock="5C").hint == DRAW
    assert coached("golf", ["KC"], waste="AS").dead_end
    coach = coached("golf", ["5D KC"], waste="AS", house_rules=WRAP)
    assert named(coach, coach.hint) == "1w" and coach.reason() == b"the only card that fits"


@pytest.mark.parametrize("name", ["golf", "tripeaks"])
def test_golf_has_no_safe_moves_and_no_finish(name):
    coach = settle(new_coach(Session(variant_named(name), 1).table))
    assert coach.safe_move() == coach.finish_move() == NO_MOVE and not coach.can_finish
