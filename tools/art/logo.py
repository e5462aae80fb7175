"""The title, beside a pocket with two aces in it."""

from game.ui.gfx.colours import BLACK, CLEAR, FELT, GOLD, PAPER, RED

from .kit import Kit
from .picture import Picture, rounded

SPADES, HEARTS = 1, 2


def logo(kit: Kit) -> Picture:
    picture = Picture.blank(kit.layout.logo_w, kit.layout.logo_h, FELT)
    emblem, title = _emblem(kit), _title(kit)
    spare = picture.width - emblem.width - title.width
    gap = min(spare, 8 if kit.large else 4)
    left = (spare - gap) // 2
    picture.draw(emblem, left, (picture.height - emblem.height) // 2)
    return picture.draw(title, left + emblem.width + gap, (picture.height - title.height) // 2)


def _emblem(kit: Kit) -> Picture:
    pocket = kit.logo[f"pocket-{kit.style.scale}"].outlined(BLACK)
    rank, pip, width, rise, step = (
        ("11", "11", 19, 27, 2) if kit.large else ("5", "5-wide", 11, 13, 1)
    )
    emblem = Picture.blank(pocket.width, rise + step + pocket.height)
    for suit, ink, x, y in (SPADES, BLACK, 0, step), (HEARTS, RED, pocket.width - width - 2, 0):
        card = rounded(width, rise + 2 * step, 1, PAPER)
        glyph, symbol = kit.rank(0, rank, ink), kit.pip(suit, pip, ink)
        card.draw(glyph, (width - glyph.width) // 2, step)
        card.draw(symbol, (width - symbol.width) // 2, step + glyph.height + 1)
        emblem.draw(card.outlined(BLACK), x, y)
    return emblem.draw(pocket, 0, rise + step)


def _title(kit: Kit) -> Picture:
    scale = 2 if kit.large else 1
    letters = [kit.logo[letter] for letter in "Patience"]
    word, x = Picture.blank(sum(letter.width + 1 for letter in letters) - 1, letters[0].height), 0
    for letter in letters:
        word.draw(letter, x, 0)
        x += letter.width + 1
    first = kit.logo[f"POCKET-{kit.style.scale}"]
    if kit.large:
        word = word.doubled()
    first, word = _raised(first.inked(PAPER), scale), _raised(_gilded(word), scale)
    title = Picture.blank(word.width, first.height + scale + word.height)
    title.draw(first, 0, 0).draw(word, 0, first.height + scale)
    step = (title.width - first.width) // 4
    for place, suit in enumerate((1, 2, 0, 3)):
        pip = kit.pip(suit, "11" if kit.large else "6", GOLD)
        title.draw(_raised(pip, scale), first.width + 2 * scale + place * step, 1)
    return title


def _gilded(word: Picture) -> Picture:
    """Gold, with light on its upper edges."""
    gold = word.inked(GOLD)
    for x, y, _ in word.pixels():
        if word.at(x, y - 1) == CLEAR:
            gold.image.putpixel((x, y), PAPER)
    return gold


def _raised(picture: Picture, depth: int) -> Picture:
    """Outlined, with a shadow below."""
    outlined = picture.outlined(BLACK)
    result = Picture.blank(outlined.width, outlined.height + depth)
    for y in range(depth, 0, -1):
        result.draw(outlined.silhouette(BLACK), 0, y)
    return result.draw(outlined, 0, 0)
