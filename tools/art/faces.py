"""The 52 faces: an index across the top, and below it pips, an ace or a portrait."""

from collections.abc import Iterator

from game.ui.gfx.colours import BLACK, EDGE, FELT, GOLD, HALO, PAPER, RED, ROBE

from .kit import FACES, RANK_INKS, Kit
from .picture import CLOTH, HAIR, INK, Picture, rounded
from .recipes import Recipe, Stamp

# For the cards from 2 to 10: where the pips of the side columns and of the middle column go,
# in sixths of the way down.
PIP_ROWS: tuple[tuple[tuple[float, ...], tuple[float, ...]], ...] = (
    ((), (0, 6)),
    ((), (0, 3, 6)),
    ((0, 6), ()),
    ((0, 6), (3,)),
    ((0, 3, 6), ()),
    ((0, 3, 6), (1.5,)),
    ((0, 3, 6), (1.5, 4.5)),
    ((0, 2, 4, 6), (3,)),
    ((0, 2, 4, 6), (1, 5)),
)
JACK = 10
_WIDEST, _NARROWEST_DRESSED = 40, 20
# Each suit's robe and second cloth, then the hair of its jack, queen and king.
COSTUMES = (
    (ROBE, BLACK, (GOLD, BLACK, EDGE)),
    (ROBE, BLACK, (BLACK, GOLD, EDGE)),
    (RED, ROBE, (BLACK, GOLD, EDGE)),
    (RED, ROBE, (GOLD, BLACK, EDGE)),
)


def blank_card(width: int, height: int, corner: int) -> Picture:
    """Paper shaded on its right and bottom, inside a halo, on felt."""
    card = Picture.blank(width, height, FELT)
    card.draw(rounded(width, height, corner, HALO), 0, 0)
    card.draw(rounded(width - 2, height - 2, corner, EDGE), 1, 1)
    return card.draw(rounded(width - 3, height - 3, corner, PAPER), 1, 1)


def paper(kit: Kit) -> Picture:
    return blank_card(kit.layout.card_w, kit.layout.card_h, kit.style.corner)


def index(kit: Kit, rank: int, suit: int, sizes: tuple[str, str], top: int) -> tuple[Stamp, Stamp]:
    """The rank in the card's left half and the pip in its right."""
    glyph, pip = kit.rank(rank, sizes[0], RANK_INKS[suit]), kit.pip(suit, sizes[1])
    width, margin = kit.layout.card_w, kit.style.margin
    half = width // 2
    pip_x = min(max(half + 1, width - 1 - margin - pip.width), width - 2 - pip.width)
    return (glyph, min(margin, half - glyph.width), top), (pip, max(half, pip_x), top)


def loose_index(kit: Kit, rank: int, suit: int) -> tuple[Stamp, Stamp]:
    """For slivers, short cards and lines, on which the rank is stamped apart from the pip."""
    return index(kit, rank, suit, (kit.style.sliver_rank, kit.style.roomy[1]), kit.style.index_y)


def face(kit: Kit, rank: int, suit: int) -> Recipe:
    """What many cards share goes in the base, and the rest is stamped on it."""
    card, style = paper(kit), kit.style
    if style.stacked:
        return _stacked(kit, rank, suit)
    glyph, pip = index(kit, rank, suit, style.roomy, style.index_y)
    if 0 < rank < JACK and style.pips:
        return Recipe(card, [glyph, pip, *_pips(kit, rank, suit)])
    if rank >= JACK:
        # Narrow decks dress the two suits of a colour alike, to save room.
        narrow = card.width < (_WIDEST if kit.deck else _NARROWEST_DRESSED)
        _draw_court(kit, card, rank, suit & 2 if narrow else suit)
        return Recipe(card, [glyph, pip])
    if rank == 0 and style.ace_pip:
        _draw_ace(kit, card, suit)
    else:
        card.centre(kit.pip(suit, style.big_pip), kit.middle, kit.body_top + kit.body_h // 2)
    return Recipe(card.draw(*pip), [glyph])


def _stacked(kit: Kit, rank: int, suit: int) -> Recipe:
    card, glyph = paper(kit), kit.rank(rank, "8", RANK_INKS[suit])
    card.centre(kit.pip(suit, kit.style.big_pip), kit.middle, card.height - 8)
    return Recipe(card, [(glyph, kit.middle - (glyph.width - 1) // 2, kit.style.index_y)])


def _pips(kit: Kit, rank: int, suit: int) -> Iterator[Stamp]:
    pip = kit.pip(suit, kit.style.pips[rank - 1])
    sides, middle = PIP_ROWS[rank - 1]
    spread = kit.layout.card_w // 4 + (1 if middle else -1)
    room = kit.body_h - 2 - pip.height
    travel = room - room % (3 if len(sides) == 4 else 2)
    if max(len(sides), len(middle)) == 2:
        travel -= 4
    top = kit.body_top + 1 + (room - travel) // 2
    for offset, rows in (-spread, sides), (0, middle), (spread, sides):
        for row in rows:
            yield (
                pip.upside_down() if row > 3 and pip.height > 7 else pip,
                kit.middle + offset - pip.width // 2,
                top + round(travel * row / 6),
            )


def _draw_ace(kit: Kit, card: Picture, suit: int) -> None:
    roomy = kit.style.courts == "large"
    corner = kit.table["flourish-large" if roomy else "flourish-small"]
    inset, top = (3, kit.body_top + 1) if kit.large else (2, kit.body_top)
    frame = Picture.blank(2 * (kit.middle - inset) + 1, kit.layout.card_h - 3 - top)
    frame.draw(corner, 0, 0)
    frame.draw(frame.mirrored(), 0, 0)
    frame.draw(frame.upside_down(), 0, 0)
    pip = kit.pip(suit, kit.style.ace_pip).outlined(GOLD)
    card.draw(frame.centre(pip, frame.width // 2, frame.height // 2), inset, top)


def _draw_court(kit: Kit, card: Picture, rank: int, suit: int) -> None:
    robe, cloth, hair = COSTUMES[suit]
    figure = kit.courts[f"{FACES[rank]}-{kit.style.courts}"]
    if kit.style.courts == "large":
        figure = figure.outlined(BLACK).draw(
            kit.courts[f"{FACES[rank]}-prop"].outlined(BLACK), 0, 0
        )
    figure = figure.recoloured({INK: robe, CLOTH: cloth, HAIR: hair[rank - JACK]})
    if suit % 2:
        figure = figure.mirrored()
    top, height = kit.body_top, kit.body_h
    if height > figure.height:
        _draw_frame(kit, card)
        top, height = top + height - 2 - min(figure.height, height - 5), height - 5
    width = min(figure.width, card.width - 3)
    figure = figure.crop((figure.width - width) // 2, 0, width, min(height, figure.height))
    card.draw(figure, kit.middle - width // 2, top)


def _draw_frame(kit: Kit, card: Picture) -> None:
    width, height = 2 * kit.middle - 5, kit.body_h - 2
    frame = Picture.blank(width, height, GOLD).fill(1, 1, width - 2, height - 2, PAPER)
    card.draw(frame, 3, kit.body_top + 1)
