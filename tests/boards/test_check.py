"""The check screen, and a simulated panel on which a wrong setting looks wrong."""

import random

import pytest
from PIL import Image, ImageOps

from game.boards.keys import KEY_NAMES
from game.boards.storage.drive import Drive
from game.progress.options import SWAP_A_B, VOLUME
from game.save.probe import WORKS, probe
from tests.flash import Flash
from tests.handheld import Handheld, everything
from tests.save.boot import Boot, each_chip
from tools.sim.described import described_by
from tools.sim.drive import RunReason
from tools.sim.reading import text_of
from tools.specs import EXAMPLE_SETTINGS, KEYBOARD, SPECS

WHITE, YELLOW = (255, 255, 255), (255, 255, 0)
SQUARE = EXAMPLE_SETTINGS.replace("st7735r", "st7789").replace("160x128", "240x240")


def reports(capsys):
    said = capsys.readouterr()
    lines = (said.err + said.out).splitlines()
    checks = [line.split()[2:] for line in lines if line.startswith("patience check ")]
    return [dict(word.split("=") for word in words) for words in checks]


def words(handheld):
    return [text_of(row).strip() for row in handheld.screen.rows]


def home_made(settings, **options):
    return Handheld(spec=described_by(settings.encode())[0], drawing=True, **options)


