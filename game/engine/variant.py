"""What a game must say about itself. The games themselves are in `game/rules/`."""

import sys

from game.engine.cards import (
    ANY_RANK,
    ANY_SUIT,
    BLACK_SUITS,
    FIRST_SUIT,
    ONE_RANK,
    RANK_SHIFT,
    RED,
    RED_SUITS,
    SUIT_MASK,
    SUITS,
    is_among,
)
from game.engine.house_rules import ANY_ON_EMPTY, PASSES_MASK, TAKE_BACK
from game.engine.moves import COUNT_MASK, target_of
from game.engine.piles import (
    CELL,
    COLUMN,
    DISCARD,
    FOUNDATION,
    NO_PILE,
    RESERVE,
    SPOT,
    STOCK,
    WASTE,
)
from game.engine.vocabulary import (
    ALL_RANKS,
    ALTERNATE_COLOURS,
    ANY_CARDS,
    BETWEEN_PARTS,
    FIRST_DEALT,
    HIGHEST_RANK,
    ONE_OR_WHOLE,
    RULE_PARTS,
    RUNS,
    SINGLE_CARDS,
    SUIT_RUNS,
    TO_WASTE,
    UNLIMITED,
)
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

    from game.engine.position import Position

    Pile = tuple[int, int, int, int]

_ORDINARY_DECK = const(52)

# Ways of scoring.
UNSCORED = const(0)
STANDARD = const(1)
VEGAS = const(2)


