"""Sheets made up at random from the whole vocabulary."""

from game.rules.sheet_game import SheetGame
from game.sheets.lines import SheetError
from game.sheets.own import read_sheet

_CHOICES = {
    "build": ("alternate colours", "same colour", "same suit", "other suit", "any suit"),
    "move": (
        *("runs", "one card", "suit runs", "runs if room"),
        *("one card or whole column", "any cards"),
    ),
    "empty": ("any card", "king", "reserve"),
    "stock": ("waste", "waste", "rows", "rows if no gaps"),
    "foundations": ("empty", "empty", "started", "whole runs"),
    "suits": (4, 4, 4, 2, 1),
    "draw": (1, 1, 2, 3),
    "passes": (1, 1, 2, 3, "unlimited"),
}
LARGE = {"ranks": ("A23456789TJQK", "789TJQKA", "A23"), "decks": (1, 1, 2, 4), "columns": 10}
SMALL = {"ranks": ("A234", "JQKA", "A23"), "decks": (1, 1, 1, 2), "columns": 4}


def game_of(text):
    return SheetGame("mine", read_sheet("mine.toml", text.encode())[-1])


def invent(chance, size=LARGE):
    """The text of a sheet that has no mistake."""
    while True:
        columns, cells = chance.randint(1, size["columns"]), chance.choice((0, 0, 1, 2, 6))
        steps = [f"down 1-{columns} x{chance.randint(1, 2)}"] * (chance.random() < 0.4)
        steps += [f"{columns}-1 x{chance.randint(1, 4)}"]
        extras = ["home", "waste", "a", f"reserve x{chance.randint(1, 5)}", f"1-{columns} to 1"]
        steps += [extra for extra in extras if chance.random() < 0.3]
        keys = {key: chance.choice(values) for key, values in _CHOICES.items()}
        keys |= {key: chance.choice(size[key]) for key in ("ranks", "decks")}
        keys |= {"columns": columns, "cells": cells, "deal": ", ".join(steps)}
        text = "".join(f'{key} = "{value}"\n' for key, value in keys.items())
        try:
            game_of(text)
        except SheetError:
            continue
        return text
