"""The emulated board, running firmware that is small enough to know exactly what it does."""

import signal

import pytest

from tests.tools.emulator import programs
from tests.tools.emulator.thumb import (
    BANNER,
    SLEEP,
    UNDEFINED,
    firmware_file,
    for_ever,
    say,
    store,
    when,
)
from tools.emulator.boards import BUTTONS
from tools.emulator.chip.analog import stick_level
from tools.emulator.firmware import Firmware
from tools.emulator.handheld import Handheld
from tools.emulator.live import LiveEmulator
from tools.errors import UserError

RED, GREEN, BLUE = b"\xf8\x00", b"\x07\xe0", b"\x00\x1f"


WIO = BANNER.replace(b"Adafruit Pybadge", b"Seeeduino Wio Terminal")


def running(main, banner=BANNER):
    lines = []
    return Handheld(Firmware(firmware_file(main, banner)), lines.append), lines


def test_console_lines_arrive_whole_and_without_escapes():
    handheld, lines = running(say("\x1b[2Kpat") + say("ience\r\n\r\nrea") + say("dy\n"))
    assert handheld.until("ready")["ms"] < 2
    assert [line["serial"] for line in lines] == ["patience", "ready"]


def test_until_fails_once_the_program_has_ended_and_does_not_hear_a_line_twice():
    reload, end = "Code done running.", "Press any key to enter the REPL. Use CTRL-D to reload."
    later = (SLEEP * 5 + say(f"{line}\n") for line in (reload, "1st", end))
    handheld, _ = running(programs.TICKING + b"".join(later))
    handheld.until("1st")
    with pytest.raises(UserError, match='never printed "1st"'):
        handheld.until("1st")
    assert handheld.ms < 20


def test_the_clock_wakes_the_processor_1024_times_a_second():
    handheld, lines = running(programs.TICKING + for_ever(SLEEP + say(".\n")))
    handheld.wait(250)
    assert len(lines) == pytest.approx(256, abs=1)
    assert 200 < handheld.machine.cpu.slept_ms < 250


def test_pixels_land_where_they_are_sent():
    handheld, _ = running(programs.paint(158, 5, RED + GREEN + BLUE))
    handheld.wait(1)
    picture = handheld.machine.panel.picture()
    colours = [picture.getpixel(at) for at in ((157, 5), (158, 5), (159, 5), (158, 6))]
    assert colours == [(0, 0, 0), (255, 0, 0), (0, 255, 0), (0, 0, 255)]
    assert (picture.size, +handheld.totals()) == ((160, 128), {"pixels": 3})


@pytest.mark.parametrize(("position", "button"), [(0, "b"), (1, "a"), (4, "right"), (7, "left")])
def test_a_press_is_timed_from_the_button_going_down(position, button):
    handheld, _ = running(programs.while_held(position, programs.paint(0, 0, RED)))
    assert handheld.press("start", 30) == {}
    began = handheld.ms
    timings = handheld.press(button, 30)
    assert timings["first_pixel_ms"] < 2
    assert timings["frame_ms"] == timings["last_pixel_ms"] == pytest.approx(30, abs=2)
    assert handheld.ms - began == pytest.approx(180, abs=3)


def test_the_window_cannot_click_too_quickly_for_the_firmware():
    handheld, _ = running(programs.while_held(1, programs.paint(0, 0, RED)))
    live = LiveEmulator(handheld)
    live.set_button("a", True)
    live.set_button("a", False)
    assert live.outputs().pixels_sent > 20 and live.picture().getpixel((0, 0)) == (255, 0, 0)


def test_a_wio_terminal_has_a_larger_panel_on_another_bus():
    handheld, _ = running(programs.paint(319, 238, RED + BLUE, programs.WIO_PANEL), WIO)
    handheld.wait(1)
    picture = handheld.machine.panel.picture()
    assert (picture.size, len(handheld.drive.cells)) == ((320, 240), 4 << 20)
    assert [picture.getpixel((319, y)) for y in (238, 239)] == [(255, 0, 0), (0, 0, 255)]


