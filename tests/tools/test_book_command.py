"""`patience book`, and the making of books."""

import io
import random

import pytest

from game.book.reader import Book
from game.catalogue import variant_named
from game.engine.cards import ONE_RANK
from game.engine.session import Session
from game.engine.table import Table
from tests.records import SHIPPED, WINS, arrange, moves_of, position, record_id
from tools import ASSETS
from tools.book import build, players
from tools.book.contents import pack, trimmed, unpack
from tools.book.shorten import shortened
from tools.notation import move_name, parse_move
from tools.solver.position import copy_of, dealt

FOLDER = ASSETS / "book"
# These books star deals that have no proof, which a rebuild from nothing would lose.
FEWEST_STARS = {
    "junction-8": 1076,
    "junction-pysol": 1003,
    "junction": 5013,
    "klondike-3": 1007,
    "klondike": 5013,
}


def shipped(name):
    return unpack((FOLDER / f"{name}.bin").read_bytes())


def plain_list(deals):
    return b"".join(deal.to_bytes(2, "little") for deal in deals)


def proofs(patience, name, folder):
    deals = [entry.deal for entry in unpack((folder / f"{name}.bin").read_bytes()).entries[:6]]
    return [patience("book", name, "--proof", deal, "--folder", folder)[1] for deal in deals]


@pytest.mark.parametrize("name", FEWEST_STARS)
def test_no_shipped_book_has_lost_stars(name):
    assert len(shipped(name).stars) >= FEWEST_STARS[name]


@pytest.mark.parametrize("name", SHIPPED)
def test_the_grades_are_a_third_each_of_the_listed_deals_that_have_proofs(name, patience):
    def listed(*words):
        deals = list(map(int, patience("book", name, "--list", *words)[1]))
        assert deals == sorted(set(deals))
        return deals

    easy, medium, hard = [listed("--grade", grade) for grade in ("easy", "Medium", "hard")]
    assert len(easy) == len(medium) == len(hard) == len({*easy, *medium, *hard}) / 3
    assert listed() == sorted({*easy, *medium, *hard, *shipped(name).stars})
    status, (line,), _ = patience("book", name, "--proof", hard[-1])
    assert (status, line["game"], line["deal"], line["won"]) == (0, name, hard[-1], True)
    session = Session(variant_named(name), hard[-1])
    assert all(session.play(parse_move(move, session.table)) for move in line["moves"])
    assert session.table.is_won()


def test_a_deal_without_a_proof_is_explained(patience):
    book = shipped("klondike")
    only_starred = max(set(book.stars) - {entry.deal for entry in book.entries})
    status, out, err = patience("book", "klondike", "--proof", only_starred)
    assert (status, out) == (1, []) and "can be won, but has no proof" in err
    status, out, err = patience("book", "freecell", "--proof", "11982")
    assert (status, out) == (1, []) and "is not in the book" in err


@pytest.mark.parametrize(("share", "size"), [(1, 900), (0.5, 450), (0.101, 90), (0, 3)])
def test_a_trimmed_book_keeps_every_star_and_its_first_proofs(share, size):
    data = (FOLDER / "junction.bin").read_bytes()
    whole, cut = unpack(data), unpack(trimmed(data, share))
    assert cut == whole._replace(entries=whole.entries[:size])
    book = Book(io.BytesIO(trimmed(data, share)))
    table = dealt(variant_named("junction"), book.deal_at(size - 1))
    for move in book.proof(size - 1, table):
        table.play(move)
    assert table.is_won()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["klondike", "tripeaks", "pyramid"])
def test_rebuilding_in_several_processes_gives_the_shipped_proofs(name, patience, tmp_path):
    old = shipped(name)._replace(stars=[*shipped(name).stars, 60_000])
    (tmp_path / f"{name}.bin").write_bytes(pack(old))
    assert patience("book", name, "--rebuild", "--size=2", "--jobs=2", "--folder=.")[0] == 0
    assert proofs(patience, name, tmp_path) == proofs(patience, name, FOLDER)[:3]
    stars = unpack((tmp_path / f"{name}.bin").read_bytes()).stars
    assert stars == old.stars


@pytest.mark.slow
def test_an_interrupted_rebuild_keeps_the_old_book_and_resumes(patience, tmp_path, monkeypatch):
    words = ["book", "tripeaks", "--rebuild", "--jobs=1", "--folder=."]
    path, draft = tmp_path / "tripeaks.bin", tmp_path / "tripeaks.partial"
    path.write_bytes(b"old book")
    stop_at = max(entry.deal for entry in shipped("tripeaks").entries[:3])
    prove, tried = build.prove, []

    def interrupted_once(game, wanted, deal):
        tried.append(deal)
        if deal == stop_at and tried.count(deal) == 1:
            raise KeyboardInterrupt
        return prove(game, wanted, deal)

    monkeypatch.setattr(build, "prove", interrupted_once)
    assert patience(*words, "--size=3")[0] != 0
    assert path.read_bytes() == b"old book"
    assert len(draft.read_bytes().splitlines()) == 2
    draft.write_bytes(draft.read_bytes() + b"9 0 31")  # half a line

    assert patience(*words, "--size=6")[0] == 0  # a draft serves for another size too
    assert proofs(patience, "tripeaks", tmp_path) == proofs(patience, "tripeaks", FOLDER)
    assert list(tmp_path.iterdir()) == [path]


