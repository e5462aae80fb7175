"""Presses, holds and repeats, from each kind of button."""

import pytest

from game.boards.keys import DOWN, KEY_NAMES, LEFT, NO_KEY, REPEAT, RIGHT, SELECT, B
from tests.boards.wired import Pad
from tools.specs import KEYBOARD, SPECS


@pytest.mark.parametrize("board", SPECS)
def test_every_button_is_held_until_let_go_and_only_directions_repeat(board):
    pad = Pad(board)
    for name in [name for name, wire in SPECS[board].buttons.items() if wire != KEYBOARD]:
        key = KEY_NAMES.split().index(name) + 1
        pad.set(name, True)
        assert pad.keys(500) == [key] + [key | REPEAT] * (2 if key <= RIGHT else 0)
        assert pad.buttons.held == key
        pad.set(name, False)
        assert (pad.keys(500), pad.buttons.held) == ([], NO_KEY)


def test_a_bounce_is_one_press_and_leaves_the_button_held():
    pad = Pad()
    for level in (True, False, True):
        pad.set("select", level)
        pad.firmware.ms += 4
    assert (pad.keys(50), pad.buttons.held) == ([SELECT], SELECT)


def test_a_stick_coming_back_does_not_release_a_button():
    pad = Pad("pygamer")
    pad.lean((63, 33))
    pad.set("select", True)
    assert (pad.lean((63, 33), (33, 33)), pad.buttons.held) == ([SELECT], SELECT)


def test_a_flick_is_one_step_even_if_it_rolls_or_springs_back():
    path = (45, 33), (52, 30), (48, 30), (63, 20), (45, 3), (33, 33), (12, 33), (33, 33)
    pad = Pad("pygamer")
    assert pad.lean(*path) + pad.keys(600) == [RIGHT]


def test_a_diagonal_is_a_sideways_step():
    assert Pad("pygamer").lean((8, 5), (33, 33), (33, 33), (33, 33), (30, 63)) == [LEFT, DOWN]


def test_a_stick_that_rests_off_centre_does_nothing():
    assert Pad("pygamer").lean(*[(42, 24), (41, 23)] * 50) == []


@pytest.mark.parametrize("board", ["raspberry_pi_pico", "tinycircuits_thumby_color"])
def test_a_press_made_wholly_inside_a_flash_erase_is_not_lost(board):
    pad = Pad(board)
    firmware = pad.firmware

    def erase(*levels):
        firmware.interrupts = False
        for level in levels:
            pad.set("b", level)
            firmware.ms += 25
        firmware.interrupts = True
        firmware.scan()

    for levels, presses in (
        ((True, False), 1),
        ((True,), 1),
        ((False, True), 1),
        ((False,), 0),
        ((), 0),
    ):
        pad.hardware.drive.call(erase, *levels)
        assert pad.keys(50) == [B] * presses


def test_a_release_seen_late_does_not_make_the_next_press_look_like_a_bounce():
    pad = Pad()
    pad.set("b", True)
    assert pad.keys(30) == [B]

    def erase():
        pad.firmware.ms += 50
        pad.set("b", False)  # let go 38 ms ago, and only now scanned
        pad.firmware.ms += 2
        pad.set("b", True)

    pad.hardware.drive.call(erase)
    assert pad.keys(50) == [B]
