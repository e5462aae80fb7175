"""The built art: that it matches its sources and the layout, and that it can be read."""

import argparse
import shutil
import string
from functools import cache
from itertools import combinations, product
from math import dist

import pytest

from game import signs
from game.progress.options import CARD_BACKS, FELT, OPTIONS
from game.ui.gfx import atlas
from game.ui.gfx import colours as c
from game.ui.gfx.atlas import ROOMY_ROWS, TIGHT_ROWS
from tools import ASSETS
from tools.art import sizes
from tools.art.build import draw
from tools.art.palettes import ALARM_COLOURS, colours, panel_colours
from tools.art.picture import INK, Picture
from tools.art.recipes import Recipe, pack
from tools.art.sizes import DECKS
from tools.art.source import Source
from tools.commands import art
from tools.errors import UserError

every_size = pytest.mark.parametrize("size", DECKS)
every_deck = pytest.mark.parametrize(("size", "deck"), list(product(DECKS, range(3))))
INKS = {c.BLACK, c.RED, c.CLUB, c.DIAMOND}
SOLID = INKS | {c.RED_FILL}
HIGHLIGHTS = c.PLAIN, c.CURSOR, c.TARGET
CHOICES = {option.place: option.choices for option in OPTIONS}
FELTS = range(CHOICES[FELT])
MOST_BYTES = {"128x128": 37_000, "160x128": 44_000, "240x240": 111_000, "320x240": 95_000}


@cache
def pictures(size):
    return draw(size, ASSETS / "source")


