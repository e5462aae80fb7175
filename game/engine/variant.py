"""What a game must say about itself. The games themselves are in `game/rules/`."""

import sys

from game.engine.cards import (
    ANY_RANK,
    ANY_SUIT,
    BLACK_SUITS,
    ONE_RANK,
    RANK_SHIFT,
    RED,
    RED_SUITS,
    SUITS,
    is_among,
)
from game.engine.house_rules import ANY_ON_EMPTY, PASSES_MASK, TAKE_BACK
from game.engine.moves import COUNT_MASK, target_of
from game.engine.piles import CELL, COLUMN, DISCARD, FOUNDATION, NO_PILE, SPOT, STOCK, WASTE
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

    from game.engine.position import Position

    Pile = tuple[int, int, int, int]

UNLIMITED = const(0)  # passes

# Ways of scoring.
UNSCORED = const(0)
STANDARD = const(1)
VEGAS = const(2)


class Variant:
    """A subclass overrides what differs. An instance adds the player's house rules."""

    name = ""
    fingerprint = 0  # it differs if the rules under that name have changed
    family = ""  # games of one family share a lesson and a coach
    table_kind: "Any" = None  # a subclass of `Table`, if the game needs other kinds of move

    ranks = "A23456789TJQK"  # lowest first, as the foundations build
    decks = 1
    deal_down = b""  # the pile that each face-down card is dealt to
    deal_up = b""  # then the same for the face-up cards; the rest are the stock

    played_on: "tuple[int, ...]" = (COLUMN, CELL)  # kinds of pile, beside the foundations
    draw = 1
    passes = UNLIMITED
    runs = True  # whether several cards move together
    any_on_empty = True  # otherwise an empty column takes only the highest rank
    take_back = False
    open_foundations = 1  # how many of a suit can be in use at once
    covers = b""  # for each pile that others lie on: the first of those two, or else 0
    adjustable = 0  # the house rules that apply
    scored = UNSCORED  # the last of the ways of scoring that the game offers
    lower_wins = False  # whether the best score is the lowest
    round = 0  # how many deals make a round, if the game is played in rounds

    # What the game is like, for the screens and the statistics.
    chains = False  # whether the cards played since the last draw make a chain worth counting
    chains_score = False  # whether the table shows that chain
    seeks = False  # whether finding a card that can be played is no part of the puzzle
    ranks_moves = False  # whether `appeal` can compare the moves of different piles
    stacked_homes = False  # whether a suit has several foundations to show
    waste_shown = 1  # how many of the waste's cards are worth seeing

    if sys.implementation.name == "cpython":  # games are written on a desktop, and checked there

        def __init_subclass__(cls) -> None:
            if cls.name:
                from game.engine.limits import check

                check(cls)

    def __init__(self, house_rules: int = 0) -> None:
        self.house_rules = house_rules & self.adjustable
        if self.adjustable & PASSES_MASK:
            self.passes = house_rules & PASSES_MASK
        if self.adjustable & ANY_ON_EMPTY:
            self.any_on_empty = bool(house_rules & ANY_ON_EMPTY)
        if self.house_rules & TAKE_BACK:
            self.take_back = True
        # The rest turns what the game declares into tables, so that play only looks things up.
        self.deals_rows = bool(self.table_kind and self.table_kind.deals_rows)
        self.takes_pairs = bool(self.table_kind and self.table_kind.takes_pairs)
        self.open_stock = self.takes_pairs  # whether the stock's next card is face up and in play
        self.top_rank = len(self.ranks)
        self.size = self.top_rank * len(SUITS) * self.decks

        piles = self.piles()
        # Each of these has a byte for every pile.
        self.kinds, self.xs, self.rows, self.rooms = [bytes(field) for field in zip(*piles)]
        kinds = list(self.kinds)
        self.waste = kinds.index(WASTE) if WASTE in kinds else NO_PILE
        self.stock = kinds.index(STOCK) if STOCK in kinds else NO_PILE
        self.discard = kinds.index(DISCARD) if DISCARD in kinds else NO_PILE
        self.has_foundations = FOUNDATION in kinds
        # The first foundation; or the number of piles, if there are none.
        self.foundation = kinds.index(FOUNDATION) if self.has_foundations else len(kinds)
        # The other piles that can be played on.
        self.targets = bytes([pile for pile, kind in enumerate(kinds) if kind in self.played_on])
        # Every pile in reading order, taking rows that overlap as one.
        places = [(row * (kind != SPOT), x, pile) for pile, (kind, x, row, _) in enumerate(piles)]
        self.stops = bytes([place[2] for place in sorted(places)])
        # Where each pile starts in a table's cards. The waste and the stock come last.
        self.starts = [0] * len(kinds)
        start = 0
        for pile in sorted(
            range(len(kinds)), key=lambda pile: (kinds[pile] in (WASTE, STOCK), pile)
        ):
            self.starts[pile] = start
            start += self.rooms[pile]
        # `accepts` is asked once about every card, so that play only looks its answers up.
        tops = range((self.top_rank + 1) * ONE_RANK)
        self.wanted = {
            kind: tuple([self.accepts(kind, card) for card in tops])
            for kind in self.played_on
            if kind in kinds
        }
        self.wanted_now = [0] * len(kinds)  # where a table notes what each target accepts

    def piles(self) -> "list[Pile]":
        """Every pile, in the words of `piles.py`."""
        raise NotImplementedError

    def card(self, rank: str, suit: str) -> int:
        return (self.ranks.index(rank) + 1) << RANK_SHIFT | SUITS.index(suit)

    def deck(self) -> bytearray:
        """Every card, in the order that the shuffle starts from."""
        cards = bytearray()
        for rank in self.ranks * self.decks:
            for suit in "CDHS":
                cards.append(self.card(rank, suit))
        return cards

    def accepts(self, kind: int, card: int) -> int:
        """The set of cards that go on a pile whose top card is this, or 0 if it is empty.

        Unless a game says otherwise, columns build down in alternating colours.
        """
        if card:
            below = 1 << (card >> RANK_SHIFT) >> 1
            return below | (BLACK_SUITS if card & RED else RED_SUITS) if kind == COLUMN else 0
        return ANY_SUIT | (ANY_RANK if self.any_on_empty or kind != COLUMN else 1 << self.top_rank)

    def lifts(self, table: "Position", pile: int) -> int:
        """How many cards may be picked up from a pile: one, or a column's whole run."""
        size, kind = table.sizes[pile], self.kinds[pile]
        face_up = size - table.face_down[pile]
        if not face_up or (kind >= STOCK and not (kind == FOUNDATION and self.take_back)):
            return 0
        count = 1
        if kind == COLUMN and self.runs:
            cards, wanted = table.cards, self.wanted[COLUMN]
            end = self.starts[pile] + size
            while count < face_up and is_among(cards[end - count], wanted[cards[end - count - 1]]):
                count += 1
        return count

    def carries(self, table: "Position", source: int, target: int) -> int:
        """The most cards that may go between these piles at once, if they fit."""
        return COUNT_MASK

    def appeal(self, table: "Position", move: int) -> int:
        """The cursor offers a pile's most appealing move: home, else onto a card, else any."""
        target = target_of(move)
        return 2 if target >= self.foundation else 1 if table.sizes[target] else 0

    def obstacle(self, table: "Position", pile: int) -> bytes:
        """Why a move from this pile that a player might expect is not allowed; else nothing."""
        return b""

    def goal(self) -> int:
        """How many cards must be cleared to win."""
        return self.size

    def cleared(self, table: "Position") -> int:
        return table.cards_home()

    def is_won(self, table: "Position") -> bool:
        return self.cleared(table) == self.goal()

    def points(self, table: "Position", step: int, chain: int) -> int:
        """What the step that has just been played scores. It ends a chain of so many cards."""
        return 0

    def score(self, table: "Position", points: int, scoring: int) -> int:
        """The score to show, when the steps have made so many points."""
        return points
