"""What the player is told when a game cannot go on, and the ways out."""

import pytest

from game.engine.house_rules import TAKE_BACK
from game.engine.moves import NO_MOVE
from game.progress.options import PURIST, SCORING, TAKING_BACK
from tests.handheld import Handheld
from tests.records import arrange, load, moves_of

JAMMED = ["AC | 9S 8H", "2H | 9C", "5C", "5S", "KH", "KD", "JD"]
LAST_PASS = {
    "game": "klondike",
    "columns": ["AC | 8H", "2H | JC", "5C", "5S", "KH", "KD", "8D"],
    "stock": "3C",
    "home": "2D",
    "house_rules": 1,
}


def as_version_1_hinted(handheld, deal):
    record = next(record for record in load("released-hints.jsonl") if record["deal"] == deal)
    handheld.choose(record["game"], deal)
    handheld.skip(moves_of({**record, "moves": record["moves"].split()}))


def follow_hints(handheld):
    """Until there are none, or the game is over."""
    for _ in range(900):
        handheld.tap("down", 30)
        while handheld.showing == "table" and handheld.screen.wants_hint:
            handheld.step()
        if handheld.showing != "table" or not handheld.cursor.suggested:
            return
        handheld.tap("a", 30)
        if handheld.showing != "table":
            return
    pytest.fail("the hints went on for ever")


def test_no_legal_move_is_a_loss_that_can_be_undone():
    handheld = Handheld()
    handheld.lay(arrange("junction", ["9C"] * 4 + ["JC"] * 3, stock="9S"))
    handheld.press("b")
    assert handheld.showing == "lost" and "No moves left" in handheld.page_text()
    handheld.press("select")
    assert (handheld.showing, handheld.session.moves) == ("table", 0)


def test_a_dead_end_is_announced_with_its_ways_out_and_can_be_dismissed():
    handheld = Handheld()
    handheld.lay(arrange("klondike", JAMMED, stock="3C 3S"))
    handheld.keys("b b b b")
    assert "NO WAY FORWARD" in handheld.bar() and "SECOND CHANCE" in handheld.bar()
    handheld.press("start")
    assert all(
        words in handheld.page_text()
        for words in ("Second chance", "Restart this deal", "New deal")
    )
    assert "Undo" not in handheld.page_text()
    handheld.keys("b b")
    assert handheld.showing == "table" and "B DRAW" in handheld.bar()
    assert "NO WAY FORWARD" in handheld.bar()  # a dead table always shows that it is dead


def test_a_purist_is_not_warned():
    handheld = Handheld()
    handheld.progress.options[PURIST] = 1
    handheld.lay(arrange("klondike", JAMMED, stock="3C 3S"))
    handheld.keys("b b b b")
    assert handheld.screen.adviser.coach.dead_end and "NO WAY" not in handheld.bar()
    handheld.press("start")
    assert handheld.showing == "menu"


@pytest.mark.parametrize("board", ["pybadge", "ugame22"])
def test_the_first_way_back_from_a_loss_is_the_second_chance(board):
    handheld = Handheld("golf", 4, board=board)
    handheld.keys("b " * 16)
    assert handheld.showing == "lost"
    handheld.press("a")
    assert "Second chance?" in handheld.page_text()


def test_undoing_from_a_dead_end_does_not_bring_the_star_back_but_a_restart_does():
    handheld = Handheld()
    as_version_1_hinted(handheld, 6)
    handheld.wait(2000)
    made = handheld.session.moves
    assert handheld.deal.starred and "NO WAY FORWARD" in handheld.bar()
    for undone in range(1, 4):
        handheld.press("select")
        assert handheld.session.moves == made - undone and not handheld.deal.shows_star()
    handheld.progress.restart()
    handheld.make("d")
    assert handheld.deal.shows_star()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["klondike", "klondike-3", "junction", "golf", "tripeaks"])
def test_the_hints_come_to_an_end(name):
    handheld = Handheld(name, 4)
    follow_hints(handheld)
    assert handheld.session.moves > 20


def test_with_take_back_a_game_that_can_go_on_is_not_called_a_dead_end():
    """Only with the three of clubs taken back can the two of diamonds leave its ace."""
    for take_back, dead in ((0, True), (1, False)):
        handheld = Handheld()
        handheld.progress.options[TAKING_BACK] = take_back
        columns = ["AD | 4H", "AS | 2D", "5D", "5H", "KH", "KD", "JD"]
        handheld.lay(
            arrange("klondike", columns, stock="9H", home="3C", house_rules=TAKE_BACK * take_back)
        )
        handheld.keys("b b b b down")
        assert ("NOTHING USEFUL" in handheld.bar()) == dead
        handheld.press("start")
        assert (handheld.showing == "stuck") == dead


def test_klondike_42_with_take_back_is_never_given_up_while_a_card_taken_back_would_help():
    handheld = Handheld()
    handheld.progress.options[TAKING_BACK] = 1
    as_version_1_hinted(handheld, 42)
    handheld.press("down")
    assert "NOTHING USEFUL" not in handheld.bar() and "NO WAY" not in handheld.bar()
    assert handheld.screen.adviser.coach.hint != NO_MOVE
    handheld.make("C2", "C1", "w1")


def test_after_a_power_cut_the_red_bar_does_not_call_the_position_winnable():
    handheld = Handheld()
    as_version_1_hinted(handheld, 6)
    handheld.settle_and_cut()
    assert handheld.deal.starred
    for _ in range(40):
        assert "WINNABLE" not in handheld.bar() and not handheld.bar().startswith("★")
        handheld.wait(50)
    assert "NO WAY FORWARD" in handheld.bar()


@pytest.mark.parametrize(
    ("table", "scoring", "said"),
    [
        (LAST_PASS, 2, "Cards home 2 of 52 Score -$42 Bankroll -$42"),
        (LAST_PASS, 1, "Cards home 2 of 52 Score 0"),
        (
            {"game": "junction", "columns": ["9C"] * 4 + ["JC"] * 3, "stock": "9S"},
            1,
            "Cards home 0 of 128 Second",
        ),
    ],
    ids=["vegas", "klondike", "junction"],
)
def test_a_loss_ends_on_how_far_it_got(table, scoring, said):
    handheld = Handheld()
    handheld.progress.options[SCORING] = scoring
    handheld.lay(arrange(**table))
    handheld.press("b")
    assert said in handheld.page_text() and "DEAL 1, MOVE 1" in handheld.page_text()


@pytest.mark.parametrize(("name", "dealt"), [("golf", 35), ("tripeaks", 28)])
def test_so_does_a_loss_at_golf_or_tripeaks(name, dealt):
    handheld = Handheld(name, 2)
    handheld.keys("b " * 12)
    while handheld.showing == "table":
        handheld.tap("a" if handheld.cursor.target >= 0 else "b", 30)
    cleared = sum(move != "d" for move in handheld.state()["moves"])
    assert handheld.showing == "lost" and f"Cleared {cleared} of {dealt}" in handheld.page_text()
    handheld.pick("New deal")  # there is nothing left to lose, so it does not ask
    assert (handheld.showing, handheld.session.moves) == ("table", 0)
