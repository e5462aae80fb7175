"""The statistics screen: a page for each named game."""

from game.portable import TYPE_CHECKING
from game.progress import statistics as figure
from game.progress.options import SCORING
from game.progress.statistics import BRONZE, GOLD
from game.signs import signed
from game.ui.menus.emblems import SmallMedals, Tally
from game.ui.menus.figures import clock_text, total_lines
from game.ui.menus.menu import Menu
from game.ui.menus.ornaments import picture_of
from game.ui.menus.widgets import WidgetPage
from game.ui.requests import REDRAW, Open, ResetStatistics, ask
from game.ui.routes import MEDALS_MENU, STATISTICS_MENU

if TYPE_CHECKING:
    from game.engine.variant import Variant
    from game.progress.progress import Progress
    from game.ui.context import Context
    from game.ui.menus.menu import Item
    from game.ui.requests import Request


class StatisticsMenu(Menu):
    """Every line can be pointed at, so that a long page scrolls."""

    prompts = signed("←→ game %s choose %s back")
    note = b"a deal counts once you move"

    def __init__(
        self, context: "Context", looked_at: "Progress", rules: "Variant", title: bytes
    ) -> None:
        progress = context.progress
        deal, statistics = looked_at.deal, looked_at.statistics
        self.name = name = rules.name
        figures = statistics.figures
        played, won = figures[figure.PLAYED], figures[figure.WON]
        timed, fewest = sum(figures[BRONZE : GOLD + 1]), figures[figure.FEWEST_MOVES]
        rate = b" %d%%" % ((200 * won + played) // (2 * played)) if played else b""
        seconds = figures[figure.SECONDS_PLAYED] + deal.spent_ms() // 1000
        best = figures[figure.BEST_STREAK]
        lines = [
            b"Won%s|%d of %d" % (rate, won, played),
            b"Won with help|%d" % figures[figure.HELPED_WINS],
            b"In a row%s|%d" % (b" (best %d)" % best if best else b"", figures[figure.STREAK]),
            b"Time played|%dh %02dm" % divmod(max(0, seconds) // 60, 60),
        ]
        lines += total_lines(statistics, deal, rules, progress.options[SCORING])
        mean_seconds = timed and (figures[figure.WINNING_SECONDS] + timed // 2) // timed
        mean_moves = timed and (figures[figure.WINNING_MOVES] + timed // 2) // timed
        rows = [
            (b"Fastest win", fewest, clock_text(figures[figure.BEST_SECONDS])),
            (b"Average win", timed, clock_text(mean_seconds)),
            (b"Fewest moves, won", fewest, b"%d" % fewest),
            (b"Average moves, won", timed, b"%d" % mean_moves),
        ]
        for label, applies, count, value in (
            (b"Best score, won", rules.scored, figure.SCORED_WINS, figure.BEST_SCORE),
            (b"Best round", rules.round, figure.ROUNDS, figure.BEST_ROUND),
            (b"Longest chain", rules.chains, figure.LONGEST_CHAIN, figure.LONGEST_CHAIN),
        ):
            if applies:
                rows.append((label, figures[count], b"%d" % figures[value]))
        lines += [label + b"|" + (text if known else b"-") for label, known, text in rows]
        items: "list[Item]" = [(b"See the medals", Open(MEDALS_MENU, name))]
        items += [(line, REDRAW) for line in lines]
        text = title + b"|will lose its medals|and statistics."
        items.append((b"Reset these", ask(b"Reset?", text, ResetStatistics(name))))
        if figures[figure.HELPED_WINS]:
            self.note = b"a win with help sets no best"
        page, medals = WidgetPage(context), SmallMedals(context.art)
        tally = Tally(context.art, medals)
        tally.show(figures)
        picture = picture_of(context.art, medals.height, tally.group) if timed else None
        rows_taken = -(-medals.height // context.art.layout.text_h) * bool(timed)
        super().__init__(page, title, [], items, page.most_rows - rows_taken, picture)

    def sideways(self, way: int) -> "Request":
        return Open(STATISTICS_MENU, self.name, way)