def tile(picture, number, width, height):
    y, x = divmod(number, picture.width // width)
    rows = picture.rows[y * height : (y + 1) * height]
    return [row[x * width : (x + 1) * width] for row in rows]


def card(size, deck, *numbers):
    """Pictures painted one over another, on felt."""
    layout = DECKS[size][deck]
    painted = Picture.blank(layout.card_w, layout.card_h, c.FELT)
    for number in numbers:
        painted = pictures(size)[deck * atlas.DECK + number].flat(painted)
    return painted.rows


def strip(size, deck, face, skip, rows):
    layout, sheet = DECKS[size][deck], pictures(size)[deck * atlas.DECK + atlas.STRIPS].picture
    left, right = (
        [
            line
            for row in range(rows)
            for line in tile(sheet, first + skip + row, layout.card_w // 2, layout.row_h)
        ]
        for first in (
            atlas.RANK_STRIPS + face // 2 * atlas.STRIP_TILES,
            atlas.SUIT_STRIPS + face % 4 * atlas.STRIP_TILES,
        )
    )
    return [a + b for a, b in zip(left, right, strict=True)]


FORMS = {
    "whole": card,
    "short": lambda size, deck, face: card(
        size, deck, atlas.SHORT_CARD + face % 4, atlas.INDEX + face // 2
    ),
    "roomy": lambda size, deck, face: strip(size, deck, face, 0, ROOMY_ROWS),
    "tight": lambda size, deck, face: strip(size, deck, face, ROOMY_ROWS, TIGHT_ROWS),
    "fanned": lambda size, deck, face: card(
        size, deck, atlas.SLIVER + face % 4, atlas.INDEX + face // 2
    ),
}


def glyph(size, font, code):
    layout = DECKS[size][0]
    cell = (layout.small_w, layout.small_h)
    if font == atlas.MENU_FONT:
        cell = (layout.text_w, layout.text_h)
    return shape(tile(pictures(size)[font].picture, code, *cell), {1, 2, 3})


def shape(rows, inks=SOLID):
    return {(x, y) for y, row in enumerate(rows) for x, ink in enumerate(row) if ink in inks}


def assert_distinct(shapes, pixels):
    for (a, first), (b, second) in combinations(enumerate(shapes), 2):
        assert len(first ^ second) >= pixels, (a, b)


@pytest.mark.slow
@every_size
def test_committed_files_equal_a_fresh_build_and_leave_room_on_the_drive(size):
    committed = (ASSETS / f"{size}.bin").read_bytes()
    assert committed == pack(pictures(size), DECKS[size][0]), "run `patience art`"
    assert len(committed) <= MOST_BYTES[size]


def test_a_part_is_stored_once_however_often_it_is_used():
    size, dot = DECKS["160x128"][0], Picture.of([[c.RED]])
    ground = Picture.blank(22, 26, c.PAPER)
    one = {0: Recipe(ground, [(dot, 0, 0)])}
    two = {**one, 1: Recipe(ground, [(dot, 5, 5), (dot, 7, 7)])}
    assert len(pack(two, size)) - len(pack(one, size)) <= 16  # its number and its recipe


@pytest.mark.parametrize(
    ("stamps", "message"),
    [
        ([(Picture.of([[c.RED]]), -1, 0)], "too large"),
        ([(Picture.of([[c.RED]]), 0, 0)] * 16, "too many"),
    ],
)
def test_a_recipe_that_a_board_could_not_paint_is_refused(stamps, message):
    with pytest.raises(UserError, match=message):
        pack({0: Recipe(None, stamps)}, DECKS["160x128"][0])


def test_leftmost_pixel_is_packed_lowest_and_rows_are_padded():
    assert Picture.of([[1, 2, 3], [4, 5, 6]]).packed(4) == bytes([0x21, 0x03, 0x54, 0x06])
    assert Picture.of([[1, 2, 3, 0, 1]]).packed(2) == bytes([0b00111001, 0b01])


@pytest.mark.slow
@every_deck
@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("inks", [SOLID, INKS], ids=["solid", "hollow"])
def test_ranks_and_suits_differ_by_shape_alone(size, deck, form, inks):
    shapes = [shape(FORMS[form](size, deck, face), inks) for face in range(52)]
    assert_distinct(shapes, 1)
    assert_distinct(shapes[::4], 2)
    assert_distinct(shapes[:4], 4)


@every_deck
def test_empty_foundations_show_their_suit_and_rank(size, deck):
    def drawn(*numbers):
        return shape(card(size, deck, *numbers), {c.FELT_LINE})

    assert_distinct([drawn(atlas.EMPTY_FOUNDATION + suit) for suit in range(4)], 4)
    assert_distinct([drawn(atlas.GHOST + rank) for rank in range(13)], 2)
    for suit, rank in product(range(4), range(13)):
        assert not drawn(atlas.EMPTY_FOUNDATION + suit) & drawn(atlas.GHOST + rank), (suit, rank)


@every_size
def test_a_suits_lines_cannot_confuse_eight_nine_and_queen_nor_spades_and_clubs(size):
    ranks = 7, 8, 11
    assert_distinct([shape(card(size, 0, atlas.INDEX + 2 * rank)) for rank in ranks], 6)
    assert_distinct([shape(card(size, 0, atlas.LINE_OPEN + suit)) for suit in range(4)], 6)


@every_deck
def test_a_suits_lines_are_in_the_suits_own_colour_and_not_on_paper(size, deck):
    for suit, inks in enumerate(({c.BLACK, c.CLUB}, {c.BLACK}, {c.RED}, {c.RED, c.DIAMOND})):
        line = card(size, deck, atlas.LINE_OPEN + suit, atlas.INDEX + suit // 2)
        assert {ink for row in line for ink in row} - {c.FELT, c.HALO, c.RED_FILL} == {
            c.SKIN,
            *inks,
        }


@every_deck
def test_a_squeezed_club_differs_from_a_spade_in_a_third_of_its_pixels(size, deck):
    half = DECKS[size][deck].card_w // 2
    club, spade = (shape([row[half:] for row in FORMS["tight"](size, deck, f)]) for f in (0, 1))
    assert 3 * len(club ^ spade) >= len(spade)


@every_deck
def test_every_card_and_slot_has_a_halo(size, deck):
    for number in range(atlas.SLIVER):
        rows = card(size, deck, number)
        sides = rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows]
        assert all(set(side[2:-2]) == {c.HALO} for side in sides), number


@every_deck
def test_the_stock_leaves_room_for_its_count_whatever_its_sign(size, deck):
    layout = DECKS[size][deck]
    top = layout.card_h - layout.small_h - 3
    for style, sign in product(range(atlas.BACK_STYLES), range(atlas.REDEALS, atlas.HOME_BADGE)):
        band = card(size, deck, atlas.STOCK_BACK + style, sign)[top : top + layout.small_h]
        assert {ink for row in band for ink in row[2:-3]} == {c.BACK_DARK}


@every_size
def test_fonts_have_every_character(size):
    icons = [*range(1, len(signs.SIGNS) + 1), signs.SIGN_STREAK]
    icons += range(signs.SIGN_BATTERY, signs.SIGN_BATTERY + 4)
    assert_distinct([glyph(size, atlas.MENU_FONT, code) for code in [*icons, *range(32, 127)]], 1)
    assert_distinct([glyph(size, atlas.SMALL_FONT, code) for code in [*icons, *range(32, 97)]], 1)


@every_size
@pytest.mark.parametrize(
    ("letters", "pixels"),
    [(string.ascii_uppercase + string.digits, 2), ("MNWH", 3), ("$S5", 3), ("0OQD", 2), ("③②①", 5)],
)
def test_the_small_font_tells_look_alikes_apart(size, letters, pixels):
    shapes = [glyph(size, atlas.SMALL_FONT, code) for code in signs.signed(letters)]
    assert_distinct(shapes, pixels)


@every_size
def test_the_bars_pips_are_whole_and_unlike_each_other(size):
    pips, width = [], DECKS[size][0].small_w
    for suit in range(4):
        edge = glyph(size, atlas.SMALL_FONT, signs.PIP_EDGES + suit)
        pip = glyph(size, atlas.SMALL_FONT, signs.SIGN_SUIT + suit)
        pip |= {(x + width, y) for x, y in edge}
        right = max(x for x, _ in pip)
        assert right >= 4 and pip == {(right - x, y) for x, y in pip}
        pips.append(pip)
    assert_distinct(pips, 4)


@every_size
def test_the_menus_medals_are_unlike_each_other(size):
    assert_distinct([glyph(size, atlas.MENU_FONT, code) for code in signs.signed("③②①")], 8)


# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
VISIONS = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))  # white is 1, 1, 1
every_vision = pytest.mark.parametrize("vision", VISIONS)