class Variant:
    """A subclass has a sheet, and overrides what that cannot say. An instance adds house rules."""

    name = ""
    family = ""  # games of one family share a lesson and a coach
    table_kind: "Any" = None  # a subclass of `Table`, if the game needs other kinds of move
    sheet = b""  # packed, as `game/sheets/` does it
    fingerprint = 0  # of rules that can change between one day's play and the next

    # A sheet sets these, in the words of `vocabulary.py`. A game that has none sets them itself.
    ranks = ALL_RANKS  # lowest first, as the foundations build
    suits = SUITS  # of each deck's four runs
    decks = 1
    dealing = b""  # the pile that each card is dealt to; the rest are the stock
    dealt_down = b""  # for each pile, how many of those are face down
    building = ALTERNATE_COLOURS
    moving = RUNS
    stock_goes = TO_WASTE
    draw = 1
    passes = UNLIMITED
    any_on_empty = True  # otherwise an empty column takes only the highest rank
    wraps = False  # whether the highest rank and the lowest are neighbours

    played_on: "tuple[int, ...]" = (COLUMN, CELL)  # kinds of pile, beside the foundations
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
    waste_shown = 1  # how many of the waste's cards are worth seeing

    if sys.implementation.name == "cpython":  # games are written on a desktop, and checked there

        def __init_subclass__(cls) -> None:
            if cls.name:
                from game.engine.limits import check

                check(cls)

    def __init__(self, house_rules: int = 0) -> None:
        if self.sheet:
            self._follow(self.sheet.split(BETWEEN_PARTS))
        self.top_rank = len(self.ranks)
        self.size = self.top_rank * len(SUITS) * self.decks
        if not self.sheet:
            fields = [bytes(field) for field in zip(*self.piles())]
            self.kinds, self.xs, self.rows, self.rooms = fields  # each has a byte for every pile
        self.house_rules = house_rules & self.adjustable
        if self.adjustable & PASSES_MASK:
            self.passes = house_rules & PASSES_MASK
        if self.adjustable & ANY_ON_EMPTY:
            self.any_on_empty = bool(house_rules & ANY_ON_EMPTY)
        if self.house_rules & TAKE_BACK:
            self.take_back = True
        # The rest turns what the game declares into tables, so that play only looks things up.
        self.deals_rows = self.stock_goes != TO_WASTE
        self.runs = self.moving != SINGLE_CARDS  # whether several cards move together
        self.takes_pairs = bool(self.table_kind and self.table_kind.takes_pairs)
        self.open_stock = self.takes_pairs  # whether the stock's next card is face up and in play

        kinds = list(self.kinds)
        self.waste = kinds.index(WASTE) if WASTE in kinds else NO_PILE
        self.stock = kinds.index(STOCK) if STOCK in kinds else NO_PILE
        self.discard = kinds.index(DISCARD) if DISCARD in kinds else NO_PILE
        self.reserve = kinds.index(RESERVE) if RESERVE in kinds else NO_PILE
        self.has_foundations = FOUNDATION in kinds
        self.stacked_homes = self.has_foundations and self.decks > 1  # several to show for a suit
        self.runs_leave = DISCARD in kinds and not self.takes_pairs
        # The first foundation; or the number of piles, if there are none.
        self.foundation = kinds.index(FOUNDATION) if self.has_foundations else len(kinds)
        # The other piles that can be played on.
        self.targets = bytes([pile for pile, kind in enumerate(kinds) if kind in self.played_on])
        # Every pile in reading order, taking rows that overlap as one.
        places = [(self.rows[i] * (kinds[i] != SPOT), self.xs[i], i) for i in range(len(kinds))]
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
        # Comprehensions would need more of the call stack than opening a save has left.
        self.wanted: "dict[int, list[int]]" = {}
        for kind in self.played_on:
            if kind in kinds:
                self.wanted[kind] = wanted = [0] * ((self.top_rank + 1) * ONE_RANK)
                for card in range(len(wanted)):
                    wanted[card] = self.accepts(kind, card)
        self.wanted_now = [0] * len(kinds)  # where a table notes what each target accepts

    def _follow(self, parts: "list[bytes]") -> None:
        choices, ranks, suits, self.kinds, self.dealing, self.dealt_down = parts[:RULE_PARTS]
        self.xs, self.rows, self.rooms, (self.waste_shown,) = parts[RULE_PARTS:]
        self.ranks, self.suits = ranks.decode(), suits.decode()
        (
            self.decks,
            self.building,
            self.moving,
            self.filling,
            self.stock_goes,
            self.draw,
            self.passes,
            self.homes_begin,
            self.home_after,  # how many cards are dealt before the one that chooses the lowest rank
        ) = choices
        self.any_on_empty = self.filling != HIGHEST_RANK
        self.wraps = self.homes_begin == FIRST_DEALT
        self.open_foundations = self.decks

    if TYPE_CHECKING:  # what a game with no sheet must add

        def piles(self) -> "list[Pile]":
            """Every pile, in the words of `piles.py`."""
            ...

    def card(self, rank: str, suit: str) -> int:
        return (self.ranks.index(rank) + 1) << RANK_SHIFT | SUITS.index(suit)

    def deck(self) -> bytearray:
        """Every card, in the order that the shuffle starts from."""
        ranks = [rank for rank in ALL_RANKS if rank in self.ranks]
        deck = bytearray()  # comprehensions would take more of the call stack
        if self.size == _ORDINARY_DECK and self.suits == SUITS:
            for rank in ranks:
                for suit in "CDHS":
                    deck.append(self.card(rank, suit))
        else:
            for suit in self.suits * self.decks:
                for rank in ranks:
                    deck.append(self.card(rank, suit))
        return deck

    def accepts(self, kind: int, card: int) -> int:
        """The set of cards that go on a pile whose top card is this, or 0 if it is empty."""
        if not card:
            takes_any = self.any_on_empty or kind != COLUMN
            return ANY_SUIT | (ANY_RANK if takes_any else 1 << self.top_rank)
        if kind != COLUMN:
            return 0
        below = (card >> RANK_SHIFT) - 1 or self.wraps * self.top_rank
        colour, suit = RED_SUITS if card & RED else BLACK_SUITS, FIRST_SUIT << (card & SUIT_MASK)
        suits = (ANY_SUIT ^ colour, colour, suit, ANY_SUIT ^ suit, ANY_SUIT)[self.building]
        return suits | 1 << max(0, below)

    def lifts(self, table: "Position", pile: int) -> int:
        """The most cards that may be picked up from a pile."""
        size, kind = table.sizes[pile], self.kinds[pile]
        face_up = size - table.face_down[pile]
        if kind != COLUMN or not (face_up and self.runs):
            kept = STOCK <= kind <= DISCARD and not (kind == FOUNDATION and self.take_back)
            return 1 if face_up and not kept else 0
        if self.moving == ANY_CARDS:
            return face_up
        cards, wanted = table.cards, self.wanted[COLUMN]
        end = self.starts[pile] + size
        count = 1
        if self.moving == SUIT_RUNS:
            ranks = (self.top_rank if self.wraps else self.top_rank + 1) << RANK_SHIFT
            while (
                count < face_up
                and (cards[end - count - 1] - cards[end - count]) % ranks == ONE_RANK
            ):
                count += 1
            return count
        while count < face_up and is_among(cards[end - count], wanted[cards[end - count - 1]]):
            count += 1
        return count

    def carries(self, table: "Position", source: int, target: int, count: int) -> bool:
        """Whether so many cards may go between these piles at once, if they lift and fit."""
        return True

    def most_moves_from_a_pile(self) -> int:
        """Each target might take every length of what is lifted; or every pile make a pair."""
        longest = COUNT_MASK if self.moving == ANY_CARDS or self.wraps else self.top_rank
        if not self.any_on_empty or self.moving == ONE_OR_WHOLE:  # only one rank fits anywhere
            longest = min(longest, len(SUITS) * self.decks)
        return max(len(self.targets) * (longest if self.runs else 1) + 1, len(self.kinds))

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
        return table.sizes[self.discard] if self.runs_leave else table.cards_home()

    def is_won(self, table: "Position") -> bool:
        return self.cleared(table) == self.goal()

    def points(self, table: "Position", step: int, chain: int) -> int:
        """What the step that has just been played scores. It ends a chain of so many cards."""
        return 0

    def score(self, table: "Position", points: int, scoring: int) -> int:
        """The score to show, when the steps have made so many points."""
        return points
