"""What the screens ask of a game that deals rows, or moves only runs of one suit.

Spider and the games of sheets take these as their methods.
"""

from game.engine.cards import ONE_RANK, RANK_SHIFT
from game.engine.moves import count_of, source_of, target_of
from game.engine.vocabulary import SUIT_RUNS
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.engine.position import Position
    from game.engine.variant import Variant

# The appeal of moving a whole run. Part of one has none.
_TO_ITS_SUIT = const(4)
_INTO_ORDER = const(3)
_TO_A_SPACE = const(2)
_ALREADY_IN_ORDER = const(1)


def appeal_of_run(variant: "Variant", table: "Position", move: int) -> int:
    source, count = source_of(move), count_of(move)
    onto = table.top(target_of(move))
    if count < variant.lifts(table, source):
        return 0
    if onto == table.card_at(source, table.sizes[source] - count) + ONE_RANK:
        return _TO_ITS_SUIT
    if _follows_other_suit(table, source, count):
        return _ALREADY_IN_ORDER
    return _INTO_ORDER if onto else _TO_A_SPACE


def obstacle_to_run_or_row(variant: "Variant", table: "Position", pile: int) -> bytes:
    if pile == variant.stock and variant.deals_rows:
        if not table.sizes[pile]:
            return b"no rows are left"
        return b"" if table.can_draw() else b"fill every gap first"
    lifted = variant.lifts(table, pile) if pile in variant.targets else 0
    mixed = variant.moving == SUIT_RUNS and _follows_other_suit(table, pile, lifted)
    return b"a run must be of one suit" if mixed else b""


def _follows_other_suit(table: "Position", pile: int, count: int) -> bool:
    """Whether a column's whole run, of so many cards, lies on a card that is one higher."""
    first = table.sizes[pile] - count
    return (
        0 < count < table.sizes[pile] - table.face_down[pile]
        and table.card_at(pile, first - 1) >> RANK_SHIFT
        == (table.card_at(pile, first) >> RANK_SHIFT) + 1
    )
