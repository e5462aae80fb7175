"""Refusing a game that the engine cannot hold, at the moment when it is defined."""

from game.engine.cards import SUITS
from game.engine.piles import (
    CELL,
    COLUMN,
    FOUNDATION,
    LONGEST_COLUMN,
    MOST_CARDS,
    MOST_PILES,
    MOST_TARGETS,
    SPOT,
    STOCK,
    WASTE,
)
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_LONGEST_NAME = const(16)
_MOST_DECKS = const(4)
_MOST_DRAWN = const(3)
_WIDEST = const(18)  # the place of the last of ten cards abreast
_LOWEST_ROW = const(4)


def check(game: "Any") -> None:
    """`game` is a subclass of `Variant`."""
    try:
        variant = game()
        problems = [need for need, met in _needs(variant) if not met]
    except (ValueError, IndexError, KeyError, NotImplementedError) as error:
        problems = ["its piles and its deal must be declared in full (%r)" % error]
    if problems:
        raise ValueError("the engine cannot hold %s: %s" % (game.name, "; ".join(problems)))


def _needs(game: "Any") -> "Iterator[tuple[str, bool]]":
    kinds, rooms = list(game.kinds), game.rooms
    piles = range(len(kinds))
    dealt = list(game.deal_down + game.deal_up)
    left = game.size - len(dealt)
    yield "a save holds names of up to 16 letters", len(game.name.encode()) <= _LONGEST_NAME
    yield (
        "ranks are different letters of A23456789TJQK, for which there are pictures",
        len(set(game.ranks) & set("A23456789TJQK")) == len(game.ranks),
    )
    yield "a save and the coach have room for 128 cards", game.size <= MOST_CARDS
    yield (
        "a suit shows at most four foundations",
        game.open_foundations <= game.decks <= _MOST_DECKS,
    )
    every_card = [game.card(rank, suit) for rank in game.ranks for suit in SUITS] * game.decks
    yield "the deck holds each card once for each deck", sorted(game.deck()) == sorted(every_card)
    yield "a move can name only 31 piles", len(kinds) <= MOST_PILES
    yield (
        "a move can go only to the first 16 piles",
        max(list(game.targets) + [len(kinds) - 1 if FOUNDATION in kinds else 0]) < MOST_TARGETS,
    )
    yield (
        "cards are played on columns, cells or the waste",
        set(game.played_on) <= {COLUMN, CELL, WASTE},
    )
    yield (
        "runs are built on columns, so they must be played on",
        COLUMN in game.played_on or COLUMN not in kinds or not game.runs,
    )
    yield (
        "foundations are the last four piles",
        kinds[game.foundation :] in ([], [FOUNDATION] * len(SUITS)),
    )
    yield "only one deck's foundations give cards back", game.decks == 1 or not game.take_back
    yield (
        "a move carries at most 31 cards, so no column has room for more",
        all([rooms[pile] <= LONGEST_COLUMN for pile in piles if kinds[pile] == COLUMN]),
    )
    yield (
        "a cell or a spot has room for one card",
        all([rooms[pile] == 1 for pile in piles if kinds[pile] in (CELL, SPOT)]),
    )
    yield (
        "the cards that are not dealt need one stock and one waste",
        kinds.count(STOCK) == kinds.count(WASTE) == (left > 0),
    )
    yield "one to three cards are drawn", 1 <= game.draw <= _MOST_DRAWN
    yield (
        "the deal fits the deck and the piles",
        left >= 0 and all([dealt.count(pile) <= rooms[pile] for pile in dealt]),
    )
    if WASTE in kinds:
        reaching = game.size if WASTE in game.played_on else left + dealt.count(game.waste)
        yield "the waste has room for every card that can reach it", rooms[game.waste] >= reaching
    yield (
        "a column is dealt a face-up card last",
        all([pile in game.deal_up or kinds[pile] == SPOT for pile in game.deal_down]),
    )
    places = {(game.xs[pile] + half, game.rows[pile]) for pile in piles for half in (0, 1)}
    yield "no two piles share a place", len(places) == 2 * len(kinds)
    yield (
        "a screen shows ten cards abreast, in five rows",
        max(game.xs) <= _WIDEST and max(game.rows) <= _LOWEST_ROW,
    )
