"""The winnable deals of one game, read by seeking in an open `assets/book/<game>.bin`.

The book of an owner's sheet lies beside the sheet instead.

Numbers have their low byte first. The file holds, in this order:

- two zero bytes, the number of proofs (2 bytes), and the number of bytes of stars (2);
- a weight for each class of move (96);
- the stars, in which bit n is set if deal n is starred;
- an entry for each proof: where it starts (3), its deal (2) and its par (2);
- where the last proof ends (3), and then the proofs, which `proof.py` decodes;
- for a sheet's game, the fingerprint of the rules that they were proved under (4).

The entries run easy, medium, hard, easy and so on, so a book can be cut after any set of three.
Within a grade the deals ascend, so finding one takes three binary searches.
"""

from game.engine.house_rules import PASSES_MASK
from game.portable import TYPE_CHECKING, const
from game.sheets.folder import FOLDER

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import BinaryIO

    from game.engine.table import Table
    from game.engine.variant import Variant

_SHIPPED = "assets/book"

GRADES = const(3)  # an entry's grade is `index % GRADES`: easy, medium or hard

# The header: two bytes of signature, then these.
SIZE_AT = const(2)
STAR_BYTES_AT = const(4)
WEIGHTS_AT = const(6)
MOVE_CLASSES = const(96)
STARS_AT = const(WEIGHTS_AT + MOVE_CLASSES)

# An entry: where its proof starts, then these. The next entry says where the proof ends.
OFFSET_BYTES = const(3)
DEAL_AT = const(3)
PAR_AT = const(5)
ENTRY_BYTES = const(7)

FINGERPRINT_BYTES = const(4)


class Book:
    def __init__(self, file: "BinaryIO") -> None:
        self.file = file
        self.size = self.read(SIZE_AT)
        self.entries_at = STARS_AT + self.read(STAR_BYTES_AT)

    def read(self, start: int, size: int = 2) -> int:
        self.file.seek(start)
        return int.from_bytes(self.file.read(size), "little")

    def starred(self, deal: int) -> bool:
        """Whether the deal is known to be winnable, though its proof may not be here."""
        at = STARS_AT + (deal >> 3)
        return at < self.entries_at and self.read(at, 1) >> (deal & 7) & 1 == 1

    def deal_at(self, index: int) -> int:
        return self.read(self.entries_at + index * ENTRY_BYTES + DEAL_AT)

    def par(self, index: int) -> int:
        """The number of moves in the proof."""
        return self.read(self.entries_at + index * ENTRY_BYTES + PAR_AT)

    def find(self, deal: int) -> int:
        """The index of a deal that has a proof, or else -1. Each grade's deals ascend."""
        for grade in range(GRADES if self.starred(deal) else 0):
            low, high = 0, self.size // GRADES
            while low < high:
                middle = (low + high) // 2
                found = self.deal_at(middle * GRADES + grade)
                if found == deal:
                    return middle * GRADES + grade
                if found < deal:
                    low = middle + 1
                else:
                    high = middle
        return -1

    def proof(self, index: int, table: "Table") -> "Iterator[int]":
        """The winning moves, for a table freshly dealt under the default rules.

        Play each on that table before asking for the next. The file may be closed meanwhile.
        """
        from game.book.proof import decode

        at = self.entries_at + index * ENTRY_BYTES
        start = self.read(at, OFFSET_BYTES)
        code = self.read(start, max(0, self.read(at + ENTRY_BYTES, OFFSET_BYTES) - start))
        self.file.seek(WEIGHTS_AT)
        return decode(table, self.file.read(MOVE_CLASSES), code, self.par(index))


def open_book(open_file: "Callable[[str, str], BinaryIO]", variant: "Variant") -> "Book | None":
    """A game's book, if it is there, whole and for these rules. The caller closes its file."""
    fingerprint = variant.fingerprint
    for folder in (FOLDER, _SHIPPED) if fingerprint else (_SHIPPED,):
        try:
            book = Book(open_file(folder + "/" + variant.name + ".bin", "rb"))
        except OSError:
            continue
        end = book.read(book.entries_at + book.size * ENTRY_BYTES, OFFSET_BYTES)  # of the proofs
        whole = end and book.file.seek(0, 2) == end + (FINGERPRINT_BYTES if fingerprint else 0)
        if whole and book.read(end, FINGERPRINT_BYTES) == fingerprint:
            return book
        book.file.close()
    return None


def read_proof(
    open_file: "Callable[[str, str], BinaryIO]", index: int, table: "Table"
) -> "Iterator[int]":
    """As `Book.proof`, for the table's game. There are no moves if the index is -1."""
    book = open_book(open_file, table.variant) if index >= 0 else None
    if not book:
        return iter(())
    moves = book.proof(index, table)
    book.file.close()
    return moves


def covers(variant: "Variant") -> bool:
    """Whether the proofs hold. Of the house rules, only a limit on passes forbids any move."""
    return not variant.house_rules & PASSES_MASK
