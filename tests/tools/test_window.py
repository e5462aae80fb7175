import pygame
import pytest

from tests.handheld import Handheld
from tools.sim.live import LiveSimulator
from tools.specs import SPECS
from tools.window.window import Window

KEY = pygame.KEYDOWN, pygame.KEYUP
PAD = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
MOUSE = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP


class Desk:
    """Someone at a window, with a game of Klondike in it."""

    def __init__(self, board="pybadge", scale=2, drawing=False, warnings=()):
        self.handheld = Handheld("klondike", board=board, drawing=drawing)
        self.window = Window(LiveSimulator(self.handheld, warnings), scale)
        self.handheld.wait(1000)

    def send(self, *kinds, **details):
        for kind in kinds:
            pygame.event.post(pygame.event.Event(kind, details))
        assert self.window.turn()

    def mouse(self, kinds, button, which=pygame.BUTTON_LEFT):
        self.send(*kinds, button=which, pos=self.window.case.place_of(button).center)

    @property
    def moves(self):
        self.handheld.wait(300)
        return self.handheld.state()["moves"]


@pytest.fixture(autouse=True)
def closed_afterwards():
    yield
    pygame.quit()


def test_the_window_takes_keyboard_and_gamepad_and_shows_the_panel():
    desk = Desk("pygamer", drawing=True)
    desk.send(*KEY, *KEY, key=pygame.K_b)
    desk.send(*PAD, button=pygame.CONTROLLER_BUTTON_B)
    desk.send(*PAD, button=pygame.CONTROLLER_BUTTON_BACK)
    assert desk.moves == ["d", "d"]
    desk.send(*KEY, *KEY, key=pygame.K_RIGHT)
    for value in (30000, 31000, 0):
        desk.send(pygame.CONTROLLERAXISMOTION, axis=0, value=value)
    assert desk.handheld.cursor.pile == 2
    shown = desk.window.surface.subsurface(desk.window.screen)
    assert tuple(shown.get_at((100, 200)))[:3] == desk.handheld.picture().getpixel((50, 100))


@pytest.mark.parametrize("board", ["pybadge", "ugame22"])  # the second has no Select
@pytest.mark.parametrize("modifier", [pygame.KMOD_LCTRL, pygame.KMOD_RGUI | pygame.KMOD_CAPS])
def test_ctrl_z_undoes(board, modifier):
    desk = Desk(board)
    desk.send(*KEY, *KEY, key=pygame.K_b)
    desk.send(pygame.KEYDOWN, key=pygame.K_z, mod=modifier)
    desk.send(pygame.KEYUP, key=pygame.K_z, mod=0)  # Ctrl was let go first
    desk.handheld.wait(2000)
    assert desk.moves == ["d"]


@pytest.mark.parametrize(
    "modifier", [pygame.KMOD_RCTRL | pygame.KMOD_LSHIFT, pygame.KMOD_LGUI, pygame.KMOD_LALT]
)
def test_no_other_shortcut_does_anything(modifier):
    desk = Desk()
    desk.send(*KEY, key=pygame.K_b, mod=pygame.KMOD_NUM | pygame.KMOD_CAPS)
    keys = [pygame.K_a, pygame.K_SPACE, pygame.K_s, pygame.K_x, pygame.K_u, pygame.K_RETURN]
    for key in keys + [pygame.K_z] * (modifier != pygame.KMOD_LGUI):
        desk.send(*KEY, key=key, mod=modifier)
        assert (desk.moves, desk.handheld.showing) == (["d"], "table")


@pytest.mark.slow
@pytest.mark.parametrize("board", SPECS)
def test_the_mouse_holds_each_button_that_the_board_has(board, monkeypatch):
    desk, heard = Desk(board, scale=1), []
    monkeypatch.setattr(desk.handheld.firmware, "set_button", lambda *event: heard.append(event))
    surface, case = desk.window.surface, desk.window.case
    assert desk.window.turn()
    for button in SPECS[board].buttons:
        place = case.place_of(button)
        assert surface.get_rect().contains(place) and not place.colliderect(desk.window.screen)
        resting = surface.get_at(place.move(0, 2).midtop)
        desk.mouse(MOUSE[:1], button)
        assert heard == [(button, True)]
        assert surface.get_at(place.move(0, 2).midtop) != resting
        desk.send(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT, pos=(0, 0))
        assert heard == [(button, True), (button, False)]
        heard.clear()


def test_a_click_plays_and_a_held_direction_repeats():
    desk = Desk()
    desk.mouse(MOUSE, "b")
    desk.mouse(MOUSE, "b", pygame.BUTTON_RIGHT)
    desk.send(*MOUSE, button=pygame.BUTTON_LEFT, pos=desk.window.screen.center)
    assert desk.moves == ["d"]
    desk.mouse(MOUSE[:1], "right")
    visited = set()
    for _ in range(10):
        desk.handheld.wait(80)
        visited.add(desk.handheld.cursor.pile)
    assert len(visited) > 3


def test_a_button_is_down_while_anything_holds_it_and_the_window_has_focus(monkeypatch):
    desk, heard = Desk(), []
    monkeypatch.setattr(desk.handheld.firmware, "set_button", lambda *event: heard.append(event))
    desk.send(pygame.KEYDOWN, key=pygame.K_LEFT)
    desk.mouse(MOUSE, "left")
    assert heard == [("left", True)]
    desk.send(pygame.WINDOWFOCUSLOST)
    assert heard == [("left", True), ("left", False)]


def test_a_warning_shows_in_the_window():
    warnings = []
    desk = Desk(warnings=warnings)
    corner = 1, desk.window.surface.get_height() - 1
    desk.send()
    calm = desk.window.surface.get_at(corner)
    warnings.append("cannot save")
    desk.send()
    assert desk.window.surface.get_at(corner) != calm


def test_closing_the_window_saves_in_the_users_data_folder(patience, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, **_: tmp_path / name)
    monkeypatch.setattr("pygame.event.get", lambda: [pygame.event.Event(pygame.QUIT)])
    assert patience("--game", "junction")[0] == 0
    [state] = patience("--script", "in", "--save-dir", "pocket-patience", file="state")[1]
    assert state["game"] == "junction"
