"""How the menus look. Set UPDATE_SCREENS=1 to accept changed sheets, after looking at them."""

import os
import random
import sys
from pathlib import Path

import pytest
from PIL import Image

from game.progress import progress as figure
from game.progress.options import CHOICES, GRADE, LADDER, SCORING
from game.progress.shelf import stats_of
from game.catalogue import title_of
from game.save.loader import DAMAGED, GAME_DAMAGED, NEWER
from game.save.store import KEPT
from game.ui import outcomes
from game.ui.gfx import art
from tests.handheld import Handheld
from tests.records import NAMES, arrange, first_win, moves_of
from tests.ui.stage import BOARDS
from tools.specs import SPECS

SHEETS = Path(__file__).parent / "menus"
ACROSS = 6
BAR = "game.ui.table.bar"
JAMMED = ["AC | 9S 8H", "2H | 9C", "5C", "5S", "KH", "KD", "JD"]


def tour(handheld):
    """Every kind of menu, on deals that do not depend on the books."""
    yield
    handheld.keys("up")
    yield
    handheld.progress.options[SCORING] = 2
    handheld.lay(arrange("klondike", JAMMED, stock="3C 3S"))
    handheld.progress.proof, handheld.progress.par = 0, 98
    handheld.keys("b b b b")
    yield
    handheld.press("start")
    yield
    handheld.keys("b start")
    yield
    for label in ("Deal by number", "Rules and controls", "New deal", "Show me the win"):
        handheld.pick(label)
        yield
        handheld.press("b")
    handheld.pick("Options")
    for label in ("Grade", "Passes", "Card back"):
        handheld.point_at(label)
        yield
    record = first_win("golf")
    handheld.choose("golf", 999_999_999)
    handheld.keys("b " * 16)
    while handheld.showing == "table":
        handheld.press("a")
    yield
    handheld.choose("golf", record["deal"])
    if handheld.showing == "confirm":
        handheld.pick("Yes")
    handheld.progress.proof, handheld.progress.par = 0, 44
    handheld.skip(moves_of(record)[:-1])
    handheld.make(record["moves"][-1])
    handheld.wait(1800)
    yield
    handheld.press("a")
    yield
    handheld.pick("Menu", "Statistics")
    yield
    handheld.pick("Retry a lost deal")
    yield
    handheld.app.go(outcomes.NOTICE + NEWER)
    handheld.step()
    yield


