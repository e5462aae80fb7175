"""From a sheet to its piles: where each lies, and how many cards it could ever hold."""

from game.engine.cards import SUITS
from game.engine.moves import COUNT_MASK
from game.engine.piles import (
    CELL,
    COLUMN,
    DISCARD,
    FOUNDATION,
    MOST_ABREAST,
    RESERVE,
    STOCK,
    WASTE,
)
from game.engine.vocabulary import (
    ANY_CARDS,
    BETWEEN_PARTS,
    FIRST_DEALT,
    SAME_COLOUR,
    SAME_SUIT,
    SINGLE_CARDS,
    SUIT_RUNS,
    TO_WASTE,
    WHOLE_RUNS,
)
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.engine.variant import Pile
    from game.sheets.reader import Sheet

_TOP_ROW = const(0)
_COLUMN_ROW = const(1)
_CARD_WIDE = const(2)  # places are counted in half cards
_FANNED = const(3)  # cards of a waste that will not come round again


def pack(sheet: "Sheet") -> bytes:
    """The sheet as a `Variant` holds it. Raises SheetError if no table could hold the game."""
    dealing = sheet.dealing
    sheet.require(
        _longest_move(sheet) <= COUNT_MASK,
        b"move",
        "more than %d cards could move at once" % COUNT_MASK,
    )
    piles, waste_shown = _piles(sheet)
    kinds, xs, rows, rooms = [bytes(field) for field in zip(*piles)]
    dealt_to = [place[0] for place in dealing.places]
    choices = (
        sheet.decks,
        sheet.building,
        sheet.moving,
        sheet.filling,
        sheet.stock_goes if sheet.left else TO_WASTE,
        sheet.draw,
        sheet.passes,
        sheet.homes_begin,
        dealt_to.index(FOUNDATION) if FOUNDATION in dealt_to else 0,
    )
    first = list(kinds).index
    order = [first(kind) + index for kind, index, _ in dealing.places if kind != FOUNDATION]
    down = [dealing.face_down(column) for column in range(sheet.columns)]
    down += [room - 1 if kind == RESERVE else 0 for kind, _, _, room in piles[sheet.columns :]]
    rules = [bytes(choices), sheet.ranks, sheet.suits.encode(), kinds, bytes(order), bytes(down)]
    return BETWEEN_PARTS.join(rules + [xs, rows, rooms, bytes((waste_shown,))])


def _piles(sheet: "Sheet") -> "tuple[list[Pile], int]":
    """The piles, and how many cards of the waste there is room to show.

    Along the top lie the stock, the waste and the cells, and at its right the foundations. The
    columns lie below, to the right of any reserve that has room beside them.
    """
    count = sheet.dealing.count
    talon = sheet.left + count(WASTE)
    has_waste = talon > 0 and sheet.stock_goes == TO_WASTE
    homes = 1 if sheet.homes_begin == WHOLE_RUNS else len(SUITS)
    beside = count(RESERVE) > 0 and sheet.columns < MOST_ABREAST
    above = count(RESERVE) > 0 and not beside
    abreast = (talon > 0) + has_waste + sheet.cells + above + homes
    sheet.require(
        abreast <= MOST_ABREAST,
        b"cells",
        "%d piles lie side by side; %d fit" % (abreast, MOST_ABREAST),
    )
    shown = sheet.draw if sheet.draw > 1 else _FANNED if sheet.passes == 1 else 1
    fan = has_waste and shown > 1 and abreast < MOST_ABREAST  # it takes another card's width
    width = max(abreast + fan, sheet.columns + beside)
    first_cell = (talon > 0) + has_waste + fan
    first_column = min((width - sheet.columns) // 2 + beside, width - sheet.columns)

    depth = _depth(sheet)
    piles = [(COLUMN, first_column + i, _COLUMN_ROW, depth) for i in range(sheet.columns)]
    piles += [(CELL, first_cell + i, _TOP_ROW, 1) for i in range(sheet.cells)]
    if beside:
        piles.append((RESERVE, 0, _COLUMN_ROW, count(RESERVE)))
    elif above:
        piles.append((RESERVE, first_cell + sheet.cells, _TOP_ROW, count(RESERVE)))
    if has_waste:
        piles.append((WASTE, 1, _TOP_ROW, talon))
    if talon:
        piles.append((STOCK, 0, _TOP_ROW, 0 if has_waste else talon))
    if sheet.homes_begin == WHOLE_RUNS:
        piles.append((DISCARD, width - 1, _TOP_ROW, sheet.size))
    else:
        piles += [(FOUNDATION, width - homes + suit, _TOP_ROW, 0) for suit in range(homes)]
    return [(kind, _CARD_WIDE * x, row, room) for kind, x, row, room in piles], shown if fan else 1


def _depth(sheet: "Sheet") -> int:
    """The longest that a column can get: its last dealt card, and each row's, may start a run."""
    if sheet.moving == ANY_CARDS:
        return sheet.size
    dealt = max([sheet.dealing.count(COLUMN, column) for column in range(sheet.columns)] + [1])
    rows = -(-sheet.left // sheet.columns) if sheet.stock_goes != TO_WASTE else 0
    return min(sheet.size, dealt - 1 + (1 + rows) * _longest_run(sheet, sheet.building))


def _longest_move(sheet: "Sheet") -> int:
    if sheet.moving == ANY_CARDS:
        return sheet.size
    if sheet.moving == SINGLE_CARDS:
        return 1
    return _longest_run(sheet, SAME_SUIT if sheet.moving == SUIT_RUNS else sheet.building)


def _longest_run(sheet: "Sheet", building: int) -> int:
    """Where columns wrap, a run ends only when the cards of its suits do."""
    if sheet.homes_begin != FIRST_DEALT:
        return len(sheet.ranks)
    return sheet.size // {SAME_SUIT: len(SUITS), SAME_COLOUR: 2}.get(building, 1)
