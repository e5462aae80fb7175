"""A beam search for Spider, with one stage for each row.

Within a stage each layer is one move deeper, and keeps the tidiest positions. The best of all the
layers have their gaps filled and meet the next row. A failure proves nothing, so the beam is
widened until the effort runs out.
"""

from collections.abc import Iterator
from operator import attrgetter, itemgetter
from typing import NamedTuple

from game.engine.cards import ONE_RANK, RANK_SHIFT, SUIT_MASK
from game.engine.moves import DRAW, count_of, make_move, source_of, target_of
from game.engine.table import Table

from .effort import Effort, GaveUp
from .position import ANY_WASTE, Line

FIRST_WIDTH = 12
WIDENING = 3
PATIENCE = 6  # layers that bring no better position, after which a stage ends
LAST_PATIENCE = 20  # the same once the stock is empty
MEETING_ROW = 4  # positions that meet a row, for each place in the beam

# Costs.
MOVE = 12  # each that has been made, which keeps the win short
FACE_DOWN = 150
ON_FACE_DOWN = 100
ON_FLOOR = 40
ON_OTHER_SUIT = 70
OUT_OF_ORDER = 130
RANK = 2  # of a card that is out of order
PIECES = (0, 110, 150, 175, 190, 200)  # by how many steps would empty a column
# Rewards.
RUN_SQUARED = 1
FINISHED_RUN = 400

_HIDDEN = 64  # added to a face-down card
_KING = 13


class Column:
    """Each is built once, so its cost and the columns that it can become are looked up."""

    def __init__(self, cards: bytes, built: dict[bytes, "Column"]) -> None:
        self.cards, self.number, self._built = cards, len(built), built
        self.top = cards[-1] if cards else 0
        self.cost = self.run = pieces = under = 0
        for card in cards:
            self.run = self.run + 1 if under == card + ONE_RANK else 1
            if card >= _HIDDEN:
                self.cost += FACE_DOWN
                pieces += 1
            elif self.run > 1:
                self.cost -= RUN_SQUARED * (2 * self.run - 1)
            elif under >> RANK_SHIFT == (card >> RANK_SHIFT) + 1:
                self.cost += ON_OTHER_SUIT
            elif under:
                self.cost += ON_FACE_DOWN if under >= _HIDDEN else OUT_OF_ORDER
                self.cost += RANK * (card >> RANK_SHIFT)
                pieces += 1
            else:
                self.cost += ON_FLOOR if card >> RANK_SHIFT < _KING else 0
                pieces += 1
            under = card
        self.cost += PIECES[min(pieces, len(PIECES) - 1)]
        self._rests: list[Column | None] = [None] * (self.run + 1)
        self._joined: dict[int, Column] = {}

    def without(self, count: int) -> "Column":
        if not (rest := self._rests[count]):
            rest = self._rests[count] = _column(self.cards[:-count], self._built)
        return rest

    def with_run(self, last: int, count: int) -> "Column":
        """After taking a run that ends with this card."""
        key = count * _HIDDEN + last
        if not (joined := self._joined.get(key)):
            run = bytes(range(last + (count - 1) * ONE_RANK, last - 1, -ONE_RANK))
            joined = self._joined[key] = _column(self.cards + run, self._built)
        return joined


def _column(cards: bytes, built: dict[bytes, Column]) -> Column:
    """With its last card turned up, and without a finished run."""
    if cards and cards[-1] >= _HIDDEN:
        cards = cards[:-1] + bytes([cards[-1] - _HIDDEN])
    if cards not in built:
        built[cards] = Column(cards, built)
    return built[cards].without(_KING) if built[cards].run == _KING else built[cards]


class State(NamedTuple):
    cost: int
    columns: list[Column]
    line: Line


def search(table: Table, effort: Effort) -> Line:
    """A winning line. Raises GaveUp when there is no effort left, or nothing more to try."""
    width = FIRST_WIDTH
    while True:
        beam = Beam(effort, width)
        if line := beam.run(table):
            return line
        if not beam.narrowed:
            raise GaveUp
        width *= WIDENING


