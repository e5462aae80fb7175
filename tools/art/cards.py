"""A deck's card-sized pictures: the faces, the backs, the stock and the empty piles."""

from game.ui.gfx import atlas
from game.ui.gfx.colours import BACK_DARK, BACK_LIGHT, BLACK, FELT, FELT_LINE, GOLD, HALO, PAPER

from .faces import blank_card, face, loose_index, paper
from .kit import FACES, Kit
from .picture import Picture, rounded
from .recipes import Recipe, Stamp


def cards(kit: Kit) -> dict[int, Recipe]:
    pictures = {number: face(kit, *divmod(number, 4)) for number in range(52)}
    pictures[atlas.BLANK_FACE] = Recipe(paper(kit))
    return pictures | _empty_piles(kit) | _stocks(kit) | _parts(kit) | _done_with(kit)


def centred(drawing: Picture, x: int, y: int) -> Stamp:
    return drawing, x - drawing.width // 2, y - drawing.height // 2


def _slot(kit: Kit, *stamps: Stamp) -> Recipe:
    """The outline has an odd width, so that a pip can sit in its middle."""
    width, height, corner = kit.layout.card_w, kit.layout.card_h, kit.style.corner
    slot = Picture.blank(width, height, FELT).draw(rounded(width, height, corner, HALO), 0, 0)
    slot.draw(rounded(width - 3, height - 2, corner, FELT_LINE), 1, 1)
    return Recipe(slot.draw(rounded(width - 5, height - 4, max(1, corner - 1), FELT), 2, 2), stamps)


def _empty_piles(kit: Kit) -> dict[int, Recipe]:
    height, (rank_size, pip_size) = kit.layout.card_h, kit.style.ghost
    pictures = {atlas.EMPTY_PILE: _slot(kit)}
    top = kit.style.index_y + 1 + kit.large
    for rank in range(len(FACES)):
        glyph = kit.rank(rank, rank_size, FELT_LINE)
        pictures[atlas.GHOST + rank] = Recipe(
            None, [(glyph, kit.middle - (glyph.width - 1) // 2, top)]
        )
    middle = (top + glyph.height + height - 3) // 2
    for suit in range(4):
        pip = kit.pip(suit, pip_size, FELT_LINE)
        pictures[atlas.EMPTY_FOUNDATION + suit] = _slot(kit, centred(pip, kit.middle, middle))
    return pictures


def _stocks(kit: Kit) -> dict[int, Recipe]:
    layout = kit.layout
    width = layout.card_w - 5
    band = Picture.blank(width, layout.small_h, BACK_DARK), 2, layout.card_h - layout.small_h - 3
    pictures = {}
    for style in range(atlas.BACK_STYLES):
        pictures[atlas.CARD_BACK + style] = Recipe(back(kit, style))
        pictures[atlas.STOCK_BACK + style] = Recipe(back(kit, style), [band])
    scale = next(
        scale
        for scale in (kit.style.scale, "small", "tiny")
        if kit.table[f"redeal-{scale}"].width < width
    )
    again = kit.ornament("again")
    below = (again.height + 2 + layout.card_h) // 2
    redeal, spent = kit.table[f"redeal-{scale}"], kit.table[f"spent-{scale}"]
    pictures[atlas.STOCK_REDEAL] = _slot(kit, centred(redeal.inked(PAPER), kit.middle, below))
    pictures[atlas.STOCK_SPENT] = _slot(
        kit, centred(spent.inked(FELT_LINE), kit.middle, layout.card_h // 2)
    )
    left, used, more = again.inked(GOLD), again.inked(BACK_DARK), kit.ornament("more").inked(GOLD)
    for count, signs in enumerate(((used, used), (left, used), (left, left), (left, more))):
        pictures[atlas.REDEALS + count] = _tab(kit, *signs)
    pictures[atlas.ENDLESS_REDEALS] = _tab(kit, kit.ornament("endless").inked(GOLD))
    return pictures


def _done_with(kit: Kit) -> dict[int, Recipe]:
    """A house marks a card that is home, and a crown finished runs, above their count."""
    layout, crown, house = kit.layout, kit.ornament("crown"), kit.ornament("house")
    width, height = layout.card_w - 3, kit.body_h
    badge = rounded(width, height, 1, BLACK).centre(house.inked(PAPER), width // 2, height // 2)
    y = (layout.card_h - layout.small_h) // 2
    return {
        atlas.HOME_BADGE: Recipe(None, [(badge, 1, layout.card_h - 2 - height)]),
        atlas.FINISHED_RUNS: _slot(kit, centred(crown.inked(FELT_LINE), kit.middle, y)),
        atlas.FINISHED_RUNS + 1: _slot(kit, centred(crown.inked(GOLD), kit.middle, y)),
    }


def _tab(kit: Kit, *signs: Picture) -> Recipe:
    """Signs on a black tab, at the stock's head."""
    tab = rounded(sum(sign.width + 1 for sign in signs) + 1, signs[0].height + 2, 1, BLACK)
    x = 1
    for sign in signs:
        tab.draw(sign, x, 1)
        x += sign.width + 1
    return Recipe(None, [(tab, max(0, kit.middle - tab.width // 2), 2)])


def back(kit: Kit, style: int) -> Picture:
    """The pattern, centred on a dark field inside a paper border."""
    width, height = kit.layout.card_w - 5, kit.layout.card_h - 5
    card = paper(kit).draw(rounded(width, height, kit.style.corner - 1, BACK_DARK), 2, 2)
    inset = 1
    if kit.large:
        card.fill(3, 3, width - 2, height - 2, BACK_LIGHT)
        inset = 2
    tile = kit.ornament(f"back{style}")
    middle = 2 + height // 2
    for y in range(2 + inset, 2 + height - inset):
        for x in range(2 + inset, 2 + width - inset):
            colour = tile.at((x - kit.middle) % tile.width, (y - middle) % tile.height)
            card.image.putpixel((x, y), colour)
    medal = kit.table["medal"].outlined(BACK_DARK)
    if kit.large and medal.width <= width - 2 * inset:
        card.centre(medal, kit.middle, middle)
    return card


def _parts(kit: Kit) -> dict[int, Recipe]:
    """The left halves of cards, their tops, and the ranks that go on both."""
    width, height = kit.layout.card_w // 2, kit.layout.card_h
    pictures = {atlas.NO_SLIVER: Recipe(Picture.blank(width, height, FELT))}
    top = blank_card(kit.layout.card_w, kit.layout.short_h, kit.style.corner)
    short = Picture.blank(top.width, height).draw(top, 0, 0)
    for suit in range(4):
        pictures[atlas.SHORT_CARD + suit] = Recipe(short, [loose_index(kit, 0, suit)[1]])
        pip = kit.pip(suit, kit.style.sliver_pip)
        stamp = pip, (width + 1 - pip.width) // 2, kit.body_top + 3
        pictures[atlas.SLIVER + suit] = Recipe(paper(kit).crop(0, 0, width, height), [stamp])
    for rank in range(len(FACES)):
        for red in 0, 1:
            stamp = loose_index(kit, rank, 2 * red)[0]
            pictures[atlas.INDEX + 2 * rank + red] = Recipe(None, [stamp])
    return pictures
