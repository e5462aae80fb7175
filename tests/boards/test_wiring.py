"""Backlights, panels, speakers and safe mode, against what the firmware really does."""

import runpy
import sys
from types import SimpleNamespace

import displayio
import pytest

from game.boards.hardware import SetupError
from game.boards.keys import A
from game.boards.lights import Lights
from game.boards.power import DIM_AFTER_MS, NO_BATTERY, SLEEP_AFTER_MS, Power
from game.boards.sound import tunes as sound
from tests.boards.wired import WITH_SPEAKERS, wired
from tools import DRIVE
from tools.specs import EXAMPLE_SETTINGS, HOME_MADE, SPECS

WIO = SPECS["seeeduino_wio_terminal"]
WIO_BUTTONS = ",".join(f"{button}={pin}" for button, pin in WIO.buttons.items())
OPTIONAL = "analogio audiobusio audiocore audioio memorymap neopixel_write pwmio rp2pio digitalio"
NEEDED_FOR_SOUND = {
    "pybadge": {"audiocore", "audioio", "digitalio"},
    "tinycircuits_thumby_color": {"rp2pio", "digitalio"},
    "ugame22": {"audiobusio", "audiocore"},
}
ADDRESSING, INVERSION_ON, RESET = 0x36, 0x21, 0x01


def lights(hardware):
    """At each brightness option, then dimmed, asleep and woken."""
    power, seen = Power(hardware), []
    steps = [lambda option=option: power.set_brightness(option) for option in range(5)]
    steps += [lambda: power.tick(DIM_AFTER_MS), lambda: power.tick(SLEEP_AFTER_MS), power.wake]
    for step in steps:
        step()
        seen.append(hardware.display.light)
    return seen


@pytest.mark.parametrize(
    ("board", "changes"),
    [("pybadge", {}), ("pi_tft_bonnet", {}), (HOME_MADE, {})],
)
def test_a_backlight_with_pwm_dims(board, changes):
    assert lights(wired(board, **changes)[1]) == [0.15, 0.3, 0.5, 0.75, 1, 0.06, 0, 1]


@pytest.mark.parametrize(
    ("board", "changes"),
    [
        (WIO.board_id, {}),
        (WIO.board_id, {"board_id": "unheard_of", "settings": f"PATIENCE_BUTTONS={WIO_BUTTONS}"}),
        (HOME_MADE, {"no_pwm": {"GP4"}}),
    ],
)
def test_a_backlight_without_pwm_is_lit_at_every_brightness(board, changes):
    assert lights(wired(board, **changes)[1]) == [1, 1, 1, 1, 1, 1, 0, 1]


def test_a_board_with_no_backlight_pin_sleeps_black():
    _, hardware = wired("ugame22")
    display, palette = hardware.display, displayio.Palette(1)
    palette[0] = 0xFFFFFF
    display.root_group = displayio.Group()
    display.root_group.append(displayio.TileGrid(displayio.Bitmap(8, 8, 1), pixel_shader=palette))
    display.refresh()
    assert display.picture().getbbox() == (0, 0, 8, 8)
    Power(hardware).tick(SLEEP_AFTER_MS)
    assert display.picture().getbbox() is None


@pytest.mark.parametrize(("mv", "level"), [(0, 0), (3490, 0), (3510, 1), (3710, 2), (4400, 3)])
def test_the_battery_level_follows_the_voltage(mv, level):
    firmware, hardware = wired("pybadge")
    firmware.pins["A6"].level = mv * 65536 // 6600
    assert Power(hardware).battery == level


@pytest.mark.parametrize(
    ("driver", "more", "addressing", "inverted", "bus"),
    [
        ("st7735r", "", 0xC8, False, (24_000_000, 0)),
        ("st7789", "", 0xC0, True, (62_500_000, 0)),
        ("ili9341", "", 0x38, False, (24_000_000, 0)),
        ("ili9341", "PATIENCE_SWAP_RED_BLUE=yes\nPATIENCE_INVERT=1", 0x30, True, (24_000_000, 0)),
        ("st7789", "PATIENCE_SPI_SPEED=8MHz\nPATIENCE_SPI_MODE=2", 0xC0, True, (8_000_000, 2)),
    ],
)
@pytest.mark.parametrize("reset", ["", ",reset=GP8"])
def test_a_panel_is_woken_as_soon_as_it_may_be(driver, more, addressing, inverted, bus, reset):
    settings = EXAMPLE_SETTINGS.replace("st7735r", driver).replace("GP9", "GP9" + reset) + more
    firmware, hardware = wired(settings=settings)
    panel = hardware.display.panel
    assert panel.awake and firmware.ms < 125
    assert (RESET in panel.registers) == (not reset)
    assert panel.registers[ADDRESSING] == bytes([addressing])
    assert (INVERSION_ON in panel.registers, (panel.baudrate, panel.mode)) == (inverted, bus)


