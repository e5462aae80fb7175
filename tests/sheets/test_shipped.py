"""The games that ship as sheets, against PySolFC's deals, legal moves and wins."""

import json

import pytest

from game.catalogue import FAMILIES, families, variant_named
from game.engine.session import Session
from tests.records import SHEET_NAMES, load, named_moves, position, record_id
from tools import DRIVE
from tools.cli import main
from tools.notation import parse_move
from tools.sheets import generated

DEALS = load("sheet-deals.jsonl")
GAMES = load("sheet-games.jsonl") + load("sheet-edges.jsonl") + load("sheet-wins.jsonl")


def test_the_packed_sheets_are_those_of_their_sources():
    for name, text in generated().items():
        assert (DRIVE / name).read_text("utf-8") == text, "run `patience sheets`"


def test_the_best_known_families_come_first_and_sheets_join_the_one_that_they_name():
    listed = [[game.name for game in family.games] for family in families()]
    assert [names[0] for names in listed[:7]] == [family.games[0].name for family in FAMILIES]
    assert listed[2] == ["freecell", "bakers-game", "seahaven"]
    assert listed[5][3:] == ["simple-simon", "spiderette", "will-o-the-wisp"]
    heads = ["beleaguered", "canfield", "forty-thieves", "gypsy", "yukon"]
    assert [names[0] for names in listed[7:]] == heads
    assert {record["game"] for record in DEALS} == set(SHEET_NAMES)


@pytest.mark.parametrize("name", SHEET_NAMES)
def test_every_reference_deal_is_printed_as_it_is(name, capsys):
    for record in DEALS:
        if record["game"] == name:
            assert main(["deal", name, str(record["deal"]), "--json"]) == 0
            assert json.loads(capsys.readouterr().out) == record


@pytest.mark.parametrize("record", GAMES, ids=record_id)
def test_legal_moves_and_wins_agree_with_pysolfc_and_every_move_is_undone(record):
    session = Session(variant_named(record["game"]), record["deal"])
    table, positions = session.table, []
    for number, name in enumerate(record["moves"]):
        if "legal" in record:
            assert named_moves(table) == record["legal"][number]
        positions.append(position(table))
        assert session.play(parse_move(name, table)), name
    assert table.is_won() == record["won"]
    while session.undo():
        assert position(table) == positions.pop()
