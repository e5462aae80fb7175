"""How the menus look. Set UPDATE_SCREENS=1 to accept changed sheets, after looking at them."""

import os
import random
from pathlib import Path

import pytest
from PIL import Image

from game import catalogue
from game.catalogue import title_of
from game.progress import statistics as figure
from game.progress.deal import HELPED, LADDERED
from game.progress.options import GRADE, LADDER, OPTIONS, SCORING
from game.progress.outcomes import DAMAGED, NEWER, NO_ROOM
from game.ui import requests, routes
from game.ui.menus.page import Page
from game.ui.menus.pause import deal_request
from game.ui.requests import Open, Resume
from tests.handheld import BOARDS, Handheld
from tests.records import NAMES, arrange, first_win, moves_of
from tools.specs import SPECS

SHEETS = Path(__file__).parent / "menus"
ACROSS = 7
JAMMED = ["AC | 9S 8H", "2H | 9C", "5C", "5S", "KH", "KD", "JD"]


def tour(handheld):
    """Every kind of menu, on deals that do not depend on the books."""
    yield
    handheld.keys("left")
    yield
    handheld.keys("start")
    yield
    handheld.progress.options[SCORING] = 2
    handheld.lay(arrange("klondike", JAMMED, stock="3C 3S"))
    handheld.deal.proof, handheld.deal.par = 0, 98
    handheld.keys("b b b b")
    yield
    handheld.press("start")
    yield
    handheld.keys("b start")
    yield
    for label in ("Deal by number", "Rules and controls", "New deal", "Show me the win"):
        handheld.pick(label)
        yield
        handheld.keys("b b")
    handheld.pick("New deal or restart")
    yield
    handheld.press("b")
    handheld.pick("Options")
    for label in ("Deals", "Passes", "Card back"):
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
    handheld.deal.proof, handheld.deal.par = 0, 44
    handheld.skip(moves_of(record)[:-1])
    handheld.make(record["moves"][-1])
    handheld.wait(1500)
    yield
    handheld.press("a")
    yield
    handheld.pick("Menu", "Medals and statistics")
    yield
    handheld.pick("See the medals")
    yield
    handheld.keys("b b")
    handheld.pick("Retry a lost deal")
    yield
    handheld.progress.statistics.figures[figure.BRONZE : figure.GOLD + 1] = 12, 3, 1
    handheld.go(Open(routes.TITLE))
    yield
    for handheld.deal.medal in (figure.BRONZE, figure.GOLD):
        handheld.go(Open(routes.SUMMARY))
        yield
    handheld.go(Open(routes.NOTICE, NEWER))
    yield
    handheld.go(Open(routes.COMPUTER))
    yield


@pytest.mark.slow
@pytest.mark.parametrize(("size", "board"), BOARDS.items())
def test_every_menu_looks_as_it_did(size, board, tmp_path, monkeypatch):
    finished = [family for family in catalogue.FAMILIES if family.games[0].name in NAMES]
    monkeypatch.setattr(catalogue, "FAMILIES", finished)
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
        self.faults, show = set(), Page.show

        def checked(page, heading, lines, chosen, note, prompts):
            self.proofread_page(page, heading, lines, note, prompts)
            show(page, heading, lines, chosen, note, prompts)

        monkeypatch.setattr(Page, "show", checked)
        super().__init__(board=board)

    def step(self):
        super().step()
        self.proofread()

    def proofread(self):
        screen, size = self.screen, self.app.navigator.context.art.layout
        if self.showing == "table":
            bar = screen.view.bar
            room = (size.width - 2) // size.small_w
            self.faults |= {text for text in [bar.message, *screen.prompts] if len(text) > room}
        elif page := getattr(screen, "page", None):
            stack = page.group[1]
            last = page.rows[-1].y + (stack.y + stack[-1].y if hasattr(page, "heading") else 0)
            if last + size.text_h > size.bar_y:
                self.faults.add(f"{self.showing} runs into the bar")
            if len(screen.lines) >= len(page.rows) and screen.items:
                self.faults.add(f"{self.showing} has no room for its choices")

    def proofread_page(self, page, heading, lines, note, prompts):
        if len(heading) > page.cells + 2:
            self.faults.add(heading)
        self.faults |= set(lines[len(page.rows) :])
        for line in lines:
            label, value = (line + b"|").split(b"|")[:2]
            if len(label) + bool(value) + len(value) > page.cells:
                self.faults.add(line)
        self.faults |= {text for text in (note, prompts) if len(text) > page.group[-1].width}

    def visit(self, request):
        self.go(request)
        self.proofread()


