"""When the store saves, how it shares the drive with a computer, and what that wears out."""

import dataclasses
import random

import pytest

from game.boards.setup.models import MODELS
from game.boards.storage.drive import SECTOR
from game.save.ring import PADDING, SLOTS
from game.save.store import CRAMPED, FULL, INTERVAL_MS, KEPT, REDUCED, UNPLUGGED
from tests.flash import BLOCK, Flash
from tests.handheld import everything
from tests.records import NAMES
from tests.save.boot import CHIPS, Boot, each_chip
from tools.sim.drive import SpareRam
from tools.sim.firmware import Reset
from tools.specs import SPECS

each_version = pytest.mark.parametrize("version", [9, 10])
TURN_MS = 100


def on_version(board, version, **options):
    spec = dataclasses.replace(SPECS[board], circuitpython=(version, 0))
    return Boot(board, spec=spec, **options)


def play(boot, saves=1, seed=0):
    chance = random.Random(seed)
    for _ in range(saves):
        boot.play(chance)
        boot.save()


def wait(boot, ms):
    for _ in range(ms // TURN_MS):
        boot.firmware.ms += TURN_MS
        boot.hardware.buttons.poll(TURN_MS)
        boot.tick(TURN_MS)


def is_safe(boot):
    return everything(boot.again().progress) == everything(boot.progress)


@each_chip
def test_a_ticking_clock_saves_once_in_thirty_seconds_and_a_move_within_two(board):
    boot = Boot(board)
    play(boot)
    saves = []
    for turn in range(1, 1000):
        boot.flash.before_step = lambda _torn, turn=turn: saves.append(turn * TURN_MS)
        boot.progress.deal.session.elapsed_ms += TURN_MS
        wait(boot, TURN_MS)
    assert sorted(set(saves)) == [30_000, 60_000, 90_000]
    for seed in range(3):
        boot.play(random.Random(seed))
        wait(boot, 1500)
        assert is_safe(boot)


def test_an_rp2_on_usb_saves_in_its_first_seconds_though_nvm_is_nearly_full():
    boot = Boot(CHIPS["rp2"])
    play(boot)
    boot.flash.areas["nvm"][-9] = 0
    boot = boot.again(usb=True)
    for seed in range(3):
        play(boot, seed=seed)
        assert is_safe(boot) and boot.firmware.mount.computer_can_write


@each_chip
@each_version
def test_a_computer_plugged_in_during_play_can_write_until_it_ejects(board, version):
    boot = on_version(board, version)
    mount = boot.firmware.mount
    play(boot, 60)
    assert boot.store.mode == FULL
    mount.plug()
    wait(boot, TURN_MS)
    drive = bytes(boot.flash.areas["drive"])
    play(boot, 200)
    assert mount.computer_can_write
    assert boot.store.mode == REDUCED and boot.flash.areas["drive"] == drive
    mount.eject()
    play(boot)
    assert boot.store.mode == KEPT and is_safe(boot) and not mount.computer_can_write
    mount.pull()
    wait(boot, 60_000)
    assert boot.store.mode == FULL
    mount.plug()
    assert mount.computer_can_write


def test_a_computer_that_is_slow_to_mount_the_drive_is_waited_for():
    boot = on_version("pybadge", 10)
    boot.firmware.mount.usb_connected = True
    for _ in range(3):
        play(boot)
        assert boot.firmware.mount.readonly


def test_plugging_in_at_the_instant_of_a_save_leaves_version_9_saving_and_saying_so():
    boot = on_version("pybadge", 9)
    boot.flash.before_step = lambda _torn: boot.firmware.mount.plug()
    play(boot)
    boot.flash.before_step = None
    play(boot, 5, seed=1)
    assert boot.store.mode == KEPT and is_safe(boot)


@each_chip
@each_version
@pytest.mark.parametrize(("pressing", "seconds"), [(False, 10), (True, 50)])
def test_pulling_the_cable_ends_in_a_reset_that_loses_nothing(board, version, pressing, seconds):
    boot = on_version(board, version, usb=True)
    play(boot, 50)
    boot.firmware.mount.pull()
    wait(boot, TURN_MS)
    assert boot.store.mode == UNPLUGGED
    chance, began = random.Random(1), boot.firmware.ms
    with pytest.raises(Reset):
        for _ in range(60):
            if pressing:
                boot.firmware.set_button("a", True)
                boot.firmware.set_button("a", False)
                boot.play(chance)
            wait(boot, 1000)
    assert boot.firmware.ms - began == pytest.approx(seconds * 1000, abs=TURN_MS)
    assert is_safe(boot) and boot.again().store.mode == FULL


@each_version
def test_a_cable_that_comes_back_before_the_reset_still_gets_it(version):
    boot = on_version("pybadge", version, usb=True)
    play(boot, 3)
    boot.firmware.mount.pull()
    wait(boot, 5000)
    boot.firmware.mount.plug()
    assert not boot.firmware.mount.computer_can_write
    with pytest.raises(Reset):
        wait(boot, 11_000)
    assert is_safe(boot)


def test_a_drive_held_without_usb_causes_no_reset():
    boot = Boot("pybadge")
    boot.firmware.mount.held = True  # as an upload over Wi-Fi does
    play(boot, 50)
    assert boot.store.mode == REDUCED


@each_chip
def test_on_usb_an_orderly_end_loses_nothing(board):
    boot = Boot(board, usb=True)
    play(boot, 10)
    boot.store.close(boot.progress)
    assert is_safe(boot)


@pytest.mark.parametrize("usb", [False, True])
@pytest.mark.parametrize("erased", [False, True])
def test_a_samd51_never_wears_its_spare_block_however_the_heap_grows(usb, erased):
    flash = Flash.of(SPECS["pybadge"], 4)
    if erased:  # as new flash is
        start = flash.offset + PADDING
        flash.areas["drive"][start : start + BLOCK] = b"\xff" * BLOCK
    boot = Boot("pybadge", flash, usb=usb)
    assert not boot.notice
    for turn in range(20):
        if usb and turn == 10:
            boot.firmware.mount.eject()
        boot.firmware.ram.grow_heap()
        play(boot, seed=turn)
    assert is_safe(boot) and not flash.erases["spare", 0]


def test_without_room_for_the_cache_a_samd51_saves_rarely_and_says_so(monkeypatch):
    ram = SpareRam()
    ram.grow_heap()
    monkeypatch.setattr("tools.sim.firmware.SpareRam", lambda: ram)
    boot = Boot("pybadge")
    play(boot, 100)
    assert boot.store.mode == CRAMPED and boot.flash.erases == {("nvm", 0): 1}
    boot.flash.write_sector(boot.flash.offset, bytes(SECTOR))  # what a save would have cost
    assert boot.flash.erases["spare", 0] == 1


def test_an_rp2_short_of_memory_erases_nvm_in_pieces(monkeypatch):
    boot = Boot(CHIPS["rp2"])
    sizes = iter([1 << 60])  # too much for one piece; after that, the true size
    monkeypatch.setattr("tests.flash.Nvm.__len__", lambda _nvm: next(sizes, BLOCK))
    boot.flash.areas["nvm"][:] = bytes(BLOCK)
    boot.hardware.drive.erase()
    assert boot.flash.areas["nvm"] == b"\xff" * BLOCK and boot.flash.erases["nvm", 0] == 8


# The most erases of any one block in an hour of fast play. docs/saving.md quotes these.
WEAR = {
    ("samd51", False): {"drive": 23},
    ("samd51", True): {"nvm": 2},
    ("rp2", False): {"drive": 6, "nvm": 9},
    ("rp2", True): {"nvm": 53},
    ("esp32", False): {"drive": 16},
    ("esp32", True): {"nvm": 20},
}


def wear_in_an_hour(chip, usb, names, veteran_of=None):
    board = CHIPS[chip]
    boot = Boot(board, usb=usb, slots=SLOTS[MODELS[board]().chip])
    if veteran_of is not None:
        boot.crowd(veteran_of)
    chance = random.Random(4)
    for _ in range(3_600_000 // INTERVAL_MS):  # two moves a second, a new deal every four minutes
        boot.play(chance, 160, names)
        boot.save()
    worst = {}
    for (area, _), count in boot.flash.erases.items():
        worst[area] = max(worst.get(area, 0), count)
    return worst


def assert_lasts_ten_years(chip, wear):
    for area, count in wear.items():
        assert count * 3653 < (10_000 if (chip, area) == ("samd51", "nvm") else 100_000)


@pytest.mark.parametrize(("chip", "usb"), WEAR)
def test_wear_with_a_long_game_of_everything_in_progress(chip, usb):
    assert wear_in_an_hour(chip, usb, NAMES, 0) == WEAR[chip, usb]
    if (chip, usb) != ("rp2", True):
        assert_lasts_ten_years(chip, WEAR[chip, usb])


def test_an_rp2s_nvm_alone_lasts_ten_years_with_three_games_in_progress():
    wear = wear_in_an_hour("rp2", True, NAMES[:3])
    assert wear == {"nvm": 18}
    assert_lasts_ten_years("rp2", wear)


@pytest.mark.parametrize("deals_from", [60_000, 999_999_000])
def test_the_largest_saves_erase_an_rp2s_nvm_at_most_once_a_minute(deals_from):
    assert wear_in_an_hour("rp2", True, NAMES, deals_from)["nvm"] <= 60


@pytest.mark.parametrize(("deals_from", "ms"), [(0, 1500), (999_999_000, 61_500)])
def test_only_the_largest_saves_ever_wait_for_an_rp2s_nvm(deals_from, ms):
    boot, chance = Boot(CHIPS["rp2"], usb=True), random.Random(1)
    boot.crowd(deals_from)
    for _ in range(5):
        boot.play(chance, 1, NAMES)
        wait(boot, ms)
        assert is_safe(boot)
