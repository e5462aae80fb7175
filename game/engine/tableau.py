"""Where a game's cards lie. Only making, dealing and laying out a tableau allocate.

`cards` holds pile `p` from `variant.starts[p]`, bottom card first. The stock fills the end of the
same array, next card first, so the waste grows into the room that the stock gives up.

`sizes[p]` is the size of a pile, and `face_down[p]` how many of its cards are face down. The
foundations keep no cards: those of one suit are interchangeable, so `at_home[card]`, the number of
copies of a card that are home, says it all.
"""

from game.engine.cards import ONE_RANK, RANK_SHIFT, SUIT_MASK
from game.engine.piles import SPOT
from game.engine.shuffle import shuffle
from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from game.engine.variant import Variant


class Tableau:
    memo: bytearray = b""  # type: ignore[assignment]  # what undoing needs that no step holds

    def __init__(self, variant: "Variant") -> None:
        """With no cards."""
        self.variant = variant
        piles = len(variant.kinds)
        self.cards = bytearray(sum(variant.rooms))
        self.sizes = bytearray(piles)
        self.face_down = bytearray(piles)
        self.at_home = bytearray((variant.top_rank + 1) * ONE_RANK)
        self.redeals = 0

    def clear(self) -> None:
        for counts in (self.sizes, self.face_down, self.at_home, self.memo):
            if counts:
                counts[:] = bytes(len(counts))
        self.redeals = 0

    def deal(self, number: int) -> None:
        deck = self.variant.deck()
        shuffle(deck, number)
        self.clear()
        self.deal_from(deck)

    def deal_from(self, deck: bytearray) -> None:
        """Deal onto a bare table, from the end of a shuffled deck."""
        variant = self.variant
        left = len(deck)
        for pile in variant.dealing:
            left -= 1
            self.cards[variant.starts[pile] + self.sizes[pile]] = deck[left]
            self.sizes[pile] += 1
        self.face_down[: len(variant.dealt_down)] = variant.dealt_down
        if left:
            self.lay(variant.stock, bytes(reversed(deck[:left])))

    def lay(self, pile: int, cards: "bytes | bytearray | memoryview", face_down: int = 0) -> None:
        """Make these a pile's cards: from the bottom up, or the stock's in drawing order."""
        self.sizes[pile], self.face_down[pile] = len(cards), face_down
        self.cards_in(pile)[:] = cards

    def lay_home(self, card: int) -> None:
        """Add a card to its foundation."""
        self.at_home[card] += 1
        self.sizes[self.variant.foundation + (card & SUIT_MASK)] += 1

    def pack(self) -> bytearray:
        """Each pile's size, its face-down count and its cards; and then the memo."""
        packed = bytearray()
        for pile in range(self.variant.foundation):
            packed.append(self.sizes[pile])
            packed.append(self.face_down[pile])
            packed.extend(self.cards_in(pile))
        packed.extend(self.memo)
        return packed

    def unpack(self, packed: memoryview) -> None:
        """Onto a bare table. It raises ValueError or IndexError unless that makes a true deck."""
        variant = self.variant
        left = bytearray(len(self.at_home))
        for card in variant.deck():
            left[card] += 1
        at = 0
        for pile in range(variant.foundation):
            size, face_down = packed[at], packed[at + 1]
            at += 2 + size
            shares_room = pile == variant.stock and variant.waste >= 0
            room = variant.rooms[variant.waste if shares_room else pile]
            may_hide = max(1, size) - (variant.kinds[pile] != SPOT)  # a pile's last card shows
            if size > room or face_down > may_hide or at > len(packed):
                raise ValueError
            self.lay(pile, packed[at - size : at], face_down)
            for card in packed[at - size : at]:
                if not left[card]:
                    raise ValueError
                left[card] -= 1
        for i in range(len(self.memo)):
            self.memo[i] = packed[at + i]
        for card in range(ONE_RANK, len(left)):  # the foundations hold whatever is nowhere else
            for _ in range(left[card]):
                unsupported = card >= 2 * ONE_RANK and left[card] > left[card - ONE_RANK]
                if unsupported or not variant.has_foundations:
                    raise ValueError
                self.lay_home(card)

    def copy_counts(self, table: "Tableau") -> None:
        """Take on everything about another table of this game but the cards in its piles."""
        sizes, face_down = self.sizes, self.face_down
        for pile in range(len(sizes)):
            sizes[pile] = table.sizes[pile]
            face_down[pile] = table.face_down[pile]
        if self.variant.has_foundations:
            at_home = self.at_home
            for card in range(ONE_RANK, len(at_home)):
                at_home[card] = table.at_home[card]
        self.redeals = table.redeals

    def copy_from(self, table: "Tableau") -> None:
        """Become the same position as another table of this game."""
        self.copy_counts(table)
        variant, cards = self.variant, self.cards
        for pile in range(variant.foundation):
            size = self.sizes[pile]
            start = len(cards) - size if pile == variant.stock else variant.starts[pile]
            for i in range(start, start + size):
                cards[i] = table.cards[i]
        for i in range(len(self.memo)):
            self.memo[i] = table.memo[i]

    def cards_in(self, pile: int) -> memoryview:
        """In the order in which `lay` takes them. It is not for foundations."""
        size = self.sizes[pile]
        start = len(self.cards) - size if pile == self.variant.stock else self.variant.starts[pile]
        return memoryview(self.cards)[start : start + size]

    def top(self, pile: int) -> int:
        """A pile's last card, or the top of a suit's highest foundation; else 0."""
        variant = self.variant
        if pile >= variant.foundation:
            return self.foundation_top(pile - variant.foundation, 0)
        size = self.sizes[pile]
        return self.cards[variant.starts[pile] + size - 1] if size and pile != variant.stock else 0

    def card_at(self, pile: int, place: int) -> int:
        """Counting from 0 at the bottom. It is not for the stock or a foundation."""
        return self.cards[self.variant.starts[pile] + place]

    def is_covered(self, pile: int) -> bool:
        """Whether a card of another pile lies on this one."""
        covers = self.variant.covers
        over = covers[pile] if pile < len(covers) else 0
        return over > 0 and self.sizes[over] + self.sizes[over + 1] > 0

    def foundation_top(self, suit: int, index: int) -> int:
        """The top card of one of a suit's foundations, which are ordered tallest first."""
        at_home = self.at_home
        card = self.variant.top_rank << RANK_SHIFT | suit
        while card >= ONE_RANK:
            if at_home[card] > index:
                return card
            card -= ONE_RANK
        return 0

    def goes_home(self, card: int) -> bool:
        """Whether a foundation takes this card. Only for games that have foundations."""
        at_home = self.at_home
        if card >= 2 * ONE_RANK:
            return at_home[card] < at_home[card - ONE_RANK]
        variant = self.variant
        finished = at_home[variant.top_rank << RANK_SHIFT | card & SUIT_MASK]
        return at_home[card] - finished < variant.open_foundations

    def cards_home(self) -> int:
        total = 0
        for pile in range(self.variant.foundation, len(self.variant.kinds)):
            total += self.sizes[pile]
        return total

    def can_redeal(self) -> bool:
        """Whether the passes allow the waste to be turned over once more."""
        return self.redeals + 1 != self.variant.passes
