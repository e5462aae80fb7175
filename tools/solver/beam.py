"""A beam search for games like Junction: every card face up, drawn singly in one pass.

There is one layer for each card drawn. Within a layer the cheapest positions are played on, and
the best few go forward to meet the next card. A failure proves nothing, so the beam is widened
until the effort runs out.
"""

import heapq
import itertools
from collections.abc import Iterator
from functools import cache

from game.engine.cards import ONE_RANK, RANK_SHIFT, SUIT_MASK, TWIN_SHIFT, held_by
from game.engine.moves import make_move
from game.engine.piles import COLUMN
from game.engine.table import Table
from game.rules.seven_columns import FOUNDATION, STOCK, WASTE

from .effort import Effort, GaveUp
from .position import Line

THRIFTY_POSITIONS = 10_000  # tried with a cost on moves, before trying without
FIRST_WIDTH = 6
WIDENING = 3
EXPANSIONS = 2  # in each layer, for each place in the beam
LAST_EXPANSIONS = 100  # the same once the stock is empty, when the game must be played out

# Costs, by how many ranks a card is below the highest. A low card in the waste is the real danger.
IN_WASTE = 28
IN_WASTE_SQUARED = 3
OVER_LOWER_CARD = 5
LATE_IN_WASTE = 80  # reached as the stock runs out
MOVE = 3  # each that sends no card home, which keeps the win short
IN_COLUMN = 24
LOW_IN_COLUMN = 2
CROWDING = [190, 75, 25, 10, 0, 0, 0, 0]  # by the number of empty columns
# Rewards that are too slow to count for every position, so they only choose the beam.
VARIED_TOP = 15
NEARLY_HOME = 10

# Cost, a tie-breaker, columns, copies of each card at home, waste, and the moves so far.
State = tuple[int, int, list[bytes], bytes, bytes, Line]


def search(table: Table, effort: Effort) -> Line:
    """A winning line. Raises GaveUp when there is no effort left, or nothing more to try."""
    try:
        return _widened(Beam(table, Effort(positions=THRIFTY_POSITIONS, within=effort), MOVE))
    except GaveUp:  # some deals need a lot of shuffling
        return _widened(Beam(table, effort, 0))


def _widened(beam: "Beam") -> Line:
    width = FIRST_WIDTH
    while not (line := beam.run(width)):
        if not beam.narrowed:
            raise GaveUp
        width *= WIDENING
    return line


