"""Moves to the foundations that need no search, for any game that has foundations."""

from game.engine.cards import ONE_RANK, RANK_SHIFT, SUIT_MASK, TWIN, held_by
from game.engine.moves import DRAW, NO_MOVE, make_move
from game.engine.piles import NO_PILE
from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from game.engine.table import Table


def safe_move(table: "Table", barred_suits: int) -> int:
    """A move to a foundation that can never cost the game, or NO_MOVE."""
    variant = table.variant
    for pile in range(variant.foundation):
        card = table.top(pile)
        suit = card & SUIT_MASK
        # Taking a card from the waste changes which cards a later pass by threes will show.
        shifts = pile == variant.waste and variant.draw > 1 and table.can_redeal()
        if card and not shifts and not barred_suits >> suit & 1 and is_safe(table, card):
            return make_move(pile, variant.foundation + suit)
    return NO_MOVE


def finish_move(table: "Table") -> int:
    """Send home any card that can go; failing that, build with the waste's card, or draw."""
    variant = table.variant
    foundation = variant.foundation
    for pile in range(foundation - 1, -1, -1):
        card = table.top(pile)
        if card and table.goes_home(card):
            return make_move(pile, foundation + (card & SUIT_MASK))
    if variant.waste != NO_PILE and variant.draw == variant.decks == 1:  # it saves a redeal
        for pile in variant.targets:
            move = make_move(variant.waste, pile)
            if table.is_legal(move):
                return move
    return DRAW if table.can_draw() else NO_MOVE


def is_safe(table: "Table", card: int) -> bool:
    """Whether a card can go home and will never be missed.

    Its copies must not need its place there, and neither the cards that could lie on it nor
    those that could lie on them may ever need a place in a column.
    """
    if not _never_waits(table, card):
        return False
    held = held_by(card)
    return (
        _never_waits(table, held)
        and _never_waits(table, held ^ TWIN)
        and _never_waits(table, (card ^ TWIN) - 2 * ONE_RANK)
    )


def _never_waits(table: "Table", card: int) -> bool:
    """Whether the foundations have a place ready for every copy of a card that is still out."""
    at_home = table.at_home
    variant = table.variant
    if card < ONE_RANK:
        return True
    if card >= 2 * ONE_RANK:
        return at_home[card - ONE_RANK] == variant.decks
    finished = at_home[card + (variant.top_rank - 1 << RANK_SHIFT)]
    return finished + variant.open_foundations >= variant.decks
