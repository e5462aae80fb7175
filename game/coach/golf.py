"""The coaches of Golf and TriPeaks. The weights were tuned by playing random deals.

Each tries every chain of face-up cards, and picks the one that leaves the best table for the next
draw. Of the other cards it knows only how many of each rank have yet to appear.
"""

from game.coach.explorer import WON, WORTH_A_PLAN, Explorer
from game.coach.naming import name_card
from game.coach.phrases import EMPTIES_A_COLUMN, LETS_FOLLOW, TURNS_UP, UNCOVERS
from game.engine.cards import ONE_RANK, RANK_SHIFT, SUITS, is_among
from game.engine.moves import DRAW, NO_MOVE, ONE_CARD, source_of
from game.engine.piles import WASTE
from game.portable import TYPE_CHECKING, const
from game.rules.golf import FIRST_PLACE, STOCK_PILE, WASTE_PILE

if TYPE_CHECKING:
    from game.coach.workspace import Workspace
    from game.engine.table import Table

# Indices into a game's weights. These count against a table:
_CARD = const(0)  # for each card left; in Golf this offsets some of the next weight
_TALL = const(1)  # times the square of a column's height
_COVER = const(2)  # for each card that lies on a face-down one
_SCARCE = const(3)  # for each card, divided by the spare cards that could lead to it
_STRANDED = const(4)  # a rank with too few cards left to lead to it
# These count for it:
_TURNED_UP = const(5)
_CHANCE = const(6)  # times the chance, in eighths, that the next card drawn starts a chain
_DIFFERENT_TOP = const(7)
_NEXT_TOP = const(8)  # two ranks in a row can both be played
_NEXT_BENEATH = const(9)  # a card that follows the one on top of it
_NEXT_ANYWHERE = const(10)  # for each pair of face-up cards that are a rank apart

_GOLF = (-19, 39, 0, 224, 269, 0, 30, 6, 48, 41, 36)
_GOLF_WRAPPED = (-20, 39, 0, 184, 217, 0, 19, 20, 32, 26, 36)
_TRIPEAKS = (18, 0, 80, 208, 0, 140, 52, 57, 39, 0, 7)
_LAST_CHAIN = const(40)  # for each card played when there is no draw to come

_KING = const(13)
_WASTE_FACT = const(64)  # plus the rank on the waste; a played card is a fact by itself

_VALUE_WORK = const(30)


