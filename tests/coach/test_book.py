"""The shipped books, read by the board's own code."""

import io
import random

import pytest

from game.book.reader import GRADES, Book, covers
from game.catalogue import family_of, variant_named
from game.engine.cards import ONE_RANK, RANK_SHIFT
from game.engine.house_rules import ANY_ON_EMPTY, TAKE_BACK, WRAP
from game.engine.moves import DRAW, count_of, source_of, target_of
from game.engine.piles import CELL
from game.engine.session import Session
from tests.records import NAMES, SHEET_NAMES, SHIPPED, legal_moves, pile, position
from tools import ASSETS
from tools.solver.position import dealt

FOLDER = ASSETS / "book"
FEWEST = {"klondike": 900, "junction": 900, "spider-4": 90}
SELDOM_WON = ("spider-2", "spider-4")
every_game = pytest.mark.parametrize("name", NAMES)


def data_of(name):
    path = FOLDER / f"{name}.bin"
    if not path.exists() and name not in SHIPPED:
        pytest.skip("a new game may go without a book")
    return path.read_bytes()


def shipped(name):
    return Book(io.BytesIO(data_of(name)))


def proof_of(name, book, index):
    table, moves = dealt(variant_named(name), book.deal_at(index)), []
    for move in book.proof(index, table):
        table.play(move)
        moves.append(move)
    return moves


def sample(book, count):
    return random.Random(0).sample(range(book.size), count)


@pytest.mark.slow
@every_game
def test_every_proof_wins_in_par(name):
    book, variant = shipped(name), variant_named(name)
    assert book.size >= FEWEST.get(name, 300) and book.size % GRADES == 0
    for index in range(book.size):
        table, moves = dealt(variant, book.deal_at(index)), 0
        for move in book.proof(index, table):
            table.play(move)
            moves += 1
        assert table.is_won() and moves == book.par(index), book.deal_at(index)


@pytest.mark.slow
@every_game
def test_proofs_repeat_no_position_and_move_no_card_straight_on(name):
    book = shipped(name)
    for index in sample(book, 10):
        table, last = dealt(variant_named(name), book.deal_at(index)), DRAW
        seen, size = {repr(position(table)[:2])}, 0  # that of the last move's target, before it
        for move in proof_of(name, book, index):
            again = DRAW not in (move, last) and source_of(move) == target_of(last)
            # In Spider a run may step aside for a card to turn up, or leave and bare another.
            aside = target_of(move) == source_of(last)
            left = again and table.sizes[source_of(move)] < size
            if again and count_of(move) == count_of(last) and not (aside or left):
                pytest.fail(f"deal {book.deal_at(index)} takes two moves where one would do")
            size = table.sizes[target_of(move)] if move != DRAW else 0
            table.play(move)
            assert repr(position(table)[:2]) not in seen
            seen.add(repr(position(table)[:2]))
            last = move


@pytest.mark.parametrize(
    ("name", "looser"),
    [
        *[(name, ANY_ON_EMPTY) for name in ("klondike", "klondike-3")],
        *[(name, TAKE_BACK) for name in ("klondike", "klondike-3")],
        ("klondike", ANY_ON_EMPTY | TAKE_BACK),
        ("golf", WRAP),
    ],
)
def test_proofs_hold_under_looser_rules(name, looser):
    book, variant = shipped(name), variant_named(name, looser)
    assert variant.house_rules == looser and covers(variant)
    for index in sample(book, 15):
        session = Session(variant, book.deal_at(index))
        assert all(map(session.play, proof_of(name, book, index)))
        assert session.table.is_won()


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("passes", [1, 3])
def test_only_a_limit_on_passes_voids_the_proofs(name, passes):
    assert covers(variant_named(name))
    assert covers(variant_named(name, passes)) == (not name.startswith("klondike"))


def naive_rank_in_spider(table, move):
    """Only whole runs move: to their own suit, or from a card that they do not fit."""
    if move == DRAW:
        return 1
    source, onto = source_of(move), table.top(target_of(move))
    left = table.sizes[source] - count_of(move)
    card, under = pile(table, source)[left], pile(table, source)[left - 1]
    fits = left > table.face_down[source] and under >> RANK_SHIFT == (card >> RANK_SHIFT) + 1
    if count_of(move) < table.variant.lifts(table, source):
        return 0
    if onto == card + ONE_RANK:
        return 4
    return 0 if fits else 3 if onto else 2 if left else 0


