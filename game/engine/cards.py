"""Cards as small integers.

A card is `rank << 2 | suit`. Its rank counts from 1 in its game's own order, so a
Junction seven and a Klondike ace are both rank 1. No card is 0.

A set of cards is one integer too, with a bit for each rank and a bit for each suit. It holds
every card whose rank and suit are both in it.
"""

from game.portable import const

SUITS = "CSHD"
SUIT_MASK = const(3)
RED = const(2)  # the suit bit that hearts and diamonds share
TWIN = const(1)  # the suit bit that tells apart two cards of one rank and colour
TWIN_SHIFT = const(1)  # drops that bit, which leaves the rank and colour
RANK_SHIFT = const(2)
ONE_RANK = const(4)

# Sets of cards. Rank n is bit n, and a suit is `FIRST_SUIT << suit`.
FIRST_SUIT = const(1 << 16)
ANY_RANK = const(FIRST_SUIT - 2)
BLACK_SUITS = const(3 * FIRST_SUIT)
RED_SUITS = const(12 * FIRST_SUIT)
ANY_SUIT = const(BLACK_SUITS | RED_SUITS)

LAST_DEAL = const(999_999_999)


def held_by(card: int) -> int:
    """One of the twins that build on this card: a rank lower, and of the other colour."""
    return card - ONE_RANK ^ RED


def is_among(card: int, cards: int) -> bool:
    """Whether a set of cards holds this one."""
    alone = 1 << (card >> RANK_SHIFT) | FIRST_SUIT << (card & SUIT_MASK)
    return cards & alone == alone
