"""Each hint's words, against what then happens when the hints are followed."""

import functools
import re
from dataclasses import dataclass
from itertools import groupby, takewhile

import pytest

from game.catalogue import variant_named
from game.engine.cards import RANK_SHIFT, SUIT_MASK
from game.engine.moves import DRAW, FLIPPED, count_of, source_of, target_of
from game.engine.session import Session
from game.engine.variant import STANDARD, VEGAS
from game.rules.seven_columns import COLUMNS, FOUNDATION, STOCK, WASTE
from tests.coach.following import RULES, advised, every_rule, settle
from tests.records import legal_moves, pile

CARD = re.compile(rb"(10|[2-9ajqk])[\x09-\x0c]")


@dataclass
class Hint:
    """What was said, and what the move did. Cards are as the bar writes them."""

    words: bytes
    source: int
    target: int
    card: bytes  # that moved; for a draw, the waste's top card before it
    beneath: bytes
    flipped: bool
    points: int
    playable: bool  # whether the waste's top card had a move
    homeward: set[bytes]  # the cards that a foundation would have taken
    turned: bool
    unseen: bool  # whether the stock held cards never seen
    certain: bool


def written(card, variant):
    rank = variant.ranks[(card >> RANK_SHIFT) - 1].replace("T", "10").lower()
    return rank.encode() + bytes([9 + (card & SUIT_MASK)])


@functools.cache
def game(name, house_rules, deal, scoring=STANDARD):
    session = Session(variant_named(name, house_rules), deal)
    table, variant = session.table, session.table.variant
    coach, log = advised(table, scoring), []
    while move := coach.hint:
        source = source_of(move)
        cards = (
            [table.top(source)] if DRAW > source >= FOUNDATION else pile(table, min(source, WASTE))
        )
        cards = [b"", b""] + [written(card, variant) for card in cards]
        count, points = count_of(move) or 1, session.points
        before = {
            "words": coach.reason(),
            "card": cards[-count],
            "beneath": cards[-count - 1],
            "playable": any(source_of(legal) == WASTE for legal in legal_moves(table)),
            "homeward": {written(c, variant) for c in set(variant.deck()) if table.goes_home(c)},
            "turned": move == DRAW and not table.sizes[STOCK],
            "unseen": table.sizes[STOCK] > 0 and not table.redeals,
            "certain": coach.can_finish,
        }
        assert session.play(move)
        flipped = bool(session.step_at(session.moves - 1) & FLIPPED)
        points = session.points - points
        log.append(
            Hint(source=source, target=target_of(move), flipped=flipped, points=points, **before)
        )
        coach.moved(move)
        settle(coach)
    return log, table.is_won()


def is_true(now, later, won):
    named = CARD.search(now.words)
    card = named and named[0]
    words = CARD.sub(b"@", now.words).decode()
    number = re.search(r"\d+", words)
    number = number and int(number[0])
    # A promise must be kept before any new card is seen, or else the finish must take over.
    plan = []
    for hint in later:
        plan.append(hint)
        if hint.flipped or (hint.source == DRAW and hint.unseen):
            break
    overtaken = any(hint.certain for hint in plan)
    moves = [hint for hint in plan if hint.card == card and hint.source != DRAW]
    draws = len(list(takewhile(lambda hint: hint.source == DRAW, later)))
    fetched = draws < len(later) and (later[draws].source, later[draws].card) == (WASTE, card)
    drawing, home, mine = now.source == DRAW, now.target >= FOUNDATION, now.card == card

    def then(happens):
        return overtaken or any(happens(hint) for hint in moves)

    def lands_on(column):
        return column < COLUMNS and then(lambda hint: hint.target == column)

    def leaves(for_home):
        return now.beneath == card and then(
            lambda hint: hint.source == now.source and (hint.target >= FOUNDATION) == for_home
        )

    claims = {
        "the win is certain": won,
        "looks through the stock first": drawing and now.unseen,
        "shows a new card": drawing and now.unseen,
        "the @ can wait: look further": drawing and now.unseen and mine and now.playable,
        "no place for the @: draw on": drawing and mine and not now.playable,
        "pays # to go back for the @": now.turned and -now.points == number and fetched,
        "turns the waste for the @": now.turned and not now.points and fetched,
        "draws towards the @, # away": drawing and fetched and draws + 1 == number,
        "turns up the card under the @": now.flipped and mine,
        "the @ is safe to send home": home and mine,
        "makes room for the @": now.beneath and lands_on(now.source),
        "frees a column for the @": not now.beneath and lands_on(now.source),
        "gives the @ a place to go": lands_on(now.target),
        "lets the @ go home": home
        and card not in now.homeward
        and then(lambda hint: hint.target == now.target),
        "frees the @ to go home": leaves(True),
        "frees the @ to move": leaves(False),
        "sends the @ home": home and mine,
        "gets the @ out of the waste": now.source == WASTE and mine,
        "takes back the @ to build on": DRAW > now.source >= FOUNDATION and mine,
        "uncovers the @": now.source < COLUMNS and now.beneath == card,
        "empties a column": now.source < COLUMNS and not now.beneath,
    }
    return claims[re.sub(r"\d+", "#", words)]


def games(name, house_rules):
    return [game(name, house_rules, deal) for deal in range(1, 3 if "junction" in name else 9)]


@every_rule
def test_every_reason_fits_the_bar_and_comes_true(name, house_rules):
    for log, won in games(name, house_rules):
        for number, hint in enumerate(log):
            assert len(hint.words) <= 31
            assert hint.words == hint.words.lower()
            assert is_true(hint, log[number + 1 :], won), (number, hint)


@every_rule
def test_no_line_is_said_many_times_running(name, house_rules):
    for log, _ in games(name, house_rules):
        runs = groupby(hint.words for hint in log if not hint.certain)
        assert max(len(list(run)) for _, run in runs) <= 4


@pytest.mark.parametrize(
    "words", [b"turns up", b"frees a column for the k", b"makes room", b"stock first", b"pays 100"]
)
def test_the_usual_reasons_are_all_given(words):
    assert any(words in hint.words for rule in RULES for log, _ in games(*rule) for hint in log)


def test_only_standard_scoring_speaks_of_paying():
    log, _ = game("klondike", 0, 6, VEGAS)
    turns = [hint.words for hint in log if hint.turned and not hint.certain]
    assert turns
    assert all(words.startswith(b"turns the waste") for words in turns)
