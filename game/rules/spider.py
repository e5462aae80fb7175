"""Spider: build eight runs from king to ace, each in one suit, in ten columns."""

from game.engine.rows import RowTable
from game.engine.variant import STANDARD, Variant
from game.portable import TYPE_CHECKING, const
from game.rules.suit_runs import appeal_of_run, obstacle_to_run_or_row
from game.sheets.packed import SPIDER_1, SPIDER_2, SPIDER_4

if TYPE_CHECKING:
    from game.engine.position import Position

SPIDER_COLUMNS = const(10)  # piles 0 to 9

_FIRST_SCORE = const(500)
_RUN_SCORE = const(100)


class Spider(Variant):
    name = "spider-4"
    family = "spider"
    sheet = SPIDER_4
    table_kind = RowTable
    scored = STANDARD
    ranks_moves = True
    appeal = appeal_of_run
    obstacle = obstacle_to_run_or_row

    def points(self, table: "Position", step: int, chain: int) -> int:
        return -1

    def score(self, table: "Position", points: int, scoring: int) -> int:
        return _FIRST_SCORE + points + self.cleared(table) // self.top_rank * _RUN_SCORE


class TwoSuits(Spider):
    name = "spider-2"
    sheet = SPIDER_2


class OneSuit(Spider):
    name = "spider-1"
    sheet = SPIDER_1