@pytest.mark.parametrize("instead", ["reset=GP5", "cs=none,reset=GP5"])
def test_an_st7789_needs_no_chip_select(instead):
    settings = EXAMPLE_SETTINGS.replace("st7735r", "st7789").replace("cs=GP5", instead)
    panel = wired(settings=settings)[1].display.panel
    assert panel.awake and panel.mode == 3


@pytest.mark.parametrize("board", WITH_SPEAKERS)
def test_every_note_is_heard_in_tune_at_every_volume(board):
    firmware, hardware = wired(board)
    hardware.voice.start()
    tunes = [tune for tune in vars(sound).values() if isinstance(tune, bytes)]
    for pitch in {pitch for tune in tunes for pitch in tune[::2]}:
        heard = []
        for volume in (1, 2, 3):
            hardware.voice.tone(8 * pitch, volume)
            heard.append(firmware.tone())
        assert [hertz for hertz, _ in heard] == [pytest.approx(8 * pitch, rel=0.02)] * 3
        assert 0 < heard[0][1] < heard[1][1] < heard[2][1]
    hardware.voice.hush()
    assert tunes and firmware.tone() == (0, 0)


@pytest.mark.parametrize("board", ["pybadge", "tinycircuits_thumby_color", "ugame22"])
@pytest.mark.parametrize("missing", OPTIONAL.split())
def test_a_missing_module_costs_only_its_feature(board, missing):
    firmware, hardware = wired(board, modules=SPECS[board].modules - {missing})
    tunes, lamps = sound.Sound(hardware.voice), Lights(hardware)
    tunes.volume = 1
    tunes.play(sound.FANFARE)
    tunes.tick(0)
    lamps.show(1)
    lamps.close()
    firmware.set_button("a", True)
    assert hardware.buttons.poll(0) == A
    assert bool(firmware.tone()[0]) == (missing not in NEEDED_FOR_SOUND[board])
    assert (Power(hardware).battery == NO_BATTERY) == (missing == "analogio" or board == "ugame22")


def test_a_speaker_that_cannot_be_used_is_reported_and_play_goes_on(capsys):
    _, hardware = wired(settings=EXAMPLE_SETTINGS + "PATIENCE_SPEAKER=GP11", no_pwm={"GP11"})
    assert hardware.buttons and not hardware.voice and "in use" in capsys.readouterr().out


def test_the_slow_dac_is_started_only_by_a_tick_with_the_sound_on():
    firmware, hardware = wired("pybadge")
    started, audio = [], firmware.load("audioio")
    make = audio.AudioOut
    audio.AudioOut = lambda pin: (started.append(pin), make(pin))[1]
    tunes = sound.Sound(hardware.voice)
    tunes.tick(0)
    tunes.volume = 1
    tunes.play(sound.FANFARE)
    assert not started
    tunes.tick(0)
    tunes.tick(0)
    assert len(started) == 1 and firmware.tone()[0]


def test_a_dac_that_is_busy_when_its_turn_comes_is_reported_once(capsys):
    firmware, hardware = wired("pybadge")
    firmware.load("digitalio").DigitalInOut(firmware.pins["SPEAKER"])
    tunes = sound.Sound(hardware.voice)
    tunes.volume = 1
    for _ in range(2):
        tunes.play(sound.FANFARE)
        tunes.tick(0)
        tunes.hush()
    assert capsys.readouterr().out.count("in use") == 1


@pytest.mark.parametrize(("wrong", "shown"), [("GP16", True), ("GP6", False)])
def test_a_setup_error_brings_the_display_if_that_could_be_started(wrong, shown):
    with pytest.raises(SetupError, match="NOWHERE") as raised:
        wired(settings=EXAMPLE_SETTINGS.replace(wrong, "NOWHERE"))
    hardware = raised.value.hardware
    assert hardware.buttons is None and (hardware.display is not None) == shown


@pytest.mark.parametrize(("reason", "resets"), [("brownout", 1), ("hard fault", 0)])
def test_safe_mode_goes_back_to_the_game_only_after_a_brownout(monkeypatch, reason, resets):
    calls = []
    supervisor = SimpleNamespace(
        runtime=SimpleNamespace(safe_mode_reason=reason),
        SafeModeReason=SimpleNamespace(BROWNOUT="brownout"),
    )
    chip = SimpleNamespace(reset=lambda: calls.append("reset"))
    monkeypatch.setitem(sys.modules, "supervisor", supervisor)
    monkeypatch.setitem(sys.modules, "microcontroller", chip)
    monkeypatch.setattr("time.sleep", calls.append)
    runpy.run_path(str(DRIVE / "safemode.py"))
    assert calls == [1, "reset"] * resets
