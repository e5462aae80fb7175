"""Cards, as a player reads them. Every coach that gives reasons shares this."""

from game.engine.cards import RANK_SHIFT, SUIT_MASK
from game.portable import TYPE_CHECKING
from game.signs import SIGN_SUIT

if TYPE_CHECKING:
    from game.engine.variant import Variant


def name_card(card: int, variant: "Variant") -> bytes:
    """Its rank, and the sign of its suit."""
    rank = variant.ranks[(card >> RANK_SHIFT) - 1].replace("T", "10").lower()
    return (rank + chr(SIGN_SUIT + (card & SUIT_MASK))).encode()