class Beam:
    def __init__(self, effort: Effort, width: int) -> None:
        self.effort, self.width = effort, width
        self.narrowed = False  # whether anything was left out
        self.seen: set[tuple[int, ...]] = set()

    def run(self, table: Table) -> Line:
        built: dict[bytes, Column] = {}
        columns = []
        for pile in table.variant.targets:
            cards, hidden = bytes(table.cards_in(pile)), table.face_down[pile]
            marked = bytes([card + _HIDDEN for card in cards[:hidden]]) + cards[hidden:]
            columns.append(_column(marked, built))
        beam = [State(0, columns, None)]
        stock = bytes(table.cards_in(table.variant.stock))
        for start in range(0, len(stock), len(columns)):
            best = self._played_on(beam, PATIENCE)[: MEETING_ROW * self.width]
            row = stock[start : start + len(columns)]
            beam = [_after_row(state, row) for state in self._filled(best)]
            beam = sorted(beam, key=attrgetter("cost"))[: self.width]
        for state in self._played_on(beam, LAST_PATIENCE):
            if _is_bare(state):
                return state.line
        return None

    def _played_on(self, layer: list[State], patience: int) -> list[State]:
        """These positions and those found from them without a row, cheapest first."""
        self.seen = {tuple([column.number for column in state.columns]) for state in layer}
        found, idle = layer.copy(), 0
        least = layer[0].cost
        while idle < patience and not _is_bare(layer[0]):
            if not (layer := self._next_layer(layer, self.width, filling=False)):
                break
            found += layer
            idle = 0 if layer[0].cost < least else idle + 1
            least = min(least, layer[0].cost)
        return sorted(found, key=attrgetter("cost"))

    def _filled(self, layer: list[State]) -> list[State]:
        """Positions from which a row may be dealt."""
        self.seen = set()
        ready: list[State] = []
        while layer:
            ready += [state for state in layer if _takes_row(state)]
            waiting = [state for state in layer if not _takes_row(state)]
            layer = self._next_layer(waiting, MEETING_ROW * self.width, filling=True)
        return ready

    def _next_layer(self, layer: list[State], width: int, filling: bool) -> list[State]:
        options = []
        for state in layer:
            self.effort.spend()
            for move in _moves(state.columns, filling):
                source, target = state.columns[source_of(move)], state.columns[target_of(move)]
                rest = source.without(count_of(move))
                joined = target.with_run(source.top, count_of(move))
                cost = state.cost + MOVE + rest.cost - source.cost + joined.cost - target.cost
                if len(joined.cards) <= len(target.cards):
                    cost -= FINISHED_RUN
                options.append((cost, state, move, rest, joined))
        options.sort(key=itemgetter(0))
        kept: list[State] = []
        for cost, state, move, rest, joined in options:
            if len(kept) == width:
                self.narrowed = True
                break
            columns = state.columns.copy()
            columns[source_of(move)], columns[target_of(move)] = rest, joined
            key = tuple([column.number for column in columns])
            if key not in self.seen:
                self.seen.add(key)
                kept.append(State(cost, columns, (state.line, move, ANY_WASTE)))
        return kept


def _moves(columns: list[Column], filling: bool) -> Iterator[int]:
    """A run is split only to make a longer one, or to fill a gap before a row."""
    gap = next((pile for pile, column in enumerate(columns) if not column.top), None)
    for source, column in enumerate(columns):
        top, run = column.top, column.run
        if gap is not None:
            if run < len(column.cards):
                yield make_move(source, gap, run)
            elif filling and run > 1:
                yield make_move(source, gap)
        for target, other in enumerate(() if filling else columns):
            count = (other.top >> RANK_SHIFT) - (top >> RANK_SHIFT)
            if 0 < count <= run and (
                count == run or (not (other.top ^ top) & SUIT_MASK and other.run + count > run)
            ):
                yield make_move(source, target, count)


def _after_row(state: State, row: bytes) -> State:
    cost, columns = state.cost, state.columns.copy()
    for pile, card in enumerate(row):
        before = columns[pile]
        after = columns[pile] = before.with_run(card, 1)
        cost += after.cost - before.cost - FINISHED_RUN * (len(after.cards) <= len(before.cards))
    return State(cost, columns, (state.line, DRAW, ANY_WASTE))


def _takes_row(state: State) -> bool:
    sizes = [len(column.cards) for column in state.columns]
    return all(sizes) or sum(sizes) < len(sizes)


def _is_bare(state: State) -> bool:
    return not any(column.top for column in state.columns)
