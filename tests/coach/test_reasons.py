"""Each hint's words, against the position and what then happens when the hints are followed."""

import functools
from dataclasses import replace
from itertools import groupby, pairwise

import pytest

from game.coach.naming import name_card
from game.engine.cards import RANK_SHIFT
from game.engine.house_rules import WRAP
from game.engine.moves import source_of
from game.engine.piles import FOUNDATION, WASTE
from game.engine.variant import STANDARD, VEGAS
from game.signs import signed
from tests.coach.following import RULES, advised, dealt, every_rule
from tests.coach.truth import LOW, hinted, is_true, is_vague, untruths, wording
from tests.records import arrange
from tests.yukon import Yukon
from tools.notation import move_name
from tools.solver.position import dealt as dealt_by

HARMS = {
    *("the @ may need the @", "the @ may need the gap", "@ would keep @ from home"),
    *("the @ would change the draws", "keeps a gap for a low card", "no pile is open for the @"),
}
OTHER_SUIT = bytes.maketrans(signed("♣♠♥♦"), signed("♥♦♠♣"))


@functools.cache
def game(name, house_rules, deal, scoring=STANDARD):
    return hinted(dealt(name, house_rules, deal), scoring)


def games(name, house_rules):
    return [game(name, house_rules, deal) for deal in range(1, 2 if "junction" in name else 5)]


def assert_true_and_seldom_vague(played):
    for turns in played:
        assert untruths(turns) == []
    assert sum(is_vague(turn) for turns in played for turn in turns) <= sum(map(len, played)) / 10


@pytest.mark.slow
@every_rule
def test_the_planners_reasons_are_true_and_at_most_one_in_ten_is_vague(name, house_rules):
    assert_true_and_seldom_vague(games(name, house_rules))


@pytest.mark.parametrize(
    ("name", "house_rules", "deals"),
    [("freecell", 0, 5), ("golf", 0, 15), ("golf", WRAP, 8), ("tripeaks", 0, 15)],
)
def test_the_explorers_reasons_are_true_and_at_most_one_in_ten_is_vague(name, house_rules, deals):
    assert_true_and_seldom_vague([game(name, house_rules, deal) for deal in range(1, deals + 1)])


def test_the_general_coachs_reasons_are_true_and_at_most_one_in_ten_is_vague():
    assert_true_and_seldom_vague([hinted(dealt_by(Yukon(), deal)) for deal in (1, 2, 3)])


@pytest.mark.parametrize(("name", "deal"), [("klondike-3", 2), ("junction", 138)])
def test_no_column_is_said_to_be_freed_while_one_is_empty(name, deal):
    turns = game(name, 0, deal)
    hints = [turn.words for turn in turns].index(b"empties another column")
    now, later = turns[hints], turns[hints + 1 :]
    assert is_true(now, later)
    filler = next(turn for turn in later if turn.aim == now.source)
    assert not is_true(saying(now, b"frees a column for the @", filler.card), later)


def saying(turn, words, card):
    return replace(turn, words=words.replace(b"@", name_card(card, turn.before.variant)))


def test_no_move_is_credited_with_a_card_that_could_already_be_played():
    turns, refused = game("freecell", 0, 1), 0
    assert untruths(turns) == []
    for number, now in enumerate(turns):
        for ready in now.options:
            if ready.goal == FOUNDATION and ready.source != now.source:
                for words in (
                    b"frees the @ to go home",
                    b"lets the @ go home",
                    b"digs towards the @",
                ):
                    assert not is_true(saying(now, words, ready.card), turns[number + 1 :])
                    refused += 1
    assert refused


@pytest.mark.parametrize("house_rules", [0, WRAP])
def test_a_chain_counts_down_and_is_never_said_to_start_again(house_rules):
    turns = [turn for deal in range(1, 5) for turn in game("golf", house_rules, deal)]
    chained = [(a, b) for a, b in pairwise(turns) if b"and 1 more" in a.words]
    assert chained and {wording(b.words) for _, b in chained} == {"lets the @ follow"}


@pytest.mark.parametrize("name", ["klondike", "junction", "freecell", "golf"])
def test_the_checker_refuses_most_reasons_when_they_name_another_card(name):
    turns = game(name, 0, 1)
    verdicts = [
        is_true(replace(turn, words=turn.words.translate(OTHER_SUIT)), turns[number + 1 :])
        for number, turn in enumerate(turns)
        if "@" in wording(turn.words)
    ]
    assert sum(verdicts) < len(verdicts) / 10


def test_the_checker_refuses_a_wording_that_it_does_not_know():
    first, *later = game("golf", 0, 1)
    with pytest.raises(KeyError):
        is_true(replace(first, words=b"starts a chain of 2 cards"), later)


@every_rule
def test_no_line_is_said_many_times_running(name, house_rules):
    for turns in games(name, house_rules):
        runs = groupby(turn.words for turn in turns if "@" in wording(turn.words))
        assert max(len(list(run)) for _, run in runs) <= 4


@pytest.mark.parametrize(
    "words",
    [b"turns up", b"frees a column for the k", b"opens a place", b"may need the", b"pays 100"],
)
def test_the_usual_reasons_are_all_given(words):
    assert any(words in turn.words for rule in RULES for turns in games(*rule) for turn in turns)


def test_only_standard_scoring_speaks_of_paying():
    turned = [
        turn.words
        for turn in game("klondike", 0, 6, VEGAS)
        if turn.after.redeals > turn.before.redeals and not turn.certain
    ]
    assert turned
    assert all(words.startswith(b"turns the waste") for words in turned)


@every_rule
def test_a_draw_that_passes_over_a_playable_card_names_a_harm(name, house_rules):
    said = {
        wording(turn.words)
        for turns in games(name, house_rules)
        for turn in turns
        if turn.draws
        and not (turn.certain or turn.words.startswith(b"pays"))
        and any(option.origin == WASTE for option in turn.options)
    }
    assert said <= HARMS and (said or house_rules == 1)  # with one pass, it plays all that it can


def test_a_king_that_was_passed_over_is_not_paid_for():
    paid = [turn.words for turn in game("klondike", 0, 109) if b"pays" in turn.words]
    assert paid and not any(b"the k" in words for words in paid)


def test_a_queen_is_not_kept_off_a_lone_king_that_nothing_else_needs():
    table = arrange("klondike", ["KH", "2D | 9C"], waste="QC QS", stock="5H")
    assert move_name(advised(table).hint, table.variant) == "w1"


def test_a_queen_is_played_when_her_hidden_twin_would_still_have_a_king():
    table = arrange("klondike", ["KH", "QC | 9C", "KD"], waste="QS", stock="5H")
    assert source_of(advised(table).hint) == table.variant.waste
    table = arrange("klondike", ["KH", "QC | 9C"], waste="QS", stock="5H")
    assert advised(table).reason() == signed("the q♣ may need the k♥")


def test_a_turn_of_the_waste_that_costs_points_always_says_so():
    turns = [turn for turns in games("klondike", 0) for turn in turns if not turn.certain]
    paid = [turn.words for turn in turns if turn.after.redeals > turn.before.redeals]
    assert paid and all(words.startswith(b"pays 100") for words in paid)


def test_junction_buries_no_low_card_that_has_a_place_and_hoards_no_gaps():
    passed = [
        turn
        for turn in game("junction", 0, 138)
        if turn.draws and any(option.origin == WASTE for option in turn.options)
    ]
    assert passed
    for turn in passed:
        table = turn.before
        assert table.top(table.variant.waste) >> RANK_SHIFT > LOW
        assert sum(not table.sizes[column] for column in table.variant.targets) <= 2
