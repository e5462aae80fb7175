"""The art file's format: pictures as recipes, whose parts are stored once. See docs/art.md."""

import struct
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from game.ui.gfx import atlas
from game.ui.gfx.colours import BLACK

from ..errors import UserError
from .picture import Picture
from .sizes import Size

Stamp = tuple[Picture, int, int]  # a drawing, and where its top left corner goes
_BITS = 4
_HIGHEST_WORD = 0xFFFF


@dataclass(frozen=True)
class Sheet:
    """A picture that a board loads whole."""

    picture: Picture
    bits: int = _BITS


@dataclass(frozen=True)
class Recipe:
    """A base that fills the card, if there is one, and small drawings stamped on it."""

    base: Picture | None
    stamps: Sequence[Stamp] = ()

    def flat(self, under: Picture | None = None) -> Picture:
        ground = self.base or under
        assert ground, "a recipe with no base is painted over something"
        picture = Picture(ground.image.copy())
        for stamp in self.stamps:
            picture.draw(*stamp)
        return picture


@dataclass(frozen=True)
class Record:
    """Something other than a picture: any bytes, and numbers about them."""

    data: bytes
    numbers: Sequence[int]


Entry = Recipe | Sheet | Record
Pictures = Mapping[int, Entry]


def pack(pictures: Pictures, size: Size) -> bytes:
    """The bytes of an art file."""
    data = bytearray(2 + 2 * len(pictures))
    places: dict[bytes, int] = {}

    def store(part: bytes, unit: int) -> int:
        if part not in places or places[part] % unit:
            data.extend(bytes(-len(data) % unit))
            places[part] = len(data)
            data.extend(part)
        return places[part] // unit

    # A recipe's place is a 16-bit count of words, so recipes come first, and learn where their
    # parts are afterwards.
    recipes = [tuple(_words(pictures[number], size)) for number in range(len(pictures))]
    starts: dict[tuple[int | bytes, ...], int] = {}
    for number, words in enumerate(recipes):
        if len(words) >= atlas.RECIPE_WORDS:
            raise UserError(f"picture {number} is made of too many parts")
        if words not in starts:
            starts[words] = len(data)
            data.extend(bytes(2 + 2 * len(words)))
        struct.pack_into("<H", data, 2 + 2 * number, starts[words] // 2)
    for words, start in starts.items():
        numbers = [store(w, atlas.ALIGNMENT) if isinstance(w, bytes) else w for w in words]
        if len(data) >= _HIGHEST_WORD * atlas.ALIGNMENT:
            raise UserError("the pictures are too large for an art file")
        struct.pack_into(f"<{1 + len(words)}H", data, start, 1 + len(words), *numbers)
    data.extend(bytes(-len(data) % atlas.ALIGNMENT))
    struct.pack_into("<H", data, 0, len(data) // atlas.ALIGNMENT)
    return bytes(data)


def _words(picture: Entry, size: Size) -> Iterator[int | bytes]:
    """A recipe, with each part's pixels where its place in the file will be."""
    if isinstance(picture, Record):
        yield from (picture.data or 0, *picture.numbers)
        return
    if isinstance(picture, Sheet):
        whole = picture.picture
        yield from (_pixels(whole, picture.bits), whole.width, whole.height, picture.bits)
        return
    yield _pixels(picture.base, _BITS) if picture.base else 0
    for stamp, left, top in picture.stamps:
        if min(left, top) < 0:
            raise UserError(f"a drawing of {stamp.width}x{stamp.height} is too large for its card")
        for y in range(0, stamp.height, size.line_h):
            for x in range(0, stamp.width, size.stamp):
                part = stamp.crop(x, y, size.stamp, size.line_h)
                if any(part.pixels()):
                    yield from (_pixels(part, _BITS), (top + y) << 8 | left + x)


def _pixels(picture: Picture, bits: int) -> bytes:
    """Ink that no suit or theme has coloured is black."""
    return picture.inked(BLACK).packed(bits)
