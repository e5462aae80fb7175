"""The moves and costs of any game, for the beam. It knows only what the engine tells it.

A move is weighed without being played, by what its cards lie on before and after. Where the passes
are limited a draw cannot be taken back, so each begins a stage. Otherwise it is a move like any.
"""

from game.coach.hashing import hash_of
from game.engine.cards import RANK_SHIFT
from game.engine.moves import DRAW, partner_of, source_of, target_of
from game.engine.piles import CELL, COLUMN, NO_PILE
from game.portable import TYPE_CHECKING, const
from game.second_chance.beam import Beam

if TYPE_CHECKING:
    State = tuple[bytearray, int]  # the table's counts and then its cards, and its redeals

_MOVE = const(1)  # which keeps the win short
# What cards cost, by where they lie.
_IN_PLAY = const(8)
_IN_CELL = const(12)
_IN_WASTE = const(8)
_ON_FLOOR = const(16)
_ON_FACE_DOWN = const(24)
_OUT_OF_ORDER = const(8)
_OVER_LOWER = const(4)

_ON_NO_CARD = const(64)  # in place of the card beneath; plus the kind of pile
_MOST_FROM_A_PILE = const(96)  # moves: a long run, any part of which goes to any of several gaps


class GeneralWinSearch(Beam):
    enough = 2_500
    first_width = 2
    patience = 3
    last_patience = 30

    def first_state(self) -> "State":
        self.moves = [0] * _MOST_FROM_A_PILE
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
        if table.can_draw():
            if variant.passes:
                self.keep(self.key)
            else:
                left, drawn = table.sizes[variant.stock], table.sizes[variant.waste]
                after = drawn + min(left, variant.draw) if left else 0
                self.offer(
                    DRAW, self.cost + _MOVE, self.key + hash_of(0, after) - hash_of(0, drawn)
                )
        for pile in range(len(variant.kinds) if variant.take_back else variant.foundation):
            for index in range(table.sizes[pile] and table.moves_from(pile, self.moves)):
                self._try(self.moves[index])
        return False

    def _try(self, move: int) -> None:
        table, variant = self.table, self.table.variant
        sizes, source = table.sizes, source_of(move)
        if table.takes_pairs:
            key = self.key + hash_of(table.top(source), table.top(partner_of(move)))
            gain = (source != variant.waste) + (partner_of(move) < variant.waste)
            self.offer(move, self.cost - _IN_PLAY * gain, key)
            return
        target, count = target_of(move), table.lifted(move)
        left = sizes[source] - count
        card = table.card_at(source, left) if count > 1 else table.top(source)
        cost_before, key_before = self._lying(source, left, card, count)
        cost, key = self._lying(target, sizes[target], card, count)
        if source == variant.waste != NO_PILE:
            key += hash_of(0, left) - hash_of(0, left + count)
        self.offer(move, self.cost + _MOVE + cost - cost_before, self.key + key - key_before)

    def _lying(self, pile: int, size: int, card: int, count: int) -> "tuple[int, int]":
        """The cost and key of so many cards, led by this one, on a pile's first `size` cards."""
        table, variant = self.table, self.table.variant
        kind = variant.kinds[pile]
        if pile >= variant.foundation or (pile == variant.waste and pile in variant.targets):
            return 0, 0 if pile >= variant.foundation else hash_of(card, size)
        cost = _IN_PLAY * count
        if kind != COLUMN or not size:
            cost += _ON_FLOOR if kind == COLUMN else _IN_CELL if kind == CELL else _IN_WASTE
            return cost, hash_of(card, _ON_NO_CARD + kind)
        beneath = table.cards_in(pile)[:size]
        if size == table.face_down[pile]:
            cost += _ON_FACE_DOWN
        elif not variant.wanted[COLUMN][beneath[-1]] >> (card >> RANK_SHIFT) & 1:
            cost += _OUT_OF_ORDER
        above = (card >> RANK_SHIFT) - (min(beneath) >> RANK_SHIFT)
        cost += _OVER_LOWER * max(0, min(above, count))
        return cost, hash_of(card, beneath[-1])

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
