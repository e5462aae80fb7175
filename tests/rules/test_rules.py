"""Each game's rules, against PySolFC's deals and games and in positions laid out to order."""

import pytest

from game.catalogue import FAMILIES, title_of, variant_named
from game.engine.house_rules import ANY_ON_EMPTY, TAKE_BACK, WRAP
from game.engine.moves import DRAW
from game.engine.piles import COLUMN, SPOT
from game.engine.session import Session
from game.engine.variant import STANDARD
from tests.records import DEALS, NAMES, PYSOL_GAMES, SHIPPED, arrange, named_moves, pile, record_id
from tools.notation import card_name, move_name, parse_move


def session_at(table):
    session = Session(table.variant, 1)
    session.table = table
    return session


def play(session, moves):
    for name in moves.split():
        assert session.play(parse_move(name, session.table)), name
    return session.score(STANDARD)


def test_no_shipped_game_leaves_the_catalogue_and_no_name_is_there_twice():
    assert set(SHIPPED) <= set(NAMES) and len(set(NAMES)) == len(NAMES)


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.games[0].name)
def test_a_family_has_rules_and_words_for_just_the_games_that_it_lists(family):
    assert len({variant_named(game.name).family for game in family.games}) == 1
    for game in family.games:
        assert variant_named(game.name).name == game.name
        assert title_of(game.name) == game.title != b"" and 0 < len(game.summary) <= 30


def test_a_name_that_is_not_listed_is_refused():
    assert title_of("patience") == b""
    with pytest.raises(ValueError, match="no game is called patience"):
        variant_named("patience")


@pytest.mark.parametrize("name", NAMES)
def test_every_reference_deal_agrees(name):
    variant = variant_named(name)
    dealt_as = variant.family if name in SHIPPED and variant.family != "spider" else name
    records = [record for record in DEALS if record["game"] == dealt_as]
    if not records and name not in SHIPPED:
        pytest.skip("a new game may go without reference deals")
    assert records
    for record in records:
        table = Session(variant, record["deal"]).table
        piles = [[card_name(c, variant) for c in pile(table, p)] for p in range(variant.foundation)]
        tableau = [piles[p] for p, kind in enumerate(variant.kinds) if kind in (COLUMN, SPOT)]
        assert tableau == record["tableau"]
        if variant.stock >= 0:
            assert piles[variant.stock] == record["stock"]
            assert (piles[variant.waste] if variant.waste >= 0 else []) == record.get("waste", [])


@pytest.mark.parametrize("record", PYSOL_GAMES, ids=record_id)
def test_legal_moves_agree_with_pysolfc(record):
    session = Session(variant_named(record["game"]), record["deal"])
    for name, legal in zip(record["moves"], record["legal"], strict=True):
        assert named_moves(session.table) == legal
        play(session, name)
    assert session.table.is_won() == record["won"]


@pytest.mark.parametrize(
    ("move", "points"), [("wf", 10), ("w2", 5), ("1f", 15), ("13", 5), ("H4", -15), ("d", -100)]
)
def test_standard_points(move, points):
    columns = ["KS | AC", "5S", "2D", "4C"]
    table = arrange("klondike", columns, "4H", home="3H", house_rules=TAKE_BACK)
    assert play(session_at(table), move) == points


@pytest.mark.parametrize(("passes", "draws"), [(1, 24), (3, 74)])
def test_passes_run_out(passes, draws):
    session = Session(variant_named("klondike", passes), 1)
    assert sum(session.play(DRAW) for _ in range(200)) == draws


def test_draw_three_takes_what_is_left():
    table = arrange("klondike-3", stock="2C 3C 4C 5C")
    for shown in ("4C", "5C"):
        table.play(DRAW)
        assert card_name(table.top(table.variant.waste), table.variant) == shown


def test_empty_column_and_take_back_options():
    columns = ["9S 8H", "", "2C", "2C", "2C", "2C", "4S"]
    assert named_moves(arrange("klondike", columns, home="3H")) == []
    assert named_moves(arrange("klondike", columns, home="3H", house_rules=TAKE_BACK)) == ["H7"]
    anything = named_moves(arrange("klondike", columns, house_rules=ANY_ON_EMPTY))
    assert anything == ["12", "12:2", "32", "42", "52", "62", "72"]