@pytest.mark.parametrize(
    ("port", "bit", "button"),
    [(programs.PORT_C, 26, "a"), (programs.PORT_D, 10, "start"), (programs.PORT_D, 20, "up")],
)
def test_a_wio_terminals_button_pulls_its_own_pin_low(port, bit, button):
    handheld, lines = running(programs.while_high(port, bit, say("high\n")), WIO)
    low = set()
    for held in BUTTONS:
        handheld.machine.held.add(held)
        lines.clear()
        handheld.wait(3)
        low |= set() if lines else {held}
        handheld.machine.held.clear()
    assert low == {button}


@pytest.mark.parametrize(("banner", "names"), [(BANNER, "A B START SEL"), (WIO, "1 2 PUSH 3")])
def test_the_window_names_the_buttons_as_the_case_does(banner, names):
    live = LiveEmulator(running(b"", banner)[0])
    assert [live.names[button] for button in ("a", "b", "start", "select")] == names.split()


def test_flash_outlives_a_cut_and_programming_only_clears_bits():
    first_time = say("blank\n") + programs.program(0, b"\xf0") + programs.program(0, b"\x3c")
    handheld, lines = running(programs.if_odd(0, first_time) + say("done\n"))
    for _ in range(2):
        handheld.until("done")
        handheld.cut()
    assert [line["serial"] for line in lines] == ["blank", "done", "done"]
    assert handheld.drive.cells[:2] == b"\x30\xff"


def test_erases_take_time_and_are_counted_by_kind():
    last_block = (2 << 20) - 4096
    writes = programs.erase(0) + programs.erase(last_block) + programs.rewrite_nvm(0x01020304)
    handheld, lines = running(writes + programs.transfer(b"ab", programs.DAC_DATA) + say("done\n"))
    handheld.until("done")
    assert +handheld.totals() == {"erases": 3, "spare_erases": 1, "nvm_erases": 1, "tones": 1}
    assert lines[0]["ms"] == pytest.approx(45 + 45 + 50 + 1.5, abs=0.5)
    assert handheld.nvm.cells[:5] == b"\x04\x03\x02\x01\xff"


@pytest.mark.parametrize(
    ("nth", "torn", "start", "end"),
    [(1, True, b"\xff" * 4, 0), (2, True, b"ab\xff\xff", 0xFF), (3, False, b"abcd", 0xFF)],
)
def test_a_cut_in_a_write_leaves_half_of_it(nth, torn, start, end):
    handheld, _ = running(programs.erase(0) + programs.program(0, b"abcd"))
    handheld.drive.cells[:4096] = bytes(4096)
    assert handheld.cut_in_write(nth, 100) == {"torn": torn}
    assert (handheld.drive.cells[:4], handheld.drive.cells[4095], handheld.ms) == (start, end, 0)


@pytest.mark.parametrize(
    ("main", "message"),
    [(UNDEFINED, "stopped near 0x4"), (store(0x30000000, 1), "stopped")],
    ids=["instruction", "address"],
)
def test_a_crash_is_an_error(main, message):
    with pytest.raises(UserError, match=message):
        running(main)[0].wait(5)


def test_it_carries_on_after_a_reset_which_keeps_the_backup_ram():
    backup = 0x47000000
    start = when(backup, 1, say("again\n") + for_ever(SLEEP)) + store(backup, 1) + programs.RESET
    handheld, lines = running(start + for_ever(SLEEP))
    assert handheld.until("again")["ms"] > 1 and len(lines) == 1
    handheld.cut()
    assert handheld.until("again")["ms"] > 1


def test_ctrl_c_is_not_lost_inside_the_processor():
    firmware = Firmware(firmware_file(say("now\n")))
    handheld = Handheld(firmware, lambda row: signal.raise_signal(signal.SIGINT))
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            handheld.wait(1000)
    finally:
        signal.signal(signal.SIGINT, before)
    assert handheld.ms < 5


def test_the_stick_rests_in_the_middle():
    assert [stick_level(9, held) for held in ({"left"}, {"up"}, {"right"})] == [0, 2048, 4095]
