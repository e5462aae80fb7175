"""Times, scores and totals in words, for the summaries and the statistics."""

from game.engine.variant import VEGAS
from game.portable import TYPE_CHECKING
from game.progress.deal import COUNTED_PLAYED
from game.progress.statistics import ROUND_DEALS, TOTAL

if TYPE_CHECKING:
    from game.engine.variant import Variant
    from game.progress.deal import Deal
    from game.progress.statistics import Statistics


def clock_text(seconds: int) -> bytes:
    return b"%d:%02d" % divmod(seconds, 60)


def dollars(amount: int) -> bytes:
    return b"-$%d" % -amount if amount < 0 else b"$%d" % amount


def score_text(deal: "Deal", scoring: int) -> bytes:
    score = deal.session.score(scoring)
    return dollars(score) if scoring == VEGAS else b"%d" % score


def grade_name(grade: int) -> bytes:
    """Counted from 0, as the book and the ladder count them."""
    return (b"easy", b"medium", b"hard")[grade]


def total_lines(
    statistics: "Statistics", deal: "Deal", rules: "Variant | type[Variant]", scoring: int
) -> "list[bytes]":
    """The round so far, or the Vegas bankroll, counting that game's unfinished deal."""
    total = statistics[TOTAL] + deal.pending()
    if rules.round:
        deals = statistics[ROUND_DEALS] + (1 if deal.marks & COUNTED_PLAYED else 0)
        return [b"Round, %d of %d|%d" % (deals, rules.round, total)]
    return [b"Bankroll|" + dollars(total)] if rules.scored == VEGAS == scoring else []
