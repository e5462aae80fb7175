"""One game's statistics, and what playing, winning and leaving a deal do to them."""

from game.engine.variant import STANDARD
from game.portable import TYPE_CHECKING, const
from game.progress.deal import COUNTED_PLAYED, COUNTED_WON, HELPED, LADDERED, SETTLED

if TYPE_CHECKING:
    from game.progress.deal import Deal

# The figures, which are saved in this order. New ones go at the end.
PLAYED = const(0)
WON = const(1)
STREAK = const(2)
BEST_STREAK = const(3)  # this and the other bests are set only without help
BEST_SECONDS = const(4)  # 0 is none yet
FEWEST_MOVES = const(5)  # 0 is none yet
BOOK_PLACE = const(6)  # plus the grade option: 1 + where the last such deal was in the book
HELPED_WINS = const(10)
OWN_STREAK = const(11)  # those of the wins in a row that had no help
SCORED_WINS = const(12)
BEST_SCORE = const(13)
TOTAL = const(14)  # of the deals that are settled: the Vegas bankroll, or the round so far
ROUND_DEALS = const(15)
ROUND_HELPED = const(16)
ROUNDS = const(17)  # finished without help
BEST_ROUND = const(18)
RUNG = const(19)  # of the ladder
BRONZE = const(20)  # a deal earns one of these three medals
SILVER = const(21)
GOLD = const(22)
WINNING_SECONDS = const(23)  # this and the next are totals, over the wins that have a medal
WINNING_MOVES = const(24)
LONGEST_CHAIN = const(25)
SECONDS_PLAYED = const(26)  # on all deals but the one in hand
FIGURES = const(27)

RUNGS_A_GRADE = const(3)
TOP_RUNG = const(8)


class Statistics:
    def __init__(self, figures: "list[int]") -> None:
        self.figures = figures

    def __getitem__(self, figure: int) -> int:
        return self.figures[figure]

    def count_move(self, deal: "Deal") -> None:
        figures = self.figures
        if not deal.marks & COUNTED_PLAYED:
            deal.marks |= COUNTED_PLAYED
            figures[PLAYED] += 1
        if deal.session.table.variant.chains and not deal.marks & HELPED:
            figures[LONGEST_CHAIN] = max(figures[LONGEST_CHAIN], deal.session.chain())

    def count_time(self, ms: int) -> None:
        self.figures[SECONDS_PLAYED] += (ms + 500) // 1000

    def settle(self, deal: "Deal") -> None:
        """Add the deal's score as it stands to the bankroll or the round, once and for all."""
        self.figures[TOTAL] += deal.pending()
        deal.marks |= SETTLED

    def count_win(self, deal: "Deal") -> None:
        session, figures = deal.session, self.figures
        seconds = max(1, session.elapsed_ms // 1000)
        self.settle(deal)  # now, so that a restart cannot take it away
        deal.marks |= COUNTED_WON
        deal.medal = GOLD if session.moves <= deal.par else SILVER
        if deal.marks & HELPED:
            deal.medal = BRONZE
        figures[WON] += 1
        figures[STREAK] += 1
        figures[max(deal.medal, deal.held)] += 1
        if deal.held:
            figures[deal.held] -= 1
        else:
            figures[WINNING_SECONDS] += seconds
            figures[WINNING_MOVES] += session.moves
        if deal.marks & LADDERED:
            figures[RUNG] = min(figures[RUNG] + 1, TOP_RUNG)
        if deal.marks & HELPED:
            figures[HELPED_WINS] += 1
            return
        figures[OWN_STREAK] += 1
        figures[BEST_STREAK] = max(figures[BEST_STREAK], figures[OWN_STREAK])
        figures[BEST_SECONDS] = min(figures[BEST_SECONDS] or seconds, seconds)
        figures[FEWEST_MOVES] = min(figures[FEWEST_MOVES] or session.moves, session.moves)
        variant = session.table.variant
        if variant.scored:
            score = session.score(STANDARD)
            best = figures[BEST_SCORE] if figures[SCORED_WINS] else score
            figures[BEST_SCORE] = min(best, score) if variant.lower_wins else max(best, score)
            figures[SCORED_WINS] += 1

    def count_leaving(self, deal: "Deal") -> None:
        """A deal that was counted as played is making way for another, so its result is final."""
        figures = self.figures
        if not deal.marks & COUNTED_WON:
            figures[STREAK] = figures[OWN_STREAK] = 0
            if deal.marks & LADDERED:
                figures[RUNG] = max(figures[RUNG] - 1, 0)
        self.settle(deal)
        deals = deal.session.table.variant.round
        if deals:
            figures[ROUND_DEALS] += 1
            figures[ROUND_HELPED] |= deal.marks & HELPED
            if figures[ROUND_DEALS] >= deals:
                if not figures[ROUND_HELPED]:
                    best = figures[BEST_ROUND] if figures[ROUNDS] else figures[TOTAL]
                    figures[BEST_ROUND] = min(best, figures[TOTAL])
                    figures[ROUNDS] += 1
                figures[TOTAL] = figures[ROUND_DEALS] = figures[ROUND_HELPED] = 0

    def reset(self) -> None:
        """The places in the book are kept, so that deals still do not repeat."""
        for figure in range(FIGURES):
            if not BOOK_PLACE <= figure < HELPED_WINS:
                self.figures[figure] = 0
