"""A small picture of palette indices: a Pillow image in which CLEAR is not drawn."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import cast

from PIL import Image, ImageOps

from game.ui.gfx.colours import CLEAR

# Stand-ins, replaced by real colours as a drawing is used.
INK, CLOTH, HAIR = 16, 17, 18
_INDICES = range(256)
_OPAQUE = [0 if index == CLEAR else 255 for index in _INDICES]


class Picture:
    def __init__(self, image: Image.Image) -> None:
        self.image = image  # in mode "L"
        self.width, self.height = image.size

    @classmethod
    def of(cls, rows: Iterable[Iterable[int]]) -> "Picture":
        lines = [bytes(row) for row in rows]
        return cls(Image.frombytes("L", (len(lines[0]), len(lines)), b"".join(lines)))

    @classmethod
    def blank(cls, width: int, height: int, colour: int = CLEAR) -> "Picture":
        return cls(Image.new("L", (width, height), colour))

    @classmethod
    def sheet(cls, tiles: Sequence["Picture"], columns: int) -> "Picture":
        """Tiles of one size, in reading order."""
        width, height = tiles[0].width, tiles[0].height
        sheet = cls.blank(width * columns, height * -(-len(tiles) // columns))
        for number, tile in enumerate(tiles):
            sheet.draw(tile, number % columns * width, number // columns * height)
        return sheet

    @property
    def rows(self) -> list[list[int]]:
        data = self.image.tobytes()
        return [list(data[y * self.width : (y + 1) * self.width]) for y in range(self.height)]

    def at(self, x: int, y: int) -> int:
        inside = 0 <= x < self.width and 0 <= y < self.height
        return cast(int, self.image.getpixel((x, y))) if inside else CLEAR

    def pixels(self) -> Iterator[tuple[int, int, int]]:
        """The x, y and colour of each pixel that is not CLEAR."""
        for y, row in enumerate(self.rows):
            for x, colour in enumerate(row):
                if colour != CLEAR:
                    yield x, y, colour

    def draw(self, other: "Picture", left: int, top: int) -> "Picture":
        """Draw in place, clipped. Returns this picture."""
        self.image.paste(other.image, (left, top), other.image.point(_OPAQUE))
        return self

    def centre(self, other: "Picture", x: int, y: int) -> "Picture":
        return self.draw(other, x - other.width // 2, y - other.height // 2)

    def fill(self, left: int, top: int, width: int, height: int, colour: int) -> "Picture":
        return self.draw(Picture.blank(width, height, colour), left, top)

    def crop(self, left: int, top: int, width: int, height: int) -> "Picture":
        return Picture.blank(width, height).draw(self, -left, -top)

    def recoloured(self, changes: Mapping[int, int]) -> "Picture":
        return Picture(self.image.point([changes.get(index, index) for index in _INDICES]))

    def inked(self, colour: int) -> "Picture":
        return self.recoloured({INK: colour})

    def silhouette(self, colour: int) -> "Picture":
        return Picture(self.image.point([colour if opaque else CLEAR for opaque in _OPAQUE]))

    def mirrored(self) -> "Picture":
        return Picture(ImageOps.mirror(self.image))

    def upside_down(self) -> "Picture":
        return Picture(ImageOps.flip(self.image))

    def outlined(self, colour: int) -> "Picture":
        """One pixel larger on every side."""
        result = Picture.blank(self.width + 2, self.height + 2)
        shape = self.silhouette(colour)
        for x, y in (1, 0), (0, 1), (2, 1), (1, 2):
            result.draw(shape, x, y)
        return result.draw(self, 1, 1)

    def shrunk(self) -> "Picture":
        """Without the pixels of its outline."""

        def inner(x: int, y: int) -> int:
            around = self.at(x - 1, y), self.at(x + 1, y), self.at(x, y - 1), self.at(x, y + 1)
            return CLEAR if CLEAR in around else self.at(x, y)

        return Picture.of([inner(x, y) for x in range(self.width)] for y in range(self.height))

    def doubled(self) -> "Picture":
        """Twice the size, with the steps of diagonal edges smoothed."""

        def quarter(x: int, y: int) -> int:
            dx, dy = x % 2 * 2 - 1, y % 2 * 2 - 1
            x, y = x // 2, y // 2
            beside, above = self.at(x + dx, y), self.at(x, y + dy)
            on_diagonal = beside == above and beside not in (self.at(x - dx, y), self.at(x, y - dy))
            return beside if on_diagonal else self.at(x, y)

        return Picture.of(
            [quarter(x, y) for x in range(2 * self.width)] for y in range(2 * self.height)
        )

    def packed(self, bits: int) -> bytes:
        """Rows padded to whole bytes, with the leftmost pixel in the low bits."""
        length = -(-self.width * bits // 8)
        return b"".join(
            sum(colour << x * bits for x, colour in enumerate(row)).to_bytes(length, "little")
            for row in self.rows
        )


def rounded(width: int, height: int, corner: int, colour: int) -> Picture:
    """A rectangle with `corner` pixels cut from each end of each side."""
    return Picture.of(
        [
            colour if min(x, width - 1 - x) + min(y, height - 1 - y) >= corner else CLEAR
            for x in range(width)
        ]
        for y in range(height)
    )