def naive_win(table, chance):
    """Play like a beginner: take the first kind of move on a fixed list, and never look ahead.

    This player has no part in grading.
    """
    variant, sizes = table.variant, table.sizes

    def rank(move):
        source, target = source_of(move), target_of(move)
        if variant.family == "spider":
            return naive_rank_in_spider(table, move)
        if move == DRAW:
            return 2
        if target >= variant.foundation or target in (variant.waste, variant.discard):
            return 7
        if variant.kinds[target] == CELL:
            return 1
        if source == variant.waste or variant.kinds[source] == CELL:
            return 5 if sizes[target] else 3
        if count_of(move) < variant.lifts(table, source):
            return 0
        left = sizes[source] - count_of(move)
        if sizes[target]:
            return 6 if left == table.face_down[source] or variant.runs else 0
        return 4 if left and variant.runs else 0

    for _ in range(6 * variant.size):
        moves = legal_moves(table)
        chance.shuffle(moves)
        if not moves or not rank(move := max(moves, key=rank)):
            break
        table.play(move)
    return table.is_won()


@pytest.mark.parametrize("name", SELDOM_WON)
def test_a_naive_player_leaves_a_sixth_more_cards_face_down_in_hard_deals_than_in_easy(name):
    book, variant, chance = shipped(name), variant_named(name), random.Random(1)
    left = [0] * GRADES
    for index in range(20 * GRADES):
        table = dealt(variant, book.deal_at(index))
        naive_win(table, chance)
        left[index % GRADES] += sum(table.face_down)
    assert left == sorted(left) and 6 * left[-1] >= 7 * left[0]


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in NAMES if name not in SELDOM_WON])
def test_a_naive_player_wins_three_times_as_many_easy_deals_as_hard(name):
    book, variant, chance = shipped(name), variant_named(name), random.Random(1)
    easy = hard = 0
    for game in range(600):  # as many as it takes to tell, since some games are seldom won
        index = game * GRADES % book.size
        easy += naive_win(dealt(variant, book.deal_at(index)), chance)
        hard += naive_win(dealt(variant, book.deal_at(index + 2)), chance)
        if easy == 15:
            break
    assert easy == 15 >= 3 * hard


def test_the_books_are_small():
    sizes = {path.stem: path.stat().st_size for path in FOLDER.iterdir()}
    assert sum(sizes.pop(name) for name in SHEET_NAMES) < 55_000
    assert sum(sizes.values()) < 170_000


@every_game
def test_find_and_starred_take_a_few_small_reads(name):
    class Metered(io.BytesIO):
        bytes_read = 0

        def read(self, size):
            self.bytes_read += size
            return super().read(size)

    file = Metered(data_of(name))
    book = Book(file)
    places = {book.deal_at(index): index for index in range(book.size)}
    assert len(places) == book.size
    for deal in [*range(max(places) + 20), 65536 + min(places), 999_999_999]:
        file.bytes_read = 0
        assert book.find(deal) == places.get(deal, -1)
        assert file.bytes_read < 60
    assert all(map(book.starred, places))
    assert not any(map(book.starred, [0, 65536 + min(places), 999_999_999]))


def test_a_proof_can_be_watched_after_the_file_is_closed():
    with (FOLDER / "golf.bin").open("rb") as file:
        book = Book(file)
        table = dealt(variant_named("golf"), book.deal_at(5))
        moves = book.proof(5, table)
    for move in moves:
        table.play(move)
    assert table.is_won()


def test_an_empty_file_holds_no_deals():
    book = Book(io.BytesIO())
    assert (book.size, book.find(1), book.starred(1)) == (0, -1, False)


@pytest.mark.parametrize("length", [3, 50, 200, 900, 2500, 4000])
def test_a_book_cut_short_gives_only_legal_moves(length):
    book = Book(io.BytesIO(data_of("freecell")[:length]))
    for index in (0, 100, book.size - 1):
        session = Session(variant_named("freecell"), 1)
        assert all(map(session.play, book.proof(index, session.table)))


def test_only_the_shipped_games_are_expected_to_have_a_book():
    assert all(family_of(name).has_books for name in SHIPPED)
    assert not family_of("unknown").has_books
