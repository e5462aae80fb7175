"""The shipped sheets as games: their hints, finishes, Auto home, books and second chance."""

import io
import random

import pytest

from game.book.reader import GRADES, Book
from game.catalogue import variant_named
from game.coach.homeward import harmless_move
from game.engine.moves import NO_MOVE
from tests.coach.brute_force import with_unseen_cards_shuffled
from tests.coach.following import advised, dealt
from tests.coach.locked_heap import locked_games
from tests.coach.truth import hinted, is_vague, untruths
from tests.records import SHEET_NAMES, arrange, position
from tools import ASSETS
from tools.book.contents import unpack
from tools.notation import move_name
from tools.solver.hints import follow_hints

# One for each kind of move, and a deal that its hints win.
WON_BY_HINTS = {"canfield": 6, "seahaven": 3, "yukon": 4, "easthaven": 4, "simple-simon": 11}
each_kind = pytest.mark.parametrize("name", WON_BY_HINTS)


@each_kind
def test_hints_win_without_looping_say_what_is_so_and_end_in_a_finish(name):
    turns = hinted(dealt(name, 0, WON_BY_HINTS[name]))
    assert turns[-1].after.is_won() and turns[-1].certain
    assert untruths(turns) == [] and sum(map(is_vague, turns)) <= len(turns) / 10
    assert len({repr(position(turn.before)) for turn in turns}) == len(turns)


@each_kind
def test_no_hint_depends_on_a_card_that_has_not_been_seen(name):
    for moves in (0, 10, 25):
        table = dealt(name, 0, 5, moves)
        coach, other = advised(table), advised(with_unseen_cards_shuffled(table, random.Random(1)))
        assert (coach.hint, coach.reason()) == (other.hint, other.reason())


@pytest.mark.slow
@pytest.mark.parametrize("name", ["canfield", "scorpion", "seahaven"])
def test_play_and_hints_allocate_nothing_and_agree_with_a_desktops(micropython, name):
    ((moves, _),) = locked_games(micropython, name, 0, 1)
    assert moves == follow_hints(name, 1)[1] != []


@pytest.mark.parametrize(
    ("name", "card", "home", "sent"),
    [
        ("westcliff", "5S", "4S 4H 4D", True),
        ("westcliff", "5S", "4S 4H 3D", False),
        ("bakers-game", "5S", "4S", True),
        ("whitehead", "5S", "4S 4H 4D", False),
        ("whitehead", "5S", "4S 4C", True),
        ("beleaguered", "5S", "4S 4H 4D 3C", False),
        ("westcliff", "2S", "AS", True),
        ("yukon", "2S", "AS", False),  # a buried ace may have to move onto it
        ("canfield", "AS", "", False),  # a king may
        ("forty-thieves", "5S", "4S", False),  # the other four may
    ],
)
def test_auto_home_keeps_a_card_that_another_could_need(name, card, home, sent):
    table = arrange(name, [card], home=home)
    move = harmless_move(table)
    assert move_name(move, table.variant) == "1f" if sent else move == NO_MOVE


@pytest.mark.parametrize("name", SHEET_NAMES)
def test_a_book_has_ninety_deals_for_these_rules_and_their_proofs_win(name):
    data = (ASSETS / "book" / f"{name}.bin").read_bytes()
    contents, book = unpack(data), Book(io.BytesIO(data))
    assert (len(contents.entries), contents.fingerprint) == (90, variant_named(name).fingerprint)
    for index in (*range(GRADES), *range(book.size - GRADES, book.size)):
        table = dealt(name, 0, book.deal_at(index))
        for move in book.proof(index, table):
            table.play(move)
        assert table.is_won() and book.find(book.deal_at(index)) == index
