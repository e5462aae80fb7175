"""What a game's rules may look at. `Table` is the one that boards use; this is only its type."""

from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Protocol

    class Position(Protocol):
        cards: bytearray
        sizes: bytearray
        face_down: bytearray
        at_home: bytearray
        redeals: int

        def top(self, pile: int) -> int: ...

        def card_at(self, pile: int, place: int) -> int: ...

        def is_covered(self, pile: int) -> bool: ...

        def moves_from(self, first: int, moves: None) -> int: ...

        def can_draw(self) -> bool: ...

        def cards_home(self) -> int: ...
