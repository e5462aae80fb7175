"""The lessons, played through the buttons."""

import random
import re
from collections import Counter

import pytest

from game.catalogue import variant_named
from game.engine.cards import ONE_RANK
from game.progress.options import QUICK_CURSOR, SWAP_A_B
from game.rules.klondike import Klondike
from game.signs import SIGNS
from game.ui.requests import APPLY_OPTIONS
from game.ui.table.lesson import _lay_table
from game.ui.words import read_words
from tests.handheld import Handheld, everything
from tests.listing import list_only
from tests.records import NAMES, position
from tests.ui.pupil import FAMILIES, begin, do_step, go_to
from tools.sim.reading import text_of

THUMBY, NO_SELECT = "tinycircuits_thumby_color", "ugame22"
BUTTONS = ("up", "down", "left", "right", "a", "b", "select")
SIGN_OF = dict(enumerate(SIGNS, 1))
CELLS = 31
SAVED_MS = 4000


def taking(name, board="pybadge"):
    handheld = Handheld(board=board)
    begin(handheld, name)
    return handheld


def correction(handheld):
    line = handheld.screen.correction
    return "" if line.hidden else text_of(line).strip()


def in_capitals(text):
    return " ".join(text.decode().translate(SIGN_OF).upper().split())


def script(handheld, name, names=("A", "B", "START", "SEL")):
    names = [name.encode() for name in names]
    return list(read_words(handheld.app.hardware, variant_named(name), names, {b"lesson": True}))


@pytest.mark.slow
@pytest.mark.parametrize("board", ["pybadge", THUMBY, NO_SELECT])
@pytest.mark.parametrize("name", FAMILIES)
def test_a_lesson_plays_to_its_end_with_the_buttons_that_it_names(name, board):
    handheld = taking(name, board)
    a, b, start, select = handheld.app.hardware.description.printed
    printed = {"a": a, "b": b, "start": start, "select": select, "up": "UP", "down": "DOWN"}
    before, lesson = everything(handheld), handheld.screen
    steps = presses = 0
    while lesson.kind != b"quick":
        first, second = handheld.state()["says"]
        assert first.startswith(in_capitals(lesson.message))  # a score may follow
        assert second == in_capitals(lesson.prompts)
        named = re.findall("[A-Z]+", (lesson.message + b" " + lesson.prompts).decode())
        if b"undoes" in lesson.prompts:
            assert lesson.target == lesson.session.moves - 1
        pressed = do_step(handheld)
        assert {printed[button] for button in pressed if button in printed} <= set(named), second
        steps, presses = steps + 1, presses + len(pressed)
    assert everything(handheld) == before
    assert 5 * steps + presses < 180  # seconds, at five to read a step and one to press
    handheld.keys("b a")
    state = handheld.state()
    assert (state["screen"], state["game"], state["moves"]) == ("table", name, [])
    assert state["stats"] == {"played": 0, "won": 0}


@pytest.mark.parametrize("names", [("A", "B", "START", "SEL"), ("A", "B", "START", "")])
def test_no_line_is_cut_off_with_the_longest_button_names(names):
    handheld = Handheld()
    for name in NAMES:
        for line in script(handheld, name, names):
            head, *texts = line.split(b"|")
            if head != b"table":
                assert all(len(text) <= CELLS for text in texts), line
            if head.startswith(b"say"):
                assert len(texts[1] + b" A ok") <= CELLS, line


@pytest.mark.parametrize("name", FAMILIES)
def test_no_table_shows_more_copies_of_a_card_than_the_game_has(name):
    handheld = taking(name)
    table = handheld.screen.session.table
    variant = table.variant
    for line in script(handheld, name):
        if line.startswith(b"table"):
            piles = line.split(b"|")[1:]
            _lay_table(table, piles)
            words = b" ".join(piles[: variant.foundation]).decode().upper().split()
            cards = Counter(variant.card(*word) for word in words if not word.isdigit())
            if variant.has_foundations:
                every = range(ONE_RANK, ONE_RANK * (variant.top_rank + 1))
                cards.update({card: table.at_home[card] for card in every})
            assert max(cards.values()) <= variant.decks


@pytest.mark.parametrize(
    ("name", "points"),
    [
        ("junction", "SEVENS GO FIRST|ACES ARE HIGH|ONE CARD AT A TIME|ONE PASS|what it needs"),
        ("junction", "GOLD ?|undoes|LOW CARD|HIGH CARDS|keep a GAP|need next"),
        ("spider-2", "ONE SUIT|MIXED SUITS|EVERY COLUMN"),
        ("pyramid", "ADD UP TO 13|COVERS|goes alone"),
        ("junction-8", "two piles open"),
        ("junction-pysol", "aces low"),
        ("klondike-3", "draws three"),
        ("freecell", "CELLS|+1 per free cell"),
        ("golf", "DO NOT JOIN|LOWEST SCORE"),
        ("tripeaks", "STREAK|DO JOIN"),
    ],
)
def test_each_game_is_told_what_is_special_about_it(name, points):
    text = b" ".join(script(Handheld(), name)).decode()
    assert [point for point in points.split("|") if point not in text] == []


