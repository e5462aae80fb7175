"""Which cards may go home unasked, however a sheet's columns build."""

from game.engine.cards import ONE_RANK, RANK_SHIFT, SUIT_MASK, is_among
from game.engine.moves import NO_MOVE, make_move
from game.engine.piles import COLUMN
from game.engine.vocabulary import ANY_CARDS, ROWS_IF_NO_GAPS
from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from game.engine.table import Table


def harmless_move(table: "Table", barred_suits: int = 0) -> int:
    """A move to a foundation that can never cost the game, or NO_MOVE.

    That is known only of a game that is nothing but its sheet, as one with a fingerprint is.
    """
    variant = table.variant
    for pile in range(variant.foundation if variant.has_foundations and variant.fingerprint else 0):
        card = table.top(pile)
        suit = card & SUIT_MASK
        may_go = card and table.goes_home(card) and not barred_suits >> suit & 1
        if may_go and _is_spare(table, card) and _may_leave(table, pile):
            return make_move(pile, variant.foundation + suit)
    return NO_MOVE


def _is_spare(table: "Table", card: int) -> bool:
    """Whether no copy of a card needs its place at home, and no card could need to lie on it."""
    variant, at_home = table.variant, table.at_home
    rank = card >> RANK_SHIFT
    if rank > 1 and at_home[card - ONE_RANK] < variant.decks:
        return False
    if rank == 2 and not variant.wraps and variant.moving != ANY_CARDS:
        return True  # the lowest rank holds nothing, and can go home whenever it can move
    takes = variant.wanted[COLUMN][card]
    first = (rank - 1 or variant.top_rank) << RANK_SHIFT
    for other in range(first, first + ONE_RANK):
        if at_home[other] < variant.decks and is_among(other, takes):
            return False
    return True


def _may_leave(table: "Table", pile: int) -> bool:
    variant, sizes = table.variant, table.sizes
    if pile == variant.waste:  # a later pass by twos or threes would show other cards
        return variant.draw == 1 or not table.can_redeal()
    # Where a gap forbids a row, the card may be needed to fill one.
    return not (variant.stock_goes == ROWS_IF_NO_GAPS and sizes[variant.stock])