def is_framed(picture):
    right, bottom = picture.width - 1, picture.height - 1
    middles = [(right // 2, 0), (right // 2, bottom), (0, bottom // 2), (right, bottom // 2)]
    corners = [(x, y) for x in (0, right) for y in (0, bottom)]
    return [picture.getpixel(at) for at in middles + corners] == [WHITE] * 4 + [YELLOW] * 4


@pytest.mark.slow
@pytest.mark.parametrize("board", SPECS)
def test_a_button_held_at_power_on_opens_it_and_each_button_lights_and_sounds(board, capsys):
    handheld = Handheld(board=board, holding="a")
    assert handheld.showing == "check"
    (report,) = reports(capsys)
    assert (report["board"], report["save"]) == (SPECS[board].board_id, "ok")
    screen, pressed = handheld.screen, handheld.screen.pressed
    buttons = [button for button in KEY_NAMES.split() if button in SPECS[board].buttons]
    handheld.wait(1500)
    for place, button in enumerate(buttons):
        handheld.hold(button, 45)
        lit = [grid.pixel_shader is screen.palettes[2] for grid in screen.buttons]
        stays_down = SPECS[board].buttons[button] != KEYBOARD
        assert lit == [stays_down and other == place for other in range(len(buttons))]
        assert KEY_NAMES.split().index(button) + 1 in pressed
        assert bool(handheld.firmware.tone()[0]) == (report["speaker"] == "yes")
        handheld.firmware.set_button(button, False)
        handheld.wait(200)
    if SPECS[board].buttons["start"] != KEYBOARD:  # where Select has left it already
        handheld.press("start")  # on a home-made handheld, the first began the adjusting
        handheld.press("b", 1200)
    assert handheld.showing == "title" and reports(capsys)[-1]["pressed"] == ",".join(buttons)


@pytest.mark.parametrize("board", ["tinycircuits_thumby_color", "pybadge", "ugame22"])
def test_the_pattern_marks_the_edges_and_shows_pure_colours(board):
    picture = Handheld(board=board, holding="a", drawing=True).picture()
    colours = {colour for _, colour in picture.getcolors()}
    assert is_framed(picture) and {(255, 0, 0), (0, 255, 0), (0, 0, 255)} <= colours


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem"])
def test_any_button_will_do(board):
    for button in SPECS[board].buttons:
        assert Handheld(board=board, holding=button).showing == "check"


def test_a_button_that_is_stuck_down_does_not_keep_the_game_from_starting():
    handheld = Handheld(holding="select")
    handheld.run(handheld.firmware.chip, RunReason.SUPERVISOR_RELOAD, "select")
    assert handheld.showing == "title"


def test_a_computer_that_mounts_the_drive_does_not_take_it_away():
    handheld = Handheld()
    handheld.run(handheld.firmware.chip, RunReason.AUTO_RELOAD, "a")
    runtime = handheld.firmware.runtime
    assert handheld.showing == "check" and not runtime.autoreload
    handheld.press("b", 1200)
    assert handheld.showing == "title" and runtime.autoreload


@pytest.mark.parametrize("board", ["pybadge", "raspberry_pi_pico", "pi_tft_bonnet"])
def test_the_options_offer_it_and_it_changes_nothing_that_is_stored(board):
    handheld = Handheld("klondike", board=board)
    handheld.keys("b b")
    handheld.progress.choose(VOLUME, 0)
    handheld.progress.choose(SWAP_A_B, 1)
    handheld.press("start")
    for label in ("Options", "Check screen"):
        handheld.point_at(label)
        handheld.wait(31_000 * (label != "Options"))
        before, stored = everything(handheld), handheld.storage.clone().areas
        handheld.press("b")
    assert "save written and read back" in words(handheld) and handheld.storage.areas == stored
    handheld.press("a", 1200)  # the buttons are as printed here, however they are swapped
    assert handheld.showing == "check"
    handheld.hold("b", 1100)
    assert handheld.showing == "table"
    assert everything(handheld)["game"][:-1] == before["game"][:-1]
    assert handheld.progress.options[VOLUME] == 0


def test_saving_is_tried_once_a_computer_lets_go_of_the_drive(capsys):
    handheld = Handheld(board="pybadge", usb=True, holding="a")
    handheld.wait(6000)
    assert "EJECT THE DRIVE TO TEST SAVING" in words(handheld) and not handheld.storage.erases
    handheld.firmware.mount.eject()
    handheld.wait(100)
    assert [report["save"] for report in reports(capsys)] == ["untested", "ok"]
    handheld.power_off()


def test_a_drive_that_drops_writes_or_has_no_room_is_reported(monkeypatch, capsys):
    Handheld(board="pybadge", flash=Flash.of(SPECS["pybadge"], 0), holding="a")
    monkeypatch.setattr(Drive, "write", lambda *_: True)
    Handheld(board="pybadge", holding="a")
    assert [report["save"] for report in reports(capsys)] == ["no-room", "failed"]


@each_chip
def test_a_cut_while_saving_is_tried_loses_nothing(board):
    boot, chance, cuts = Boot(board, slots=6), random.Random(1), []
    for _ in range(300):
        boot.play(chance)
        boot.save()
    boot.flash.before_step = lambda torn: cuts.append(everything(Boot(board, torn())))
    assert probe(boot.store) == WORKS
    assert cuts and all(cut == everything(boot) for cut in cuts)


def test_each_wrong_setting_looks_wrong():
    def seen(old="", new=""):
        return home_made(EXAMPLE_SETTINGS.replace(old, new)).picture()

    right, size = seen(), 'PATIENCE_SIZE = "160x128"'
    assert right == Handheld(board="pybadge", drawing=True).picture()
    assert seen('"90"', '"270"') == right.rotate(180)
    assert seen(size, f"{size}\nPATIENCE_INVERT = 1") == ImageOps.invert(right)
    swapped = Image.merge("RGB", right.split()[::-1])
    assert seen(size, f"{size}\nPATIENCE_SWAP_RED_BLUE = 1") == swapped != right
    shifted = seen(size, f'{size}\nPATIENCE_OFFSET = "2,1"')
    assert shifted.crop((1, 0, 160, 126)) == right.crop((0, 2, 159, 128)) and shifted != right
    sideways = seen('"90"', '"0"')
    assert sideways.crop((0, 0, 128, 128)) == right.crop((0, 0, 128, 128)).rotate(90)


def test_the_buttons_mend_a_wrong_panel_and_give_lines_that_keep_it_mended(capsys):
    handheld = home_made(SQUARE + "PATIENCE_INVERT = yes", holding="a")
    assert not is_framed(handheld.picture())
    handheld.keys("start a a a b b")
    handheld.app.hardware.display.drawing = False
    handheld.press("down", 2000)
    while handheld.screen.panel["offset"] != (0, 80):
        handheld.press("down" if handheld.screen.panel["offset"] < (0, 80) else "up")
    capsys.readouterr()
    handheld.press("start")
    assert is_framed(handheld.picture())
    lines = [line for line in words(handheld) if line.startswith("PATIENCE_")]
    assert capsys.readouterr().out.splitlines()[:4] == lines
    mended = home_made(SQUARE.replace('PATIENCE_ROTATION = "90"', "\n".join(lines)), holding="a")
    top = (0, 0, 240, 60)
    assert mended.picture().crop(top) == handheld.picture().crop(top)


def adjusted(**options):
    """A handheld whose picture has been turned twice, moved, and given other colours."""
    handheld = Handheld(spec=described_by(EXAMPLE_SETTINGS.encode())[0], holding="a", **options)
    handheld.keys("start a a b b left start")
    return handheld


def shown(handheld):
    display = handheld.app.hardware.display
    offset = (display._core.colstart, display._core.rowstart)
    return display.rotation, offset, display.panel.inversion


@pytest.mark.parametrize("leave", [lambda h: h.press("b", 1200), Handheld.settle_and_cut])
def test_adjustments_are_kept_by_leaving_or_by_switching_off(leave):
    handheld = adjusted()
    wanted = shown(handheld)
    assert all(a != b for a, b in zip(wanted, shown(Handheld()), strict=True))
    leave(handheld)
    assert handheld.showing == "title" and shown(handheld) == wanted
    handheld.power_on("a")
    assert 'PATIENCE_ROTATION = "270"' in words(handheld) and shown(handheld) == wanted


def test_adjustments_wait_for_a_computer_to_let_go_of_the_drive_and_say_so():
    handheld = adjusted(usb=True)
    wanted = shown(handheld)
    handheld.wait(5000)
    assert "EJECT IT TO KEEP THESE:" in words(handheld)
    handheld.eject()
    assert "these are kept:" in words(handheld)
    handheld.press("b", 1200)
    handheld.cut()
    assert shown(handheld) == wanted


def test_select_gives_up_the_adjustments_and_so_does_a_change_of_settings():
    handheld = adjusted()
    handheld.keys("start select start")
    handheld.settle_and_cut()
    assert shown(handheld) == shown(Handheld())
    handheld = adjusted()
    handheld.spec = described_by(EXAMPLE_SETTINGS.replace('"90"', '"180"').encode())[0]
    handheld.settle_and_cut()
    assert shown(handheld) == (180, *shown(Handheld())[1:])
