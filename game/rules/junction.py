"""Junction: four piquet decks, one pass through the stock."""

from game.engine.cards import ONE_RANK
from game.engine.variant import Variant
from game.sheets.packed import JUNCTION, JUNCTION_PYSOL


class Junction(Variant):
    name = family = "junction"
    sheet = JUNCTION

    def __init__(self, house_rules: int = 0) -> None:
        super().__init__(house_rules)
        self.waste_shown = 7


class EightFoundations(Junction):
    name = "junction-8"

    def __init__(self, house_rules: int = 0) -> None:
        super().__init__(house_rules)
        self.open_foundations = 2


class AcesFirst(Junction):
    """PySolFC's version."""

    name = "junction-pysol"
    sheet = JUNCTION_PYSOL

    def accepts(self, kind: int, card: int) -> int:
        ace_or_seven = ONE_RANK <= card < 3 * ONE_RANK
        return 0 if ace_or_seven else super().accepts(kind, card)