def test_junction_builds_kings_on_aces_one_card_at_a_time():
    table = arrange("junction", ["AS", "KH QS", "KD", "AC", "9C", "9C", "9C"])
    assert named_moves(table) == ["23", "31", "34"]


def test_junction_8_opens_a_place_only_when_a_foundation_is_finished():
    columns = ["7H"] + ["9C"] * 6
    assert named_moves(arrange("junction-8", columns, home="KH 8H")) == []
    assert named_moves(arrange("junction-8", columns, home="AH 8H")) == ["1f"]
    assert named_moves(arrange("junction", columns, home="KH 8H 8H")) == ["1f"]


@pytest.mark.parametrize(
    ("cells", "empty", "onto_card", "onto_empty"),
    [(4, 0, 1, 0), (3, 0, 2, 0), (4, 1, 2, 1), (3, 1, 4, 2), (2, 2, 12, 6), (4, 3, 8, 4)],
)
def test_each_empty_column_but_the_target_doubles_freecells_run(
    cells, empty, onto_card, onto_empty
):
    run = ["QH", "JC", "TD", "9S", "8H", "7C", "6D", "5S", "4H", "3C", "2D", "AS"]
    holders = ["KS", *run]
    for length in range(1, len(run) + 1):
        columns = [" ".join(run), holders[len(run) - length], *["KD"] * (6 - empty)]
        table = arrange("freecell", columns, cells="KH " * cells)
        moves, count = named_moves(table), f":{length}" * (length > 1)
        assert (f"12{count}" in moves) == (length <= onto_card)
        assert (f"18{count}" in moves) == (length <= onto_empty)
        assert bool(table.variant.obstacle(table, 0)) == (length > onto_card or empty > 0)


def test_a_card_does_not_go_from_cell_to_cell():
    assert named_moves(arrange("freecell", ["KD"] * 8, cells="5H"))[-1] == "8d"


def test_golf_joins_king_and_ace_only_when_asked_and_says_so():
    columns = ["AS", "QS", "2S", "KS"]
    for top, usual, joined in (("KH", ["2w"], "1w"), ("AH", ["3w"], "4w")):
        table = arrange("golf", columns, top)
        assert named_moves(table) == usual
        assert [bool(table.variant.obstacle(table, p)) for p in range(2, 6)].count(True) == 1
        table = arrange("golf", columns, top, house_rules=WRAP)
        assert named_moves(table) == sorted([*usual, joined])
        assert not any(table.variant.obstacle(table, p) for p in range(2, 6))


def test_golf_scores_the_cards_left_then_minus_the_stock():
    session = session_at(arrange("golf", ["3S 2S"], "9C " * 44 + "AS", "9D " * 5))
    assert [play(session, move) for move in ("", "1w", "1w")] == [2, 1, -5]


def test_tripeaks_scores_each_card_and_one_whole_chain_is_466():
    ranks = ("A23456789TJQK" * 3)[:28]
    places = [rank + "S" + " |" * (place < 18) for place, rank in enumerate(ranks[::-1])]
    session = session_at(arrange("tripeaks", places, "KH", "9D " * 23))
    table = session.table
    assert [play(session, f"{place}w") for place in (28, 27, 26)] == [1, 3, 6]
    assert [table.face_down[pile] for pile in (17, 18, 19)] == [1, 0, 0]
    assert (play(session, "d"), session.chain()) == (1, 0)
    session.undo()
    assert (session.points, session.chain()) == (6, 3)
    assert play(session, " ".join(f"{place}w" for place in range(25, 0, -1))) == 466
    assert table.is_won()


@pytest.mark.parametrize(
    "text", ["", "x", "18", "f1", "12:", "12:0", "12:99", "123", "w", "1:2", "1w", "1a", "1h"]
)
def test_nonsense_is_not_a_move(text):
    with pytest.raises(ValueError):
        parse_move(text, arrange("klondike"))


@pytest.mark.parametrize(
    ("name", "texts"),
    [("klondike", "d w3 5f 27:3 H4 D1"), ("freecell", "3a d8 cf 81:5"), ("tripeaks", "d 1w 28w")],
)
def test_notation_round_trips_in_either_case(name, texts):
    table = arrange(name)
    for text in texts.split():
        for typed in (text.upper(), text.lower()):
            assert move_name(parse_move(typed, table), table.variant) == text
