"""Junction: four piquet decks, one pass through the stock."""

from game.engine.cards import ONE_RANK
from game.engine.variant import Variant
from game.portable import TYPE_CHECKING
from game.rules.seven_columns import COLUMNS, seven_columns

if TYPE_CHECKING:
    from game.engine.variant import Pile


class Junction(Variant):
    name = family = "junction"
    ranks = "789TJQKA"
    decks = 4
    deal_up = bytes(range(COLUMNS))
    passes = 1
    runs = False
    open_foundations = 4
    stacked_homes = True
    waste_shown = 7

    def piles(self) -> "list[Pile]":
        return seven_columns(self.top_rank, self.size - COLUMNS)

    def deck(self) -> bytearray:
        cards = bytearray()
        for suit in "CSHD" * self.decks:
            for rank in "A789TJQK":
                cards.append(self.card(rank, suit))
        return cards


class EightFoundations(Junction):
    name = "junction-8"
    open_foundations = 2


class AcesFirst(Junction):
    """PySolFC's version."""

    name = "junction-pysol"
    ranks = "A789TJQK"
    runs = True

    def accepts(self, kind: int, card: int) -> int:
        ace_or_seven = ONE_RANK <= card < 3 * ONE_RANK
        return 0 if ace_or_seven else super().accepts(kind, card)
