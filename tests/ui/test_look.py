"""Looking through the waste, and through columns that are folded."""

import pytest

from game.engine.moves import DRAW
from game.ui.gfx import atlas
from game.ui.gfx.art import FACES
from tests.handheld import BOARDS, Handheld
from tests.records import arrange, position
from tests.ui.stage import OTHER_RUN, RUN


def look(handheld):
    """Go to a card that Up has no other use for, and press it."""
    for _ in handheld.session.table.sizes:
        if "↑LOOK" not in handheld.bar():
            handheld.press("right")
    handheld.press("up")
    assert handheld.state()["screen"] == "look"


def cards_shown(handheld):
    """In reading order, each wholly on the felt."""
    art, variant, cards = handheld.app.navigator.context.art, handheld.session.table.variant, []
    for grid in list(handheld.screen.group)[1:-2]:
        assert 0 <= grid.x <= art.layout.width - art.layout.card_w
        assert 0 <= grid.y <= art.layout.bar_y - grid.height * grid.tile_height
        for at in range(0, 2 * grid.height, 2):
            face, row = divmod(grid[at] - atlas.RANK_STRIPS, atlas.STRIP_TILES)
            if row in (0, atlas.ROOMY_ROWS):
                suit = (grid[at + 1] - atlas.SUIT_STRIPS) // atlas.STRIP_TILES
                cards.append(variant.card(FACES[face // 2], "CSHD"[suit]))
    return cards


def waste_of(handheld):
    table = handheld.session.table
    return list(table.cards_in(table.variant.waste))[::-1]


@pytest.mark.parametrize("board", BOARDS.values())
@pytest.mark.parametrize("drawn", [8, 29, 121])
def test_junctions_whole_waste_shows_with_the_next_to_come_free_first(board, drawn):
    handheld = Handheld("junction", 384, board=board)
    handheld.skip([DRAW] * drawn)
    look(handheld)
    assert cards_shown(handheld) == waste_of(handheld)
    assert f"WASTE: {drawn} CARDS" in handheld.bar()


@pytest.mark.parametrize("name", ["klondike-3", "golf", "tripeaks", "pyramid", "forty-thieves"])
def test_so_does_any_games_and_a_press_goes_back_with_nothing_changed(name):
    handheld = Handheld(name)
    assert "LOOK" not in handheld.bar()
    handheld.skip([DRAW] * 6)
    look(handheld)
    assert cards_shown(handheld) == waste_of(handheld)
    before = position(handheld.session.table)
    handheld.tap("b")
    assert handheld.showing == "table" and position(handheld.session.table) == before


def test_left_and_right_go_through_the_folded_columns_and_show_no_face_down_card():
    handheld = Handheld()
    tall = ["2C 2C 2C | " + RUN + " " + OTHER_RUN, "2C | " + OTHER_RUN + " " + OTHER_RUN]
    handheld.lay(arrange("yukon", [tall[0], "5C", "5S", "5H", "5D", tall[1], "9C"]))
    table = handheld.session.table
    look(handheld)
    for pile, hidden in ((0, 3), (5, 1), (0, 3)):
        assert cards_shown(handheld) == list(table.cards_in(pile))[hidden:]
        handheld.press("right")
