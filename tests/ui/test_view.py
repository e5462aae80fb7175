"""What the table looks like. UPDATE_SCREENS=1 accepts changed sheets, after looking at them."""

import io
import os
import random
import statistics
from dataclasses import asdict
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from game.boards.hardware import SetupError
from game.boards.keys import SELECT
from game.engine.house_rules import TAKE_BACK
from game.engine.moves import DRAW, make_move
from game.engine.piles import CELL, COLUMN, FOUNDATION, STOCK, WASTE
from game.engine.variant import STANDARD, VEGAS, Variant
from game.signs import signed
from game.ui.gfx import atlas
from game.ui.gfx.art import FACES, Art, Layout
from game.ui.gfx.finding import find_art
from game.ui.table.scene import FLIGHT, MARKERS, PATCH_ROWS, PATCHES
from game.ui.table.scene import PROMPTS as PROMPTS_LINE
from tests.handheld import BOARDS, Handheld
from tests.records import NAMES, arrange, first_win, legal_moves, moves_of
from tests.ui.stage import (
    PROMPTS,
    USUAL,
    Stage,
    fullest_junction,
    fullest_klondike,
    tallest_freecell,
    tallest_spider,
    tallest_yukon,
)
from tests.yukon import Yukon
from tools.art.sizes import DECKS
from tools.sim.reading import text_of

SHEETS = Path(__file__).parent / "tables"
each_size = pytest.mark.parametrize("size", BOARDS)


class Thieves(Variant):
    """Ten columns and two decks: a shape that no shipped game has."""

    name = family = "thieves"
    decks = open_foundations = 2
    dealing = bytes(range(10)) * 4
    passes = 1

    def piles(self):
        columns = [(COLUMN, 2 * column, 1, 16) for column in range(10)]
        foundations = [(FOUNDATION, 12 + 2 * suit, 0, 0) for suit in range(4)]
        return [*columns, (WASTE, 2, 0, 64), (STOCK, 0, 0, 0), *foundations]


class UpsideDown(Variant):
    """Its columns are above its other piles."""

    name = family = "upside-down"
    dealing = bytes(range(6)) * 2

    def piles(self):
        columns = [(COLUMN, 2 * column + 1, 0, 14) for column in range(6)]
        foundations = [(FOUNDATION, 6 + 2 * suit, 1, 0) for suit in range(4)]
        return [*columns, (CELL, 4, 1, 1), (WASTE, 2, 1, 40), (STOCK, 0, 1, 0), *foundations]


def changed(before, after):
    """How many pixels differ."""
    return sum(ImageChops.difference(before, after).convert("L").point(bool).tobytes())


def marks(stage):
    return [mark[0] for mark in stage.view.group[MARKERS] if not mark.hidden]


def label(stage, which):
    return text_of(getattr(stage.view.piles.scene, f"{which}_label")).strip(" ")


def tour(stage):
    yield stage.deal("klondike")
    yield stage.lay(fullest_klondike(), 7).press("a")
    yield stage.deal("junction", 7).press("right a").rest().press("b").rest()
    yield stage.lay(fullest_junction(), 2)
    yield stage.lay(fullest_junction("junction-8"), 5)
    yield stage.follow("junction-pysol", 60)
    yield stage.deal("freecell")
    yield stage.follow("freecell", 60).press("right a")
    yield stage.lay(tallest_freecell(), 1)
    yield stage.follow("golf", 12)
    yield stage.deal("tripeaks")
    yield stage.follow("tripeaks", 22)
    yield stage.lay(tallest_freecell(), 3)
    yield stage.deal("spider-4")
    yield stage.follow("spider-2", 150)
    yield stage.lay(tallest_spider(3), 0)
    yield stage.point(5)
    yield stage.point(6)
    yield stage.deal("pyramid")
    yield stage.follow("pyramid", 34)
    yield stage.lay(tallest_yukon(), 1)
    yield stage.deal(Thieves()).press("b b b").rest()
    yield stage.deal(UpsideDown()).press("b").wait(0).wait(20)
    stage.choose(four_colours=1, felt=1, card_backs=1, scoring=VEGAS).follow("klondike-3", 40)
    stage.view.bar.alarm(True)
    stage.view.bar.show_place(2, 3, True)
    stage.view.bar.show_signs(True, 2)
    yield stage.draw(signed("mown 7♣ 8♠ 9♥ J♦"))


