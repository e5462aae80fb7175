"""How a game ended: the summary of a win, and of a loss or a dead end."""

from game.boards.keys import SELECT, START, B
from game.engine.variant import STANDARD, VEGAS
from game.portable import TYPE_CHECKING
from game.progress import statistics as figure
from game.progress.deal import DISMISSED, LADDERED
from game.progress.options import SHOW_TIMER
from game.progress.statistics import BRONZE, GOLD, SILVER
from game.signs import signed
from game.ui.menus.figures import clock_text, dollars, rung_text, total_lines
from game.ui.menus.guard import Guard
from game.ui.menus.pause import GameMenu
from game.ui.menus.widgets import WidgetPage
from game.ui.requests import NewDeal, Open, Resume
from game.ui.routes import PAUSE

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.ui.context import Context
    from game.ui.menus.menu import Item
    from game.ui.requests import Request


class Ending(GameMenu):
    def __init__(
        self,
        context: "Context",
        heading: bytes,
        lines: "list[bytes]",
        items: "list[Item]",
        sudden: bool,
    ) -> None:
        self.guard = Guard() if sudden else None
        page = WidgetPage(context)
        lines = (lines + [b""])[: page.most_rows - len(items)]
        super().__init__(page, heading, lines, items)

    def answer(self, key: int) -> "Request":
        return self.undo() if key == SELECT else super().answer(key)

    def new_deal(self) -> "Request":
        """This screen is itself the question, so it asks no other."""
        return NewDeal(self.progress.deal.name)

    def score_lines(self) -> "list[bytes]":
        progress, deal = self.progress, self.progress.deal
        statistics, scoring = progress.statistics, deal.scoring(progress.options)
        if not scoring:
            return []
        score = deal.session.score(scoring)
        text = dollars(score) if scoring == VEGAS else b"%d" % score
        best = statistics[figure.SCORED_WINS] and score == statistics[figure.BEST_SCORE]
        if best and scoring == STANDARD and self.root and deal.medal > BRONZE:
            text = signed("★ ") + text
        totals = total_lines(statistics, deal, deal.session.table.variant, scoring)
        return [b"Score|" + text] + totals


class Summary(Ending):
    prompts = signed("↑↓ move  %s choose")
    root = True

    def __init__(self, context: "Context", sudden: bool = False) -> None:
        self.progress = progress = context.progress
        deal = progress.deal
        session, statistics = deal.session, progress.statistics
        lines = []
        if progress.options[SHOW_TIMER]:
            seconds = max(1, session.elapsed_ms // 1000)
            lines.append(self.beside_best(b"Time", seconds, figure.BEST_SECONDS, clock_text))
        lines.append(self.beside_best(b"Moves", session.moves, figure.FEWEST_MOVES))
        if deal.par:
            over = session.moves - deal.par
            lines.append(b"Par %d|%s" % (deal.par, b"%+d" % over if over else b"level"))
        lines += self.score_lines()
        lines += [
            self.beside_best(b"In a row", statistics[figure.STREAK], figure.BEST_STREAK),
            b"Won|%d of %d" % (statistics[figure.WON], statistics[figure.PLAYED]),
            b"Ladder rung|" + rung_text(statistics.figures),
        ]
        heading, self.note = b"You win again", b"a deal counts only once"
        if deal.medal == GOLD:
            heading, self.note = signed("① You win gold! ①"), b"no help, and within par"
        elif deal.medal == SILVER:
            heading = signed("② You win silver! ②")
            self.note = (
                b"for gold: at most %d moves" % deal.par if deal.par else b"gold needs a par"
            )
        elif deal.medal == BRONZE:
            heading, self.note = signed("③ You win bronze ③"), b"for silver: take no help"
        elif deal.borrowed:
            heading, self.note = b"Finished", b"shown moves earn nothing"
        items: "list[Item]" = [(b"New deal", self.new_deal), (b"Menu", Open(PAUSE))]
        super().__init__(context, heading, lines, items, sudden)

    def beside_best(
        self,
        label: bytes,
        value: int,
        record: int,
        worded: "Callable[[int], bytes]" = lambda number: b"%d" % number,
    ) -> bytes:
        best = self.progress.statistics[record]
        if value == best > 0 and self.progress.deal.medal > BRONZE:
            return label + signed("|★ ") + worded(value)
        # A deal's second win sets no record, and a reset leaves none.
        if value < best if record == figure.BEST_STREAK else 0 < best < value:
            label += b", best " + worded(best)
        return label + b"|" + worded(value)

    def answer(self, key: int) -> "Request":
        return Open(PAUSE) if key == START else super().answer(key)


class Stuck(Ending):
    deal_row = 2

    def __init__(self, context: "Context", sudden: bool = False) -> None:
        self.progress = progress = context.progress
        deal = progress.deal
        session, table = deal.session, deal.session.table
        variant, lost = table.variant, not table.has_move()
        items: "list[Item]" = [
            (b"Second chance", self.second_chance),
            (b"Restart", self.restart),
            (b"New deal", self.new_deal),
        ]
        if deal.proof >= 0:
            items.append((b"Show me the win", self.watch))
        items.append((b"Back to the table", self.dismiss))
        label = b"Cards home" if variant.has_foundations else b"Cleared"
        rung = progress.statistics[figure.RUNG]
        falls = rung and deal.marks & LADDERED
        lines = [label + b"|%d of %d" % (variant.cleared(table), variant.goal())]
        ladder = (
            b"%d, then %d" % (rung + 1, rung) if falls else rung_text(progress.statistics.figures)
        )
        lines.append(b"Ladder rung|" + ladder)
        lines += self.score_lines()
        if any(table.face_down):
            lines.append(b"Still face down|%d" % sum(table.face_down))
        super().__init__(context, b"No moves left" if lost else b"Dead end", lines, items, sudden)
        self.note = b"deal %d, move %d" % (session.deal, session.moves)
        if progress.options[SHOW_TIMER] and session.deal < 100_000:
            self.note += b", " + clock_text(session.elapsed_ms // 1000)

    def dismiss(self) -> "Request":
        self.progress.deal.stuck = DISMISSED
        return Resume()

    def answer(self, key: int) -> "Request":
        return self.dismiss() if key in (B, START) else super().answer(key)