# `card_at` is inlined here: in a search's inner loops, the calls would slow a board.
class GolfCoach(Explorer):
    written_for: "tuple[str, ...]" = ("golf",)
    most_nodes = 100  # more would win no more games
    most_moves = 10  # they are listed all at once, and no more piles than this are face up

    def __init__(
        self, table: "Table", scoring: int, workspace: "Workspace", sketch: "Table | None" = None
    ) -> None:
        super().__init__(table, scoring, workspace, sketch)
        self.wraps = is_among(_KING << RANK_SHIFT, table.variant.wanted[WASTE][ONE_RANK])
        self._weights = _GOLF_WRAPPED if self.wraps else _GOLF
        # By rank, with a spare place at each end for the neighbours of ace and king.
        self.unseen = bytearray(_KING + 2)
        self.face_up = bytearray(_KING + 2)

    def fallback(self) -> int:
        return DRAW if self.table.can_draw() and not self.table.is_won() else NO_MOVE

    def reason(self) -> bytes:
        if self.hint <= NO_MOVE:
            return super().reason()
        words, card = self._why()
        return words.replace(b"@", name_card(card, self.table.variant))

    def _why(self) -> "tuple[bytes, int]":
        """The words, and the card that their @ stands for."""
        table, sketch = self.table, self.sketch
        fitting = table.list_moves() - table.can_draw()
        if self.hint == DRAW:
            for pile in range(FIRST_PLACE, len(table.sizes)):
                if table.moves_from(pile, None):
                    return self._why_kept(table.top(pile)), table.top(pile)
            return b"no card fits", 0
        if self.best_value == WON:
            return b"the plan clears the table", 0
        self.load()
        node = self.play_next(self.node)
        if sum(sketch.face_down) < sum(table.face_down):
            return TURNS_UP, 0
        chain = []
        while node != self.best:
            node = self.play_next(node)
            chain.append(sketch.top(WASTE_PILE))
        if len(chain) > 1:
            return b"the @ and %d more can follow" % (len(chain) - 1), chain[0]
        if chain:
            return LETS_FOLLOW, chain[0]
        if fitting == 1:
            return b"the only card that fits", 0
        source = source_of(self.hint)
        if sketch.sizes[source]:
            return UNCOVERS, sketch.top(source)
        return b"leaves the best chances" if table.variant.covers else EMPTIES_A_COLUMN, 0

    def _why_kept(self, card: int) -> bytes:
        """Another card could be played on this one, later on."""
        table, variant = self.table, self.table.variant
        for pile in range(FIRST_PLACE, len(table.sizes)):
            for other in table.cards_in(pile)[table.face_down[pile] :]:
                if is_among(other, variant.wanted[WASTE][card]):
                    return b"the " + name_card(other, variant) + b" may need the @"
        return b"a hidden card may need the @" if any(table.face_down) else b"saves the @ for later"

    def _rehearse(self) -> bool:
        """Count the cards that have yet to appear."""
        sketch, unseen = self.sketch, self.unseen
        cards, sizes = sketch.cards, sketch.sizes
        for rank in range(1, _KING + 1):
            unseen[rank] = len(SUITS)
        for pile in range(len(sketch.variant.kinds)):
            if pile != STOCK_PILE and not sketch.face_down[pile]:
                start = sketch.variant.starts[pile]
                for i in range(start, start + sizes[pile]):
                    unseen[cards[i] >> RANK_SHIFT] -= 1
        if self.wraps:
            unseen[0], unseen[-1] = unseen[_KING], unseen[1]
        self._work += _VALUE_WORK
        return False

    def value(self) -> int:
        sketch, weights = self.sketch, self._weights
        face_up, face_down = self.face_up, sketch.face_down
        cards, sizes = sketch.cards, sketch.sizes
        variant = sketch.variant
        starts, wanted = variant.starts, variant.wanted[WASTE]
        self._work += _VALUE_WORK
        if self.at or sizes[STOCK_PILE]:
            self.exhausted = False
        if sketch.is_won():
            return WON
        for rank in range(_KING + 2):
            face_up[rank] = 0
        total = tops = turned_up = 0
        fits = wanted[sketch.top(WASTE_PILE)]
        for pile in range(FIRST_PLACE, len(starts)):
            size = sizes[pile]
            if not size:
                continue
            start = starts[pile]
            if face_down[pile]:
                over = variant.covers[pile]
                total -= weights[_COVER] * (sizes[over] + sizes[over + 1])
            elif not cards[start]:
                turned_up += weights[_TURNED_UP]
            else:
                total -= weights[_TALL] * size * size
                follows = 0
                for i in range(start, start + size):
                    rank = cards[i] >> RANK_SHIFT
                    face_up[rank] += 1
                    if follows >> rank & 1:
                        total += weights[_NEXT_BENEATH]
                    follows = wanted[cards[i]]
                tops |= 1 << rank
                if fits >> rank & 1:
                    self._offer(ONE_CARD | pile)
        if not sizes[STOCK_PILE]:
            return WORTH_A_PLAN + turned_up + _LAST_CHAIN * sizes[WASTE_PILE]
        total += weights[_CARD] * sizes[WASTE_PILE] + self._prospects(tops)
        return WORTH_A_PLAN + turned_up + total

    def _prospects(self, tops: int) -> int:
        """What the ranks that are left promise, given a bit for each rank that can be lifted."""
        weights, face_up = self._weights, self.face_up
        unseen = self.unseen
        if self.wraps:
            face_up[0], face_up[-1] = face_up[_KING], face_up[1]
            tops |= tops >> _KING | (tops & 2) << _KING
        total = starters = unknown = 0
        for rank in range(1, _KING + 1):
            unknown += unseen[rank]
            near = tops >> rank - 1  # bits for the rank below, this one and the one above
            if near & 0b101:
                starters += unseen[rank]
            if near & 0b010:
                total += weights[_DIFFERENT_TOP] + (weights[_NEXT_TOP] if near & 0b100 else 0)
            count = face_up[rank]
            if count:
                above = face_up[rank + 1]
                spare = face_up[rank - 1] + above + unseen[rank - 1] + unseen[rank + 1] - count
                if spare < 0:
                    total -= weights[_STRANDED]
                    spare = 0
                total += count * (above * weights[_NEXT_ANYWHERE] - weights[_SCARCE] // (spare + 1))
        return total + weights[_CHANCE] * 8 * starters // unknown

    def _try(self, move: int) -> None:
        card, top = self.sketch.top(source_of(move)), self.sketch.top(WASTE_PILE)
        facts = self.bit_of(_WASTE_FACT + (top >> RANK_SHIFT)) ^ self.bit_of(card)
        facts ^= self.bit_of(_WASTE_FACT + (card >> RANK_SHIFT))
        self.add(move, 1, facts)  # the longest chain is followed first


class TriPeaksCoach(GolfCoach):
    written_for = ("tripeaks",)

    def __init__(
        self, table: "Table", scoring: int, workspace: "Workspace", sketch: "Table | None" = None
    ) -> None:
        super().__init__(table, scoring, workspace, sketch)
        self._weights = _TRIPEAKS

    def moved(self, move: int) -> None:
        super().moved(move)
        self._on_plan = False  # a card may have been turned up