@pytest.mark.slow
@each_size
def test_every_table_looks_as_it_did(size, tmp_path):
    pictures = [stage.picture() for stage in tour(Stage(size))]
    width, height = (side + 4 for side in pictures[0].size)
    sheet = Image.new("RGB", (4 * width, 6 * height), "grey")
    for i, picture in enumerate(pictures):
        sheet.paste(picture, (i % 4 * width + 2, i // 4 * height + 2))
    folder = SHEETS if os.environ.get("UPDATE_SCREENS") else tmp_path
    sheet.quantize(dither=Image.Dither.NONE).save(folder / f"{size}.png", optimize=True)
    same = sheet.tobytes() == Image.open(SHEETS / f"{size}.png").convert("RGB").tobytes()
    assert same, f"see {tmp_path}"


def act(stage, chance):
    """One thing that a player might do, perhaps before the last has finished moving."""
    session, moves = stage.session, legal_moves(stage.table)
    action = chance.choice(["play"] * 4 + ["undo", "jump", "left", "right", "a", "hint"])
    if action == "undo" or not moves:
        stage.undo()
    elif action == "play":
        stage.play(chance.choice(moves))
    elif action == "jump":  # several steps between two frames
        for _ in range(3):
            if chance.random() < 0.5 and session.undo():
                stage.view.moved(session.step_at(session.moves), True)
            elif session.play(chance.choice(legal_moves(stage.table) or [DRAW])):
                stage.view.moved(session.step_at(session.moves - 1))
        stage.cursor.settle_on(stage.cursor.pile)
        stage.draw()
    elif action == "hint":
        stage.cursor.suggest(chance.choice(moves))
        stage.draw()
    else:
        stage.press(action)


def compare_with_fresh_views(played, actions, seed):
    fresh, chance = Stage(played.size), random.Random(seed)
    played.picture()
    for number in range(actions):
        for _ in range(chance.choice([1, 1, 2])):
            act(played, chance)
            played.picture()
        if chance.random() < 0.5:
            played.view.settle()
        fresh.mover_of(played.session).view.draw(played.cursor, USUAL, PROMPTS)
        assert not changed(played.rest().draw().picture(), fresh.picture()), number


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_drawing_only_the_changes_equals_drawing_afresh(name):
    stage = Stage("128x128")
    if name == "junction-8":  # no won game of it is recorded
        stage.choose(motion=0).lay(fullest_junction(name))
    else:
        stage.follow(name, len(first_win(name)["moves"]) // 2)
    compare_with_fresh_views(stage, 14, name)


@pytest.mark.parametrize(
    "table", [fullest_klondike, tallest_freecell, tallest_yukon, tallest_spider]
)
def test_so_it_does_with_the_tallest_columns(table):
    compare_with_fresh_views(Stage("128x128").lay(table()), 10, 1)


def test_so_it_does_as_a_column_grows_to_its_tallest_and_shrinks():
    stage, fresh = Stage("128x128", motion=0).lay(tallest_freecell(), 1), Stage("128x128")
    for count in (19, 18, 17, 16, 14, 19, 3):
        stage.table.sizes[1] = count
        stage.view.moved(0)
        assert not changed(stage.point(1).picture(), fresh.lay(stage.table, 1).picture()), count


def assert_shown(stage, places):
    """Another suit, or another rank, in each of these places would look different."""
    cards, before = stage.table.cards, stage.draw().picture()
    for place in places:
        for other in (cards[place] ^ 1, (cards[place] + 8) % 52 + 4):
            cards[place] = other
            stage.view.moved(0)
            before, was = stage.draw().picture(), before
            assert changed(was, before) >= 4, place


@each_size
@pytest.mark.parametrize(("table", "pile"), [(tallest_freecell, 1), (fullest_klondike, 6)])
def test_the_rank_and_suit_of_every_card_in_the_tallest_column_show(size, table, pile):
    stage = Stage(size, purist=1).lay(table(), pile)
    start = stage.table.variant.starts[pile]
    assert_shown(stage, range(start + stage.table.face_down[pile], start + 19))
    assert len(stage.says()) == 2 and not stage.view.bar.group.y


@each_size
def test_so_do_those_of_the_cell_above_it_while_the_cursor_is_elsewhere(size):
    stage = Stage(size, purist=1).lay(tallest_freecell(), 3)
    assert_shown(stage, [stage.table.variant.starts[9]])


@each_size
def test_so_do_those_of_a_whole_pyramid_and_its_stock(size):
    stage = Stage(size).deal("pyramid")
    stage.cursor = None
    starts = stage.table.variant.starts
    assert_shown(stage, [*starts[1:30:4], len(stage.table.cards) - 23])


def read_strips(stage, grid, end=255):
    """The cards that a grid shows within the table's bounds: 0 is face down, and FOLD a fold."""
    cards, row = [], 0
    while row < grid.height and grid[2 * row] != atlas.FELT_TILE and row < end:
        left, right, rows = grid[2 * row], grid[2 * row + 1], 1
        if left < atlas.RANK_STRIPS:
            cards.append(atlas.FOLD if left == atlas.FOLD_TILES else 0)
        else:
            face, tight = divmod(left - atlas.RANK_STRIPS, atlas.STRIP_TILES)
            cards.append((face // 2 + 1) * 4 + (right - atlas.SUIT_STRIPS) // atlas.STRIP_TILES)
            rows = atlas.TIGHT_ROWS if tight else atlas.ROOMY_ROWS
        row += rows
    assert 0 <= grid.y <= stage.art.layout.bar_y - row * grid.tile_height
    assert 0 <= grid.x <= stage.art.layout.width - 2 * grid.tile_width
    return cards


def read_column(stage, pile):
    scene = stage.view.piles.scene
    grid = scene.grids[pile]
    cards = read_strips(stage, grid, (scene.sprites[pile].y - grid.y) // grid.tile_height)
    return [*cards, stage.table.top(pile)]


def test_a_spider_column_folds_the_middles_of_runs_before_anything_else():
    stage, run = Stage("128x128"), "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
    table = arrange("spider-4", ["5C", f"2C 2C 2C | 9H 8S 7H 6S 5H {run} 4D 3H", *["5C"] * 8])
    cards, shown = list(table.cards_in(1)), read_column(stage.lay(table), 1)
    fold = shown.index(atlas.FOLD)
    assert shown[:fold] == [0] * 3 + cards[3:9]
    assert shown[fold + 1 :] == cards[fold + 1 - len(shown) :] and len(shown) - fold > 3


def yukon_with(pile, hidden, count):
    """Its cards are in no order, and the cursor is on it."""
    table = arrange("yukon", ["5C"] * 7)
    table.lay(pile, bytes(random.Random(count).sample(range(4, 56), count)), hidden)
    return table


@each_size
def test_a_yukon_column_shows_its_ends_and_all_that_fits_and_lights_what_is_lifted(size):
    stage = Stage(size)
    for count in range(10, 46, 7):
        cards = list(stage.lay(yukon_with(6, 6, count), 6).table.cards_in(6))[6:]
        for lifted in range(1, len(cards) + 1, 5):
            stage.cursor.suggest(make_move(6, 0, lifted))
            shown = [card for card in read_column(stage.draw(), 6) if card > atlas.FOLD]
            assert shown == [card for card in cards if card in shown]
            assert cards[0] in shown and len(shown) >= min(len(cards), 13)
            assert (shown != cards) <= stage.view.piles.unseen[6]
            lit = [patch for patch in stage.view.group[PATCHES] if not patch.hidden]
            if lifted > 1:
                assert read_strips(stage, lit[0], 1) == [cards[-lifted]]
                assert lit[-1].y + PATCH_ROWS * lit[-1].tile_height >= stage.view.piles.sprites[6].y


@each_size
@pytest.mark.parametrize("name", [*NAMES[:3], "freecell", "spider-4", "scorpion", "gypsy"])
def test_no_column_hides_the_stock_a_neighbour_or_a_top_card_or_slips_under_the_bar(size, name):
    stage = Stage(size).deal(name)
    table, variant, layout = stage.table, stage.table.variant, stage.art.layout
    scene, dealt = stage.view.piles.scene, bytes(table.sizes)
    columns = [pile for pile, kind in enumerate(variant.kinds) if kind == COLUMN]
    for pile in columns:
        most = variant.rooms[pile] - max(dealt[: len(columns)]) + dealt[pile]
        for count in (most, *range(dealt[pile], min(most, 24), 3)):
            table.lay(pile, bytes([8] * count), table.face_down[pile])
            stage.view.moved(0)
            stage.point(pile)
            top, last = scene.grids[pile].y, scene.sprites[pile]
            short = stage.view.piles.painted[pile] & 255 >= atlas.SHORT_CARD
            assert last.y + (layout.short_h if short else layout.card_h) <= layout.bar_y
            assert top >= 0 and scene.grids[pile].x == last.x
            for other, card in enumerate(scene.sprites[:-1]):
                if variant.rows[other] < variant.rows[pile] and card.x == last.x:
                    whole = other == variant.stock or card.tile_height != layout.card_h
                    seen = card.tile_height if whole else atlas.ROOMY_ROWS * layout.row_h - 1
                    assert top >= card.y + seen


@each_size
def test_one_suit_spider_shows_no_suit_on_covered_cards(size):
    stage = Stage(size).lay(arrange("spider-1", ["9C 8C 7C", *["5C"] * 9]), 1)
    grid, card = stage.view.piles.scene.grids[0], stage.view.piles.sprites[0]
    right = stage.picture().crop(
        (grid.x + grid.tile_width, grid.y, grid.x + card.tile_width, card.y)
    )
    assert (0, 0, 0) not in [colour for _, colour in right.getcolors()]


@each_size
def test_only_games_that_can_need_it_pay_for_folding(size):
    stage = Stage(size)
    folded = {name for name in NAMES if stage.deal(name).view.piles.scene.folder}
    spiders = {"spider-1", "spider-2", "spider-4"}
    assert folded == spiders | ({"freecell"} if size.endswith("128") else set())


def test_a_spider_columns_run_is_lit_when_it_is_crowded():
    stage = Stage().lay(tallest_spider(), 5)
    lit = [patch for patch in stage.view.group[PATCHES] if not patch.hidden]
    assert [card for patch in lit for card in read_strips(stage, patch)][:3] == [47, 43, 39]


@each_size
@pytest.mark.parametrize("name", ["spider-4", "freecell"])
def test_a_target_has_a_mark_that_is_clear_of_the_bar_or_else_glows(size, name):
    stage = Stage(size).lay(tallest_spider() if name == "spider-4" else tallest_freecell(), 0)
    for target in stage.table.variant.targets[1:]:
        stage.cursor.rest_on(0)
        stage.cursor.target, stage.cursor.decided = target, True
        mark = stage.draw().view.group[MARKERS][0]
        if mark.hidden:
            assert stage.view.highlights.aimed == target
        else:
            assert 0 <= mark.y <= stage.art.layout.bar_y - mark.tile_height


@each_size
def test_the_mark_on_a_cell_is_not_on_the_column_that_has_risen_over_it(size):
    stage = Stage(size).lay(tallest_freecell(17), 0)
    stage.cursor.suggest(make_move(0, 9))
    mark, column = stage.draw().view.group[MARKERS][0], stage.view.piles.scene.grids[1]
    assert not mark.hidden and mark.y + mark.tile_height <= column.y + 1


@pytest.mark.parametrize("name", NAMES)
def test_the_bitmaps_fit_the_board_with_the_least_memory(name):
    bitmaps = Stage("320x240").deal(name).art.bitmaps
    assert sum(bitmap.width * bitmap.height // 2 for bitmap in bitmaps) <= 16_000


@each_size
def test_a_card_on_a_freecell_foundation_does_not_look_like_one_in_a_cell(size):
    stage = Stage(size, purist=1).lay(arrange("freecell", ["KS"], home="5H", cells="5H"))
    sprites, picture = stage.view.piles.sprites, stage.picture()
    cell, home = (
        picture.crop((card.x, card.y, card.x + card.tile_width, card.y + card.tile_height))
        for card in (sprites[8], sprites[14])
    )
    assert changed(cell, home) > cell.width * cell.height // 6
    index = (0, 0, cell.width, atlas.ROOMY_ROWS * stage.art.layout.row_h)
    assert not changed(cell.crop(index), home.crop(index))


def needs(stage, suit):
    """The rank that each of a suit's lines asks for, with ! for a finished one."""
    words = {atlas.LINE_DONE: "!", atlas.LINE_EMPTY: "-", atlas.LINE_CLOSED: " "}
    words |= {atlas.INDEX + i: FACES[i // 2] for i in range(2 * len(FACES))}
    shown = stage.view.piles.scene.lines.shown
    return "".join(words[line] for line in shown[4 * suit : 4 * suit + 4])


def test_junction_names_what_each_foundation_needs_and_counts_the_cards_home():
    stage = Stage().deal("junction")
    assert (needs(stage, 0), label(stage, "cleared")) == ("7---", "0")
    stage.lay(fullest_junction())
    assert [needs(stage, suit) for suit in range(4)] == ["!K98", "!T97", "!QT7", "J7--"]
    assert label(stage, "cleared") == "50"
    stage.lay(fullest_junction("junction-8"))
    assert [needs(stage, suit) for suit in range(4)] == ["!K9 ", "!T7 ", "!!7-", "J7  "]


@each_size
def test_junction_lists_six_buried_cards_with_the_next_to_come_free_first(size):
    stage = Stage(size, motion=0).deal("junction-pysol")
    waste, faces = stage.table.variant.waste, stage.view.piles.picture
    for _ in range(9):
        buried = list(stage.press("b").table.cards_in(waste))[-2::-1][:6]
        shown = read_strips(stage, stage.view.piles.scene.grids[waste])
        assert shown == [faces(card) + 4 for card in buried]


def test_spider_deals_a_row_one_column_after_another():
    stage, steps = Stage().deal("spider-2"), set()
    stage.session.play(DRAW)
    stage.view.moved(stage.session.step_at(0))
    while stage.view.moving:
        steps.add(bytes(stage.wait(16).view.piles.shown[:10]))
    assert len(steps) >= 10 and label(stage, "stock") == "40"


@pytest.mark.parametrize(("name", "cleared"), [("spider-1", "8"), ("pyramid", "28")])
def test_the_discard_counts_runs_or_cards(name, cleared):
    assert label(Stage().deal(name), "cleared") == ""
    assert label(Stage().follow(name, len(first_win(name)["moves"])), "cleared") == cleared


def test_every_count_of_face_down_cards_can_be_told_apart():
    stage, pictures = Stage("128x128"), set()
    stage.lay(fullest_klondike())
    for hidden in range(7):
        stage.table.face_down[6], stage.table.sizes[6] = hidden, hidden + 13
        start = stage.table.variant.starts[6] + hidden
        stage.table.cards[start : start + 13] = bytes(range(4, 56, 4))
        stage.view.moved(0)
        pictures.add(stage.draw().picture().tobytes())
    assert len(pictures) == 7


@pytest.mark.parametrize("stock", ["", "3C 4C"])
def test_the_stock_shows_its_passes_apart_from_its_cards(stock):
    stage, pictures = Stage(), set()
    for passes, redeals in ((0, 0), (3, 0), (3, 1), (3, 2)):
        table = arrange("klondike", ["KS"], "2C", stock, house_rules=passes)
        table.redeals = redeals
        pictures.add(stage.lay(table).picture().crop((0, 0, 22, 26)).tobytes())
        assert label(stage, "stock") == ("2" if stock else "")
    assert len(pictures) == 4


def test_junction_counts_its_stock_and_waste():
    stage = Stage().deal("junction")
    assert (label(stage, "stock"), label(stage, "waste")) == ("121", "")
    stage.press("b b b").rest()
    assert (label(stage, "stock"), label(stage, "waste")) == ("118", "3")


@pytest.mark.parametrize(("card", "line"), [("KC", 1), ("9C", 2), ("8C", 3), ("7D", 1)])
def test_only_the_foundation_that_takes_a_card_lights(card, line):
    stage = Stage().lay(arrange("junction", [card], home="AC QC 8C 7C TD"))
    suit = stage.view.piles.sprites[stage.cursor.target]
    lit = stage.picture()
    stage.cursor = None
    difference = ImageChops.difference(lit, stage.draw().picture())
    box = difference.crop((0, 0, 160, suit.y + suit.tile_height)).getbbox()
    assert box == (suit.x, suit.y + line * 9, suit.x + 22, suit.y + line * 9 + 9)


def test_no_mark_lies_on_a_foundations_line_so_the_card_itself_asks():
    stage = Stage().lay(arrange("junction", ["7D", "8S", *["AS"] * 5]))
    mark, card = stage.view.group[MARKERS][0], stage.view.piles.sprites[0]
    assert marks(stage) == [atlas.MARK_PICK] and mark.y > card.y and mark.x < card.tile_width
    assert marks(stage.press("a")) == [atlas.MARK_OTHER]


def test_a_mark_says_whether_a_plays_or_picks():
    stage = Stage().lay(arrange("klondike", ["9H", "TS", "TC", "4D", "5S"]))
    assert marks(stage) == [atlas.MARK_PICK]
    assert marks(stage.press("a")) == [atlas.MARK_PLAY, atlas.MARK_OTHER]
    assert marks(stage.point(3)) == [atlas.MARK_PLAY]
    assert marks(stage.point(1)) == []


def test_a_purist_sees_marks_only_when_picking_or_after_asking():
    stage = Stage(purist=1).lay(arrange("junction", ["9H", "TS", "TC", "7D"]))
    assert marks(stage) == marks(stage.point(3)) == []
    assert stage.view.piles.scene.lines.glow.hidden
    assert marks(stage.point(0).press("a"))[0] == atlas.MARK_PLAY
    stage.cursor.suggest(make_move(0, 2))
    assert marks(stage.draw()) == [atlas.MARK_PLAY]


def test_a_streak_and_its_score_follow_each_card_and_its_undoing():
    stage = Stage().lay(arrange("tripeaks", [""] * 18 + ["5C", "6C", "9C"], "4C", "2C"))
    seen = []
    for step in (make_move(20, 0), make_move(21, 0), None, DRAW):
        (stage.play(step) if step else stage.undo()).rest()
        seen.append((label(stage, "waste")[1:], stage.says()[0].split()[-2]))
    assert seen == [("1", "1"), ("2", "3"), ("1", "1"), ("", "-4")]


@pytest.mark.parametrize("backwards", [False, True])
def test_a_card_glides_in_about_120_ms_at_over_30_frames_a_second(backwards):
    stage = Stage().lay(arrange("klondike", ["9H", "", "", "", "", "", "TS"]))
    stage.play(make_move(0, 6))
    if backwards:
        stage.undo()
    flyer, frames, ms = stage.view.group[FLIGHT], [], 0
    while stage.view.moving:
        frames.append((ms, flyer.x))
        while not stage.view.idle(1):
            ms += 1
        ms += 1
        stage.draw()
    assert 110 <= ms <= 130 and flyer.hidden
    assert all(later[0] - sooner[0] <= 33 for sooner, later in pairwise(frames))
    path = [x for _, x in (reversed(frames) if backwards else frames)]
    assert path == sorted(path) and len(set(path)) >= 6 and 0 <= path[0] < path[-1] <= 138


def test_a_card_does_not_show_on_its_pile_until_it_lands():
    stage = Stage().deal("klondike")
    waste = (23, 0, 45, 26)
    stage.cursor = None
    before = stage.draw().picture().crop(waste)
    stage.session.play(DRAW)
    stage.view.moved(stage.session.step_at(0))
    assert not changed(before.crop((12, 0, 22, 26)), stage.draw().picture().crop((35, 0, 45, 26)))
    assert changed(before, stage.rest().picture().crop(waste))


def test_drawing_faster_than_cards_glide_still_shows_each_one():
    stage, seen = Stage().deal("klondike"), set()
    for _ in range(4):
        seen.add(stage.press("b").picture().crop((35, 0, 45, 26)).tobytes())
    assert len(seen) == 4


@pytest.mark.parametrize("game", ["klondike", "freecell", "tripeaks", Yukon()])
def test_a_deal_is_a_quick_flourish_that_ends_with_the_table(game):
    stage = Stage("128x128").deal(game)
    dealt, ms = stage.picture(), 0
    stage.view.deal_out()
    assert changed(dealt, stage.draw().picture()) > 1000
    while stage.view.moving:
        ms += 40
        stage.wait(40)
    assert 250 <= ms <= 650 and not changed(dealt, stage.picture())
    stage.view.deal_out()
    stage.draw().view.settle()
    assert not stage.view.moving and not changed(dealt, stage.draw().picture())


def test_nothing_moves_with_motion_off():
    stage = Stage(motion=0).deal("klondike")
    stage.view.deal_out()
    assert not stage.view.moving and not stage.press("b").view.moving
    assert not stage.undo().view.moving


@pytest.mark.parametrize("name", ["klondike", "junction", "freecell", "tripeaks"])
def test_a_press_redraws_only_what_changed(name):
    stage = Stage(show_timer=0).follow(name, 0)
    steps, frames = [], []
    stage.picture()
    for move in moves_of(first_win(name))[:25]:
        steps.append(stage.press("right").pixels_sent())
        stage.point(stage.cursor.pile if move == DRAW else move & 31).picture()
        frames.append(stage.play(move).pixels_sent())
        stage.rest().picture()
    assert not stage.view.idle(3000) and not stage.draw().pixels_sent()
    assert statistics.median(steps) <= 1500 and statistics.median(frames) <= 1600
    assert max(steps + frames) < 160 * 128 // 3


@each_size
def test_the_bar_keeps_off_the_edges_and_holds_31_characters(size):
    stage = Stage(size).deal("klondike")
    stage.view.bar.show_signs(True, 3)
    assert stage.draw(b"hi", b"A play").says() == ["HI 0 0:00", "A PLAY ★"]
    long = b"h" * 31
    assert all(line.startswith("H" * 31) for line in stage.draw(long, long).says())
    picture = stage.picture()
    for x in (0, picture.width - 1):
        edge = picture.crop((x, stage.art.layout.bar_y, x + 1, picture.height))
        assert len(edge.getcolors()) == 1
    assert stage.draw(b"hi", b"A play").says() == ["HI 0 0:00", "A PLAY ★"]


def test_the_star_stands_clear_of_the_battery():
    stage = Stage().deal("klondike")
    stage.view.bar.show_signs(True, 3)
    tail = text_of(stage.draw().view.bar.group[PROMPTS_LINE + 1])
    assert tail[-3:-1].encode() == signed("★ ")


def test_long_words_cover_the_figures_and_signs_whole_or_not_at_all():
    stage = Stage("128x128").deal("klondike")
    stage.view.bar.show_signs(True, 3)
    assert stage.draw(b"m" * 23, b"p" * 27).says() == ["M" * 23 + " 0 0:00", "P" * 27 + " ★"]
    assert stage.draw(b"m" * 24, b"p" * 28).says() == ["M" * 24, "P" * 28]


@pytest.mark.parametrize(
    ("scoring", "timer", "seconds", "points", "shown"),
    [
        (STANDARD, 1, 61, -100, "-100 1:01"),
        (VEGAS, 1, 5999, 0, "-$52 99:59"),
        (STANDARD, 1, 6000, -123456, "-9999 1H40"),
        (STANDARD, 0, 61, 15, "15"),
        (0, 1, 10**6, 15, "99H59"),
        (0, 0, 61, 15, ""),
    ],
)
def test_the_score_and_the_clock(scoring, timer, seconds, points, shown):
    stage = Stage("128x128", scoring=scoring, show_timer=timer).deal("klondike", 1, TAKE_BACK)
    stage.session.elapsed_ms, stage.session.points = seconds * 1000, points
    stage.view.moved(0)
    assert stage.draw(b"").says()[0] == shown


def test_the_timeline_shows_each_place_and_leaves_no_trace():
    stage = Stage().deal("golf")
    plain, pictures = stage.picture(), set()
    for at in range(4):
        stage.view.bar.show_place(at, 3, True)
        pictures.add(stage.draw().picture().tobytes())
    stage.view.bar.show_place(3, 3, False)
    assert len(pictures - {plain.tobytes()}) == 4 and not changed(plain, stage.draw().picture())


@each_size
def test_a_board_reads_the_measurements_that_the_art_was_built_to(size):
    art = Stage(size).art
    for deck, built in enumerate(DECKS[size]):
        read = Layout(art.find(deck * atlas.DECK + atlas.LAYOUT), built.width, built.height)
        assert vars(read) == {**asdict(built), "art_width": built.width}


@pytest.mark.parametrize("keep", [None, 0, 1000])
def test_missing_or_cut_art_gives_way_to_a_smaller_size_or_a_clear_error(keep, monkeypatch):
    hardware = Stage("320x240").hardware
    spoilt, open_whole = ["320x240"], hardware.open

    def open_spoilt(path, mode):
        if not any(size in path for size in spoilt):
            return open_whole(path, mode)
        if keep is None:
            raise OSError(2)
        return io.BytesIO(open_whole(path, mode).read(keep))

    monkeypatch.setattr(hardware, "open", open_spoilt)
    art = Art(hardware.display, *find_art(hardware))
    assert (art.layout.art_width, art.scale) == (160, 2)
    spoilt += BOARDS
    with pytest.raises(SetupError, match="Install the game again"):
        find_art(hardware)


@pytest.mark.parametrize("name", ["pyramid", "tripeaks"])
def test_undoing_a_whole_game_between_two_frames_finds_a_bitmap_for_every_card(name):
    record = first_win(name)
    handheld = Handheld(name, record["deal"])
    handheld.wait(1000)
    dealt = handheld.app.hardware.display.look().crop((0, 0, 160, 60))
    handheld.make(*record["moves"][:-1])
    handheld.wait(1000)
    handheld.app.hardware.buttons.waiting += [SELECT] * len(record["moves"])
    handheld.wait(1000)
    assert handheld.session.moves == 0
    assert not changed(dealt, handheld.app.hardware.display.look().crop((0, 0, 160, 60)))
