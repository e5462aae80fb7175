"""The moves and costs of any game, for the beam. It knows only what the engine tells it.

The general coach's judge weighs each move, without its being played. Progress ends a stage, so that
the search does not stay among the endings of an early mistake. So does a draw that has a limit.
"""

from game.coach.hashing import hash_of
from game.coach.homeward import harmless_move
from game.coach.judge import Judge
from game.engine.moves import DRAW, partner_of, source_of, target_of
from game.engine.piles import COLUMN
from game.portable import TYPE_CHECKING, const
from game.second_chance.beam import KEY_MASK, Beam

if TYPE_CHECKING:
    from game.coach.workspace import Workspace
    from game.engine.variant import Variant

    State = tuple[bytearray, int]  # the table's counts and then its cards, and its redeals

_PAIR = const(-10)  # for each of its cards that is not from the waste or the stock
_ON_NO_CARD = const(64)  # in place of the card beneath; plus the kind of pile


class GeneralWinSearch(Beam):
    enough = 2_500
    first_width = 2
    patience = 6
    last_patience = 30
    stages = True  # whether progress ends a stage, in a game that has no rows to do so
    weights: "tuple[int, ...]" = ()  # for `Judge.weigh_by`, in place of those that it chooses

    def __init__(self, variant: "Variant", workspace: "Workspace") -> None:
        super().__init__(variant, workspace)
        self.moves = [0] * variant.most_moves_from_a_pile()
        self.judge = Judge(self.table)
        if self.weights:
            self.judge.weigh_by(self.weights)

    def first_state(self) -> "State":
        return self._state()

    def after(self, state: "State", move: int) -> "State":
        if state is not self.on_table:
            self._lay(state)
        self.table.play(move)
        return self._state()

    def after_draw(self, state: "State") -> "State":
        return self.after(state, DRAW)

    def expand(self, state: "State") -> bool:
        table, variant = self.table, self.table.variant
        if table.is_won():
            return True
        if move := harmless_move(table):
            self._try(move)
            return False
        self.judge.survey()
        if table.can_draw():
            if variant.passes:
                key = self.key + hash_of(0, table.sizes[variant.stock]) & KEY_MASK
                self.keep(DRAW, self.cost - self.judge.gain(DRAW), key, key)
            else:
                left, drawn = table.sizes[variant.stock], table.sizes[variant.waste]
                after = drawn + min(left, variant.draw) if left else 0
                key = self.key + hash_of(0, after) - hash_of(0, drawn)
                self.offer(DRAW, self.cost - self.judge.gain(DRAW), key)
        for pile in range(len(variant.kinds) if variant.take_back else variant.foundation):
            for index in range(table.sizes[pile] and table.moves_from(pile, self.moves)):
                self._try(self.moves[index])
        return False

    def _try(self, move: int) -> None:
        table, variant = self.table, self.table.variant
        source = source_of(move)
        if table.takes_pairs:
            cost = self.cost + _PAIR * (
                (source < variant.waste) + (partner_of(move) < variant.waste)
            )
            self.offer(
                move, cost, self.key + hash_of(table.top(source), table.top(partner_of(move)))
            )
            return
        if self.judge.is_idle(move):
            return
        target, count = target_of(move), table.lifted(move)
        left = table.sizes[source] - count
        card = table.card_at(source, left) if count > 1 else table.top(source)
        key = self._hash(card, target, table.sizes[target]) - self._hash(card, source, left)
        if source == variant.waste:
            key += hash_of(0, left) - hash_of(0, left + count)
        cost, key = self.cost - self.judge.gain(move), self.key + key & KEY_MASK
        is_progress = target >= variant.foundation or 0 < left == table.face_down[source]
        is_progress = is_progress or (source == variant.waste and not variant.passes)
        if is_progress and self.stages and not table.deals_rows:
            self.keep(move, cost, key, key)
        else:
            self.offer(move, cost, key)

    def _hash(self, card: int, pile: int, size: int) -> int:
        """Of a card that lies on so many others in a pile."""
        kind = self.table.variant.kinds[pile]
        on_card = size and kind == COLUMN
        return hash_of(card, self.table.card_at(pile, size - 1) if on_card else _ON_NO_CARD + kind)

    def _state(self) -> "State":
        table = self.table
        packed = table.sizes + table.face_down + table.at_home + table.memo
        for pile in range(table.variant.foundation):
            packed.extend(table.cards_in(pile))
        self.on_table = packed, table.redeals
        return self.on_table

    def _lay(self, state: "State") -> None:
        table = self.table
        packed, table.redeals = memoryview(state[0]), state[1]
        at = 0
        for counts in (table.sizes, table.face_down, table.at_home, table.memo):
            if counts:
                counts[:] = packed[at : at + len(counts)]
                at += len(counts)
        for pile in range(table.variant.foundation):
            table.cards_in(pile)[:] = packed[at : at + table.sizes[pile]]
            at += table.sizes[pile]
