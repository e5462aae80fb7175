"""Klondike: one deck, seven columns of one to seven cards."""

from game.engine.house_rules import ANY_ON_EMPTY, PASSES_MASK, TAKE_BACK
from game.engine.moves import DRAW, FLIPPED, source_of, target_of
from game.engine.variant import VEGAS, Variant
from game.portable import TYPE_CHECKING, const
from game.rules.seven_columns import FOUNDATION, WASTE
from game.sheets.packed import KLONDIKE, KLONDIKE_3

if TYPE_CHECKING:
    from game.engine.position import Position

_TO_FOUNDATION = const(10)
_WASTE_TO_COLUMN = const(5)
_FLIP = const(5)
_TAKE_BACK = const(-15)
REDEAL_DRAW_ONE = const(-100)
REDEAL_DRAW_THREE = const(-20)
FREE_REDEALS_DRAW_THREE = const(2)
_VEGAS_CARD = const(5)


class Klondike(Variant):
    name = family = "klondike"
    sheet = KLONDIKE
    adjustable = PASSES_MASK | ANY_ON_EMPTY | TAKE_BACK
    scored = VEGAS

    def __init__(self, house_rules: int = 0) -> None:
        super().__init__(house_rules)
        if self.passes == 1:  # what is buried will not come round again
            self.waste_shown = 3

    def points(self, table: "Position", step: int, chain: int) -> int:
        """There is no floor at zero, since that would let a cycle of moves gain points."""
        source = source_of(step)
        if step == DRAW:  # the player turned the waste over; an automatic finish does it free
            if self.draw == 1:
                return REDEAL_DRAW_ONE
            return REDEAL_DRAW_THREE if table.redeals > FREE_REDEALS_DRAW_THREE else 0
        if source >= FOUNDATION:
            return 0 if source == DRAW else _TAKE_BACK
        points = _FLIP if step & FLIPPED else 0
        if target_of(step) >= FOUNDATION:
            return points + _TO_FOUNDATION
        return points + _WASTE_TO_COLUMN if source == WASTE else points

    def score(self, table: "Position", points: int, scoring: int) -> int:
        if scoring == VEGAS:  # a dollar a card to play
            return _VEGAS_CARD * table.cards_home() - self.size
        return points


class DrawThree(Klondike):
    name = "klondike-3"
    sheet = KLONDIKE_3
