"""Games that the project does not ship: the engine plays them rightly, or refuses them."""

import pytest

from game.engine.piles import CELL, COLUMN, FOUNDATION, STOCK, WASTE
from game.engine.rows import RowTable
from game.engine.variant import Variant
from game.engine.vocabulary import ROWS
from game.rules import freecell, klondike, spider
from game.rules.pyramid import Pyramid
from tests.records import arrange, named_moves
from tests.yukon import Yukon

JUMBLE = ["KS | 9H 2C 5D", "TS", "6C", "3H", "KD", "KH", "KC"]


def test_yukon_moves_a_jumble_by_its_first_card_alone():
    assert named_moves(arrange(Yukon(), JUMBLE)) == ["12:3", "13", "14:2"]


def test_face_up_cards_that_are_no_run_do_not_move_as_one():
    assert named_moves(arrange("klondike", JUMBLE)) == ["13"]


def test_a_full_pile_takes_no_more():
    table = arrange(Yukon(), ["2C " * 30 + "| TS", "9H"])
    assert named_moves(table) == []
    table.lay(0, bytes(table.cards_in(0)[1:]), face_down=29)
    assert named_moves(table) == ["21"]


def piles_of(game):
    return list(zip(game.kinds, game.xs, game.rows, game.rooms, strict=True))


def without_sheet(rules):
    """The same table, declared in Python, where nothing but the engine checks it."""
    game = rules()
    said = ("decks", "dealing", "dealt_down", "stock_goes")
    declared = {name: getattr(game, name) for name in said}
    return type(
        "Plain", (rules,), {"name": "", "sheet": b"", "piles": lambda _: piles_of(game), **declared}
    )


Klondike, FreeCell, Spider = map(
    without_sheet, (klondike.Klondike, freecell.FreeCell, spider.Spider)
)


def freecell_with(*more, after=12):
    usual = piles_of(FreeCell())
    return {"piles": lambda _: [*usual[:after], *more, *usual[after:]]}


@pytest.mark.parametrize(
    ("base", "changes", "reason"),
    [
        (Klondike, {"decks": 4}, "128 cards"),
        (Klondike, {"draw": 5}, "one to three"),
        (Klondike, {"ranks": "A23456789TJQKX"}, "pictures"),
        (Klondike, {"dealt_down": bytes(range(1, 8))}, "face-up card last"),
        (Klondike, {"dealing": bytes(range(7)) + bytes(19)}, "deal fits"),
        (Klondike, {"name": "a-name-that-goes-on-and-on"}, "16 letters"),
        (Klondike, {"deck": lambda self: bytearray([4] * 52)}, "each card once"),
        (Klondike, {"played_on": (COLUMN, WASTE)}, "every card that can reach it"),
        (FreeCell, freecell_with(*[(CELL, 16, 0, 1)] * 16), "only 31 piles"),
        (FreeCell, freecell_with((CELL, 16, 0, 2)), "room for one card"),
        (FreeCell, freecell_with((COLUMN, 1, 1, 9)), "share a place"),
        (FreeCell, freecell_with((COLUMN, 16, 1, 64)), "at most 63 cards"),
        (FreeCell, freecell_with((COLUMN, 20, 1, 9)), "ten cards abreast"),
        (FreeCell, freecell_with((STOCK, 16, 0, 0)), "one stock and one waste"),
        (FreeCell, freecell_with((FOUNDATION, 16, 0, 0), after=0), "last four piles"),
        (FreeCell, {"dealing": bytes(range(8))}, "one stock and one waste"),
        (Spider, {"table_kind": None}, "their kind of table"),
        (Spider, {"dealing": bytes(range(9))}, "one stock with room"),
        (Pyramid, {"table_kind": RowTable, "stock_goes": ROWS}, "there is no waste"),
        (Variant, {}, "declared in full"),
    ],
)
def test_a_game_that_the_engine_cannot_hold_is_refused_when_it_is_defined(base, changes, reason):
    with pytest.raises(ValueError, match=f"cannot hold .*{reason}"):
        type("Game", (base,), {"name": "new", **changes})