def xyz(colour, vision):
    """The colour on an RGB565 panel, as that vision sees it."""
    levels = [byte / 255 for byte in (colour & 0xF8FCF8).to_bytes(3, "big")]
    light = [v / 12.92 if v < 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels]
    for matrix in VISIONS[vision], TO_XYZ:
        light = [sum(a * b for a, b in zip(row, light, strict=True)) for row in matrix]
        light = [min(1, max(0, v)) for v in light]
    return light


def contrast(first, second, vision="typical"):
    dark, light = sorted(xyz(colour, vision)[1] + 0.05 for colour in (first, second))
    return light / dark


def difference(first, second, vision):
    """Distance in CIELAB, where about 2 is just noticeable."""

    def lab(colour):
        x, y, z = (v ** (1 / 3) if v > 0.008856 else 7.787 * v + 0.138 for v in xyz(colour, vision))
        return 116 * y - 16, 500 * (x - y), 200 * (y - z)

    return dist(lab(first), lab(second))


@every_vision
def test_ink_shows_on_every_paper(vision):
    for four_colour, highlight in product((0, 1), HIGHLIGHTS):
        palette = colours(0, 0, four_colour, highlight)
        for ink in INKS:
            least = 2.7 if four_colour and ink == c.DIAMOND else 3.4
            assert contrast(palette[ink], palette[c.PAPER], vision) >= least, (ink, highlight)


@every_vision
def test_four_colours_are_distinct_and_fall_into_two_families(vision):
    palette = colours(0, 0, 1, c.PLAIN)
    for a, b in combinations(INKS, 2):
        assert difference(palette[a], palette[b], vision) >= 18, (a, b)
    for cool, warm in product((c.BLACK, c.CLUB), (c.RED, c.DIAMOND)):
        assert difference(palette[cool], palette[warm], vision) >= 38, (cool, warm)


@every_vision
@pytest.mark.parametrize("highlight", HIGHLIGHTS)
def test_red_and_black_differ_in_lightness_and_not_only_in_hue(vision, highlight):
    for four_colour in 0, 1:
        palette = colours(0, 0, four_colour, highlight)
        for red in c.RED, c.DIAMOND, c.RED_FILL:
            assert contrast(palette[red], palette[c.BLACK], vision) >= 3


