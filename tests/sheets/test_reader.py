"""Reading a sheet as people type and save it, and naming their mistakes."""

import random

import pytest

from game.rules.sheet_game import SheetGame
from game.sheets.lines import SheetError, describe
from game.sheets.own import read_sheet
from tools.sheets import SOURCES

CANFIELD = (SOURCES / "canfield.toml").read_text()
DEAL = 'deal = "1-7"\n'


def read(text, file="mine.toml"):
    return read_sheet(file, text if isinstance(text, bytes) else text.encode())


def fingerprint(text):
    return SheetGame("mine", read(text)[-1]).fingerprint


@pytest.mark.parametrize(
    "typed",
    [
        CANFIELD.replace("\n", "\r\n"),
        CANFIELD.replace("\n", "\r"),
        CANFIELD.rstrip(),
        CANFIELD.encode("utf-8-sig"),
        CANFIELD.replace("\n", "\r\n").encode("utf-16"),
        CANFIELD.replace(" = ", "\t=").replace("\n", "  # café\n\n  "),
        CANFIELD.replace('"', "'"),
        CANFIELD.replace("colours", " Colors"),
        CANFIELD.replace("draw = 3", 'DRAW = "3"').replace("home, reserve x", "HOME ,Reserve X"),
        CANFIELD.replace("waste x3", "waste x3,"),
        CANFIELD.replace("4-1", "4 - 1").replace("x13", "x 13"),
        CANFIELD.replace("4-1", "4\N{EN DASH}1").replace("x13", "\N{MULTIPLICATION SIGN}13"),
        CANFIELD.replace(" = ", "\N{NO-BREAK SPACE}= "),
        "".join(reversed(CANFIELD.splitlines(keepends=True))),
    ],
    ids=range(14),
)
def test_however_it_is_typed_it_is_the_same_game(typed):
    assert read(typed, "Mine.TOML") == read(CANFIELD)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", ': it needs a line like deal = "1-7"'),
        ("#" * 5000, ": a sheet has at most 4096 bytes"),
        ("{\\rtf1\\ansi\n" + DEAL, ": save it as plain text"),
        (DEAL + "colums = 7", ', line 2: there is no key "colums"'),
        (DEAL + "\n" + DEAL, ', line 3: "deal" is also on line 1'),
        (DEAL + "columns: 7", ", line 2: write key = value"),
        (DEAL + "build = same suit", ', line 2: write a number, or words in "straight quotes"'),
        (DEAL + "build = “same suit”", ', line 2: write a number, or words in "straight quotes"'),
        (DEAL + 'title = "Mine', ", line 2: the closing quote is missing"),
        (DEAL + 'empty = "ace"', ', line 2: "ace" is not one of: any card, king, reserve'),
        (DEAL + 'empty = "reserve"', ", line 2: no reserve is dealt"),
        (DEAL + "columns = 11", ", line 2: columns must be 1 to 10"),
        (DEAL + "decks = 3", ", line 2: a game has at most 128 cards"),
        (DEAL + "cells = 5", ", line 2: 11 piles lie side by side; 10 fit"),
        (DEAL + "suits = 2", ", line 2: fewer suits need whole runs"),
        (DEAL + 'ranks = "AA2"', ", line 2: give two or more of A23456789TJQK, each once"),
        (DEAL + f'title = "{"x" * 24}"', ", line 2: use at most 23 letters"),
        (DEAL + 'stock = "rows"\ndraw = 3', ", line 3: rows are not drawn"),
        ('deal = "1-8"', ", line 1: no column 8, of 7"),
        ('deal = "1-7 x8"', ", line 1: it deals 56 cards of 52"),
        ('deal = "1-7 x9999"', ", line 1: it deals more than 128 cards"),
        ('deal = "1-7, a"', ', line 1: there is no cell "a"'),
        ('deal = "1-7 twice"', ', line 1: cannot deal "twice"'),
        ('deal = "1, down 1, 1"', ", line 1: column 1 has a down card on an up one"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_mistake_is_told_with_its_file_line_and_cause(text, told):
    with pytest.raises(SheetError) as caught:
        read(text)
    assert describe("mine.toml", caught.value) == "mine.toml" + told


def test_the_fingerprint_changes_with_the_rules_and_not_with_the_words():
    assert fingerprint(CANFIELD.replace('"Canfield"', '"Demon"')) == fingerprint(CANFIELD)
    edits = [("draw = 3", "draw = 1"), ("x13", "x12"), ("4-1", "1-4"), ("alternate c", "same c")]
    edited = [CANFIELD.replace(*edit).replace("same colours", "same colour") for edit in edits]
    assert len({*map(fingerprint, [CANFIELD, *edited])}) == 1 + len(edits)


def test_a_mangled_sheet_is_either_a_game_or_a_mistake_that_any_screen_can_show():
    chance = random.Random(1)
    sources = [path.read_bytes() for path in sorted(SOURCES.iterdir())]
    games = mistakes = 0
    for _ in range(1500):
        data = bytearray(chance.choice(sources))
        for _ in range(chance.randint(1, 2)):
            other = chance.choice(sources)
            at, start = chance.randrange(len(data)), chance.randrange(len(other))
            pieces = [chance.randbytes(1), b"%d" % chance.randrange(12), other[start:][:12], b""]
            data[at : at + chance.randrange(3)] = chance.choice(pieces)
        try:
            SheetGame("mine", read(bytes(data))[-1])
            games += 1
        except SheetError as error:
            line, cause = error.args
            assert 0 <= line <= len(data.splitlines()) and " " <= min(cause) <= max(cause) <= "z"
            mistakes += 1
    assert games > 50 and mistakes > 500
