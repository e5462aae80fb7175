"""What the menus offer, and how they show the ladder, the medals and the statistics."""

import pytest

from game.boards.keys import A
from game.catalogue import FAMILIES
from game.engine.moves import DRAW
from game.progress import statistics as figure
from game.progress.options import GRADE, LADDER, OPTIONS, SCORING
from game.ui.table.cursor import HANDLED
from tests.handheld import BOARDS, Handheld
from tests.records import NAMES, arrange
from tests.ui.pupil import FAMILIES as USUAL_GAMES
from tools.presses import pressed

each_board = pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)


def rows(handheld):
    return [line.split(b"|")[0].decode() for line in handheld.screen.page.written if line]


def starred(name):
    handheld = Handheld()
    handheld.start(name)
    return handheld


@pytest.mark.parametrize("name", USUAL_GAMES)
def test_the_bar_offers_only_what_the_buttons_will_do(name):
    handheld = Handheld(name, 5)
    buttons = "right right a b right a a left left b right a b b " * 3
    for button in buttons.split():
        handheld.tap(button, 30)
        if handheld.showing != "table":
            break
        cursor, table = handheld.cursor, handheld.session.table
        said = handheld.state()["says"][1]
        if cursor.choosing or "RETRY" in said or "FINISH" in said:
            continue
        assert said.count("DRAW") + said.count("DEAL") == table.can_draw(), said
        assert ("A PLAY" in said or "A PICK" in said) == (pressed(cursor, A)[1] >= HANDLED)


@each_board
def test_the_title_unfolds_only_the_family_that_the_cursor_is_in(board):
    handheld = Handheld(board=board)
    assert rows(handheld)[:4] == ["Klondike", "  draw 3", "Junction +2", "FreeCell"]
    handheld.keys("down down")
    assert rows(handheld)[:4] == ["Klondike +1", "Junction", "  8 foundations", "  aces low"]
    seen = set()
    for _ in NAMES:
        handheld.tap("down", 30)
        seen |= {row.split()[0].strip(",") for row in rows(handheld) if row[0] != " "}
    assert len(seen) == len(FAMILIES)


@pytest.mark.parametrize(
    ("name", "offered", "absent"),
    [
        ("klondike", "Passes|A gap takes|Take back|Scoring|Auto home", "King joins ace"),
        ("junction", "Auto home", "Passes|Take back|Scoring|King joins ace"),
        ("golf", "King joins ace|Scoring", "Auto home|Passes|A gap takes"),
        ("spider-2", "Scoring", "Auto home|Passes|Take back"),
        ("pyramid", "Scoring", "Auto home|Passes|King joins ace"),
    ],
)
def test_options_offers_only_what_applies(name, offered, absent):
    handheld = Handheld(name)
    handheld.pick("Options")
    labels = set(handheld.labels())
    assert labels >= set(offered.split("|")) and not labels & set(absent.split("|"))


def test_every_option_has_a_place_and_a_caption_of_its_own():
    assert sorted(option.place for option in OPTIONS) == list(range(len(OPTIONS)))
    assert len({option.caption for option in OPTIONS} - {b""}) == len(OPTIONS)


@each_board
def test_the_pause_menu_fits_without_scrolling(board):
    handheld = Handheld("klondike", board=board)
    handheld.press("start")
    assert rows(handheld) == handheld.labels() and rows(handheld)[1] == "New deal"


@pytest.mark.parametrize(("presses", "homed"), [(0, 0), (1, 1), (2, 3)])
def test_auto_home_sends_nothing_or_safe_cards_or_all_that_can_go(presses, homed):
    handheld = Handheld("klondike")
    handheld.set_option("Auto home", presses)
    handheld.lay(arrange("klondike", ["KS | 4C 3C", "KH | AH", "9D"], stock="9S", home="2C"))
    handheld.press("b")
    handheld.wait(1000)
    assert handheld.session.table.cards_home() == 2 + homed


@pytest.mark.parametrize("scoring", [0, 1, 2])
@pytest.mark.parametrize("name", ["klondike", "tripeaks"])
def test_statistics_shows_the_bankroll_only_under_vegas_and_starts_on_nothing_that_erases(
    name, scoring
):
    handheld = Handheld(name)
    handheld.progress.options[SCORING] = scoring
    handheld.pick("Medals and statistics")
    assert ("Bankroll" in handheld.labels()) == (name == "klondike" and scoring == 2)
    for button in ("a", "right", "a"):
        handheld.press(button)
        assert (handheld.showing, handheld.screen.chosen) == ("statistics", 0)


def test_the_ladder_is_offered_on_the_title_and_its_rung_shows_at_each_end():
    handheld = Handheld()
    handheld.point_at("Golf")
    assert "Ladder off: rung 1 of 9" in handheld.page_text() and "←LADDER" in handheld.bar()
    handheld.keys("left a")
    handheld.win()
    assert "Ladder rung 2 of 9" in handheld.page_text()
    handheld.pick("New deal")
    while handheld.showing == "table":
        handheld.tap("b" if handheld.session.table.can_draw() else "a", 30)
    assert "Ladder rung 2, then 1" in handheld.page_text()
    handheld.press("b")
    handheld.pick("Change game")
    assert "Ladder on: rung 2 of 9" in handheld.page_text()


def test_the_ladder_is_offered_where_a_deal_is_chosen():
    handheld = Handheld("golf")
    handheld.keys("start down left")
    assert handheld.progress.options[GRADE] == LADDER and "←Ladder 1→" in handheld.page_text()


def test_each_medal_says_what_would_have_earned_the_next_and_the_title_counts_them():
    handheld = starred("golf")
    handheld.win()
    assert "① You win gold" in handheld.page_text()
    handheld.pick("New deal")
    proof = handheld.proof()
    handheld.deal.par -= 1
    handheld.win(proof)
    assert "② You win silver" in handheld.page_text()
    assert f"FOR GOLD: AT MOST {len(proof) - 1} MOVES" in handheld.bar()
    handheld.pick("New deal")
    handheld.keys("down a select")
    handheld.win()
    assert (
        "③ You win bronze" in handheld.page_text() and "FOR SILVER: TAKE NO HELP" in handheld.bar()
    )
    handheld.pick("Menu", "Change game")
    assert "Golf 1① 1② 1③" in handheld.page_text()


def test_statistics_averages_the_wins_and_knows_the_longest_chain():
    handheld, lengths, chain = starred("tripeaks"), [], 0
    for seconds in (60, 120):
        moves = handheld.proof()
        lengths.append(len(moves))
        marks = "".join(" " if move == DRAW else "x" for move in moves)
        chain = max(chain, *map(len, marks.split()))
        handheld.skip(moves[:-1])
        handheld.session.elapsed_ms = seconds * 1000
        handheld.win(moves)
        handheld.pick("New deal")
    handheld.pick("Medals and statistics")
    lines = [item[0].decode() for item in handheld.screen.items]
    assert {"Average win|1:30", f"Longest chain|{chain}"} <= set(lines)
    assert f"Average moves, won|{(sum(lengths) + 1) // 2}" in lines


def test_wins_from_before_there_were_medals_are_not_guessed_at():
    handheld = Handheld("golf")
    figures = handheld.progress.statistics.figures
    figures[figure.PLAYED], figures[figure.WON] = 9, 5
    handheld.pick("Medals and statistics")
    lines = [item[0].decode() for item in handheld.screen.items]
    assert {"Average win|-", "Average moves, won|-", "Longest chain|-"} <= set(lines)
    assert "① Gold 0 ② Silver 0 ③ Bronze 0" in handheld.page_text()