@every_deck
@pytest.mark.parametrize("form", FORMS)
def test_four_colours_also_leaves_every_red_pip_hollow_on_covered_cards_too(size, deck, form):
    for face in range(52):
        middle = shape(FORMS[form](size, deck, face), {c.RED_FILL})
        assert len(middle) >= 4 if face & 2 else not middle, face
    for highlight in HIGHLIGHTS:
        palette = colours(0, 0, 1, highlight)
        assert palette[c.RED_FILL] == palette[c.PAPER]


def test_two_colour_deck_has_two_colours():
    palette = colours(0, 0, 0, c.PLAIN)
    assert (palette[c.CLUB], palette[c.DIAMOND]) == (palette[c.BLACK], palette[c.RED])
    assert palette[c.RED_FILL] == palette[c.RED]


@every_vision
def test_highlights_stand_out_on_every_felt(vision):
    for felt in FELTS:
        plain, cursor, target = (colours(felt, 0, 0, highlight) for highlight in HIGHLIGHTS)
        assert plain[c.HALO] == plain[c.FELT] == cursor[c.FELT] == target[c.FELT]
        for bright in cursor[c.HALO], target[c.HALO]:
            assert contrast(bright, plain[c.FELT], vision) >= 3
        assert contrast(plain[c.FELT_LINE], plain[c.FELT], vision) >= 2.5
        for a, b in combinations((plain, cursor, target), 2):
            assert difference(a[c.PAPER], b[c.PAPER], vision) >= 15


def test_text_shows_on_panels_and_backs():
    for background, *inks in [*map(panel_colours, FELTS), ALARM_COLOURS]:
        assert all(contrast(ink, background) >= 4.5 for ink in inks)
    for back in range(atlas.BACK_STYLES):
        assert contrast(0xFFFFFF, colours(0, back, 0, c.PLAIN)[c.BACK_DARK]) >= 7
    assert CHOICES[CARD_BACKS] == atlas.BACK_STYLES


def test_a_half_drawing_is_mirrored(tmp_path):
    path = tmp_path / "pips.txt"
    path.write_bytes(b"\xef\xbb\xbf; a comment\r\n| pip\r\ng#\r\n")
    assert Source(path)["pip"].rows == [[c.GOLD, INK, c.GOLD]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("##\n", "line 1: pixels must follow"),
        ("= a\n\n= b\n#\n", "line 1: no pixels follow"),
        ("= a b\n# #\n#\n", "line 3: expected 2 drawings, found 1"),
        ("= a\n##\n###\n", "line 3: 'a' is 2 wide, not 3"),
        ("= a\n#z\n", "line 2: 'z' in 'a' is not a colour"),
        ("= a\n#\n= a\n#\n", "line 3: 'a' is already drawn at line 1"),
    ],
)
def test_a_bad_source_names_its_file_and_line(tmp_path, text, message):
    path = tmp_path / "pips.txt"
    path.write_text(text)
    with pytest.raises(UserError, match=f"pips.txt, {message}"):
        Source(path)


@pytest.fixture
def assets(tmp_path, monkeypatch):
    shutil.copytree(ASSETS / "source", tmp_path / "source")
    monkeypatch.setattr(art, "ASSETS", tmp_path)
    return tmp_path


def run_art(*arguments):
    parser = argparse.ArgumentParser()
    art.register(parser.add_subparsers())
    args = parser.parse_args(["art", *arguments])
    return args.run(args)


def test_the_command_writes_the_files_and_previews(assets, monkeypatch, capsys):
    monkeypatch.setattr(sizes, "DECKS", {"128x128": DECKS["128x128"]})
    assert run_art("--preview", str(assets / "sheets")) == run_art() == 0
    assert capsys.readouterr().out == "128x128: wrote 128x128.bin\n128x128: up to date\n"
    assert (assets / "128x128.bin").read_bytes() == (ASSETS / "128x128.bin").read_bytes()
    assert (assets / "sheets" / "128x128.png").is_file()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("suits.txt", "C-21", "C-22", "suits.txt: there is no drawing named 'C-21'"),
        ("font-7x9.txt", "\n..###.. ", "\n..#g#.. ", r"7x9.txt, line \d+: '.+' may only use"),
        ("table.txt", "\ngg\n", "\nyy\n", r"table.txt, line \d+: 'y' in .* is not a colour"),
    ],
)
def test_an_unusable_source_changes_no_file(assets, name, old, new, message):
    path = assets / "source" / name
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(UserError, match=message):
        run_art()
    assert not list(assets.glob("*.bin"))
