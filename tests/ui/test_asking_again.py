"""Asking for a hint again offers the next best move."""

import pytest

from game.progress.deal import HELPED
from tests.handheld import Handheld
from tests.records import legal_moves


def offers(handheld):
    """Each move that Down offers, until the first comes round."""
    offered = []
    for _ in range(30):
        handheld.press("down")
        if handheld.cursor.move in offered:
            break
        offered.append(handheld.cursor.move)
    assert handheld.cursor.move == offered[0]
    return offered


@pytest.mark.parametrize(
    "name", ["spider-1", "klondike", "junction", "freecell", "tripeaks", "pyramid"]
)
def test_it_offers_other_legal_moves_and_comes_round_to_the_first(name):
    handheld = Handheld(name, 1)
    offered = offers(handheld)
    assert len(offered) > 1 and set(offered) <= set(legal_moves(handheld.session.table))


def test_spider_offers_each_of_its_moves_and_the_row_last():
    handheld = Handheld("spider-1", 1)
    legal = legal_moves(handheld.session.table)
    offered = offers(handheld)
    assert sorted(offered) == sorted(legal) and offered[-1] == legal[0]


def test_following_the_second_offer_counts_as_help():
    handheld = Handheld("spider-1", 1)
    handheld.keys("down down")
    assert not handheld.deal.marks & HELPED
    handheld.press("a")
    assert handheld.deal.marks & HELPED
