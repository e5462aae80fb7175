"""Spider's moves and costs, for the beam. They were tuned on deals that a weak search lost.

A column is a stack of runs, each of which knows the cost of all beneath it. A face-down card is a
run by itself. A run is split only to make a longer one, or to fill a gap before a row.
"""

from game.engine.cards import ONE_RANK, RANK_SHIFT, SUIT_MASK
from game.engine.moves import DRAW, count_of, make_move, source_of, target_of
from game.portable import TYPE_CHECKING, const
from game.rules.spider import SPIDER_COLUMNS
from game.second_chance.beam import Beam

if TYPE_CHECKING:
    # The last card, the size of its run, the rest of the column, the cost of the whole, and a
    # hash of where the run starts. An empty column has no card, and no rest.
    Column = tuple[int, int, "Column", int, int]
    State = list[Column]

_MOVE = const(12)  # which keeps the win short
# What a run costs, by what it lies on.
_ON_FLOOR = const(85)
_ON_FACE_DOWN = const(200)
_ON_OTHER_SUIT = const(220)  # more than disorder, as it takes the place of the right card
_OUT_OF_ORDER = const(135)
_ON_LOWER = const(25)  # besides
_RANK = const(2)  # of its first card, when it is on a face-down card or out of order
_SIZE_SQUARED = const(-4)
_FINISHED = const(-600)

_KING = const(13)
_HASH_PRIME = const(1048573)
_HASH_SPREAD = const(601)


class SpiderWinSearch(Beam):
    written_for = ("spider-1", "spider-2", "spider-4")
    enough = 10_000
    first_width = 4
    patience = 7
    last_patience = 40

    def first_state(self) -> "State":
        table = self.table
        self.stock = bytes(table.cards_in(table.variant.stock))
        columns = []
        for pile in range(SPIDER_COLUMNS):
            column: Column = 0, 0, None, 0, _HASH_PRIME // (pile + 2)  # type: ignore[assignment]
            for place, card in enumerate(table.cards_in(pile)):
                column = _with(column, card, 1, 0 < place <= table.face_down[pile])
            columns.append(column)
        return columns

    def after(self, state: "State", move: int) -> "State":
        columns = state[:]
        source, target, count = source_of(move), target_of(move), count_of(move)
        columns[target] = _with(columns[target], columns[source][0], count, False)
        columns[source] = _without(columns[source], count)
        return columns

    def after_draw(self, state: "State") -> "State":
        """First the gaps are filled, each by the move that costs least."""
        for gap in range(SPIDER_COLUMNS):
            if not state[gap][0] and _count_cards(state) >= SPIDER_COLUMNS:
                self.cost, self.key, move = min(
                    [
                        self._weigh(state, source, gap, size if rest[0] else 1)
                        for source, (last, size, rest, _, _) in enumerate(state)
                        if last and (rest[0] or size > 1)
                    ]
                )
                self.played = self.played, move
                state = self.after(state, move)
        columns: State = []
        for column in state:
            card = self.stock[(self.stage - 1) * SPIDER_COLUMNS + len(columns)]
            columns.append(_with(column, card, 1, False))
            self.cost += _cost_of_joining(column, columns[-1])
        self.key = sum([size * start for _, size, _, _, start in columns])
        return columns

    def expand(self, state: "State") -> bool:
        ranks = [column[0] >> RANK_SHIFT for column in state]
        if self.stage * SPIDER_COLUMNS < len(self.stock):
            self.keep(DRAW, self.cost, self.key, self.key)
        elif not any(ranks):
            return True
        for source in range(SPIDER_COLUMNS):
            last, size, rest, _, _ = state[source]
            rank = ranks[source]
            if not last:
                continue
            if rest[0] and 0 in ranks:
                self._try(source, ranks.index(0), size)
            if size == 1 and rank + 1 not in ranks:
                continue
            for target in range(SPIDER_COLUMNS):
                count = ranks[target] - rank
                if count == size:
                    self._try(source, target, count)
                elif 0 < count < size:
                    other, other_size, _, _, _ = state[target]
                    if not (other ^ last) & SUIT_MASK and other_size + count > size:
                        self._try(source, target, count)
        return False

    def _try(self, source: int, target: int, count: int) -> None:
        cost, key, move = self._weigh(self.state, source, target, count)
        self.offer(move, cost, key)

    def _weigh(
        self, state: "State", source: int, target: int, count: int
    ) -> "tuple[int, int, int]":
        """The cost and key that a move leads to, and the move."""
        last, size, _, cost, start = state[source]
        _, left, _, cost_left, start_left = _without(state[source], count)
        _, met, _, _, start_met = column = state[target]
        _, joined, _, _, start_joined = longer = _with(column, last, count, False)
        cost = self.cost + _MOVE + cost_left - cost + _cost_of_joining(column, longer)
        key = self.key + left * start_left - size * start + joined * start_joined - met * start_met
        return cost, key, make_move(source, target, count)


def _with(column: "Column", last: int, count: int, on_face_down: bool) -> "Column":
    """After taking a run of so many cards, and losing any run that this finishes."""
    top, size, rest, cost, start = column
    first = last + (count - 1) * ONE_RANK
    if top == first + ONE_RANK and not on_face_down:
        if size + count == _KING:
            return rest
        return last, size + count, rest, cost + _SIZE_SQUARED * count * (2 * size + count), start
    rank, under = first >> RANK_SHIFT, top >> RANK_SHIFT
    if not top:
        cost += _ON_FLOOR
    elif on_face_down:
        cost += _ON_FACE_DOWN + _RANK * rank
    elif under == rank + 1:
        cost += _ON_OTHER_SUIT
    else:
        cost += _OUT_OF_ORDER + _RANK * rank + (_ON_LOWER if under <= rank else 0)
    start = ((start ^ start >> 7) + size) * (_HASH_SPREAD + first) % _HASH_PRIME
    return last, count, column, cost + _SIZE_SQUARED * count * count, start


def _without(column: "Column", count: int) -> "Column":
    last, size, rest, cost, start = column
    if count == size:
        return rest
    cost -= _SIZE_SQUARED * count * (2 * size - count)
    return last + count * ONE_RANK, size - count, rest, cost, start


def _cost_of_joining(before: "Column", after: "Column") -> int:
    _, _, rest, cost, _ = before
    return after[3] - cost + (_FINISHED if after is rest else 0)


def _count_cards(state: "State") -> int:
    total = 0
    for last, size, rest, _, _ in state:
        while last:
            total += size
            last, size, rest, _, _ = rest
    return total
