"""The colours of each palette, for every choice of table, card back and deck."""

from collections.abc import Iterator

from game.progress.options import CARD_BACKS, FELT, FOUR_COLOURS, OPTIONS
from game.ui.gfx import atlas
from game.ui.gfx.colours import CURSOR, PLAIN, TARGET

from .recipes import Record

# Green, ocean, wine, slate, plum and oak: the felt, the lines on it, and the panels.
_FELTS = (
    (0x106838, 0x68B880, 0x082418),
    (0x104C78, 0x60A4D0, 0x081830),
    (0x601830, 0xC07484, 0x200810),
    (0x303840, 0x8894A0, 0x101418),
    (0x482868, 0xA888D0, 0x180C28),
    (0x604018, 0xC89858, 0x201408),
)
_BACKS: tuple[tuple[int, int], ...] = (
    (0x183090, 0x6898F0),
    (0x901020, 0xF07060),
    (0x402078, 0xA878E8),
)
_BACKS += ((0x085868, 0x58D0D0), (0xA01860, 0xFF98C0), (0x181410, 0xC89020))
# Halo, paper, edge, felt line and gold: under the cursor, then on the target.
_GLOWS = (
    (0xFFFFFF, 0xFFEC68, 0xC88810, 0xFFEC68, 0xB87000),
    (0x20E0FF, 0xA0E8FF, 0x50A8D0, 0xA0E8FF, 0xF0B428),
)
ALARM_COLOURS = (0x901820, 0xFFFFFF, 0xFFE060, 0xFFFFFF)


def colours(felt: int, back: int, four_colour: int, highlight: int) -> list[int]:
    """RGB888 for each of the 16 colours. `highlight` is PLAIN, CURSOR or TARGET."""
    cloth, line, _ = _FELTS[felt]
    dark, light = _BACKS[back]
    plain = (cloth, 0xFFFCF0, 0xC0BCB0, line, 0xF0B428)
    halo, paper, edge, line, gold = _GLOWS[highlight - 1] if highlight else plain
    light = paper if highlight else light  # so that the stock glows too
    # A deeper red would be as dark as black to an eye that does not see red.
    # The target's paper is darker than the others, which narrows the choice still further.
    black, red = 0x000000, 0xB04810 if highlight == TARGET else 0xD03820
    club, diamond, fill = black, red, red
    if four_colour:
        red = 0xA04080 if highlight == TARGET else 0xD02870
        club, diamond, fill = 0x0830C0, 0xA86800 if highlight else 0xC07800, paper
    cards = [cloth, halo, paper, edge, black, red, club, diamond, dark, light]
    skin = 0xB8F0FF if highlight == TARGET else 0xF8D0A8  # also a foundation's label
    return cards + [line, gold, skin, 0x2858B8, fill, cloth]


def panel_colours(felt: int) -> tuple[int, int, int, int]:
    """The background of the bar and menus, then plain, accent and warning ink."""
    return _FELTS[felt][2], 0xF0F0E8, 0xFFD040, 0xFF7060


def themes() -> Iterator[tuple[int, Record]]:
    """For each choice of each option, the colours that depend on that option.

    None depends on two, and those that depend on none go with the deck.
    """
    values = {option.place: option.choices for option in OPTIONS}
    felts = [_every_colour(felt, 0, 0) for felt in range(values[FELT])]
    backs = [_every_colour(0, back, 0) for back in range(values[CARD_BACKS])]
    decks = [_every_colour(0, 0, four) for four in range(values[FOUR_COLOURS])]
    by_felt, by_back = (
        {slot for slot in choices[0] if len({choice[slot] for choice in choices}) > 1}
        for choices in (felts, backs)
    )
    for first, choices, slots in (
        (atlas.FELT_COLOURS, felts, by_felt),
        (atlas.BACK_COLOURS, backs, by_back),
        (atlas.DECK_COLOURS, decks, set(decks[0]) - by_felt - by_back),
    ):
        for number, choice in enumerate(choices):
            data = b"".join(
                bytes([slot]) + choice[slot].to_bytes(3, "big") for slot in sorted(slots)
            )
            yield first + number, Record(data, (len(slots),))


def _every_colour(felt: int, back: int, four_colour: int) -> dict[int, int]:
    """By slot: the number of a palette, times 16, plus the colour's place in it."""
    ground, _, accent, _ = panel_colours(felt)
    palettes = [
        *(colours(felt, back, four_colour, shade) for shade in (PLAIN, CURSOR, TARGET)),
        *[panel_colours(felt)] * 2,
        ALARM_COLOURS,
        (accent, ground),
    ]
    return {
        number << 4 | index: colour
        for number, palette in enumerate(palettes)
        for index, colour in enumerate(palette)
    }