@pytest.mark.parametrize(("size", "board"), BOARDS.items())
def test_every_menu_looks_as_it_did(size, board, tmp_path):
    handheld = Handheld(board=board, drawing=True)
    pictures = [handheld.picture() for _ in tour(handheld)]
    width, height = (side + 4 for side in pictures[0].size)
    sheet = Image.new("RGB", (ACROSS * width, -(-len(pictures) // ACROSS) * height), "grey")
    for i, picture in enumerate(pictures):
        sheet.paste(picture, (i % ACROSS * width + 2, i // ACROSS * height + 2))
    folder = SHEETS if os.environ.get("UPDATE_SCREENS") else tmp_path
    sheet.save(folder / f"{size}.png", optimize=True)
    assert sheet.tobytes() == Image.open(SHEETS / f"{size}.png").tobytes(), f"see {tmp_path}"


class Proofread(Handheld):
    """It notes every text that is cut off, or that runs into another."""

    def __init__(self, monkeypatch, board):
        self.faults, write = set(), art.write

        def checked(line, text, start=0):
            # The table's lines run on into a second grid, so `proofread` measures those.
            if start + len(text) > line.width and sys._getframe(1).f_globals["__name__"] != BAR:
                self.faults.add(bytes(text))
            write(line, text, start)

        monkeypatch.setattr(art, "write", checked)  # each screen imports it afresh
        super().__init__(board=board)

    def step(self):
        super().step()
        self.proofread()

    def proofread(self):
        screen, size = self.screen, self.app.art.layout
        if screen.name == "table":
            bar = screen.view.bar
            room = (size.width - 2) // size.small_w
            self.faults |= {text for text in [bar.message, *screen.prompts] if len(text) > room}
        elif page := getattr(screen, "page", None):
            if len(page.heading.text) > page.cells + 2:
                self.faults.add(page.heading.text)
            for index, line in enumerate(page.lines):
                value = page.values[index].text if index in page.values else ""
                gap = 0 if value in "\1\2" else 1
                if len(line) + (gap + len(value)) * gap > page.cells:
                    self.faults.add(f"{line}|{value}")
            if (
                page.rows.y + page.group[1].y + page.group[1][-1].y + len(page.lines) * size.text_h
                > size.bar_y
            ):
                self.faults.add(f"{screen.name} runs into the bar")
            if len(screen.lines) >= len(page.lines) and screen.items:
                self.faults.add(f"{screen.name} has no room for its choices")

    def visit(self, outcome):
        self.app.go(outcome)
        self.app.refresh()
        self.proofread()


def one_board_of_each_kind():
    """Text depends only on the screen's size and on what the buttons are called."""
    kinds = {}
    for board in SPECS:
        hardware = Handheld(board=board).app.hardware
        kinds.setdefault((hardware.display.width, hardware.description.printed), board)
    return list(kinds.values())


def test_the_menu_is_headed_by_the_game_in_hand_however_it_came_to_the_table():
    handheld = Handheld()
    for name in ("junction-8", "golf", "junction-8"):  # dealt, dealt, and taken off the shelf
        handheld.start(name)
        for _ in range(2):  # the second time, it has been resumed
            handheld.press("start")
            assert handheld.screen.page.heading.text == title_of(name)
            handheld.settle_and_cut()


def test_no_boards_button_names_overflow_a_line(monkeypatch):
    faults = set()
    for board in one_board_of_each_kind():
        with monkeypatch.context() as patch:
            handheld = Proofread(patch, board)
            for _ in tour(handheld):
                pass
            handheld.visit(outcomes.TITLE)
            for name in ("freecell", "junction"):
                handheld.choose(name, 1)
                handheld.proofread()
        faults |= {(board, fault) for fault in handheld.faults}
    assert not faults


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_no_text_is_cut_off_after_years_of_play(board, monkeypatch):
    handheld = Proofread(monkeypatch, board)
    progress, session = handheld.progress, handheld.session
    for name in NAMES:
        handheld.start(name)
        chance = random.Random(name)
        for _ in range(30):
            if handheld.showing == "table":
                handheld.press(chance.choice(["a", "a", "up", "down", "down", "b", "right"]), 20)
        handheld.visit(outcomes.TABLE)
        stats = stats_of(progress, name)
        stats[:] = [9999] * figure.FIGURES
        stats[figure.PLAYED], stats[figure.WON], stats[figure.RUNG] = 99_999, 99_999, 8
        stats[figure.STREAK], stats[figure.BEST_STREAK], stats[figure.ROUND_DEALS] = 998, 999, 8
        stats[figure.BEST_SECONDS], stats[figure.FEWEST_MOVES] = 3599, 999
        stats[figure.TOTAL] = -999 if session.table.variant.round else -999_999
        session.moves, session.elapsed_ms, session.points = 9999, 36_000_000, -9999
        progress.options[GRADE], progress.par = LADDER, 999
        for session.deal, progress.options[SCORING] in ((65_535, 1), (999_999_999, 2)):
            progress.marks ^= figure.HELPED
            progress.starred, progress.proof = (True, 0) if session.deal < 65_536 else (False, -1)
            for menu in (outcomes.PAUSE, outcomes.STUCK, outcomes.SUMMARY, outcomes.STATISTICS):
                handheld.visit(menu)
        handheld.pick("Reset these")
        handheld.visit(outcomes.TITLE)
        progress.options[GRADE] = 0
    handheld.visit(outcomes.PAUSE)
    handheld.visit(handheld.screen.deal(999_999_999))
    for handheld.app.store.mode in range(KEPT + 1):
        handheld.visit(outcomes.PAUSE)
    for problem in (DAMAGED, GAME_DAMAGED, NEWER):
        handheld.visit(outcomes.NOTICE + problem)
    handheld.pick("Replace it")
    handheld.visit(outcomes.OPTIONS)
    for _ in CHOICES:
        for button in (
            ["right"] * max(CHOICES) + ["select"] * ("select" in handheld.spec.buttons) + ["down"]
        ):
            handheld.tap(button, 30)
    assert not handheld.faults
