"""Refusing a game that the engine cannot hold, at the moment when it is defined."""

from game.engine.cards import SUIT_MASK, SUITS
from game.engine.moves import COUNT_MASK
from game.engine.piles import (
    CELL,
    COLUMN,
    DISCARD,
    FOUNDATION,
    LONGEST_NAME,
    MOST_ABREAST,
    MOST_CARDS,
    MOST_DECKS,
    MOST_DRAWN,
    MOST_PILES,
    SPOT,
    STOCK,
    WASTE,
)
from game.engine.vocabulary import FIRST_DEALT, FROM_RESERVE, STARTED
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_WIDEST = 2 * MOST_ABREAST - 2  # the place of the last card
_LOWEST_ROW = const(4)
_LOWEST_SPOT = const(6)  # rows of spots overlap


def check(game: "Any") -> None:
    """`game` is a subclass of `Variant`."""
    try:
        variant = game()
        problems = [need for need, met in needs(variant) if not met]
    except (ValueError, IndexError, KeyError, AttributeError) as error:
        problems = ["its piles and its deal must be declared in full (%r)" % error]
    if problems:
        raise ValueError("the engine cannot hold %s: %s" % (game.name, "; ".join(problems)))


def needs(game: "Any") -> "Iterator[tuple[str, bool]]":
    """What the engine needs of a variant, and whether it has it."""
    kinds, rooms = list(game.kinds), game.rooms
    piles = range(len(kinds))
    dealt = list(game.dealing)
    left = game.size - len(dealt)
    if game.sheet:
        left -= {STARTED: len(SUITS) * game.decks, FIRST_DEALT: 1}.get(game.homes_begin, 0)
    yield "a save holds names of up to 16 letters", len(game.name.encode()) <= LONGEST_NAME
    yield (
        "ranks are different letters of A23456789TJQK, for which there are pictures",
        len(set(game.ranks) & set("A23456789TJQK")) == len(game.ranks),
    )
    yield "a save and the coach have room for 128 cards", game.size <= MOST_CARDS
    yield (
        "a suit shows at most four foundations",
        game.open_foundations <= game.decks <= MOST_DECKS,
    )
    deck = game.deck()
    suits = SUITS if FOUNDATION in kinds else {SUITS[card & SUIT_MASK] for card in deck}
    every_card = [game.card(rank, suit) for rank in game.ranks for suit in suits]
    yield (
        "the deck holds each card once for each deck, or fewer suits more often",
        len(deck) == game.size
        and sorted(deck) == sorted(every_card * (game.size // len(every_card))),
    )
    yield "a move can name only 31 piles", len(kinds) <= MOST_PILES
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
    deals_rows, takes_pairs = game.deals_rows, game.takes_pairs
    yield (
        "a move carries at most 63 cards, and only a sheet's moves are known to be shorter",
        bool(game.sheet) or all([rooms[p] <= COUNT_MASK for p in piles if kinds[p] == COLUMN]),
    )
    yield (
        "rows and finished runs need their kind of table",
        game.table_kind is not None or not (deals_rows or game.runs_leave),
    )
    if game.sheet:
        yield (
            "cards that start home, and a reserve that fills gaps, need a ReserveTable",
            (game.homes_begin not in (STARTED, FIRST_DEALT) and game.filling != FROM_RESERVE)
            or hasattr(game.table_kind, "filler"),
        )
    yield (
        "finished runs and pairs need one discard with room for every card, and no foundations",
        not (game.runs_leave or takes_pairs)
        or (
            kinds.count(DISCARD) == 1
            and rooms[game.discard] >= game.size
            and FOUNDATION not in kinds
        ),
    )
    yield (
        "a cell or a spot has room for one card",
        all([rooms[pile] == 1 for pile in piles if kinds[pile] in (CELL, SPOT)]),
    )
    if deals_rows:
        yield (
            "rows are dealt from one stock with room for its cards, and there is no waste",
            kinds.count(STOCK) == 1 and rooms[game.stock] >= left and WASTE not in kinds,
        )
    else:
        yield (
            "the cards that are not dealt need one stock and one waste",
            kinds.count(STOCK) == kinds.count(WASTE) == (left > 0 or game.waste in dealt),
        )
    yield "one to three cards are drawn", 1 <= game.draw <= MOST_DRAWN
    yield (
        "the deal fits the deck and the piles",
        left >= 0 and all([dealt.count(pile) <= rooms[pile] for pile in dealt]),
    )
    if WASTE in kinds:
        reaching = game.size if WASTE in game.played_on else left + dealt.count(game.waste)
        yield "the waste has room for every card that can reach it", rooms[game.waste] >= reaching
    yield (
        "a column is dealt a face-up card last",
        all(
            [
                down < dealt.count(pile) or not down or kinds[pile] == SPOT
                for pile, down in enumerate(game.dealt_down)
            ]
        ),
    )
    places = {(game.xs[pile] + half, game.rows[pile]) for pile in piles for half in (0, 1)}
    yield "no two piles share a place", len(places) == 2 * len(kinds)
    yield (
        "a screen shows ten cards abreast, in five rows or seven of spots",
        max(game.xs) <= _WIDEST
        and all(
            [game.rows[p] <= (_LOWEST_SPOT if kinds[p] == SPOT else _LOWEST_ROW) for p in piles]
        ),
    )
