import json

from tests.records import first_win, load

LOST = next(record for record in load("lost-games.jsonl") if record["game"] == "klondike")


def rescued(patience, **record):
    status, [printed], _ = patience("rescue", "in", file=json.dumps(record))
    assert status == 0
    return printed


def test_a_lost_game_becomes_a_win_that_begins_with_the_kept_moves(patience):
    printed = rescued(patience, **LOST)
    kept = printed["kept"]
    assert kept == LOST["keepable"] and printed["moves"][:kept] == LOST["moves"][:kept]
    _, [replayed], errors = patience("replay", "in", file=json.dumps(printed))
    assert printed["won"] and replayed["won"] and not errors


def test_a_won_game_is_kept_whole(patience):
    record = first_win("freecell")
    printed = rescued(patience, **record)
    assert (printed["kept"], printed["moves"]) == (len(record["moves"]), record["moves"])


def test_with_no_win_the_moves_are_unchanged(patience):
    record = {"game": "golf", "deal": 1, "moves": ["d"] * 16}
    assert patience("solve", "golf", "1", "--json")[1][0]["verdict"] == "impossible"
    assert rescued(patience, **record) == {**record, "won": False, "kept": None}


def test_the_books_proof_is_the_last_resort(patience, monkeypatch):
    monkeypatch.setattr("game.second_chance.rounds.SecondChance.work", lambda rescue: False)
    _, [proof], _ = patience("book", "klondike", "--proof", str(LOST["deal"]))
    assert rescued(patience, **LOST)["moves"] == proof["moves"]
    assert rescued(patience, **{**LOST, "moves": []}, options={"passes": 1})["kept"] is None


def test_a_bad_record_is_reported_and_the_rest_are_rescued(patience):
    lines = json.dumps({**LOST, "moves": ["1f", "1f"]}), json.dumps(LOST)
    status, printed, errors = patience("rescue", "in", file="\n".join(lines))
    assert status == 1 and "line 1" in errors
    assert [record["kept"] for record in printed] == [LOST["keepable"]]