def one_board_of_each_kind():
    """Text depends only on the screen's size and on what the buttons are called."""
    kinds = {}
    for board in SPECS:
        hardware = Handheld(board=board).app.hardware
        kinds.setdefault((hardware.display.width, hardware.description.printed), board)
    return list(kinds.values())


def test_the_menu_names_the_game_in_hand_however_it_came_to_the_table():
    handheld = Handheld()
    for name in ("junction-8", "golf", "junction-8"):  # dealt, dealt, and brought out
        handheld.start(name)
        for _ in range(2):  # the second time, it has been resumed
            handheld.press("start")
            assert title_of(name).split(b",")[0].decode() in handheld.page_text()
            handheld.settle_and_cut()


@pytest.mark.slow
def test_no_boards_button_names_overflow_a_line(monkeypatch):
    faults = set()
    for board in one_board_of_each_kind():
        with monkeypatch.context() as patch:
            handheld = Proofread(patch, board)
            for _ in tour(handheld):
                pass
            handheld.visit(Open(routes.TITLE))
            for name in ("freecell", "junction"):
                handheld.choose(name, 1)
                handheld.proofread()
        faults |= {(board, fault) for fault in handheld.faults}
    assert not faults


@pytest.mark.slow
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
        handheld.visit(Resume())
        stats = progress.statistics.figures
        stats[:] = [9999] * figure.FIGURES
        stats[figure.PLAYED], stats[figure.WON], stats[figure.RUNG] = 99_999, 99_999, 8
        stats[figure.STREAK], stats[figure.BEST_STREAK], stats[figure.ROUND_DEALS] = 998, 999, 8
        stats[figure.BEST_SECONDS], stats[figure.FEWEST_MOVES] = 3599, 999
        stats[figure.TOTAL] = -999 if session.table.variant.round else -999_999
        session.moves, session.elapsed_ms, session.points = 9999, 36_000_000, -9999
        progress.options[GRADE], handheld.deal.par = LADDER, 999
        for session.deal, progress.options[SCORING] in ((65_535, 1), (999_999_999, 2)):
            deal = handheld.deal
            deal.marks ^= HELPED | LADDERED
            deal.starred, deal.proof = (True, 0) if session.deal < 65_536 else (False, -1)
            for deal.medal in (0, figure.BRONZE, figure.SILVER, figure.GOLD):
                handheld.visit(Open(routes.SUMMARY))
            for menu in (routes.PAUSE, routes.STUCK, routes.STATISTICS_MENU):
                handheld.visit(Open(menu))
        handheld.pick("Reset these")
        handheld.visit(Open(routes.TITLE))
        progress.options[GRADE] = 0
    handheld.visit(Open(routes.PAUSE))
    handheld.visit(deal_request(progress, handheld.deal.name, 999_999_999))
    handheld.visit(Open(routes.FULL, Resume()))
    handheld.pick("Junction, 8 foundations")
    for problem in sorted({requests.BAD_ASSETS, *range(DAMAGED, NEWER + 1)} - {NO_ROOM}):
        handheld.visit(Open(routes.NOTICE, problem))
    handheld.pick("Replace it")
    handheld.visit(Open(routes.OPTIONS_MENU))
    for _ in OPTIONS:
        for button in ["right"] * max(option.choices for option in OPTIONS) + ["down"]:
            handheld.tap(button, 30)
    assert not handheld.faults
