"""A book's file as a whole: reading it, writing it and cutting it down."""

import io
import struct
from typing import NamedTuple

from game.book.reader import (
    ENTRY_BYTES,
    FINGERPRINT_BYTES,
    GRADES,
    MOVE_CLASSES,
    OFFSET_BYTES,
    STARS_AT,
    WEIGHTS_AT,
    Book,
)

SIGNATURE = bytes(2)  # a plain list of deals, which is also read, never starts with deal 0
HIGHEST_DEAL = 0xFFFF


class Entry(NamedTuple):
    deal: int
    par: int
    code: bytes


class Contents(NamedTuple):
    stars: list[int]
    weights: bytes
    entries: list[Entry]  # easy, medium, hard, easy, and so on
    fingerprint: int = 0  # of a sheet's rules


def pack(contents: Contents) -> bytes:
    """The file. Every deal that has an entry is starred."""
    entries = contents.entries
    bits = sum(1 << deal for deal in {*contents.stars, *(entry.deal for entry in entries)})
    stars = bits.to_bytes((bits.bit_length() + 7) // 8, "little")
    parts = [SIGNATURE, struct.pack("<HH", len(entries), len(stars)), contents.weights, stars]
    offset = STARS_AT + len(stars) + ENTRY_BYTES * len(entries) + OFFSET_BYTES
    for deal, par, code in entries:
        parts += [offset.to_bytes(OFFSET_BYTES, "little"), struct.pack("<HH", deal, par)]
        offset += len(code)
    parts.append(offset.to_bytes(OFFSET_BYTES, "little"))
    parts += [entry.code for entry in entries]
    if contents.fingerprint:
        parts.append(contents.fingerprint.to_bytes(FINGERPRINT_BYTES, "little"))
    return b"".join(parts)


def unpack(data: bytes) -> Contents:
    """Raises ValueError unless this is a whole book."""
    if not data.startswith(SIGNATURE):
        return _plain_list(data)
    book = Book(io.BytesIO(data))
    ends = [
        book.read(book.entries_at + i * ENTRY_BYTES, OFFSET_BYTES) for i in range(book.size + 1)
    ]
    contents = Contents(
        [deal for deal in range(8 * (book.entries_at - STARS_AT)) if book.starred(deal)],
        data[WEIGHTS_AT:STARS_AT],
        [
            Entry(book.deal_at(i), book.par(i), data[ends[i] : ends[i + 1]])
            for i in range(book.size)
        ],
        book.read(ends[-1], FINGERPRINT_BYTES),
    )
    if book.size % GRADES or ends != sorted(ends) or pack(contents) != data:
        raise ValueError("it is damaged or cut short")
    return contents


def _plain_list(data: bytes) -> Contents:
    """Version 1's book: ascending deal numbers of two bytes each, and no proofs."""
    deals = [int.from_bytes(data[at : at + 2], "little") for at in range(0, len(data), 2)]
    if not deals or len(data) % 2 or deals != sorted(set(deals)):
        raise ValueError("it is not a book")
    return Contents(deals, bytes(MOVE_CLASSES), [])


def trimmed(data: bytes, share: float) -> bytes:
    """The book with this share of its proofs, but at least one of each grade, and every star."""
    contents = unpack(data)
    each = max(1, int(len(contents.entries) // GRADES * share))
    return pack(contents._replace(entries=contents.entries[: each * GRADES]))
