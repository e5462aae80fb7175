from argparse import ArgumentTypeError

import pytest

from game.engine.cards import LAST_DEAL
from tests.records import DEALS
from tools.deals import deal_list, deal_number


@pytest.mark.parametrize(
    ("text", "deals"),
    [
        ("7", [7]),
        (" #007 ", [7]),
        ("1,2,3", [1, 2, 3]),
        ("1,2,10-12", [1, 2, 10, 11, 12]),
        ("3,1", [3, 1]),
        ("5,10,100", [5, 10, 100]),
        ("12,34", [12, 34]),
        ("1234,567", [1234, 567]),
        ("1 - 3", [1, 2, 3]),
        ("100, 200", [100, 200]),
        ("1 ,2 , 3", [1, 2, 3]),
        ("#100,#200", [100, 200]),
        ("1,000", [1000]),
        ("999-1,001", [999, 1000, 1001]),
        ("1,000, 2,000", [1000, 2000]),
    ],
)
def test_lists_and_ranges(text, deals, capsys):
    listed = deal_list(text)
    assert (list(listed), len(listed), capsys.readouterr().err) == (deals, len(deals), "")
    assert deals[-1] in listed and 4 not in listed


@pytest.mark.parametrize(("text", "deals"), [("12,345", [12345]), ("1,234-1,235", [1234, 1235])])
def test_thousands_win_over_a_list_and_the_reading_is_stated(text, deals, capsys):
    assert list(deal_list(text)) == deals
    assert f"as {deals[0]}" in capsys.readouterr().err


def test_every_deal_can_be_asked_for_at_once():
    assert len(deal_list(f"1-{LAST_DEAL:,}")) == LAST_DEAL


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "not a list"),
        ("1,,2", "not a list"),
        ("1,", "not a list"),
        (",1", "not a list"),
        ("1,000,5", "not a list"),
        ("1,00", "not a list"),
        ("5-3", "lower number first"),
        ("1-2-3", "not a range"),
        ("-1", "not a range"),
        ("1,0", "deals run from"),
        ("1.000", "deals run from"),
        ("1 2", "deals run from"),
        ("1_000", "deals run from"),
        (f"1,{LAST_DEAL + 1}", "deals run from"),
        ("9" * 5000, "deals run from"),
    ],
    ids=lambda text: text[:20],
)
def test_anything_else_is_refused_with_the_reason(text, reason):
    with pytest.raises(ArgumentTypeError, match=reason):
        deal_list(text)


def test_one_deal_may_have_commas_between_thousands():
    assert deal_number("#1,234,567") == 1234567


@pytest.mark.parametrize("deal", ["1,2", "12,34", "1,2345", "1-2"])
@pytest.mark.parametrize("words", ["deal klondike", "play --script - --deal"])
def test_where_one_deal_is_wanted_a_list_is_refused(patience, words, deal):
    status, out, err = patience(*words.split(), deal)
    assert (status, out) == (2, []) and "give one number" in err


@pytest.mark.parametrize(
    "words", ["autoplay klondike --deals", "solve klondike --json --seconds 0.05"]
)
def test_commands_work_through_a_list(patience, words):
    status, records, _ = patience(*words.split(), "4,1-2", "--jobs", 1)
    assert (status, [record["deal"] for record in records]) == (0, [4, 1, 2])


def test_deal_prints_json_or_a_table(patience):
    for record in DEALS[::17]:
        assert patience("deal", record["game"], record["deal"], "--json")[1] == [record]
    assert patience("deal", "KLONDIKE", "1")[1][2].split()[:2] == ["QH", "[7H]"]
