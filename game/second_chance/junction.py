"""Junction's moves and costs, for the beam. They were tuned on deals that a weak search lost.

A card in the waste holds up the higher cards of its suit, and those must wait in the columns until
it is dug out. So it costs most for the columns that they will need.
"""

from game.coach.hashing import hash_of
from game.engine.cards import ONE_RANK, RANK_SHIFT, RED, SUIT_MASK, TWIN_SHIFT, held_by
from game.engine.moves import DRAW, count_of, make_move, source_of, target_of
from game.engine.piles import COLUMN
from game.portable import TYPE_CHECKING, const
from game.rules.seven_columns import COLUMNS, FOUNDATION, STOCK, WASTE
from game.second_chance.beam import Beam

if TYPE_CHECKING:
    # The waste: its top card, the rest, what that card costs, how much more with each draw,
    # how many cards the whole waste holds up, and its key.
    Waste = tuple[int, "Waste", int, int, int, int]
    # The columns, how many copies of each card are home, and the waste.
    State = tuple[list[bytes], bytearray, Waste]

_MOVE = const(220)  # each that sends no card home, which keeps the win short
_IN_COLUMN = const(1280)
_LOW_IN_COLUMN = const(290)  # for each rank below the highest
_CROWDING = (4800, 1300, 480, 0, 0, 0, 0, 0)  # by the number of empty columns
# For a card in the waste.
_LOW_IN_WASTE = const(350)
_HELD_UP = const(600)  # for each card that it is the first to hold up
_COPY = const(500)  # for each beneath it
_COLUMN_NEEDED = const(190)
_COLUMNS_SQUARED = const(10)
_EACH_DRAW = const(13)  # the end of the stock comes nearer
_EACH_DRAW_A_COLUMN = const(3)

_NO_WASTE: "Waste" = (0, None, 0, 0, 0, 0)  # type: ignore[assignment]
_WASTE_KEY_MASK = const((1 << 27) - 1)
_IN_WASTE = const(64)  # in place of the card beneath; plus the card's place


