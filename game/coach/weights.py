"""The judge's weights. A game has those of the shipped game whose rules are most like its own.

They are in the order in which `Judge.weigh_by` names them, and were tuned on shuffles that are no
numbered deal. Those for something that a game lacks are untuned, and serve its likes.
"""

from game.engine.piles import CELL
from game.engine.vocabulary import ANY_CARDS, SAME_SUIT, SUIT_RUNS
from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from game.engine.variant import Variant

# fmt: off
_YUKON = (44,2,76,50,60,100,45,0,343,94,0,20,0,0,0,0,0,300,40,176,17,2,0,0,12)
_AUSTRALIAN = (8,1,33,0,815,100,45,16,0,40,0,20,0,0,0,0,0,300,40,0,37,6,0,78,12)
_SCORPION = (3,27,0,0,60,100,45,98,684,0,7,20,0,0,14,0,0,69,40,165,5,2,0,21,12)
_SPIDERETTE = (1,1,0,0,60,100,45,80,475,0,98,149,0,1,0,0,1,14,40,25,70,2,0,19,15)
_SIMPLE_SIMON = (1,2,0,0,60,100,45,97,150,10,393,582,0,1,0,0,2,7,40,19,5,2,0,11,30)
_CANFIELD = (27,1,124,44,0,701,45,226,150,10,4,20,0,5,0,8,2,300,40,0,8,0,3,126,20)
_STOREHOUSE = (1,646,27,11,62,416,45,108,150,10,44,20,0,1,20,6,2,300,40,9,50,0,0,867,12)
_EASTHAVEN = (9,1,0,4,60,100,45,11,582,0,165,20,0,3,0,0,3,300,40,0,50,2,9,0,15)
_GYPSY = (36,1,58,5,60,100,45,18,227,0,219,20,0,1,0,0,0,300,40,18,28,2,0,0,20)
_FORTY_THIEVES = (3,124,0,0,96,100,45,288,150,10,35,20,0,0,3,9,2,300,40,28,18,31,3,6,30)
_FORTY_AND_EIGHT = (1,227,3,0,2,100,45,399,150,10,56,20,1,0,2,6,2,300,40,0,1,12,2,12,20)
_WHITEHEAD = (4,1,27,7,120,100,45,234,150,10,115,171,0,0,17,0,2,300,40,50,0,2,0,157,12)
_WESTCLIFF = (6,3,38,12,62,100,45,158,302,10,64,20,1,4,8,1,3,300,40,21,9,0,1,41,8)
_BAKERS_GAME = (5,2,18,6,60,100,607,2,150,10,81,20,4,0,31,7,2,300,101,4,17,2,0,0,30)
_SEAHAVEN = (2,2,0,1,60,100,575,0,150,10,33,20,0,0,74,14,2,300,214,12,1,2,0,0,30)
_BELEAGUERED = (56,2,0,3,60,100,45,226,150,10,101,20,6,0,2,5,2,300,40,0,4,2,0,29,30)
_PLAIN = (2,2,10,0,10,100,45,0,150,10,0,20,0,0,0,0,2,300,40,0,100,0,0,0,8)  # untuned
# fmt: on


def weights_for(variant: "Variant") -> "tuple[int, ...]":
    one_suit = variant.building == SAME_SUIT
    if variant.moving == ANY_CARDS:
        return _SCORPION if variant.runs_leave else _AUSTRALIAN if one_suit else _YUKON
    if variant.runs_leave:
        return _SPIDERETTE if variant.stock >= 0 else _SIMPLE_SIMON
    if variant.reserve >= 0:
        return _STOREHOUSE if one_suit else _CANFIELD
    if variant.deals_rows:
        return _GYPSY if variant.decks > 1 else _EASTHAVEN
    if variant.stock >= 0 and not variant.runs:
        if not one_suit:
            return _PLAIN
        return _FORTY_THIEVES if variant.passes == 1 else _FORTY_AND_EIGHT
    if variant.stock >= 0:
        return _WHITEHEAD if variant.moving == SUIT_RUNS else _WESTCLIFF
    if CELL in variant.wanted:
        return _BAKERS_GAME if variant.any_on_empty else _SEAHAVEN
    return _BELEAGUERED
