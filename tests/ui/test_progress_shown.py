"""What the menus offer, and how they show the ladder, the medals and the statistics."""

import pytest

from game.boards.keys import A
from game.catalogue import families, games
from game.engine.moves import DRAW
from game.progress import statistics as figure
from game.progress.options import GRADE, LADDER, MEDALS_WON, OPTIONS, SCORING
from game.ui.table.cursor import HANDLED
from tests.handheld import BOARDS, Handheld
from tests.records import arrange
from tests.ui.pupil import FAMILIES as USUAL_GAMES
from tools.art.outlines import FILE, outlines_module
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
        answer = pressed(cursor, A)[1]
        assert ("A PLAY" in said or "A PICK" in said) == (HANDLED <= answer != DRAW)


@each_board
def test_the_title_turns_through_every_family_and_within_each(board):
    handheld, seen = Handheld(board=board), []
    for family in families():
        for _ in family.games:
            name, title, _ = handheld.screen.pointed()
            assert title.decode() in handheld.page_text()
            seen.append(name)
            handheld.tap("down", 30)
        handheld.tap("right", 30)
    assert seen == [game.name for game in games()]
    handheld.press("a")
    assert handheld.deal.name == "klondike"


def test_the_title_shows_a_waiting_deal_and_reaches_the_options_with_no_game_in_hand():
    handheld = Handheld(drawing=True)
    fresh = handheld.picture()
    handheld.press("start")
    handheld.pick("Options", "Passes")
    handheld.keys("b b down a b")
    assert handheld.session.table.variant.passes == 3
    handheld.start("junction")
    handheld.pick("Change game")
    handheld.press("left")
    assert handheld.screen.pointed()[0] == "klondike-3" and "CARRY ON" in handheld.bar()
    handheld.press("up")
    assert "A PLAY" in handheld.bar() and handheld.picture() != fresh


def test_the_titles_outlines_are_those_of_the_games():
    assert FILE.read_text("utf-8") == outlines_module(), "run `patience art`"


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


def test_every_option_has_a_place_and_each_value_a_caption_of_its_own():
    assert sorted([MEDALS_WON, *(option.place for option in OPTIONS)]) == list(range(18))
    captions = [caption for option in OPTIONS for caption in option.captions.split(b"|")]
    assert len(set(captions)) == len(captions) == sum(option.choices for option in OPTIONS)


@each_board
def test_the_pause_menu_has_seven_rows_and_dims_those_that_cannot_act(board):
    handheld = Handheld("klondike", board=board)
    handheld.keys("b start")
    assert [row.strip("~") for row in rows(handheld)[1:]] == handheld.labels()
    assert len(handheld.labels()) == 7 and [r for r in rows(handheld) if "~" in r] == ["~Redo"]
    handheld.pick("Redo")
    assert handheld.showing == "menu" and "NOTHING TO REDO" in handheld.bar()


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
    handheld.keys("right a")
    assert handheld.showing == "medals"


def test_a_new_player_climbs_the_ladder_which_is_drawn_only_while_it_is_on():
    handheld = starred("golf")
    handheld.win()
    assert handheld.screen.ladder and "New deal easy" in handheld.page_text()
    handheld.pick("New deal")
    while handheld.showing == "table":
        handheld.tap("b" if handheld.session.table.can_draw() else "a", 30)
    assert "New deal down a rung" in handheld.page_text()
    handheld.press("b")
    handheld.set_option("Deals", 2)
    assert handheld.progress.options[GRADE] != LADDER
    handheld.pick("New deal", "Yes")
    handheld.win()
    assert not handheld.screen.ladder and "New deal See" in handheld.page_text()


def test_a_deal_keeps_its_best_medal_and_playing_it_again_adds_none_and_no_money():
    handheld = Handheld()
    handheld.progress.options[SCORING] = 2
    handheld.start("klondike")
    number, figures = handheld.session.deal, handheld.progress.statistics.figures
    for par, said, medals in ((0, "win silver", [0, 1, 0]), (999, "it is gold", [0, 0, 1])) + (
        (0, "keeps its gold", [0, 0, 1]),
    ):
        handheld.deal.par = par
        handheld.win()
        assert said in handheld.page_text().lower() and figures[figure.TOTAL] == 208
        assert figures[figure.BRONZE : figure.GOLD + 1] == medals
        handheld.pick("New deal")
        handheld.pick("Medals and statistics", "See the medals")
        assert f"Deal {number} easy" in handheld.page_text()
        handheld.press("a")
        assert (handheld.showing, handheld.session.deal) == ("table", number)
    handheld.settle_and_cut()
    assert handheld.progress.options[MEDALS_WON] == 1
    assert handheld.progress.room.medal(handheld.deal.place) == 3


def test_medals_earn_backs_and_felts_and_the_first_ones_are_free():
    handheld, offered = starred("golf"), []
    for medals in (0, 2, 3, 10, 75):
        handheld.progress.options[MEDALS_WON] = medals
        handheld.pick("Options")
        choices = dict(zip(handheld.labels(), handheld.screen.choices, strict=False))
        offered.append((choices["Card back"], choices["Felt"]))
        handheld.press("start")
    assert offered == [(3, 4), (3, 4), (4, 4), (4, 5), (6, 6)]
    handheld.progress.options[MEDALS_WON] = 2
    handheld.win()
    assert "A NEW CARD BACK" in handheld.bar()


def test_time_played_counts_every_attempt_once_and_a_reset_clears_it():
    def played():
        handheld.pick("Medals and statistics")
        [line] = [item[0] for item in handheld.screen.items if b"Time played" in item[0]]
        handheld.press("start")
        return line.split(b"|")[1].decode()

    handheld = Handheld("klondike")
    for then in (["Restart this deal", "Yes"], ["New deal", "Yes"], []):
        handheld.press("b")
        handheld.session.elapsed_ms += 25 * 60_000
        handheld.pick(*then)
    handheld.wait(31_000)  # for the clock to be saved
    handheld.cut()
    assert played() == "1h 15m"
    handheld.pick("Medals and statistics", "Reset these", "Yes")
    handheld.press("start")
    assert played() == "0h 00m"


def test_each_medal_says_what_would_have_earned_the_next_and_the_title_counts_them():
    handheld = starred("golf")
    handheld.progress.options[MEDALS_WON] = 100  # so that no prize takes the note's place
    handheld.win()
    assert "You win gold" in handheld.page_text()
    handheld.pick("New deal")
    proof = handheld.proof()
    handheld.deal.par -= 1
    handheld.win(proof)
    assert "You win silver" in handheld.page_text()
    assert f"FOR GOLD: AT MOST {len(proof) - 1} MOVES" in handheld.bar()
    handheld.pick("New deal")
    handheld.keys("down a select")
    handheld.win()
    assert "You win bronze" in handheld.page_text() and "FOR SILVER: TAKE NO HELP" in handheld.bar()
    handheld.pick("Menu", "Change game")
    assert "Golf 1 1 1" in handheld.page_text()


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
    assert handheld.page_text().startswith("Golf See the medals")