class JunctionWinSearch(Beam):
    written_for = ("junction", "junction-8", "junction-pysol")
    enough = 15_000
    first_width = 3
    patience = 5
    last_patience = 40

    def first_state(self) -> "State":
        table, variant = self.table, self.table.variant
        self.stock = bytes(table.cards_in(STOCK))
        self.drawn_before = variant.rooms[WASTE] - len(self.stock)
        # Rank 0 counts the foundations that each suit has opened or may open. So any card goes
        # home if the card below it has more copies there.
        home = bytearray(table.at_home)
        for suit in range(ONE_RANK):
            home[suit] = home[suit - ONE_RANK] + variant.open_foundations
        waste = _NO_WASTE
        for card in table.cards_in(WASTE):
            waste = self._bury(waste, card)
        return [bytes(table.cards_in(column)) for column in range(COLUMNS)], home, waste

    def after(self, state: "State", move: int) -> "State":
        columns, home, waste = state
        columns = columns[:]
        source, target = source_of(move), target_of(move)
        if source == WASTE:
            run, waste = bytes(waste[:1]), waste[1]
        else:
            left = len(columns[source]) - count_of(move)
            run, columns[source] = columns[source][left:], columns[source][:left]
        if target < FOUNDATION:
            columns[target] += run
        else:
            home = bytearray(home)
            home[run[0]] += 1
            if run[0] + ONE_RANK >= len(home):
                home[run[0] & SUIT_MASK] += 1
        return columns, home, waste

    def after_draw(self, state: "State") -> "State":
        columns, home, under = state
        waste = self._bury(under, self.stock[self.stage - 1])
        _, _, cost, growth, _, key = waste
        self.cost += cost + growth * (self.drawn_before + self.stage)
        self.key += key - under[-1]
        while under[0]:
            _, under, _, growth, _, _ = under
            self.cost += growth
        return columns, home, waste

    def expand(self, state: "State") -> bool:
        columns, home, waste = state
        variant, gaps = self.table.variant, columns.count(b"")
        card, under, cost, growth, _, key = waste
        if self.stage < len(self.stock):
            self.keep(
                DRAW, self.cost, self.key, key
            )  # or shuffles of the columns would fill the beam
        elif gaps == COLUMNS and not card:
            return True
        takes = variant.wanted[COLUMN]
        self.wanted = [  # `held_by`, inlined
            (cards[-1] - ONE_RANK ^ RED) >> TWIN_SHIFT if cards and takes[cards[-1]] else 0
            for cards in columns
        ]
        here = self.cost - _CROWDING[gaps]
        if card:
            cost = here - cost - growth * (self.drawn_before + self.stage) + self._in_column(card)
            self._place(WASTE, card, 1, cost, self.key - key + under[-1], gaps, gaps)
        for source in range(COLUMNS):
            cards = columns[source]
            size = len(cards)
            most = size if variant.runs or not size else 1
            for count in range(1, most + 1):
                card, beneath = cards[-count], cards[-count - 1] if count < size else 0
                if gaps or card >> TWIN_SHIFT in self.wanted or home[card] < home[card - ONE_RANK]:
                    key = self.key - hash_of(card, beneath)
                    self._place(source, card, count, here, key, gaps + (not beneath), gaps)
        return False

    def _place(
        self, source: int, card: int, count: int, cost: int, key: int, gaps: int, gaps_before: int
    ) -> None:
        """Offer each place for cards that have been lifted, leaving this cost, key and gaps."""
        columns, home, _ = self.state
        if count == 1 and home[card] < home[card - ONE_RANK]:
            move = make_move(source, FOUNDATION + (card & SUIT_MASK))
            self.offer(move, cost + _CROWDING[gaps] - self._in_column(card), key)
        cost += _MOVE
        wanted = self.wanted
        if card >> TWIN_SHIFT in wanted:
            for target in range(COLUMNS):
                if wanted[target] == card >> TWIN_SHIFT:
                    moved = key + hash_of(card, columns[target][-1])
                    self.offer(make_move(source, target, count), cost + _CROWDING[gaps], moved)
        if 0 < gaps == gaps_before:
            move = make_move(source, columns.index(b""), count)
            self.offer(move, cost + _CROWDING[gaps - 1], key + hash_of(card, 0))

    def _in_column(self, card: int) -> int:
        return _IN_COLUMN + _LOW_IN_COLUMN * (self.table.variant.top_rank - (card >> RANK_SHIFT))

    def _bury(self, under: "Waste", card: int) -> "Waste":
        """The waste, with this card on it."""
        variant = self.table.variant
        end = len(self.table.at_home)
        buried, held_up = bytearray(end), bytearray(end + ONE_RANK)
        buried[card], rest, size = 1, under, 0
        while rest[0]:
            buried[rest[0]] += 1
            rest, size = rest[1], size + 1
        for lowest in range(ONE_RANK, 2 * ONE_RANK):
            stuck = 0  # how many of the suit's foundations can rise no further
            if variant.open_foundations < variant.decks:  # and so how many can never be opened
                for other in range(lowest, end, ONE_RANK):
                    if buried[other] - variant.open_foundations > stuck:
                        stuck = buried[other] - variant.open_foundations
            for other in range(lowest, end, ONE_RANK):
                if buried[other] < stuck:
                    held_up[other] = stuck - buried[other]
                else:
                    stuck = buried[other]
        needed = 0  # a column for each card that is held up, and has no other to lie on
        for other in range(ONE_RANK, end, 2):
            holder = held_by(other) + 2 * ONE_RANK
            spare = held_up[holder] + held_up[holder + 1] - held_up[other] - held_up[other + 1]
            if spare < 0:
                needed -= spare
        _, _, _, _, held_before, key = under
        held = sum(held_up)
        cost = (
            _LOW_IN_WASTE * (variant.top_rank - (card >> RANK_SHIFT))
            + _HELD_UP * (held - held_before)
            + _COPY * (buried[card] - 1)
            + needed * (_COLUMN_NEEDED + _COLUMNS_SQUARED * needed)
        )
        key = key + hash_of(card, _IN_WASTE + size) & _WASTE_KEY_MASK
        return card, under, cost, _EACH_DRAW + _EACH_DRAW_A_COLUMN * needed, held, key
