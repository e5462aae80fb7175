"""Keeping, restarting and resuming games, through the buttons."""

import pytest

from game.catalogue import title_of
from game.save.ring import VERSION
from tests.flash import Flash
from tests.handheld import Handheld, everything
from tests.records import NAMES, position
from tests.save.boot import CHIPS, reseal
from tools.bench.plan import ROW_ABOVE
from tools.specs import SPECS

SUBMENUS = ("Change game", "Options", "Medals and statistics", *ROW_ABOVE)


@pytest.mark.parametrize("label", [label for label in SUBMENUS if "lost" not in label])
def test_b_backs_out_of_every_menu_and_changes_nothing(label):
    handheld = Handheld()
    handheld.keys("a b")
    before = position(handheld.session.table), handheld.deal.marks
    handheld.pick(label)
    assert handheld.showing not in ("table", "menu")
    handheld.keys("b b b" if label in ROW_ABOVE else "b b")
    assert (handheld.showing, handheld.state()["moves"]) == ("table", ["d"])
    assert (position(handheld.session.table), handheld.deal.marks) == before


def test_restart_asks_and_deals_the_same_cards():
    handheld = Handheld("klondike", 77)
    dealt = position(handheld.session.table)
    handheld.keys("b b")
    handheld.pick("Restart this deal", "No")
    assert handheld.session.moves == 2
    handheld.pick("Restart this deal", "Yes")
    assert (handheld.showing, position(handheld.session.table)) == ("table", dealt)


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_restart_keeps_the_moves_to_redo_even_across_a_cut(name):
    handheld = Handheld()
    handheld.start(name)
    handheld.skip(handheld.proof()[:3])
    played = position(handheld.session.table)
    handheld.pick("Restart this deal", "Yes")
    handheld.settle_and_cut()
    assert handheld.session.moves == 0
    for _ in range(3):
        handheld.pick("Redo")
    assert position(handheld.session.table) == played


def test_an_untouched_deal_and_a_redo_history_are_not_dropped_unasked():
    handheld = Handheld("klondike", 12345)
    handheld.pick("Change game", "Junction")
    handheld.pick("Change game", "Klondike")
    assert handheld.session.deal == 12345
    handheld.keys("b select")
    handheld.pick("Restart this deal")
    assert (handheld.showing, handheld.session.redoable) == ("deals", 1)
    handheld.pick("New deal")
    assert handheld.showing == "confirm"


def test_redo_and_deal_by_number():
    handheld = Handheld("junction")
    handheld.keys("b b select")
    handheld.pick("Redo")
    assert handheld.session.moves == 2
    handheld.pick("Deal by number")
    handheld.press("a")
    assert "START AT 1" in handheld.page_text()
    handheld.keys("up up left down right right down a")
    handheld.pick("Yes")
    assert (handheld.state()["game"], handheld.session.deal) == ("junction", 900_000_092)


@pytest.mark.slow
@pytest.mark.parametrize("board", CHIPS.values(), ids=CHIPS)
def test_every_named_game_keeps_its_own_across_changes_and_cuts(board):
    handheld, left = Handheld(board=board), {}
    for name in NAMES:
        handheld.start(name)
        assert (handheld.showing, handheld.session.moves) == ("table", 0)  # and nothing was asked
        handheld.skip(handheld.proof()[:12])
        handheld.keys("select" if "select" in handheld.spec.buttons else "start a")
        left[name] = everything(handheld)["game"][:-1], handheld.session.points
    for name in NAMES:
        handheld.settle_and_cut()
        handheld.pick("Change game")
        handheld.point_at(title_of(name).decode())
        assert "CARRY ON" in handheld.bar()
        handheld.start(name)
        assert (everything(handheld)["game"][:-1], handheld.session.points) == left[name]
        assert handheld.state()["stats"] == {"played": 1, "won": 0} and handheld.deal.starred
        handheld.pick("Redo")
        assert handheld.session.moves == 12


def test_a_game_that_was_won_is_not_kept():
    handheld = Handheld()
    handheld.start("golf")
    deal = handheld.session.deal
    handheld.win()
    handheld.pick("Menu", "Change game", "Junction")
    handheld.start("golf")
    assert (handheld.showing, handheld.session.moves) == ("table", 0)
    assert handheld.session.deal != deal


@pytest.mark.slow
@pytest.mark.parametrize("board", [*CHIPS.values(), "pi_tft_bonnet"])
def test_a_cut_loses_under_two_seconds_of_play_that_never_pauses(board):
    handheld = Handheld("klondike", board=board)
    for taps in range(20, 45, 3):
        for _ in range(taps):
            handheld.tap("b")
        moves, elapsed = handheld.session.moves, handheld.session.elapsed_ms
        handheld.cut()
        assert handheld.showing == "table"
        assert moves - handheld.session.moves < 2000 // 80
        assert elapsed - handheld.session.elapsed_ms < 2000


def test_a_damaged_save_gets_a_notice_and_a_fresh_start():
    flash = Flash.of(SPECS["raspberry_pi_pico"], 8)
    flash.areas["nvm"][:11] = b"high score!"
    handheld = Handheld(flash=flash)
    assert "another program" in handheld.page_text()
    handheld.press("a")
    assert handheld.showing == "title"


def test_a_newer_save_is_replaced_only_when_the_player_says_so_twice():
    handheld = Handheld("klondike", board="pybadge")
    handheld.wait(100)
    reseal(handheld.storage, lambda body: body.__setitem__(4, VERSION + 1))
    handheld.cut()
    handheld.keys("b start")
    handheld.pick("Replace it")
    handheld.press("start")
    handheld.settle_and_cut()
    handheld.pick("Replace it", "Yes", "Junction")
    handheld.settle_and_cut()
    assert (handheld.showing, handheld.state()["game"]) == ("table", "junction")
