"""Rules and controls."""

import itertools

import pytest

from game.progress.options import EMPTY_TAKES_ANY, PASSES, SCORING, TAKING_BACK, WRAPPING
from game.ui.requests import Open
from game.ui.routes import HELP
from tests.handheld import Handheld
from tests.ui.pupil import NAMES

THUMBY = "tinycircuits_thumby_color"


def opened(name, options=(), board="pybadge"):
    handheld = Handheld(board=board)
    for option, value in options:
        handheld.progress.options[option] = value
    handheld.choose(name, 1)
    handheld.pick("Rules and controls")
    return handheld


def all_pages(handheld):
    texts = []
    for _ in handheld.screen.pages:
        texts.append(handheld.page_text())
        handheld.press("right")
    return " ".join(texts)


@pytest.mark.parametrize("board", ["pybadge", THUMBY, "ugame22"])
def test_every_game_has_four_pages_that_fit(board):
    handheld = Handheld(board=board)
    for name in NAMES:
        handheld.choose(name, 1)
        handheld.go(Open(HELP))
        pages = handheld.screen.pages
        assert len(pages) == 4, name
        for _, note, *lines in pages:
            assert len(note) <= 31
            assert max(map(len, lines)) <= handheld.screen.page.cells


def test_the_house_rules_never_need_a_fifth_page():
    handheld = opened("klondike", board=THUMBY)
    progress = handheld.progress
    for name, rules, scoring in itertools.product(("klondike", "klondike-3"), (0, 15, 9), (1, 2)):
        handheld.choose(name, 1)
        handheld.session.start(type(handheld.session.table.variant)(rules), 1)
        progress.options[SCORING] = scoring
        handheld.go(Open(HELP))
        assert len(handheld.screen.pages) == 4


@pytest.mark.parametrize(
    ("name", "options", "said", "unsaid"),
    [
        ("klondike", [], "Only kings|unlimited|stay home|Draw 1|new pass: -100", "$52|-15"),
        ("klondike", [(PASSES, 1), (EMPTY_TAKES_ANY, 1)], "are 3 passes|Any card", "Only kings"),
        ("klondike", [(PASSES, 2), (TAKING_BACK, 1)], "one pass|may return|-15", "-100|stay"),
        ("klondike", [(SCORING, 2)], "$52", "Card home"),
        ("klondike", [(SCORING, 0)], "Scoring is off", "Card home|$52"),
        ("klondike-3", [], "Draw 3|after 3: -20", "-100"),
        ("junction", [], "7 8 9 10 J Q K A.|4 open piles|singly|one pass", "Runs|Scoring"),
        ("junction-8", [], "2 open piles", "4 open piles"),
        ("junction-pysol", [], "A 7 8 9 10 J Q K.|Runs move", "singly|Kings go on aces"),
        ("freecell", [], "to a cell|B: Cancel", "Draw"),
        ("golf", [], "do not join|Low is good", "home"),
        ("golf", [(WRAPPING, 1)], "King and ace join", "do not join"),
        ("tripeaks", [], "King and ace join|streak", "home"),
        ("spider-2", [], "one suit|No row is dealt over a gap|under ten|B: Deal|500", "home|Draw"),
        ("pyramid", [], "add up to 13|3 passes|need not be emptied|Low is good", "home|how many"),
        ("golf", [], "Second chance|Bronze|Silver|Gold|ladder", "Picking"),
    ],
)
def test_the_rules_are_those_in_force(name, options, said, unsaid):
    text = all_pages(opened(name, options))
    assert [words for words in said.split("|") if words not in text] == []
    assert [words for words in unsaid.split("|") if words in text] == []


def test_the_rules_are_the_deals_and_not_those_chosen_for_the_next():
    handheld = Handheld("klondike", 1)
    handheld.set_option("A gap takes")
    handheld.pick("Rules and controls")
    assert "Only kings" in all_pages(handheld)


@pytest.mark.parametrize(
    ("board", "said"),
    [(THUMBY, "LB: Undo"), ("ugame22", "Hold Z to rewind"), ("ugame22", "O: Play")],
)
def test_buttons_have_their_printed_names(board, said):
    assert said in opened("klondike", board=board).page_text()


def test_a_game_with_no_rules_written_says_so():
    handheld = Handheld("klondike", 1)
    handheld.session.table.variant.family = handheld.session.table.variant.name = "newcomer"
    handheld.pick("Rules and controls")
    assert "Nobody has written" in all_pages(handheld)


def test_it_leads_to_this_games_lesson_or_back():
    handheld = opened("junction-8")
    handheld.press("b")
    assert handheld.showing == "aid"
    handheld.keys("a a")
    assert handheld.bar().startswith("A SHORT LESSON IN JUNCTION")
