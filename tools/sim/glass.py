"""The glass of a home-made display: which part of its chip's memory shows, and which way up."""

from dataclasses import dataclass

from PIL import Image, ImageOps

_ADDRESSING, _INVERSION_ON = 0x36, 0x21
_BLUE_FIRST = 0x08
# Whether the usual module with each chip wants inverting, and wants blue first.
_USUAL = {"ST7735R": (False, True), "ST7789": (True, False), "ILI9341": (False, True)}
# Where common modules have their glass in the chip's memory. Any other is taken to be at 0,0.
_ORIGINS = {
    ("ST7735R", 128, 128): (2, 1),
    ("ST7789", 135, 240): (53, 40),
    ("ST7789", 170, 320): (35, 0),
    ("ST7789", 172, 320): (34, 0),
    ("ST7789", 240, 240): (0, 80),
    ("ST7789", 240, 280): (0, 20),
}


@dataclass(frozen=True)
class Glass:
    chip: str
    size: tuple[int, int]  # as the player sees it
    upright: int  # the rotation that suits the way that it is mounted

    def shows(
        self, memory: Image.Image, inversion: int, registers: dict[int, bytes]
    ) -> Image.Image:
        columns, rows = sorted(self.size, reverse=self.chip == "ILI9341")
        x, y = _ORIGINS.get((self.chip, columns, rows), (0, 0))
        seen = memory.crop((x, y, x + columns, y + rows))
        inverted, blue_first = _USUAL[self.chip]
        if (inversion == _INVERSION_ON) != inverted:
            seen = ImageOps.invert(seen)
        if bool(registers[_ADDRESSING][0] & _BLUE_FIRST) != blue_first:
            seen = Image.merge("RGB", seen.split()[::-1])
        return seen.rotate(self.upright, expand=True)