@pytest.mark.parametrize("name", FAMILIES)
def test_stray_presses_never_derail_a_lesson(name):
    handheld, chance = taking(name), random.Random(name)
    lesson = handheld.screen
    while lesson.kind != b"deal":
        for _ in range(4):
            if lesson.kind != b"deal":
                handheld.tap(chance.choice(BUTTONS))
        if lesson.kind != b"deal":
            do_step(handheld)
    straight = taking(name)
    go_to(straight, b"deal")
    assert position(lesson.session.table) == position(straight.screen.session.table)


def test_a_move_that_was_not_asked_for_is_not_played_and_the_right_one_is_shown():
    handheld = taking("klondike")
    handheld.keys("a a right right a")  # the six goes on the seven, but the ace was asked for
    assert handheld.screen.session.moves == 0
    assert correction(handheld) == "not that: use the gold card"
    assert handheld.bar().startswith("←→ MOVE THE GOLD CURSOR")
    handheld.press("a")
    assert handheld.screen.session.table.cards_home() == 1


@pytest.mark.parametrize("name", FAMILIES)
def test_a_correction_comes_and_goes_while_the_instruction_stays(name):
    handheld = taking(name)
    lesson, corrections = handheld.screen, set()
    while lesson.kind != b"quick":
        said = handheld.state()["says"]
        handheld.tap("up" if lesson.kind in (b"hint", b"wind") else "down")
        assert handheld.state()["says"][1] == said[1]
        assert handheld.bar().startswith(in_capitals(lesson.message))
        corrections.add(correction(handheld))
        handheld.step()
        handheld.firmware.ms += 2100
        handheld.wait(50)
        assert not correction(handheld)
        do_step(handheld)
    assert len(corrections) > 1 and all(corrections)


def test_junctions_lesson_moves_both_the_cards_that_it_says_would_fit_the_jack():
    handheld = taking("junction")
    while "ONE PASS" not in handheld.bar():
        do_step(handheld)
    table = handheld.screen.session.table
    assert list(table.cards_in(1))[1:] == [table.variant.card(*c) for c in ("JS", "TD", "9C")]


def test_the_wrong_place_leaves_the_player_picking():
    handheld = taking("klondike")
    while "TWO TENS" not in handheld.bar():
        do_step(handheld)
    handheld.keys("a a")
    assert "where" in correction(handheld)
    handheld.keys("right a")
    assert "HINT" in handheld.bar()


@pytest.mark.parametrize("kind", [b"say", b"move", b"hint", b"wind", b"quick", b"deal"])
def test_start_leaves_for_the_title_and_the_players_game_is_untouched(kind):
    handheld = Handheld("golf", 3)
    handheld.keys("b b")
    handheld.pick("Change game")
    before = everything(handheld)
    begin(handheld, "freecell")
    go_to(handheld, kind)
    handheld.press("start")
    assert handheld.showing == "title"
    assert handheld.screen.pointed()[0] == "freecell"
    after = everything(handheld)
    assert after | {"options": 0} == before | {"options": 0}


def test_without_select_letting_go_too_soon_does_not_leave_but_a_second_tap_does():
    handheld = taking("tripeaks", NO_SELECT)
    go_to(handheld, b"wind")
    handheld.press("start")
    assert correction(handheld).startswith("hold longer")
    handheld.press("start")
    assert handheld.showing == "title"


@pytest.mark.parametrize(("button", "was", "chosen"), [("a", 0, 1), ("b", 1, 0), ("b", 0, 0)])
def test_the_choice_of_cursor_is_saved(button, was, chosen):
    handheld = Handheld("golf", 3)
    if was:
        handheld.set_option("Quick cursor")
    handheld.pick("Change game")
    begin(handheld, "golf")
    go_to(handheld, b"quick")
    handheld.press(button)
    handheld.wait(SAVED_MS)
    handheld.cut()
    assert handheld.progress.options[QUICK_CURSOR] == chosen


def test_the_offer_of_a_game_carries_on_one_that_is_in_progress():
    handheld = Handheld("golf", 3)
    handheld.press("b")
    handheld.choose("klondike", 1)
    handheld.pick("Change game")
    begin(handheld, "golf")
    go_to(handheld, b"deal")
    handheld.press("a")
    state = handheld.state()
    assert (state["game"], state["deal"], state["moves"]) == ("golf", 3, ["d"])


def test_a_variants_lesson_deals_that_variant():
    handheld = taking("klondike-3")
    go_to(handheld, b"deal")
    handheld.press("a")
    assert handheld.deal.name == "klondike-3"


def test_swapped_buttons_are_named_as_they_now_are():
    handheld = Handheld()
    handheld.turn_on(SWAP_A_B)
    handheld.app.navigator.follow(APPLY_OPTIONS)
    handheld.keys("start b")
    assert handheld.bar().endswith("B OK")


def test_a_family_with_no_lesson_says_so(monkeypatch):
    class Newcomer(Klondike):
        name = family = "newcomer"

    list_only(monkeypatch, Newcomer)
    handheld = Handheld()
    handheld.keys("start a")
    assert "NO LESSON YET" in handheld.bar()
    handheld.keys("a b")
    assert handheld.showing == "title"
