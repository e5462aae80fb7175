"""What counts as a game, a win and a record, through the buttons."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.moves import DRAW
from game.engine.variant import STANDARD
from game.progress import statistics as figure
from game.progress.journal import UNDO
from game.progress.statistics import BEST_STREAK, FEWEST_MOVES, PLAYED, STREAK, WON
from tests.handheld import Handheld
from tests.records import NAMES, WINS, first_win, moves_of

WIN = first_win("klondike")
RECORDS = ["BEST_STREAK", "BEST_SECONDS", "FEWEST_MOVES", "BEST_SCORE", "SCORED_WINS"]


def records(handheld):
    stats = handheld.statistics_of(handheld.deal.name)
    return {name: stats[getattr(figure, name)] for name in RECORDS}


def near_the_end(record=WIN, leave=1, handheld=None):
    handheld = handheld or Handheld()
    handheld.choose(record["game"], record["deal"])
    handheld.skip(moves_of(record)[:-leave])
    return handheld


def statistics(handheld):
    """The words of that screen, from the table and back to it."""
    handheld.pick("Medals and statistics")
    text = handheld.page_text()
    handheld.press("up")  # to the end of a page that scrolls
    text += " " + handheld.page_text()
    handheld.press("start")
    return text


def counts(handheld, name="klondike"):
    stats = handheld.statistics_of(name)
    return stats[PLAYED], stats[WON]


def test_the_summary_shows_no_record_that_is_not_one():
    handheld = near_the_end()
    handheld.wait(5000)
    handheld.make(WIN["moves"][-1])
    handheld.press("a")
    handheld.pick("Menu", "Restart this deal")
    handheld.win(moves_of(WIN))
    assert "RECORD" not in handheld.page_text()
    handheld.pick("Menu", "Medals and statistics", "Reset these", "Yes")
    handheld.press("start")
    assert "moves 138" in handheld.page_text() and "RECORD" not in handheld.page_text()


def test_a_won_game_does_not_resume_and_counts_once():
    handheld = near_the_end()
    handheld.make(WIN["moves"][-1])
    handheld.keys("select")
    handheld.pick("Redo")
    assert handheld.showing == "celebration"
    handheld.settle_and_cut()
    assert (handheld.showing, handheld.session.moves, counts(handheld)) == ("table", 0, (1, 1))


@pytest.mark.parametrize("delay", [0, 300, 700, 3000])
def test_a_cut_at_or_during_the_finish_leads_to_exactly_one_win(delay):
    handheld = near_the_end(leave=20)
    handheld.wait(1900)
    handheld.tap("down")
    handheld.wait(delay)
    handheld.cut()
    if handheld.session.moves:
        handheld.press("down")
    handheld.settle_and_cut()
    assert counts(handheld) == (1, 1)


def test_skipping_the_celebration_and_winning_again_is_two_wins_with_records():
    handheld = near_the_end()
    handheld.make(WIN["moves"][-1])
    handheld.keys("a a")
    near_the_end(WINS[1], handheld=handheld).win(moves_of(WINS[1]))
    stats = handheld.statistics_of("klondike")
    assert (counts(handheld), stats[STREAK], stats[FEWEST_MOVES]) == ((2, 2), 2, 124)
    # The score is the running one: there is no bonus to explain.
    said = handheld.page_text()
    assert "moves RECORD 124" in said and f" {handheld.session.points} You win" in said
    handheld.keys("a b")
    handheld.pick("New deal", "Yes")
    assert (counts(handheld), stats[STREAK], stats[BEST_STREAK]) == ((3, 2), 0, 2)
    handheld.pick("Medals and statistics")
    for words in ("Won 67% 2 of 3", "Fastest win", "Fewest moves, won 124"):
        assert words in handheld.page_text()


def test_resetting_asks_and_never_leaves_more_wins_than_games():
    handheld = near_the_end()
    handheld.pick("Medals and statistics", "Reset these", "No")
    assert counts(handheld) == (1, 0)
    handheld.pick("Reset these", "Yes")
    assert counts(handheld) == (0, 0)
    handheld.press("start")
    handheld.make(WIN["moves"][-1])
    assert counts(handheld) == (1, 1)


def test_resetting_another_games_statistics_leaves_those_of_the_game_in_hand():
    handheld = Handheld()
    for name in ("klondike-3", "junction", "klondike"):
        handheld.start(name)
        handheld.press("b")
    handheld.pick("Medals and statistics")
    handheld.press("right")
    handheld.pick("Reset these", "Yes")
    handheld.settle_and_cut()
    played = [handheld.statistics_of(name)[PLAYED] for name in NAMES[:3]]
    assert played == [1, 0, 1]


@pytest.mark.slow
@settings(max_examples=25)
@given(st.lists(st.sampled_from(["move", "undo", "restart", "cut", "win", "away"]), max_size=12))
def test_a_deal_counts_once_under_any_mix(actions):
    handheld, moves = Handheld("klondike", WIN["deal"]), moves_of(WIN)
    moved = won = False
    for action in actions:
        progress = handheld.progress
        left = moves[progress.deal.session.moves :]
        if action in ("move", "win"):
            for move in left if action == "win" else left[:1]:
                moved = progress.act(move)
            won |= progress.deal.session.table.is_won()
        elif action == "undo":
            progress.act(UNDO)
        elif action == "restart":
            progress.restart()
        elif left and action == "away":
            handheld.deal_unseen("junction", 1)
            assert not handheld.rooms.turn_to("klondike")
        elif left and action == "cut":
            handheld.rebuild()
            handheld.settle_and_cut()
        assert counts(handheld) == (moved, won)


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_a_win_with_a_hint_counts_but_is_marked_and_sets_no_record(name):
    handheld = Handheld()
    handheld.start(name)
    handheld.keys("down a")
    handheld.settle_and_cut()  # neither this nor a restart washes the mark away
    handheld.pick("Restart this deal", "Yes")
    handheld.win()
    assert "You win bronze" in handheld.page_text()
    assert "RECORD" not in handheld.page_text()
    assert counts(handheld, name) == (1, 1) and not any(records(handheld).values())
    handheld.pick("New deal")
    assert "with help 1" in statistics(handheld) and "Fastest win -" in statistics(handheld)
    par = handheld.deal.par
    handheld.win()
    assert "You win gold" in handheld.page_text()
    assert (records(handheld)["FEWEST_MOVES"], records(handheld)["BEST_STREAK"]) == (par, 1)


def test_so_does_a_win_after_a_look_at_the_proof():
    handheld = Handheld()
    handheld.start("golf")
    handheld.pick("Show me the win", "Yes")
    handheld.press("b")
    handheld.win()
    assert counts(handheld, "golf") == (1, 1) and not any(records(handheld).values())


def test_a_released_saves_wins_are_not_guessed_into_the_averages():
    handheld = Handheld()
    handheld.start("golf")
    handheld.progress.statistics.figures[PLAYED : WON + 1] = [9, 5]
    assert "Average win - " in statistics(handheld)
    par = handheld.deal.par
    handheld.win()
    handheld.pick("New deal")
    assert f"Average moves, won {par} " in statistics(handheld)


def test_the_finish_is_not_help():
    handheld = near_the_end(leave=20)
    handheld.press("down")
    assert records(handheld)["BEST_STREAK"] == 1


@pytest.mark.slow
@pytest.mark.parametrize(("name", "best"), [("klondike", max), ("tripeaks", max), ("golf", min)])
def test_the_best_score_is_the_highest_or_at_golf_the_lowest(name, best):
    handheld, scores = Handheld(), []
    handheld.start(name)
    for _ in range(5):
        handheld.win()
        scores.append(handheld.session.score(STANDARD))
        star = "RECORD " * (len(scores) > 1 and scores[-1] == best(scores))
        assert f"score {star}{scores[-1]} " in handheld.page_text()
        handheld.pick("New deal")
    handheld.settle_and_cut()
    assert len(set(scores)) > 1 and f"Best score, won {best(scores)} " in statistics(handheld)


def test_the_bankroll_runs_on_from_deal_to_deal_and_only_under_vegas():
    handheld = Handheld("klondike", 1)
    handheld.make("6f")
    handheld.pick("New deal", "Yes")
    handheld.set_option("Scoring")
    handheld.choose("klondike", 1)
    assert "Bankroll $0 " in statistics(handheld)  # the stake is paid with the first move
    handheld.make("6f")
    assert "Bankroll -$47 " in statistics(handheld)
    handheld.set_option("Scoring")  # leaving Vegas does not get it back
    handheld.pick("New deal", "Yes")
    handheld.set_option("Scoring", 2)
    handheld.win()
    assert "score $208 " in handheld.page_text()
    handheld.settle_and_cut()
    assert "Bankroll $161 " in statistics(handheld)
    handheld.pick("Medals and statistics", "Reset these", "Yes")
    assert "Bankroll $0 " in handheld.page_text()


@pytest.mark.parametrize("hinted", [False, True])
def test_nine_deals_of_golf_are_a_round_which_sets_a_record_only_without_help(hinted):
    handheld, total = Handheld(), 0
    handheld.start("golf")
    for hole in range(1, 10):
        if hole == 4:
            handheld.keys("down a select " * hinted)
            handheld.win()
            total -= handheld.session.table.sizes[handheld.session.table.variant.stock]
        else:
            handheld.skip([DRAW])
            total += 35
            assert f"Round, {hole} of 9 {total} " in statistics(handheld)
        handheld.pick("New deal", *["Yes"] * (hole != 4))
    assert "Round, 0 of 9 0 " in statistics(handheld)
    assert f"Best round {'-' if hinted else total} " in statistics(handheld)


def test_restarting_a_won_deal_keeps_its_winnings():
    handheld = Handheld("klondike", 1)
    handheld.set_option("Scoring")
    handheld.win()
    handheld.pick("Menu", "Restart this deal")
    handheld.press("b")
    assert "Bankroll $208 " in statistics(handheld)
    handheld.pick("New deal", "Yes")
    assert "Bankroll $208 " in statistics(handheld)
