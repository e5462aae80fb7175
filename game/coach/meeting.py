"""Which of Pyramid's cards can pair. Its coach, second chance and solver all ask this."""

from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from game.engine.variant import Variant


def can_meet(variant: "Variant", one: int, other: int) -> bool:
    """Whether the cards in two places can ever be in play together.

    They cannot if one lies on the other, however many rows apart. Place 0 is the waste or stock.
    """
    xs, rows = variant.xs, variant.rows
    return not (one and other) or abs(xs[one] - xs[other]) > abs(rows[one] - rows[other])
