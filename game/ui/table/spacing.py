"""How large a game's cards can be on this screen, and how its rows share the height."""

from bitmaptools import readinto

from game.engine.piles import COLUMN, FOUNDATION, SPOT
from game.portable import TYPE_CHECKING
from game.ui.gfx import atlas
from game.ui.gfx.art import CARD_BITS, FACES, Layout
from game.ui.gfx.atlas import ROOMY_ROWS

if TYPE_CHECKING:
    from game.engine.variant import Variant
    from game.ui.gfx.art import Art


def choose_deck(art: "Art", variant: "Variant") -> int:
    """Have the art use the widest deck that fits. Returns the margin that it leaves."""
    span = max(variant.xs)  # in half cards
    for deck in range(0, atlas.MARKS, atlas.DECK):
        size = Layout(art.find(deck + atlas.LAYOUT), art.layout.width, art.layout.height)
        if span * size.pitch // 2 + size.card_w <= size.width:
            break
    if size.width > size.art_width:  # the piles move apart, until half a card lies between them
        even_pitch = 2 * size.width // (span + 2)
        size.pitch = max(size.pitch, min(even_pitch, size.card_w * 3 // 2))
    art.layout = size
    art.ranks = bytes(map(FACES.index, "A" + variant.ranks))
    art.one_suit = len(set(variant.suits)) == 1
    if deck != art.deck:
        art.deck = deck
        art.find(deck + atlas.STRIPS)
        readinto(art.strips, art.file, CARD_BITS)  # a shorter sheet leaves tiles never shown
    return (size.width - span * size.pitch // 2 - size.card_w) // 2


def row_tops(size: Layout, variant: "Variant") -> "list[int]":
    """The top of each row of piles, and then of the bar."""
    heights = [0] * (max(variant.rows) + 1)
    spots = [row for row, kind in zip(variant.rows, variant.kinds) if kind == SPOT]
    overlapped = [row for row in set(spots) if row + 1 in spots]
    for row, kind, room in zip(variant.rows, variant.kinds, variant.rooms):
        height = size.card_h + size.gap
        if row in overlapped:  # its other piles stand clear of the spots
            height = min(size.card_h * 5 // 9, (size.bar_y - size.card_h) // len(overlapped))
        elif kind == COLUMN:
            height += (room - 1) * ROOMY_ROWS * size.row_h
        elif kind == FOUNDATION and variant.stacked_homes:
            height = max(height, size.small_h + variant.decks * size.line_h + size.gap)
        heights[row] = max(heights[row], height)
    # The short rows get what they ask for, and the tall ones share the rest.
    spare = size.bar_y
    for i, row in enumerate(sorted(range(len(heights)), key=lambda row: (heights[row], row))):
        heights[row] = min(heights[row], spare // (len(heights) - i))
        spare -= heights[row]
    gap = spare // (len(heights) - len(overlapped) + 1)
    tops = [gap]
    for row in range(len(heights) - 1):
        tops.append(tops[-1] + heights[row] + (0 if row in overlapped else gap))
    return tops + [size.bar_y]
