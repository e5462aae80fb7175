"""All that is kept of one game, in the form in which it is saved."""

from game.portable import TYPE_CHECKING, const
from game.progress.fields import GAME, MEDALS, NAME, STEPS, field, unpack_numbers

if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.progress.fields import Bytes

MOST_MEDALS = const(2048)  # a book's later deals keep none
_MEDALS_A_BYTE = const(4)
_MEDAL_BITS = const(2)
_MEDAL_MASK = const(3)


class Room:
    def __init__(self, name: str = "") -> None:
        self.name = name
        self.fields: "dict[int, Bytes]" = {}  # by tag, with any that this version does not know
        self.steps: "list[Bytes]" = []  # in pieces, since a well-used heap has only small gaps

    def numbers(self, tag: int, least: int = 0) -> "list[int]":
        return unpack_numbers(self.fields.get(tag, b""), least)[0]

    def medal(self, index: int) -> int:
        """The best on that deal of the book: 0 for none, and then bronze, silver and gold."""
        medals, at = self.fields.get(MEDALS, b""), index // _MEDALS_A_BYTE
        if not 0 <= at < len(medals):
            return 0
        return medals[at] >> index % _MEDALS_A_BYTE * _MEDAL_BITS & _MEDAL_MASK

    def medalled(self, end: int) -> "Iterator[int]":
        """The places in the book, before that one, that have a medal."""
        for at, four in enumerate(self.fields.get(MEDALS, b"")):
            for index in (
                range(at * _MEDALS_A_BYTE, min((at + 1) * _MEDALS_A_BYTE, end)) if four else ()
            ):
                if self.medal(index):
                    yield index

    def award(self, index: int, medal: int) -> None:
        gain = medal - self.medal(index)
        if gain > 0 and 0 <= index < MOST_MEDALS:
            medals, at = bytearray(self.fields.get(MEDALS, b"")), index // _MEDALS_A_BYTE
            medals += bytes(max(0, at + 1 - len(medals)))
            medals[at] += gain << index % _MEDALS_A_BYTE * _MEDAL_BITS
            self.fields[MEDALS] = medals

    def pack(self) -> "list[Bytes]":
        parts = field(NAME, [self.name.encode()])
        for tag in sorted(self.fields):
            parts += field(tag, [self.fields[tag]])
        return field(GAME, parts + field(STEPS, self.steps))
