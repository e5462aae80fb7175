"""Spider: build eight runs from king to ace, each in one suit, in ten columns."""

from game.engine.cards import ANY_RANK, ANY_SUIT, ONE_RANK, RANK_SHIFT
from game.engine.moves import count_of, source_of, target_of
from game.engine.piles import COLUMN, DISCARD, STOCK
from game.engine.rows import RowTable
from game.engine.variant import STANDARD, Variant
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.engine.position import Position
    from game.engine.variant import Pile

SPIDER_COLUMNS = const(10)  # piles 0 to 9
_STOCK_SIZE = const(50)
# Five cards face down; then the first face-up card, and that of each row, may be a king that
# takes twelve more.
_TALLEST = const(5 + 6 * 13)

_FIRST_SCORE = const(500)
_RUN_SCORE = const(100)

# The appeal of moving a whole run. Part of one has none.
_TO_ITS_SUIT = const(4)
_INTO_ORDER = const(3)
_TO_A_SPACE = const(2)
_ALREADY_IN_ORDER = const(1)


class Spider(Variant):
    name = "spider-4"
    family = "spider"
    table_kind = RowTable
    decks = 2
    suits = "CSHD"  # of each deck's four runs
    deal_down = bytes(range(SPIDER_COLUMNS)) * 4 + bytes((0, 3, 6, 9))
    deal_up = bytes(range(SPIDER_COLUMNS))
    passes = 1
    scored = STANDARD
    ranks_moves = True

    def piles(self) -> "list[Pile]":
        columns = [(COLUMN, 2 * column, 1, _TALLEST) for column in range(SPIDER_COLUMNS)]
        return columns + [(STOCK, 0, 0, _STOCK_SIZE), (DISCARD, 18, 0, self.size)]

    def deck(self) -> bytearray:
        suits = self.suits * self.decks
        return bytearray([self.card(rank, suit) for suit in suits for rank in self.ranks])

    def accepts(self, kind: int, card: int) -> int:
        return ANY_SUIT | (1 << (card >> RANK_SHIFT) >> 1 if card else ANY_RANK)

    def lifts(self, table: "Position", pile: int) -> int:
        """Only cards of one suit move together."""
        face_up = table.sizes[pile] - table.face_down[pile]
        if pile >= SPIDER_COLUMNS or not face_up:
            return 0
        cards, end = table.cards, self.starts[pile] + table.sizes[pile]
        count = 1
        while count < face_up and cards[end - count - 1] == cards[end - count] + ONE_RANK:
            count += 1
        return count

    def appeal(self, table: "Position", move: int) -> int:
        source, count = source_of(move), count_of(move)
        onto = table.top(target_of(move))
        if count < self.lifts(table, source):
            return 0
        if onto == table.card_at(source, table.sizes[source] - count) + ONE_RANK:
            return _TO_ITS_SUIT
        if self._follows_other_suit(table, source, count):
            return _ALREADY_IN_ORDER
        return _INTO_ORDER if onto else _TO_A_SPACE

    def _follows_other_suit(self, table: "Position", pile: int, count: int) -> bool:
        """Whether a column's whole run, of so many cards, lies on a card that is one higher."""
        first = table.sizes[pile] - count
        return (
            0 < count < table.sizes[pile] - table.face_down[pile]
            and table.card_at(pile, first - 1) >> RANK_SHIFT
            == (table.card_at(pile, first) >> RANK_SHIFT) + 1
        )

    def obstacle(self, table: "Position", pile: int) -> bytes:
        if pile == self.stock:
            if not table.sizes[pile]:
                return b"no rows are left"
            return b"" if table.can_draw() else b"fill every empty column"
        mixed = self._follows_other_suit(table, pile, self.lifts(table, pile))
        return b"a run must be of one suit" if mixed else b""

    def cleared(self, table: "Position") -> int:
        return table.sizes[self.discard]

    def points(self, table: "Position", step: int, chain: int) -> int:
        return -1

    def score(self, table: "Position", points: int, scoring: int) -> int:
        return _FIRST_SCORE + points + self.cleared(table) // self.top_rank * _RUN_SCORE


class TwoSuits(Spider):
    name = "spider-2"
    suits = "CCHH"


class OneSuit(Spider):
    name = "spider-1"
    suits = "CCCC"
