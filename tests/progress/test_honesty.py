"""Nothing is earned by moves that the player did not make, and nothing forfeited by a glance."""

import pytest

from game.engine.moves import DRAW, source_of
from game.engine.variant import VEGAS
from game.progress import statistics as figure
from game.progress.deal import HELPED
from game.progress.dealer import Dealer
from game.progress.journal import REDO, UNDO
from game.progress.options import GRADE, LADDER, SCORING
from game.ui.requests import NewDeal, Open
from game.ui.routes import STATISTICS_MENU
from tests.handheld import Handheld
from tests.progress.test_statistics import records, statistics
from tests.records import NAMES, legal_moves

each_game = pytest.mark.parametrize("name", NAMES)
EARNED = [
    getattr(figure, name)
    for name in "WON STREAK HELPED_WINS RUNG BRONZE SILVER GOLD LONGEST_CHAIN ROUNDS".split()  # noqa: SIM905
]


def for_high_stakes(name):
    handheld = Handheld()
    handheld.progress.choose(SCORING, VEGAS)
    handheld.progress.choose(GRADE, LADDER)
    handheld.start(name)
    return handheld


def take_over_at_the_last_move(handheld):
    handheld.pick("Show me the win", "Yes")
    handheld.screen.wind(handheld.deal.par - 1)
    handheld.press("up")
    assert (handheld.showing, handheld.session.moves) == ("table", handheld.deal.par - 1)


def earned(handheld):
    return [handheld.progress.statistics[each] for each in EARNED]


@pytest.mark.slow
@each_game
def test_taking_over_a_proof_earns_nothing_however_the_last_move_is_reached(name):
    handheld = for_high_stakes(name)
    at_the_start = handheld.session.score(handheld.deal.scoring(handheld.progress.options))
    variant = handheld.session.table.variant
    take_over_at_the_last_move(handheld)
    handheld.settle_and_cut()
    handheld.win()
    assert "SHOWN MOVES EARN NOTHING" in handheld.bar()
    handheld.progress.restart()
    handheld.skip([REDO] * handheld.deal.par + [UNDO])
    handheld.win()
    handheld.pick("New deal")
    assert not any(earned(handheld)) and not any(records(handheld).values())
    totalled = variant.round or variant.scored == VEGAS
    assert handheld.progress.statistics[figure.TOTAL] == (at_the_start if totalled else 0)


@pytest.mark.parametrize("name", ["klondike", "golf"])
def test_nor_does_it_score_after_the_statistics_are_reset(name):
    handheld = for_high_stakes(name)
    take_over_at_the_last_move(handheld)
    handheld.pick("Medals and statistics", "Reset these", "Yes")
    handheld.press("start")
    handheld.win()
    handheld.pick("New deal")
    assert not any(earned(handheld)) and handheld.progress.statistics[figure.TOTAL] == 0


@pytest.mark.slow
@each_game
def test_a_deal_played_again_from_the_start_after_taking_over_is_a_win_with_help(name):
    handheld = for_high_stakes(name)
    take_over_at_the_last_move(handheld)
    handheld.pick("Restart this deal", "Yes")
    handheld.win()
    assert "You win bronze" in handheld.page_text() and not any(records(handheld).values())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "away"), [*((name, "new deal") for name in NAMES), ("golf", "no"), ("golf", "cut")]
)
def test_the_proof_of_a_deal_already_won_sets_no_record(name, away):
    handheld = Handheld()
    handheld.start(name)
    deal = handheld.session.deal
    handheld.session.elapsed_ms = 500_000
    handheld.win()
    before = records(handheld)
    handheld.pick("Menu", "Show me the win")
    handheld.press("b")
    if away == "new deal":
        handheld.pick("New deal")
    elif away == "cut":
        handheld.settle_and_cut()
    handheld.go(NewDeal(name, deal))
    handheld.win()
    assert records(handheld) == before and before["BEST_SECONDS"] >= 500


@pytest.mark.parametrize("name", ["klondike", "klondike-3"])
def test_vegas_chosen_after_the_first_move_pays_nothing_even_after_a_restart(name):
    handheld = Handheld()
    handheld.start(name)
    handheld.skip(handheld.proof()[:-1])
    handheld.set_option("Scoring")
    handheld.pick("Restart this deal", "Yes")
    handheld.win()
    assert "$" not in handheld.page_text()
    handheld.pick("New deal")
    assert "Bankroll $0 " in statistics(handheld)