class Beam:
    def __init__(self, table: Table, effort: Effort, move_cost: int) -> None:
        variant = self.variant = table.variant
        self.effort, self.move_cost = effort, move_cost
        self.narrowed = False  # whether the last run left anything out
        *columns, waste, self.stock = [bytes(table.cards_in(pile)) for pile in range(STOCK + 1)]
        self.talon = variant.rooms[WASTE]
        holders = [card for card, wanted in enumerate(variant.wanted[COLUMN]) if wanted]
        self.lowest_holder = min(card for card in holders if card >= 2 * ONE_RANK)
        # The places of rank 0 count the foundations opened so far for each suit, so that
        # any card goes home if there are more copies at home of the card below it.
        home = bytearray(table.at_home)
        home[:ONE_RANK] = [finished + variant.open_foundations for finished in home[-ONE_RANK:]]
        self.start: State = 0, 0, columns, bytes(home), waste, None
        self.order = itertools.count(0, -1)  # the newest position wins a tie
        self.column_cost = cache(self._column_cost)
        self.waste_cost = cache(self._waste_cost)

    def run(self, width: int) -> Line:
        self.narrowed = False
        beam = [self.start]
        for drawn, card in enumerate(self.stock):
            found = self._play_on(beam, drawn, EXPANSIONS * (width + 2))
            # Keep one arrangement of the same cards, or shuffles would fill the beam.
            kinds = {state[3:5]: state for state in sorted(found, reverse=True)}
            self.narrowed |= len(kinds) > width
            beam = []
            for state in heapq.nsmallest(width, kinds.values(), key=_promise):
                cost, order, columns, home, waste, line = state
                waste += bytes([card])
                cost += self.waste_cost(waste) + self._lateness(drawn + 1) * len(waste)
                cost -= self._lateness(drawn) * (len(waste) - 1)
                beam.append((cost, order, columns, home, waste, line))
        last = self._play_on(beam, len(self.stock), LAST_EXPANSIONS * width)
        return next((state[5] for state in last if not state[4] and not any(state[2])), None)

    def _column_cost(self, column: bytes) -> int:
        top_rank = self.variant.top_rank
        return sum(IN_COLUMN + LOW_IN_COLUMN * (top_rank - (card >> RANK_SHIFT)) for card in column)

    def _waste_cost(self, waste: bytes) -> int:
        """What the waste's top card adds to the cost of those beneath it."""
        rank = waste[-1] >> RANK_SHIFT
        low = self.variant.top_rank - rank
        over = rank - (min(waste) >> RANK_SHIFT)
        return IN_WASTE * low + IN_WASTE_SQUARED * low * low + OVER_LOWER_CARD * over

    def _lateness(self, drawn: int) -> int:
        return LATE_IN_WASTE * (self.talon - len(self.stock) + drawn) // self.talon

    def _play_on(self, beam: list[State], drawn: int, limit: int) -> list[State]:
        """The beam, and the positions found from it without drawing."""
        column_cost, lateness = self.column_cost, self._lateness(drawn)
        found = beam.copy()
        queue = sorted(beam)
        seen = {(b"\0".join(sorted(state[2])), state[4]) for state in beam}
        for _ in range(limit):
            if not queue:
                return found
            self.effort.spend()
            cost, _, columns, home, waste, line = heapq.heappop(queue)
            if not waste and not any(columns):
                return found
            cost -= CROWDING[columns.count(b"")]
            for source, target, count in self._moves(columns, home, waste):
                after, left = columns.copy(), waste
                if source == WASTE:
                    run, left = waste[-1:], waste[:-1]
                else:
                    run, after[source] = columns[source][-count:], columns[source][:-count]
                if target < FOUNDATION:
                    after[target] += run
                key = b"\0".join(sorted(after)), left
                if key in seen:
                    continue
                seen.add(key)
                price = cost + CROWDING[after.count(b"")] + self.move_cost * (target < FOUNDATION)
                if source == WASTE:
                    price += column_cost(run) - self.waste_cost(waste) - lateness
                built = home
                if target >= FOUNDATION:
                    price -= column_cost(run)
                    built = _with_card(home, run[0])
                moved = line, make_move(source, target, count), len(waste)
                state = price, next(self.order), after, built, left, moved
                found.append(state)
                heapq.heappush(queue, state)
        self.narrowed = True
        return found

    def _moves(
        self, columns: list[bytes], home: bytes, waste: bytes
    ) -> Iterator[tuple[int, int, int]]:
        """The source, target and count of each move worth trying."""
        lowest_holder = self.lowest_holder
        takers: dict[int, list[int]] = {}
        empty = None
        for index, column in enumerate(columns):
            if not column:
                empty = index
            elif column[-1] >= lowest_holder:
                takers.setdefault(held_by(column[-1]) >> TWIN_SHIFT, []).append(index)
        runs = self.variant.runs
        for source, pile in enumerate([*columns, waste]):
            if not pile:
                continue
            if home[pile[-1]] < home[pile[-1] - ONE_RANK]:
                yield source, FOUNDATION + (pile[-1] & SUIT_MASK), 1
            most = len(pile) if runs and source != WASTE else 1
            for count in range(1, most + 1):
                # A run is worth splitting only if the card beneath can go home.
                if count == most or home[pile[-count - 1]] < home[pile[-count - 1] - ONE_RANK]:
                    for target in takers.get(pile[-count] >> TWIN_SHIFT, ()):
                        yield source, target, count
                    if empty is not None and (count < len(pile) or source == WASTE):
                        yield source, empty, count


def _with_card(home: bytes, card: int) -> bytes:
    built = bytearray(home)
    built[card] += 1
    if card + ONE_RANK >= len(home):  # a finished foundation opens another
        built[card & SUIT_MASK] += 1
    return bytes(built)


def _promise(state: State) -> int:
    cost, _, columns, home, _, _ = state
    tops = {column[-1] >> TWIN_SHIFT for column in columns if column}
    nearly_home = [
        card
        for card in b"".join(columns)
        if home[card] < home[max(card - 2 * ONE_RANK, card & SUIT_MASK)]
    ]
    return cost - VARIED_TOP * len(tops) - NEARLY_HOME * len(nearly_home)
