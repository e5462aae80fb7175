"""Sticks, the gamepad, keyboards, and handhelds that have only A and B."""

import dataclasses

import pytest

from game.boards.hardware import SetupError
from game.boards.input.holds import LONG_PRESS_MS
from game.boards.keys import DOWN, KEY_NAMES, LEFT, NO_KEY, REPEAT, RIGHT, SELECT, START, UP, A, B
from game.fault import explain
from tests.boards.wired import Pad, wired
from tests.handheld import Handheld
from tests.ui import pupil
from tools.bench.plan import ROWS_TO
from tools.errors import UserError
from tools.install.contents import files_for
from tools.install.homemade import read_wiring
from tools.sim.described import described_by
from tools.sim.firmware import Reload
from tools.specs import EXAMPLE_SETTINGS, HOME_MADE, SPECS

PANEL = EXAMPLE_SETTINGS.partition("PATIENCE_BUTTONS")[0]
STICK = PANEL + 'PATIENCE_STICK = "x=GP26,y=GP27"\nPATIENCE_BUTTONS = "a=GP20,b=GP21"\n'
GAMEPAD = PANEL + 'PATIENCE_GAMEPAD = "scl=GP1,sda=GP0"\n'
KEYBOARD = PANEL + 'PATIENCE_KEYBOARD = "yes"\n'
LONG_MS = LONG_PRESS_MS + 50


def spec_of(settings):
    return described_by(settings.encode())[0]


def pad_of(settings):
    return Pad(**vars(spec_of(settings)))


