"""How a game of Spider ends, once the last row has been dealt. Neither way needs a search."""

from game.engine.cards import ONE_RANK, RANK_SHIFT, SUIT_MASK
from game.engine.moves import NO_MOVE, make_move
from game.portable import TYPE_CHECKING, const
from game.rules.spider import SPIDER_COLUMNS

if TYPE_CHECKING:
    from game.engine.table import Table

_KING = const(13)
_HOLDERS = const((1 << _KING + 1) - 4)  # a bit for each rank but the ace


def finish_move(table: "Table") -> int:
    """Make a longer run; or else move a run into a gap, or failing that into order.

    None of these takes back another, so they come to an end.
    """
    variant, sizes = table.variant, table.sizes
    aside = NO_MOVE
    for source in range(SPIDER_COLUMNS):
        card, run = table.top(source), variant.lifts(table, source)
        under = sizes[source] > run and table.card_at(source, sizes[source] - run - 1)
        for target in range(SPIDER_COLUMNS if run else 0):
            onto = table.top(target)
            count = (onto >> RANK_SHIFT) - (card >> RANK_SHIFT)
            if not onto:
                aside = make_move(source, target, run) if under else aside
            elif 0 < count <= run:
                if onto == card + count * ONE_RANK and variant.lifts(table, target) + count > run:
                    return make_move(source, target, count)
                if count == run and under >> RANK_SHIFT != onto >> RANK_SHIFT:
                    aside = aside or (make_move(source, target, run) if under else NO_MOVE)
    return aside


def is_jammed(table: "Table", spare: "list[int]", lying: "list[int]") -> bool:
    """Whether it is certain that no card can be turned up, no column emptied and no run finished.

    Shifting a card that lies in order uncovers the same rank that it covers. So the ranks on offer
    change only when a card leaves one that it does not fit. Each column is dug as if the others
    gave it every rank that they might offer, and took none. The lists are room to work in.
    """
    sizes = table.sizes
    for column in range(SPIDER_COLUMNS):
        lying[column] = sizes[column]  # how many of its cards have to stay, as far as is known
        if not sizes[column]:
            return False
    column = unchanged = 0
    while unchanged < SPIDER_COLUMNS:
        _count_offers(table, spare, lying, column)
        size = _dig(table, spare, column)
        if size == table.face_down[column]:
            return False
        unchanged = unchanged + 1 if size == lying[column] else 1
        lying[column] = size
        column = (column + 1) % SPIDER_COLUMNS
    _count_offers(table, spare, lying, -1)
    return not _may_finish(table, spare, lying)


def _count_offers(table: "Table", spare: "list[int]", lying: "list[int]", but: int) -> None:
    """How many cards of each rank might lie free. Of one column, only its last card counts."""
    for rank in range(_KING + 2):
        spare[rank] = 0
    for column in range(SPIDER_COLUMNS):
        size, wanted = table.sizes[column], 0
        for place in range(size - 1, (size if column == but else lying[column]) - 2, -1):
            rank = table.card_at(column, place) >> RANK_SHIFT
            spare[rank] += rank != wanted
            wanted = rank + 1


def _dig(table: "Table", spare: "list[int]", column: int) -> int:
    """How many of a column's cards must stay."""
    for place in range(table.sizes[column] - 1, table.face_down[column] - 1, -1):
        card, under = table.card_at(column, place), 0
        if place > table.face_down[column]:
            under = table.card_at(column, place - 1)
        if under != card + ONE_RANK:  # otherwise the two may leave together
            holder = (card >> RANK_SHIFT) + 1
            if not spare[holder]:
                return place + 1
            spare[holder] -= 1
            spare[under >> RANK_SHIFT] += 1
    return table.face_down[column]


def _may_finish(table: "Table", spare: "list[int]", lying: "list[int]") -> bool:
    """Whether each card of some suit holds the next already, or might be free to take it."""
    for suit in range(SUIT_MASK + 1):
        found = holding = 0  # sets of ranks
        for column in range(SPIDER_COLUMNS):
            above = 0
            for place in range(table.sizes[column] - 1, lying[column] - 2, -1):
                card = table.card_at(column, place)
                if card & SUIT_MASK == suit:
                    found |= 1 << (card >> RANK_SHIFT)
                    if card == above + ONE_RANK or spare[card >> RANK_SHIFT]:
                        holding |= 1 << (card >> RANK_SHIFT)
                above = card
        if holding & _HOLDERS == _HOLDERS and found >> 1 & 1:
            return True
    return False