@pytest.mark.slow
@each_game
def test_the_ladder_moves_only_for_a_deal_that_it_dealt(name):
    handheld = Handheld()
    handheld.progress.choose(GRADE, 0)
    handheld.start(name)
    handheld.skip(handheld.proof()[:-1])
    handheld.progress.choose(GRADE, LADDER)
    rungs = []
    for _ in range(2):
        handheld.win()
        handheld.pick("New deal")
        rungs.append(handheld.progress.statistics[figure.RUNG])
    handheld.skip(handheld.proof()[:1])
    handheld.progress.choose(GRADE, 0)  # stepping off does not avoid the fall
    handheld.pick("New deal", "Yes")
    assert [*rungs, handheld.progress.statistics[figure.RUNG]] == [0, 1, 0]


@pytest.mark.parametrize(("name", "line"), [("klondike", "Bankroll -$52"), ("golf", "1 of 9 35")])
def test_a_total_is_the_same_from_whichever_game_it_is_viewed(name, line):
    handheld = for_high_stakes(name)
    handheld.press("b")
    assert line in statistics(handheld)
    for other in NAMES:
        handheld.start(other)
        handheld.go(Open(STATISTICS_MENU, name))
        assert line in handheld.page_text(), other
        handheld.press("start")


@pytest.mark.parametrize("won", [False, True])
@pytest.mark.parametrize("aside", [False, True])
def test_resetting_golf_gives_no_free_deal_of_the_round(won, aside):
    handheld = Handheld()
    handheld.start("golf")
    handheld.skip(handheld.proof()[: None if won else 3])
    if aside:
        handheld.deal_unseen("freecell")
    handheld.rooms.amend("golf", Dealer.reset_statistics)
    handheld.go(NewDeal("golf"))
    assert "Round, 0 of 9 0 " in statistics(handheld) and "Won 0 of 0" in statistics(handheld)


@each_game
def test_a_hint_is_help_only_once_it_is_followed_and_the_bar_says_so_first(name):
    handheld = Handheld()
    handheld.start(name)
    for move in handheld.proof():  # until there is a choice
        if len(legal_moves(handheld.session.table)) > 1:
            break
        handheld.skip([move])
    handheld.press("down")
    assert "COUNTS AS HELP" in handheld.bar() and not handheld.deal.marks & HELPED
    hint = handheld.deal.hinted
    handheld.skip([next(move for move in legal_moves(handheld.session.table) if move != hint)])
    assert not handheld.deal.marks & HELPED
    handheld.skip([UNDO, hint])  # by hand, and after a detour, it is still the hint
    handheld.settle_and_cut()
    assert handheld.deal.marks & HELPED


@pytest.mark.slow
@each_game
def test_medals_and_averages_are_saved(name):
    handheld, moves = Handheld(), 0
    handheld.start(name)
    for seconds, par in ((100, 1000), (200, 1), (600, 1000)):
        handheld.session.elapsed_ms = 1000 * seconds
        handheld.deal.marks |= HELPED * (seconds == 600)
        handheld.deal.par, moves = par, moves + handheld.deal.par
        handheld.skip(handheld.proof())
        handheld.pick("New deal")
    handheld.settle_and_cut()
    assert handheld.progress.statistics.figures[figure.BRONZE : figure.GOLD + 1] == [1, 1, 1]
    assert "Average win 5:00 " in statistics(handheld)
    assert f"Average moves, won {round(moves / 3)} " in statistics(handheld)


@pytest.mark.parametrize("detour", [[DRAW, DRAW], [UNDO, DRAW], [UNDO, REDO]])
def test_a_hint_is_still_help_after_drawing_or_after_coming_back_to_it(detour):
    handheld = Handheld("klondike", 1)
    handheld.skip([DRAW])
    table = handheld.session.table
    hint = next(move for move in legal_moves(table) if source_of(move) < table.variant.waste)
    handheld.deal.hinted, handheld.deal.hinted_at = hint, 1
    handheld.skip(detour)
    assert not handheld.deal.marks & HELPED
    handheld.skip([hint])
    assert handheld.deal.marks & HELPED


def test_a_hint_that_is_followed_by_redoing_is_help():
    handheld = Handheld("klondike", 1)
    handheld.skip([DRAW, UNDO])
    handheld.deal.hinted, handheld.deal.hinted_at = DRAW, 0
    handheld.skip([REDO])
    assert handheld.deal.marks & HELPED
