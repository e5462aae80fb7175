"""The controls of FreeCell, Golf and TriPeaks, through the buttons."""

import random

import pytest

from game.engine.moves import DRAW
from game.engine.piles import COLUMN, DISCARD, STOCK
from game.engine.rows import RowTable
from game.engine.variant import Variant
from game.engine.vocabulary import ROWS_IF_NO_GAPS
from game.progress.options import AUTO_HOME
from tests.handheld import Handheld
from tests.listing import list_only
from tests.records import arrange, legal_moves
from tools.notation import move_name

FULL_CELLS = "KC KS KH KD"
RUN_OF_THREE = ["2C 9H 8S 7H", "TS", "JH", *["QC"] * 5]


@pytest.mark.parametrize("name", ["golf", "tripeaks"])
def test_a_card_is_one_press_away_when_only_one_can_be_played(name):
    chance, single = random.Random(name), 0
    for deal in (1, 2, 3):
        handheld = Handheld(name, deal)
        while handheld.showing == "table":
            table = handheld.session.table
            cards = [move_name(move, table.variant) for move in legal_moves(table) if move != DRAW]
            if len(cards) == 1:
                handheld.tap("a", 30)
                assert handheld.state()["moves"][-1:] == cards
                single += 1
            else:
                handheld.make(chance.choice(cards or ["d"]))
    assert single > 20


@pytest.mark.parametrize(
    ("table", "button", "words"),
    [
        (arrange("golf", ["5C"], waste="9H", stock="2C"), "a", "NOWHERE TO GO"),
        (arrange("golf", ["5C"], waste="9H", stock="2C"), "up", "NOWHERE TO GO"),
        (arrange("golf", ["AC"], waste="KH", stock="2C"), "a", "KING AND ACE DO NOT JOIN"),
        (arrange("golf", ["5C"], waste="4H"), "b", "NO CARDS TO DRAW"),
        (arrange("freecell", RUN_OF_THREE, cells="KC"), "b", "NO CARDS TO DRAW"),
        (arrange("freecell", RUN_OF_THREE, cells=FULL_CELLS), "up", "CAN'T GO HOME"),
        (arrange("freecell", RUN_OF_THREE, cells=FULL_CELLS), "a", "TOO FEW FREE CELLS"),
    ],
)
def test_a_refusal_says_why(table, button, words):
    handheld = Handheld()
    handheld.lay(table)
    while handheld.cursor.pile != table.variant.dealing[sum(table.face_down)]:
        handheld.press("right")
    handheld.press(button)
    assert words in handheld.bar() and handheld.session.moves == 0


def test_king_joins_ace_in_golf_from_the_deal_after_the_option_is_set():
    handheld = Handheld("golf")
    handheld.set_option("King joins ace")
    assert not handheld.session.table.variant.house_rules
    handheld.pick("New deal")
    handheld.lay(arrange(handheld.session.table.variant, ["5C AC"], waste="KH", stock="2C"))
    handheld.press("a")
    assert handheld.state()["moves"] == ["1w"]


def test_freecell_moves_a_run_in_one_move_when_there_are_cells_enough():
    handheld = Handheld()
    handheld.lay(arrange("freecell", RUN_OF_THREE, cells="KC KS"))
    handheld.keys("a a")
    assert handheld.state()["moves"] == ["12:3"]


def test_freecell_says_why_a_run_is_too_long_even_if_its_last_card_can_move():
    handheld = Handheld()
    handheld.lay(arrange("freecell", RUN_OF_THREE, cells="KC KS KH"))
    handheld.keys("right left")
    assert "TOO FEW FREE CELLS" in handheld.bar()


def test_up_sends_a_freecell_card_home_or_else_to_a_cell_and_the_bar_says_which():
    handheld = Handheld()
    handheld.lay(arrange("freecell", ["5C AC 9H", *["2D QC"] * 7]))
    for words in ("↑CELL", "↑HOME"):
        assert words in handheld.bar()
        handheld.press("up")
    assert handheld.state()["moves"] == ["1a", "1f"]


@pytest.mark.parametrize(("auto_home", "moves"), [(0, ["1a"]), (1, ["1a", "1f", "1f"])])
def test_auto_home_sends_only_safe_freecell_cards(auto_home, moves):
    handheld = Handheld()
    handheld.progress.options[AUTO_HOME] = auto_home
    handheld.lay(arrange("freecell", ["4C 3C 2C AC 9H", *["2D QC"] * 7]))
    handheld.press("up")
    assert handheld.state()["moves"] == moves
    handheld.press("select")
    assert handheld.session.moves == 0


def test_freecell_offers_the_finish_once_the_columns_fall_in_rank_whatever_the_suits():
    handheld = Handheld()
    columns = ["JC KC", "KS QS JS", "KH QH JH", "KD QD JD", "QC"]
    handheld.lay(arrange("freecell", columns, home="TC TS TH TD"))
    handheld.wait(1000)
    assert "FINISH" not in handheld.bar()
    handheld.press("up")
    assert "↓ FINISH" in handheld.bar()
    handheld.press("down")
    assert handheld.state()["screen"] == "won"
    handheld.press("a")
    assert "with help" not in handheld.page_text()


def test_a_new_game_that_deals_rows_and_has_its_own_goal_plays_to_a_win(monkeypatch):
    class Rows(Variant):
        name = family = "rows"
        table_kind, stock_goes = RowTable, ROWS_IF_NO_GAPS
        dealing = bytes(range(4))

        def piles(self):
            columns = [(COLUMN, 2 * column, 1, 31) for column in range(4)]
            return columns + [(STOCK, 0, 0, 48), (DISCARD, 6, 0, 52)]

        def is_won(self, table):
            return table.sizes[self.stock] <= 36

    list_only(monkeypatch, Rows)
    handheld = Handheld("rows")
    handheld.keys("b b select b")
    handheld.settle_and_cut()
    assert (handheld.showing, handheld.state()["moves"]) == ("table", ["d", "d"])
    handheld.press("b")
    assert handheld.state()["screen"] == "won" and handheld.state()["stats"]["won"] == 1
