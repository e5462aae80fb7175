import json
import random

import pytest

from tests.records import DATA, first_win, load

GOOD = '{"game": "klondike", "deal": 1, "moves": ["d", "6f"]}'
RECORD = json.loads(GOOD)
PRETTY = json.dumps(RECORD, indent=2)


def with_fields(text):
    return GOOD.replace("1,", f"1, {text},")


@pytest.mark.parametrize("name", ["pysolfc-games.jsonl", "more-games.jsonl", "big-games.jsonl"])
def test_replay_agrees_with_the_reference_games(patience, name):
    assert patience("replay", DATA / name) == (0, load(name), "")


@pytest.mark.parametrize(
    "saved",
    [
        f"\ufeff\r\n{GOOD}\r\n\r\n".encode(),
        GOOD.upper().encode(),
        GOOD.encode("utf-16"),
        GOOD.encode("utf-16-le"),
        PRETTY.encode(),
        f"[{GOOD}]".encode(),
        json.dumps([RECORD], indent="\t").encode(),
        GOOD.replace("1,", '"1", "won": true,').encode(),
    ],
)
def test_replay_reads_files_as_people_save_them(patience, saved):
    assert patience("replay", "in", file=saved) == patience("replay", "in", file=GOOD)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (GOOD.replace("6f", "12"), "line 2, move 2: '12' is not legal"),
        (GOOD.replace('"6f"', "null"), "line 2, move 2: None is not a move"),
        (GOOD[:-3], "line 2: cannot read this JSON"),
        ("[1]", "line 2: not a record"),
        (GOOD.replace("1,", "true,"), "line 2: no deal"),
        (GOOD.replace("moves", "mvs"), 'line 2: "moves" is missing'),
        (GOOD.replace("1,", '1, "options": {"passes": 2},'), "line 2: option 'passes' must be"),
        ("[" * 100_000, "line 2: cannot read this JSON"),
        (GOOD.replace("1,", "9" * 5000 + ","), "line 2: cannot read this JSON"),
        (GOOD.replace("1,", "NaN,"), "line 2: no deal 'nan'"),
        (GOOD.replace("1,", '"1,2",'), "line 2: no deal '1,2'"),
        (GOOD.replace("6f", "x" * 9000), "line 2, move 2: 'xxx"),
        (GOOD.replace('"d", ', '"d", ' * 500_000), "line 2: one record is over the limit of 2 MB"),
        (with_fields('"Deal": 2'), "line 2: cannot read this JSON ('Deal' is given twice"),
        (with_fields('"option": {"passes": 3}'), "line 2: no field 'option'"),
        (with_fields('"optoins": 3'), "line 2: no field 'optoins'"),
        (with_fields('"config": {"passes": 3}'), "line 2: no field 'config'"),
        (with_fields('"passes": 3'), "line 2: 'passes' is out of place"),
        (with_fields('"Take-Back": true'), 'write "options": {"take_back": ...}'),
        (with_fields('"draw": 3'), 'line 2: no field "draw"'),
        (with_fields('"options": {"pases": 3}'), "line 2: no option 'pases'"),
        (PRETTY.replace('"d",', '"d"'), "delimiter: line 7 column 5"),
    ],
    ids=lambda text: text[:40],
)
@pytest.mark.parametrize("command", ["replay", "presses"])
def test_a_bad_line_is_placed_and_the_rest_are_still_played(patience, command, line, message):
    status, out, err = patience(command, "in", file=f"{GOOD}\n{line}\n{GOOD}\n")
    assert (status, len(out)) == (1, 2) and message in err
    assert err.count("patience:") == 1 and len(err) < 300


@pytest.mark.parametrize("passes", [1, 1.0, " 1 "])
def test_replay_honours_klondikes_options(patience, passes):
    record = {"game": "klondike", "deal": 1, "options": {"passes": passes}, "moves": ["d"] * 25}
    assert "move 25" in patience("replay", "in", file=json.dumps(record))[2]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["klondike-3", "junction"])
def test_the_printed_presses_win_the_game_in_a_script(patience, name):
    record = first_win(name)
    buttons = patience("presses", "in", file=json.dumps(record))[1][0]["buttons"]
    script = "".join(f"press {button}\n" for button in buttons) + "state\n"
    [state] = patience(
        "play", "--game", name, "--deal", record["deal"], "--script", "in", file=script
    )[1]
    assert (state["screen"], state["won"], state["moves"]) == ("won", True, record["moves"])


def test_an_option_belongs_to_its_game(patience):
    def replay(game):
        record = {"game": game, "deal": 1, "options": {"wrap": True}, "moves": ["d"]}
        return patience("replay", "in", file=json.dumps(record))

    assert replay("golf")[0] == 0 and "klondike has no option 'wrap'" in replay("klondike")[2]


@pytest.mark.parametrize("indent", [None, 0, 2])
def test_a_bad_record_in_an_array_is_placed(patience, indent):
    text = json.dumps([RECORD, {**RECORD, "deal": 0}, RECORD], indent=indent)
    status, out, err = patience("replay", "in", file=text)
    assert (status, len(out)) == (1, 2) and f"line {1 if indent is None else 10}: no deal" in err


def test_an_array_that_is_cut_short_is_reported(patience):
    status, out, err = patience("replay", "in", file=f"[\n{GOOD},\n")
    assert (status, len(out)) == (1, 1) and "never closed" in err


def test_notes_in_records_are_mentioned_once_and_do_no_harm(patience):
    noted = with_fields('"comment": "close", "caption": "", "seconds": 3')
    status, out, err = patience("replay", "in", file=f"{noted}\n{noted}")
    assert (status, out) == patience("replay", "in", file=f"{GOOD}\n{GOOD}")[:2]
    assert err == "patience: in, line 1: ignoring unknown 'comment', 'caption', 'seconds'\n"


@pytest.mark.parametrize(
    "words",
    ["replay in", "presses in", "autoplay klondike --deals 1", "solve klondike 2 --json"],
)
def test_what_any_command_prints_is_replayed_without_remark(patience, words):
    [record] = patience(*words.split(), file=with_fields('"options": {"passes": 3}'))[1]
    status, [again], err = patience("replay", "in", file=json.dumps(record, indent=1))
    assert (status, err) == (0, "")
    assert all(again.get(key) == record.get(key) for key in ("deal", "options", "won", "moves"))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (lambda: random.Random(1).randbytes(1_000_000), "is not a text file"),
        (lambda: b"a line of some log\n" * 100_000, "skipped 100000 lines"),
        (lambda: b" " * 64_000_001, "limit of 64 MB"),
    ],
)
def test_the_wrong_kind_of_file_gets_one_short_message(patience, data, message):
    status, out, err = patience("replay", "in", file=data())
    assert (status, out, err.count("\n")) == (1, [], 1) and message in err


def test_reading_stops_at_a_hundred_bad_records_in_a_row(patience):
    status, out, err = patience("replay", "in", file=("{}\n" * 99 + GOOD) * 2 + "{}\n" * 9000)
    assert (status, len(out), err.count("is missing")) == (1, 2, 298) and "stopped at 100" in err


def test_no_move_follows_a_win_though_pyramid_has_cards_left_to_draw(patience):
    record = first_win("pyramid")
    longer = {"game": "pyramid", "deal": record["deal"], "moves": [*record["moves"], "d"]}
    status, _, err = patience("replay", "in", file=json.dumps(longer))
    assert status == 1 and "the game is won" in err
