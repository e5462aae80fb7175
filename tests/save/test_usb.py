"""Sharing the drive with a computer: play goes on only while it can be saved."""

import dataclasses
import os

import pytest

from game.engine.moves import DRAW
from tests.handheld import Handheld, everything
from tests.save.boot import Boot, cuts_of, each_chip
from tools.specs import SPECS

each_version = pytest.mark.parametrize("version", [9, 10])


def playing(board, version=9):
    spec = dataclasses.replace(SPECS[board], circuitpython=(version, 0))
    handheld = Handheld("klondike", board=board, spec=spec)
    handheld.keys("b")
    handheld.wait(2000)
    handheld.keys("b b")
    return handheld


def in_the_file_alone(handheld, board):
    flash = handheld.storage.clone()
    flash.areas["nvm"][:] = b"\xff" * len(flash.areas["nvm"])
    return Boot(board, flash).progress.deal.session.moves


def has_it(handheld):
    return handheld.showing == "computer" and handheld.firmware.mount.computer_can_write


@pytest.mark.slow
@each_chip
@each_version
@pytest.mark.parametrize("way", ["eject", "unplug", "a"])
def test_a_computer_gets_the_drive_with_all_saved_and_play_resumes_when_it_lets_go(
    board, version, way
):
    handheld = playing(board, version)
    handheld.plug()
    assert has_it(handheld) and in_the_file_alone(handheld, board) == 3
    untouched = handheld.storage.clone().areas
    handheld.keys("up left start")
    handheld.wait(100_000)
    assert has_it(handheld) and handheld.storage.areas == untouched
    handheld.press("a") if way == "a" else getattr(handheld, way)()
    assert (handheld.showing, handheld.session.moves) == ("table", 3)
    handheld.press("b")
    handheld.wait(20_000)
    assert handheld.showing == "table" and not handheld.firmware.mount.computer_can_write
    handheld.cut()
    assert handheld.session.moves == 4 and has_it(handheld) == (way != "unplug")
    assert handheld.storage.directory_writes == 0
    if way != "unplug":
        assert in_the_file_alone(handheld, board) == 4


@each_chip
@each_version
def test_plugging_in_again_gives_the_computer_the_drive_again(board, version):
    handheld = playing(board, version)
    for way in ("unplug", "eject", "unplug"):
        handheld.plug()
        assert has_it(handheld)
        getattr(handheld, way)()
        handheld.press("b")
        handheld.unplug()
    assert handheld.session.moves == 6


@pytest.mark.slow
@each_chip
def test_a_computer_that_sleeps_and_wakes_does_not_disturb_play(board):
    handheld = playing(board)
    handheld.plug()
    handheld.press("a")
    firmware = handheld.firmware
    for connected in (True, False, True):
        firmware.mount.usb_connected = connected
        for _ in range(8):
            handheld.press("b")
            handheld.wait(5000)
        assert handheld.firmware is firmware and handheld.showing == "table"
    handheld.wait(10_000)  # it may have been plugged in afresh, so a long pause gives it the drive
    assert has_it(handheld) and handheld.session.moves == 27


@each_chip
def test_a_cut_at_any_step_of_handing_the_drive_over_and_back_loses_nothing(board):
    handheld = playing(board)
    handheld.press("start")  # which stops the clock
    handheld.wait(2000)
    handheld.progress.choose(8, 1)
    handheld.wait(2000)
    handheld.progress.act(DRAW)
    handheld.wait(2000)
    before = everything(handheld)["game"][:-1]
    with cuts_of(handheld.storage, board) as found:
        handheld.plug()
        handheld.eject()
        handheld.unplug()
        handheld.plug()
    assert all(state["game"][:-1] == before for state in found)
    assert found or board == "pybadge"  # which had nothing left to write


def test_a_game_that_cannot_start_keeps_an_rp2s_drive_only_once():
    board = "pimoroni_picosystem"
    flash = playing(board).storage.clone()
    assert [Boot(board, flash, usb=True).firmware.mount.computer_can_write for _ in range(3)] == [
        False,
        True,
        True,
    ]
    handheld = Handheld(board=board, flash=flash, usb=True)
    handheld.press("a")
    assert handheld.showing == "table" and handheld.session.moves


def test_version_10_is_left_to_mount_the_drive_in_its_own_time():
    handheld = playing("pybadge", 10)
    handheld.plug()
    handheld.cut()
    handheld.screen.loan.held = handheld.firmware.mount.held = False
    remounts = []
    handheld.app.hardware.drive.storage.remount = lambda *words: remounts.append(words)
    handheld.wait(60_000)
    assert handheld.showing == "computer" and 0 < len(remounts) < 10


@each_chip
def test_the_check_screen_can_be_reached_on_usb(board):
    held = Handheld(board=board, flash=playing(board).storage.clone(), usb=True, holding="a")
    held.wait(8000)
    assert held.showing == "check"
    held.press("b", 1200)
    held.wait(1000)
    assert has_it(held)
    held.press("b")
    assert held.showing == "check"


def test_play_stops_while_the_drive_refuses_saves_and_nothing_is_lost(monkeypatch):
    handheld = playing("pybadge")
    with monkeypatch.context() as patch:
        patch.setattr("tests.flash.File.write", lambda *_: os.stat("absent"))
        handheld.wait(2000)
        handheld.keys("b start a")
        assert "STILL CANNOT SAVE" in handheld.page_text()
    handheld.press("a")
    handheld.cut()
    assert (handheld.showing, handheld.session.moves) == ("table", 3)
