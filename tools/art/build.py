"""Draws every picture of a screen size."""

from dataclasses import astuple
from pathlib import Path

from game.ui.gfx import atlas

from .cards import cards
from .fonts import bar_font, menu_font
from .kit import Kit, Sources
from .lines import lines
from .logo import logo
from .medals import medals
from .palettes import themes
from .picture import Picture
from .recipes import Entry, Pictures, Record, Sheet
from .sizes import DECKS
from .strips import strips


def draw(size: str, folder: Path) -> Pictures:
    sources = Sources(folder)
    kits = [Kit(size, deck, sources) for deck in range(len(DECKS[size]))]
    pictures: dict[int, Entry] = dict(themes())
    for deck, kit in enumerate(kits):
        own: Pictures = {
            **cards(kit),
            **lines(kit),
            atlas.STRIPS: strips(kit),
            atlas.LAYOUT: Record(b"", astuple(kit.layout)),
        }
        pictures |= {deck * atlas.DECK + number: picture for number, picture in own.items()}
    kit = kits[0]
    pictures[atlas.MARKS] = _marks(kit)
    pictures[atlas.SMALL_FONT] = bar_font(kit)
    pictures[atlas.MENU_FONT] = menu_font(kit)
    pictures |= medals(kit)
    title = logo(kit)
    for band in range(atlas.LOGO_BANDS):
        top, end = (title.height * edge // atlas.LOGO_BANDS for edge in (band, band + 1))
        pictures[atlas.LOGO + band] = Sheet(title.crop(0, top, title.width, end - top))
    return pictures


def _marks(kit: Kit) -> Sheet:
    width, height = kit.layout.mark_w, kit.layout.mark_h
    play = kit.table[f"play-{width}"]
    marks = {
        atlas.MARK_PLAY: play,
        atlas.MARK_PICK: kit.ornament("pick"),
        atlas.MARK_OTHER: kit.table[f"other-{width}"],
    }
    tiles = [
        Picture.blank(width, height).draw(mark, (width - mark.width) // 2, 0)
        for _, mark in sorted(marks.items())
    ]
    return Sheet(Picture.sheet(tiles, len(tiles)))
