"""Times, scores and totals in words, for the summaries and the statistics."""

from game.engine.variant import VEGAS
from game.portable import TYPE_CHECKING
from game.progress.deal import COUNTED_PLAYED, COUNTED_WON
from game.progress.fields import LOST
from game.progress.statistics import BRONZE, GOLD, ROUND_DEALS, RUNG, TOP_RUNG, TOTAL
from game.signs import SIGN_MEDAL

if TYPE_CHECKING:
    from collections.abc import Sequence

    from game.engine.variant import Variant
    from game.progress.deal import Deal
    from game.progress.progress import Progress
    from game.progress.statistics import Statistics


def clock_text(seconds: int) -> bytes:
    return b"%d:%02d" % divmod(seconds, 60)


def dollars(amount: int) -> bytes:
    return b"-$%d" % -amount if amount < 0 else b"$%d" % amount


def medal_texts(figures: "Sequence[int]") -> "list[bytes]":
    """Each medal that has been won, after its count. The best comes first."""
    return [
        b"%d" % figures[medal] + bytes((SIGN_MEDAL + medal - BRONZE,))
        for medal in range(GOLD, BRONZE - 1, -1)
        if figures[medal]
    ]


def rung_text(figures: "Sequence[int]") -> bytes:
    return b"%d of %d" % (figures[RUNG] + 1, TOP_RUNG + 1)


def lost_deals(progress: "Progress") -> "list[int]":
    """Of the game in hand. The saved list learns of a win only when that deal is left."""
    deal = progress.deal
    won = deal.session.deal if deal.marks & COUNTED_WON else 0
    return [number for number in progress.room.numbers(LOST) if number != won]


def total_lines(
    statistics: "Statistics", deal: "Deal", rules: "Variant | type[Variant]", scoring: int
) -> "list[bytes]":
    """The round so far, or the Vegas bankroll, counting that game's unfinished deal."""
    total = statistics[TOTAL] + deal.pending()
    if rules.round:
        deals = statistics[ROUND_DEALS] + (1 if deal.marks & COUNTED_PLAYED else 0)
        return [b"Round, %d of %d|%d" % (deals, rules.round, total)]
    return [b"Bankroll|" + dollars(total)] if rules.scored == VEGAS == scoring else []