def test_a_finished_draft_is_not_worked_again(tmp_path, monkeypatch):
    path = tmp_path / "draft"
    found = list(build.Draft("tripeaks", path, 3).extend(1))
    monkeypatch.setattr(build, "prove", None)
    draft = build.Draft("tripeaks", path, 3)
    assert list(draft.extend(1)) == []
    assert sorted(sum(draft.by_grade, [])) == found


def test_running_out_of_deals_is_explained(patience, monkeypatch):
    monkeypatch.setattr(build, "HIGHEST_DEAL", 1)
    status, _, err = patience("book", "tripeaks", "--rebuild", "--jobs=1", "--folder=.")
    assert status == 1 and "only 0 tripeaks deals of each grade" in err


def test_version_1s_books_can_still_be_listed(patience, tmp_path):
    (tmp_path / "junction.bin").write_bytes(plain_list([2, 256, 300]))
    assert patience("book", "junction", "--list", "--folder=.")[1] == ["2", "256", "300"]


@pytest.mark.parametrize(
    "spoil", [lambda data: data[:-1], lambda data: data[:500], lambda data: b"", lambda _: b"words"]
)
def test_a_damaged_book_is_refused(spoil, patience, tmp_path):
    (tmp_path / "golf.bin").write_bytes(spoil((FOLDER / "golf.bin").read_bytes()))
    status, out, err = patience("book", "golf", "--list", "--folder=.")
    assert (status, out) == (1, []) and "--rebuild` writes it" in err


def test_a_damaged_proof_is_not_printed(patience, tmp_path):
    (tmp_path / "freecell.bin").write_bytes((FOLDER / "freecell.bin").read_bytes()[:-8] + bytes(8))
    deal = shipped("freecell").entries[-1].deal
    status, out, err = patience("book", "freecell", "--proof", deal, "--folder=.")
    assert (status, out) == (1, []) and "is damaged" in err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--list"], "name the game"),
        (["--proof", "1"], "name the game"),
        (["klondike", "--grade", "easy"], "goes with --list"),
        (["klondike", "--list", "--grade", "tough"], "invalid choice"),
        (["klondike", "--proof", "0"], "no deal"),
        (["klondike", "--size", "5"], "goes with --rebuild"),
        (["klondike", "--rebuild", "--size", "70000"], "smaller --size"),
        (["klondike", "--list"], "--rebuild` writes it"),
    ],
)
def test_mistakes_are_explained(words, message, patience):
    status, _, err = patience("book", *words, "--folder=.")
    assert status != 0 and message in err


def shortened_names(table, text):
    other, moves = copy_of(table), []
    for name in text.split():
        moves.append(parse_move(name, other))
        assert other.is_legal(moves[-1])
        other.play(moves[-1])
    assert other.is_won()
    return [move_name(move, table.variant) for move in shortened(table, moves)]


def test_shortening_drops_detours():
    table = arrange("freecell", ["KS QH", "KH"], home="KC KD QS JH")
    assert len(shortened_names(table, "1a a1 1b b3 3f 24 4f 1f")) == 3


def test_shortening_drops_needless_passes():
    table = arrange("klondike", stock="KC KD KS", home="QC QD QS KH")
    assert len(shortened_names(table, "d d d wf d d d wf d d wf")) == 6


@pytest.mark.slow
@pytest.mark.parametrize("record", {win["game"]: win for win in WINS}.values(), ids=record_id)
def test_a_shortened_win_still_wins(record):
    session = Session(variant_named(record["game"]), record["deal"])
    moves = shortened(session.table, moves_of(record))
    assert len(moves) <= len(record["moves"])
    assert all(map(session.play, moves)) and session.table.is_won()


@pytest.mark.parametrize("name", ["klondike", "junction", "golf", "tripeaks"])
@pytest.mark.parametrize("player", players.PLAYERS)
def test_the_graders_take_no_notice_of_cards_that_they_cannot_see(name, player):
    class Blinded(Table):
        """Shows the player other cards in every hidden place, and the true ones to each move."""

        def play(self, move):
            true.play(move)
            self.cards[:] = true.cards
            self.copy_counts(true)
            blind(self)

    def blind(table):
        for pile in range(variant.foundation):
            start, hidden = variant.starts[pile], table.face_down[pile]
            table.cards[start : start + hidden] = bytes([ONE_RANK]) * hidden
        for place in range(table.sizes[variant.stock]):
            table.cards[-1 - place] = ONE_RANK

    variant = variant_named(name)
    for deal in range(1, 4):
        true, seeing, blinded = dealt(variant, deal), dealt(variant, deal), Blinded(variant)
        blinded.deal(deal)
        blind(blinded)
        for table in (seeing, blinded):
            players.play(table, player, random.Random(0))
        assert position(true) == position(seeing) != position(dealt(variant, deal))
