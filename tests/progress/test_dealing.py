"""Which deal comes next: winnable deals, grades, the ladder, and lost deals to retry."""

import pytest

from game.book.reader import Book
from game.progress.deal import HELPED
from game.progress.options import GRADE
from tests.handheld import Handheld
from tests.records import NAMES
from tools import ASSETS

GRADES = ["EASY", "MEDIUM", "HARD"]


def deals_in_book(name):
    with open(ASSETS / "book" / f"{name}.bin", "rb") as file:
        book = Book(file)
        return [book.deal_at(index) for index in range(book.size)]


def grade_shown(handheld):
    return next(grade for grade in GRADES if grade in handheld.bar())


def give_up(handheld):
    handheld.skip(handheld.proof()[:1])
    handheld.pick("New deal", "Yes")


@pytest.mark.parametrize(("name", "grade"), [(name, 0) for name in NAMES] + [("golf", 2)])
def test_winnable_deals_do_not_repeat_until_the_book_runs_out(name, grade):
    handheld, dealt = Handheld(), []
    handheld.progress.options[GRADE] = grade
    wanted = deals_in_book(name)[grade - 1 :: 3] if grade else deals_in_book(name)
    for _ in wanted:
        handheld.deal_unseen(name)
        assert handheld.deal.starred and handheld.deal.proof >= 0
        dealt.append(handheld.session.deal)
    assert sorted(dealt) == sorted(wanted)


def test_with_random_deals_any_deal_may_come():
    handheld = Handheld("klondike")
    handheld.set_option("Deals")
    handheld.pick("New deal")
    assert handheld.session.deal > 65535 and not handheld.deal.starred


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_the_player_picks_a_grade_and_each_deal_shows_it_with_its_par(name):
    handheld = Handheld(name)
    handheld.set_option("Deals", 2)
    for place, grade in enumerate(GRADES):
        handheld.set_option("Deals")
        handheld.pick("New deal")
        assert handheld.session.deal in deals_in_book(name)[place::3]
        assert f"{grade}, PAR {len(handheld.proof())}" in handheld.bar()


def test_the_ladder_climbs_with_wins_falls_with_losses_and_survives_a_cut():
    handheld = Handheld("golf")
    handheld.pick("New deal")
    give_up(handheld)  # there is no rung below the first
    climbed = []
    for _ in range(10):
        climbed.append(grade_shown(handheld))
        handheld.win()
        handheld.pick("New deal")
    assert climbed == ["EASY"] * 3 + ["MEDIUM"] * 3 + ["HARD"] * 4
    handheld.settle_and_cut()
    handheld.pick("New deal")  # a deal that was never begun is no loss
    fallen = []
    for _ in range(3):
        give_up(handheld)
        fallen.append(grade_shown(handheld))
    assert fallen == ["HARD", "HARD", "MEDIUM"]


@pytest.mark.parametrize(("wasted", "said"), [(0, "WITHIN PAR"), (25, "AT MOST")])
def test_the_summary_sets_the_moves_against_par(wasted, said):
    handheld = Handheld()
    handheld.start("klondike")
    proof = handheld.proof()
    handheld.keys("b " * wasted)  # once through the stock, and back to the start
    handheld.win([0] * wasted + proof)
    assert f"moves {len(proof) + wasted}" in handheld.page_text()
    assert f"{said} {len(proof)}" in handheld.bar()


def test_the_last_ten_lost_deals_can_be_tried_again_until_they_are_won():
    handheld, lost = Handheld(), []
    handheld.start("tripeaks")
    handheld.pick("Retry a lost deal")
    assert "LOST NONE" in handheld.bar()
    handheld.press("start")
    for _ in range(12):
        lost.insert(0, f"Deal {handheld.session.deal}")
        give_up(handheld)
    handheld.start("golf")
    handheld.settle_and_cut()
    handheld.start("tripeaks")
    handheld.pick("Retry a lost deal")
    assert handheld.labels() == lost[:10]
    handheld.pick(lost[4])
    assert f"Deal {handheld.session.deal}" == lost.pop(4)
    handheld.win()
    handheld.pick("Menu", "Retry a lost deal")
    assert handheld.labels() == lost[:9]


def test_a_deal_lost_with_help_is_still_marked_when_it_is_tried_again():
    handheld = Handheld()
    handheld.start("golf")
    deal = handheld.session.deal
    handheld.keys("down a")
    handheld.pick("New deal", "Yes")
    assert not handheld.deal.marks & HELPED
    handheld.pick("Retry a lost deal", f"Deal {deal}")
    assert (handheld.session.deal, handheld.deal.marks) == (deal, HELPED)


def test_help_is_remembered_for_a_deal_that_was_left_without_a_move():
    handheld = Handheld()
    handheld.press("a")
    deal = handheld.session.deal
    handheld.pick("Show me the win", "Yes")
    handheld.press("b")
    handheld.pick("New deal")
    assert handheld.deal.marks & HELPED == 0
    handheld.pick("Retry a lost deal")
    assert "LOST NONE" in handheld.bar()
    handheld.choose("klondike", deal)
    assert (handheld.session.deal, handheld.deal.marks) == (deal, HELPED)


def test_help_is_remembered_for_a_deal_that_was_won():
    handheld = Handheld()
    handheld.start("golf")
    deal = handheld.session.deal
    handheld.keys("down a select")
    handheld.win()
    handheld.pick("New deal")
    handheld.choose("golf", deal)
    handheld.win()
    assert "KEEPS ITS BRONZE" in handheld.page_text()


def test_winning_the_only_lost_deal_leaves_none_to_try_again():
    handheld = Handheld()
    handheld.start("golf")
    deal = handheld.session.deal
    handheld.press("b")
    handheld.pick("New deal", "Yes")
    handheld.pick("Retry a lost deal", f"Deal {deal}")
    handheld.win()
    handheld.pick("Menu", "Medals and statistics")
    assert handheld.labels()[-2:] == ["Longest chain", "Reset these"]


@pytest.mark.parametrize("name", ["junction", "pyramid", "golf", "spider-2"])
def test_a_games_first_deal_is_an_easy_one(name):
    handheld = Handheld()
    handheld.choose(name, 0)
    assert "EASY" in handheld.bar()
