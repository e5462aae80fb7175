"""Putting a game that is not shipped in the catalogue, for the length of a test."""

import sys

from game import catalogue
from game.sheets import listing


def list_only(monkeypatch, *rules, **family):
    """The catalogue becomes one family of these games."""
    games = []
    for each in rules:
        monkeypatch.setattr(sys.modules[__name__], each.__name__, each, raising=False)
        reference = __name__, each.__name__
        games.append(catalogue.Game(each.name, each.name.title().encode(), b"", reference))
    row = catalogue.Family(*games, has_books=False, **family)
    monkeypatch.setattr(catalogue, "FAMILIES", (row,))
    monkeypatch.setattr(listing, "SHIPPED", ())