class TwoButtons(Handheld):
    """Its player does as the bar says, and holds A for Start and B for Select."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, spec=spec_of(STICK), **options)

    def press(self, button, hold_ms=60):
        held = {"start": "a", "select": "b"}.get(button)
        super().press(held or button, hold_ms + LONG_MS * bool(held))

    def tap(self, button, ms=80):
        self.press(button, max(ms // 2, 40))


@pytest.mark.parametrize("settings", [STICK, STICK.replace("=GP26", "=-GP26"), GAMEPAD])
def test_a_stick_gives_each_direction_and_repeats_it(settings):
    pad = pad_of(settings)
    for key, name in enumerate(KEY_NAMES.split()[:4], UP):
        pad.set(name, True)
        assert pad.keys(450) == [key, key | REPEAT]
        pad.set(name, False)
        assert pad.keys(200) == []


def test_a_minus_turns_an_axis_round():
    for settings, key in ((STICK, LEFT), (STICK.replace("=GP26", "=-GP26"), RIGHT)):
        pad = pad_of(settings)
        pad.firmware.pins["GP26"].level = 0
        assert pad.keys(50) == [key]


@pytest.mark.parametrize(("name", "short", "long"), [("a", A, START), ("b", B, SELECT)])
def test_on_two_buttons_a_long_press_is_another_button_and_is_held(name, short, long):
    pad = pad_of(STICK)
    for ms, early, late in ((0, [], [short]), (400, [], [short]), (2000, [long], [])):
        pad.set(name, True)
        assert pad.keys(ms) == early and (not early or pad.buttons.held == long)
        pad.set(name, False)
        assert (pad.keys(100), pad.buttons.held) == (late, NO_KEY)


def test_on_two_buttons_presses_that_overlap_keep_their_order():
    pad, keys = pad_of(STICK), []
    for name, pressed in (("a", 1), ("b", 1), ("a", 0), ("down", 1), ("b", 0), ("down", 0)):
        pad.set(name, bool(pressed))
        keys += pad.keys(30)
    assert keys + pad.keys(1000) == [A, B, DOWN]


def test_a_stick_and_two_buttons_reach_every_screen_and_the_bar_says_how():
    handheld = TwoButtons("klondike")
    handheld.keys("b b b")
    assert handheld.bar().startswith("HOLD: B UNDO A MENU")
    handheld.press("select")
    assert handheld.session.moves == 2
    handheld.press("select", 1500)
    assert handheld.session.moves == 0 and "FORWARD" in handheld.bar()
    handheld.keys("right a")
    for screen in ("options", "statistics", "number", "help", "title"):
        handheld.pick(*ROWS_TO[screen])
        assert handheld.showing == screen
        handheld.keys("b start" if screen == "title" else "start")
        assert handheld.showing == "table"
    handheld.pick(*ROWS_TO["check"])
    assert handheld.showing == "check"
    handheld.press("select")
    assert (handheld.showing, handheld.session.moves) == ("table", 1)


@pytest.mark.parametrize("make", [TwoButtons, lambda: Handheld(board="adafruit_fruit_jam")])
def test_the_lesson_can_be_finished_with_two_buttons_or_a_keyboard(make):
    handheld = make()
    pupil.begin(handheld, "klondike")
    pupil.go_to(handheld, b"deal")
    handheld.press("a")
    assert handheld.showing == "table"


def test_on_two_buttons_a_deal_that_stops_the_game_can_be_given_up(monkeypatch):
    handheld = TwoButtons("klondike")
    handheld.press("b")
    handheld.settle_and_cut()
    firmware, hardware = handheld.firmware, handheld.app.hardware
    began = firmware.ms

    def sleep(seconds):
        firmware.sleep(seconds)
        ms = firmware.ms - began
        assert ms < 2000
        firmware.set_button("b", 100 < ms < 200)
        firmware.set_button("a", ms > 400)

    monkeypatch.setattr(hardware, "sleep", sleep)
    with pytest.raises(Reload):
        explain(hardware, ValueError(), handheld.progress)
    handheld.cut()
    assert handheld.showing == "title"


def test_the_gamepads_buttons_are_held_and_it_can_be_plugged_in_again():
    pad = pad_of(GAMEPAD)
    for key, name in enumerate(KEY_NAMES.split()[4:], A):
        pad.set(name, True)
        assert (pad.keys(600), pad.buttons.held) == ([key], key)
        pad.set(name, False)
        assert (pad.keys(50), pad.buttons.held) == ([], NO_KEY)
    pad.set("left", True)
    assert pad.keys(60) == [LEFT]
    pad.firmware.gamepad.unplug()
    assert pad.keys(2000) == []
    pad.set("left", False)
    pad.firmware.gamepad.plugged_in = True
    assert pad.keys(1000) == []
    pad.set("b", True)
    assert pad.keys(40) == [B]


@pytest.mark.parametrize("spec", [spec_of(GAMEPAD), SPECS["m5stack_cardputer"]])
def test_a_button_that_is_not_on_a_pin_opens_the_check_screen_too(spec):
    assert [Handheld(spec=spec, holding=held).showing for held in ("a", None)] == ["check", "title"]


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        (b"\x1b[A\x1b[B\x1b[D\x1b[C\x1bOA", [UP, DOWN, LEFT, RIGHT, UP]),
        (b"aZ bXs", [A, A, A, B, B, B]),
        (b"\ru\x08\x7f\x1a", [START, SELECT, SELECT, SELECT, SELECT]),
        (b"\x1b", [START]),
        (b"\x1b\x1b[B", [START, DOWN]),
        (b"q\x1b[3~\x1b[1;5A\x1bOS\x1ba\xc3\xa9b", [B]),  # Delete, Ctrl+Up, F4, Alt+A and an accent
    ],
)
def test_a_keyboard_has_the_windows_keys_and_no_others(typed, keys):
    at_once, slowly = pad_of(KEYBOARD), pad_of(KEYBOARD)
    at_once.firmware.stdin.send(typed)
    heard = []
    for code in typed:
        slowly.firmware.stdin.send(bytes([code]))
        heard += slowly.keys(10)
    assert at_once.keys(200) == heard + slowly.keys(200) == keys


def test_a_keyboard_works_beside_buttons():
    pad = pad_of(EXAMPLE_SETTINGS + "PATIENCE_KEYBOARD = yes")
    pad.set("b", True)
    pad.firmware.stdin.send(b"a")
    assert pad.keys(50) == [B, A]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (STICK.replace(",y=GP27", ""), "PATIENCE_STICK needs a pin for y"),
        (STICK.replace("GP26", "GP2"), "cannot read a stick on GP2"),
        (STICK.replace("GP27", "GP26"), "GP26, which is used already"),
        (STICK.replace(",b=GP21", ""), "PATIENCE_BUTTONS needs a pin for b"),
        (STICK.replace("GP21", "GP21,select=GP2"), "needs a pin for start"),
        (STICK.replace("PATIENCE_STICK", "#"), "PATIENCE_BUTTONS needs a pin for up"),
        (STICK + GAMEPAD, "beside a gamepad"),
        (GAMEPAD.replace("GP1,", "GP3,"), "cannot read a gamepad on those pins"),
        (KEYBOARD.replace("yes", "usb"), "PATIENCE_KEYBOARD must be yes or no"),
    ],
)
def test_flash_names_an_input_that_cannot_work(settings, message):
    with pytest.raises(UserError, match=message):
        read_wiring(settings.encode(), HOME_MADE)


def test_a_board_names_a_gamepad_that_is_not_there(monkeypatch):
    monkeypatch.setattr("tools.sim.inputs._GAMEPAD_ADDRESS", 0x49)
    with pytest.raises(SetupError, match="PATIENCE_GAMEPAD.*0x50") as raised:
        pad_of(GAMEPAD)
    assert raised.value.hardware.display


def test_a_cardputer_with_old_firmware_says_which_it_needs():
    spec = SPECS["m5stack_cardputer"]
    old = dataclasses.replace(spec, modules=spec.modules - {"cardputer_keyboard"})
    with pytest.raises(SetupError, match="9.2 or later"):
        wired(**vars(old))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("board", "parts"),
    [
        ("pybadge", {"buttons"}),
        ("pygamer", {"buttons", "stick"}),
        ("adafruit_fruit_jam", {"buttons", "latch", "joined", "keyboard"}),
    ],
)
def test_a_board_is_given_only_its_own_description_and_inputs(board, parts):
    files = files_for(board, source=True)
    assert {name.split("/")[-1][:-3] for name in files if "/input/" in name} == parts
    assert not [name for name in files if "seesaw" in name]
    models = files["game/boards/setup/models.py"].decode()
    assert [name for name in SPECS if name in models] == [board]
