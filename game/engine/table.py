"""A table: which moves are legal on a tableau, and how to play and revert them. None allocates."""

from game.engine.cards import FIRST_SUIT, ONE_RANK, RANK_SHIFT, SUIT_MASK, is_among
from game.engine.moves import (
    COUNT_MASK,
    COUNT_SHIFT,
    DRAW,
    FLIPPED,
    MOVE_MASK,
    ONE_CARD,
    PILES_MASK,
    SOURCE_MASK,
    TARGET_MASK,
    TARGET_SHIFT,
    count_of,
    source_of,
    target_of,
)
from game.engine.tableau import Tableau
from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import MutableSequence

    from game.engine.variant import Variant


class Table(Tableau):
    """A subclass adds another kind of move, and answers for it in each of these methods."""

    deals_rows = False  # whether the stock deals to every column, so that no two are alike
    takes_pairs = False

    def is_won(self) -> bool:
        return self.variant.is_won(self)

    def fills_gaps(self) -> bool:
        """Whether a column that is emptied would be filled again by itself."""
        return False

    def can_draw(self) -> bool:
        variant, sizes = self.variant, self.sizes
        return variant.stock >= 0 and (
            sizes[variant.stock] > 0 or (sizes[variant.waste] > 0 and self.can_redeal())
        )

    def moves_from(
        self, first: int, moves: "MutableSequence[int] | None", found: int = 0, piles: int = 1
    ) -> int:
        """Add the legal moves of some piles after the `found` that are listed; return the total.

        A foundation comes first, then the other targets in order, each with its longest run first.
        """
        variant, cards = self.variant, self.cards
        sizes, foundation = self.sizes, variant.foundation
        starts, kinds = variant.starts, variant.kinds
        targets, wanted_now = variant.targets, variant.wanted_now
        anywhere = 0
        for target in targets:
            size = sizes[target]
            wanted = variant.wanted[kinds[target]][size and cards[starts[target] + size - 1]]
            wanted_now[target] = wanted
            anywhere |= wanted
        homes = variant.has_foundations
        for source in range(first, first + piles):
            lifted = sizes[source] and variant.lifts(self, source)
            if not lifted:
                continue
            end = starts[source] + sizes[source]
            if source >= foundation:
                top = self.top(source)
            else:
                top = cards[end - 1]
                below = top - ONE_RANK  # most cards are ruled out by this, without a call
                if homes and (below < ONE_RANK or self.at_home[below]) and self.goes_home(top):
                    if moves:
                        home = foundation + (top & SUIT_MASK)
                        moves[found] = ONE_CARD | home << TARGET_SHIFT | source
                    found += 1
            ranks = 1 << (top >> RANK_SHIFT)
            for i in range(end - lifted, end - 1):
                ranks |= 1 << (cards[i] >> RANK_SHIFT)
            if not anywhere & ranks:
                continue
            for target in targets:
                if wanted_now[target] & ranks and target != source:
                    wanted, count = wanted_now[target], lifted
                    while count:
                        card = cards[end - count] if count > 1 else top
                        if (
                            wanted & FIRST_SUIT << (card & SUIT_MASK)
                            and wanted >> (card >> RANK_SHIFT) & 1
                            and sizes[target] + count <= variant.rooms[target]
                            and variant.carries(self, source, target, count)
                        ):
                            if moves:
                                move = count << COUNT_SHIFT | target << TARGET_SHIFT | source
                                moves[found] = move
                            found += 1
                        count -= 1
        return found

    def list_moves(self, moves: "MutableSequence[int] | None" = None) -> int:
        """Count the legal moves, and list them if given room. The book relies on their order."""
        found = 0
        if self.can_draw():
            found = 1
            if moves:
                moves[0] = DRAW
        variant = self.variant
        piles = len(variant.kinds) if variant.take_back else variant.foundation
        return self.moves_from(0, moves, found, piles)

    def has_move(self) -> bool:
        if self.can_draw():
            return True
        for source in range(len(self.variant.kinds)):
            if self.moves_from(source, None):
                return True
        return False

    def is_legal(self, move: int) -> bool:
        variant, sizes = self.variant, self.sizes
        source, target = source_of(move), target_of(move)
        count = move >> COUNT_SHIFT  # with any stray bits, which make it too many
        if max(source, target) >= len(variant.kinds):
            return move == DRAW and self.can_draw()
        if source == target or not 0 < count <= variant.lifts(self, source):
            return False
        card = self.top(source)
        if target >= variant.foundation:
            home = variant.foundation + (card & SUIT_MASK)
            return count == 1 and target == home and self.goes_home(card)
        if count > 1:
            card = self.cards[variant.starts[source] + sizes[source] - count]
        return (
            variant.kinds[target] in variant.wanted
            and is_among(card, variant.wanted[variant.kinds[target]][self.top(target)])
            and sizes[target] + count <= variant.rooms[target]
            and variant.carries(self, source, target, count)
        )

    def move_of(self, step: int) -> int:
        if step & SOURCE_MASK == DRAW:
            return DRAW
        if step >> TARGET_SHIFT & TARGET_MASK >= self.variant.foundation:
            return step & PILES_MASK | ONE_CARD
        return step & MOVE_MASK

    def aim_of(self, move: int, pile: int) -> int:
        """Where a player points from `pile` to make this move or step. A draw aims at the waste."""
        return self.variant.waste if move & SOURCE_MASK == DRAW else target_of(move)

    def lifted(self, move: int) -> int:
        """How many cards a move or step lifts from its source. A draw lifts none."""
        return count_of(self.move_of(move))

    def rest_after(self, move: int, pile: int) -> int:
        """Where a cursor on `pile` belongs once a move has been played, or a step undone."""
        return self.variant.waste if source_of(move) == DRAW else source_of(move)

    def clears(self, step: int) -> bool:
        """Whether a step took cards out of play."""
        return source_of(step) != DRAW and target_of(step) >= self.variant.foundation

    def flies_from(self, step: int, undone: bool) -> int:
        """The pile that is seen to give cards when a step has just been played, or undone.

        It is NO_PILE for a step that gives a card to every column.
        """
        if source_of(step) != DRAW:
            return target_of(step) if undone else source_of(step)
        turned_over = not count_of(step)
        return self.variant.stock if undone == turned_over else self.variant.waste

    def flies_to(self, step: int, undone: bool) -> int:
        return Table.flies_from(self, step, not undone)

    def flying_count(self, step: int, undone: bool) -> int:
        return self.lifted(step) or 1

    def flying_card(self, step: int, undone: bool) -> int:
        """The last of the cards that fly; or 0 for a back."""
        target, foundation = self.flies_to(step, undone), self.variant.foundation
        if target >= foundation and not undone:  # a suit's other foundations may be higher
            return count_of(step) << RANK_SHIFT | target - foundation
        return self.top(target)

    def play(self, move: int) -> int:
        """Play a move that is known to be legal, and return its step."""
        variant, sizes = self.variant, self.sizes
        source = move & SOURCE_MASK
        if source == DRAW:
            drawn = min(variant.draw, sizes[variant.stock])
            if not drawn:
                self.redeals += 1
            self.draw(drawn or -sizes[variant.waste])
            return drawn << COUNT_SHIFT | DRAW
        target = move >> TARGET_SHIFT & TARGET_MASK
        if source >= variant.foundation:
            self._from_home(self.top(source), target)
            return move
        if target >= variant.foundation:
            move = move & PILES_MASK | self._to_home(source) >> RANK_SHIFT << COUNT_SHIFT
        else:
            self._carry(source, target, move >> COUNT_SHIFT)
        if 0 < sizes[source] == self.face_down[source]:
            self.face_down[source] -= 1
            return move | FLIPPED
        return move

    def revert(self, step: int) -> None:
        """Undo the step that was played last."""
        variant = self.variant
        source = step & SOURCE_MASK
        target = step >> TARGET_SHIFT & TARGET_MASK
        detail = step >> COUNT_SHIFT & COUNT_MASK
        if step & FLIPPED:
            self.face_down[source] += 1
        if source == DRAW:
            if not detail:
                self.redeals -= 1
            self.draw(-detail or self.sizes[variant.stock])
        elif source >= variant.foundation:
            self._to_home(target)
        elif target >= variant.foundation:
            self._from_home(detail << RANK_SHIFT | target - variant.foundation, source)
        else:
            self._carry(target, source, detail)

    def draw(self, count: int) -> None:
        """Turn cards from the stock onto the waste, or back again if the count is negative."""
        cards, sizes = self.cards, self.sizes
        waste, stock = self.variant.waste, self.variant.stock
        end, left = self.variant.starts[waste] + sizes[waste], sizes[stock]
        for i in range(count):
            cards[end + i] = cards[i - left]
        for i in range(1, 1 - count):
            cards[-left - i] = cards[end - i]
        sizes[waste] += count
        sizes[stock] -= count

    def _carry(self, source: int, target: int, count: int) -> None:
        cards, sizes = self.cards, self.sizes
        variant = self.variant
        sizes[source] -= count
        start = variant.starts[source] + sizes[source]
        end = variant.starts[target] + sizes[target]
        sizes[target] += count
        for i in range(count):
            cards[end + i] = cards[start + i]
        if variant.covers:  # a card is face down for as long as another lies on it
            for pile in range(len(variant.covers)):
                over = variant.covers[pile]
                if over:
                    self.face_down[pile] = sizes[over] | sizes[over + 1]

    def _to_home(self, pile: int) -> int:
        variant, sizes = self.variant, self.sizes
        sizes[pile] -= 1
        card = self.cards[variant.starts[pile] + sizes[pile]]
        self.lay_home(card)
        return card

    def _from_home(self, card: int, pile: int) -> None:
        variant, sizes = self.variant, self.sizes
        self.at_home[card] -= 1
        sizes[variant.foundation + (card & SUIT_MASK)] -= 1
        self.cards[variant.starts[pile] + sizes[pile]] = card
        sizes[pile] += 1


def new_table(variant: "Variant") -> Table:
    """A bare table of the kind that a game is played on."""
    table: Table = (variant.table_kind or Table)(variant)
    return table
