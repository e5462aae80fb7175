"""Art chosen by the screen and the memory, and drawn to fill the screen."""

import dataclasses

import pytest

from game.boards.hardware import SetupError
from game.ui.gfx.finding import LARGE_ART_BYTES, art_choices
from tests.boards.wired import wired
from tests.handheld import Handheld
from tools.errors import UserError
from tools.install.contents import art_size, files_for
from tools.install.homemade import read_wiring
from tools.sim.described import described_by
from tools.specs import EXAMPLE_SETTINGS, HOME_MADE, LEAST_FREE_BYTES, SPECS

PICOPAD = "pajenicko_picopad"
PLENTY = SPECS[HOME_MADE].free_bytes


def with_screen(size, free_bytes=PLENTY):
    return dataclasses.replace(SPECS[PICOPAD], screen=size, free_bytes=free_bytes)


def look(handheld):
    handheld.wait(1000)  # for the cards to be dealt
    return handheld.app.hardware.display.look()


@pytest.mark.parametrize(
    ("screen", "free_bytes", "chosen"),
    [
        ((320, 240), SPECS["seeeduino_wio_terminal"].free_bytes - 5000, (320, 240, 1)),
        ((320, 240), 126_112, (160, 128, 2)),
        ((240, 240), LARGE_ART_BYTES - 1, (160, 128, 1)),
        ((240, 240), 0, (240, 240, 1)),
        ((240, 135), PLENTY, (160, 128, 1)),
        ((128, 160), PLENTY, (128, 128, 1)),
        ((480, 320), PLENTY, (320, 240, 1)),
        ((640, 480), PLENTY, (320, 240, 2)),
        ((720, 400), PLENTY, (160, 128, 3)),
    ],
)
def test_the_art_suits_the_screen_and_the_memory(screen, free_bytes, chosen):
    assert art_choices(*screen, free_bytes)[0] == chosen


@pytest.mark.parametrize(
    ("board", "screen", "sizes"),
    [
        ("pybadge", None, {(160, 128)}),
        (PICOPAD, None, {(160, 128)}),
        ("ugame22", None, {(320, 240), (160, 128)}),
        (HOME_MADE, (240, 240), {(240, 240), (160, 128)}),
    ],
)
def test_a_board_is_given_its_art_and_what_it_would_use_with_the_least_memory(board, screen, sizes):
    assert set(filter(None, map(art_size, files_for(board, screen, source=True)))) == sizes


def test_the_picopad_has_least_memory_and_shows_the_small_art_at_twice_its_size():
    assert SPECS[PICOPAD].free_bytes == LEAST_FREE_BYTES
    large, small = (look(Handheld("klondike", board=board)) for board in (PICOPAD, "pybadge"))
    assert large.reduce(2).crop((0, 0, 160, 100)) == small.crop((0, 0, 160, 100))
    assert large.reduce(2).crop((0, 112, 130, 120)) == small.crop((0, 120, 130, 128))


@pytest.mark.parametrize("game", ["klondike", "spider-1"])
@pytest.mark.parametrize("size", [(240, 135), (280, 240), (135, 240)])
def test_the_cards_use_the_whole_width_and_the_bar_lies_along_the_foot(size, game):
    width, height = size
    handheld = Handheld(game, spec=with_screen(size))
    picture, layout = look(handheld), handheld.app.navigator.context.art.layout
    table = picture.crop((0, 0, width, layout.bar_y)).getchannel("R")
    left, _, right, _ = table.point(lambda red: red > 200).getbbox()
    assert right - left > 0.9 * width
    assert height - layout.bar_y == 2 * layout.small_h
    edges = [(0, height - 1), (width - 1, height - 1), (width - 1, layout.bar_y)]
    assert len({picture.getpixel(at) for at in edges} - {picture.getpixel((0, 0))}) == 1


def test_ten_columns_get_wider_cards_on_a_wide_screen():
    wide, usual = (Handheld("spider-1", spec=with_screen(s)) for s in ((240, 135), (160, 128)))
    widths = [each.app.navigator.context.art.layout.card_w for each in (wide, usual)]
    assert widths[0] > widths[1]


@pytest.mark.parametrize(
    ("typed", "driver"),
    [
        *(("st7735s", "ST7735R"), ("ST7735", "ST7735R"), ("ST-7789", "ST7789")),
        *(("ST7789V2", "ST7789"), ("st7789vw", "ST7789"), ("ILI9341 TFT", "ILI9341")),
    ],
)
def test_a_chip_may_be_named_as_a_shop_names_it(typed, driver):
    settings = EXAMPLE_SETTINGS.replace("st7735r", typed)
    assert read_wiring(settings.encode(), HOME_MADE).panel["driver"] == driver


@pytest.mark.parametrize(
    ("recipe", "size"), [("pico-lcd-1.3", (240, 240)), ("Waveshare Pico LCD 1.14", (240, 135))]
)
def test_a_recipe_is_one_line_and_shows_upright_and_whole(recipe, size):
    spec, warnings = described_by(f'PATIENCE_RECIPE = "{recipe}"'.encode())
    handheld = Handheld(spec=spec, drawing=True)
    assert not warnings
    above_the_buttons = 0, 0, size[0], handheld.app.navigator.context.art.layout.bar_y
    wanted = Handheld(spec=with_screen(size), drawing=True).picture()
    assert handheld.picture().crop(above_the_buttons) == wanted.crop(above_the_buttons)


def test_a_setting_takes_the_place_of_its_recipes_and_an_unknown_recipe_is_named():
    settings = b"PATIENCE_ROTATION = 90\nPATIENCE_RECIPE = pico-lcd-1.3"
    panel = read_wiring(settings, HOME_MADE).panel
    assert (panel["rotation"], panel["offset"]) == (90, (0, 80))
    with pytest.raises(UserError, match="one of: pico-lcd-1.14, pico-lcd-1.3"):
        read_wiring(settings + b"5", HOME_MADE)


def test_a_display_that_boot_py_has_made_is_used_unless_the_settings_name_another():
    def display_with(settings):
        return wired(screen=(480, 320), names_display=False, settings=settings)[1].display

    assert display_with(EXAMPLE_SETTINGS.splitlines()[-1]).width == 480
    assert display_with(EXAMPLE_SETTINGS).width == 160


def test_a_fruit_jam_with_no_monitor_says_so():
    with pytest.raises(SetupError, match="no display"):
        wired("adafruit_fruit_jam", screen=None)
