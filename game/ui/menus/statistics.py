"""The statistics screen: a page for each named game."""

from game.portable import TYPE_CHECKING
from game.progress import progress as figure
from game.progress.options import GRADE, LADDER
from game.progress.shelf import stats_of
from game.progress.statistics import TOP_RUNG
from game.catalogue import games, rules_of
from game.ui.menus.figures import clock_text, lost_deals, total_lines
from game.ui.menus.menu import Menu
from game.ui.outcomes import BACK, LOST_DEALS, REDRAW
from game.unloading import screen_modules, unload

if TYPE_CHECKING:
    from game.progress.progress import Progress
    from game.ui.menus.page import Page
    from game.ui.outcomes import Outcome


class Statistics(Menu):
    name = "statistics"
    prompts = "\x03\x04 game  %s choose  %s back"

    def __init__(self, page: "Page", progress: "Progress") -> None:
        super().__init__(page, "", [])
        self.progress = progress
        self.games = games()
        self.game = [game[0] for game in self.games].index(progress.name)
        self.fill()

    def sideways(self, way: int) -> int:
        self.game = (self.game + way) % len(self.games)
        self.leave()
        self.fill()
        unload(screen_modules())  # or every game's rules would pile up
        self.enter()
        return REDRAW

    def fill(self) -> None:
        progress = self.progress
        name, self.heading, _ = self.games[self.game]
        variant, stats = rules_of(name), stats_of(progress, name)
        played, won, moves = stats[figure.PLAYED], stats[figure.WON], stats[figure.FEWEST_MOVES]
        rate = " %d%%" % ((200 * won + played) // (2 * played)) if played else ""
        self.lines = lines = [
            "Won%s\t%d of %d" % (rate, won, played),
            "Won with help\t%d" % stats[figure.HELPED_WINS],
            "In a row (best %d)\t%d" % (stats[figure.BEST_STREAK], stats[figure.STREAK]),
            "Fastest win\t" + (clock_text(stats[figure.BEST_SECONDS]) if moves else "-"),
            "Fewest moves, won\t" + (str(moves) if moves else "-"),
        ]
        if variant.scored:
            best = stats[figure.BEST_SCORE] if stats[figure.SCORED_WINS] else "-"
            lines.append("Best score, won\t" + str(best))
        lines += total_lines(progress, variant, True)
        if variant.round:
            lines.append(
                "Best round\t" + str(stats[figure.BEST_ROUND] if stats[figure.ROUNDS] else "-")
            )
        self.note = "a deal counts once you move"
        if progress.options[GRADE] == LADDER:
            self.note = "ladder: rung %d of %d" % (stats[figure.RUNG] + 1, TOP_RUNG + 1)
        self.items = [("Reset these", self.ask)]
        if name == progress.name and lost_deals(progress):
            self.items.insert(0, ("Retry a lost deal", LOST_DEALS))
        self.chosen = 0

    def ask(self) -> "Outcome":
        text = "The statistics for " + self.heading + " will be erased."
        return self.confirm("Reset?", text, self.reset)

    def reset(self) -> int:
        from game.progress.dealer import reset_statistics

        reset_statistics(self.progress, self.games[self.game][0])
        self.fill()
        return BACK
