"""Why the planner gives a hint, in words read from its plan.

`narration.py` says the same of any line by playing it. This reads the search's own nodes instead,
so that a hint at the fullest tables loads far less code.
"""

from game.coach.naming import name_card
from game.coach.phrases import (
    BUILDS_A_BASE,
    DRAWS_TO,
    EMPTIES_A_COLUMN,
    EMPTIES_ANOTHER,
    FREES_A_COLUMN,
    FREES_TO_GO_HOME,
    FREES_TO_MOVE,
    LETS_GO_HOME,
    NO_PLACE,
    OFF_THE_WASTE,
    OPENS_A_PLACE,
    SENDS_HOME,
    SHOWS_A_CARD,
    TURNS_UP,
    UNCOVERS,
)
from game.coach.sketch import DRAWN_SHIFT, SIZE_MASK
from game.engine.cards import ONE_RANK
from game.engine.moves import DRAW, count_of, make_move, source_of, target_of
from game.portable import TYPE_CHECKING, const
from game.rules.seven_columns import COLUMNS, FOUNDATION, STOCK, WASTE

if TYPE_CHECKING:
    from game.coach.search import Search
    from game.engine.table import Table

_LONGEST_PROMISE = const(12)  # that a reason looks at; a player could not follow a longer promise


def explain(hint: int, table: "Table", search: "Search", node: int) -> bytes:
    """`node` is the one that the hint plays or draws towards, or 0 without a plan."""
    if hint == DRAW:
        words, card = _why_drawn(table, search, node)
    else:
        words, card = _why_played(hint, table, search, node)
    return words.replace(b"@", name_card(card, table.variant))


def _why_drawn(table: "Table", search: "Search", node: int) -> "tuple[bytes, int]":
    """The words, and the card that their @ stands for."""
    sketch, sizes = search.sketch, table.sizes
    if not sketch.stock_seen:
        card = table.top(WASTE)
        if not card:
            return b"sees the stock first" if table.can_redeal() else SHOWS_A_CARD, 0
        if table.goes_home(card):
            return b"holds the @ back", card
        words = NO_PLACE
        for column in range(COLUMNS):  # what playing it would cost
            if table.is_legal(make_move(WASTE, column)):
                if sizes[column]:
                    covered = name_card(table.top(column), table.variant)
                    return b"the @ would cover the " + covered, card
                words = b"the @ would use up a gap"
        return words, card
    card = search.moved_cards[node]
    if not sizes[STOCK]:
        if sketch.redeal_cost:
            return b"pays %d to reach the @" % sketch.redeal_cost, card
        return b"turns the waste for the @", card
    # Rounded up, since the last draw of a pass may be short.
    draw = table.variant.draw
    size = sketch.compounds[node] >> DRAWN_SHIFT & SIZE_MASK
    ahead = size - sizes[WASTE]
    away = -(-ahead // draw)
    if ahead < 0 or (ahead % draw and ahead != sizes[STOCK]):  # it comes in the next pass
        away = 1 - -sizes[STOCK] // draw - -size // draw
    return DRAWS_TO % away, card


def _why_played(move: int, table: "Table", search: "Search", node: int) -> "tuple[bytes, int]":
    source, target = source_of(move), target_of(move)
    left = table.sizes[source] - count_of(move)
    card = search.moved_cards[node] if node else table.top(source)
    if left and left == table.face_down[source]:
        return TURNS_UP, 0
    if not node:
        return b"safely sends the @ home", card
    beneath = table.card_at(source, left - 1)
    # The first later compound move to use either of this move's piles shows what the move is for.
    for _ in range(_LONGEST_PROMISE):
        node = search.after(node)
        if not node:
            break
        compound, other = search.sketch.compounds[node], search.moved_cards[node]
        onto = target_of(compound)
        if onto == source < WASTE:
            if left:
                return OPENS_A_PLACE, other
            if all(table.sizes[:COLUMNS]):
                return FREES_A_COLUMN, other
            return EMPTIES_ANOTHER, 0
        if onto == target < WASTE:
            return BUILDS_A_BASE, other
        if onto == target and other == card + ONE_RANK and not table.goes_home(other):
            return LETS_GO_HOME, other
        if source_of(compound) == source:
            if left and other == beneath:
                if onto > WASTE:
                    return FREES_TO_GO_HOME, other
                if table.variant.lifts(table, source) == count_of(move):  # or it can move already
                    return FREES_TO_MOVE, other
            source = -1
        if source_of(compound) == target:
            target = -1
    if target_of(move) >= FOUNDATION:
        return SENDS_HOME, card
    if source_of(move) == WASTE:
        return OFF_THE_WASTE, card
    if source_of(move) > WASTE:
        return b"takes the @ back", card
    return (UNCOVERS, beneath) if left else (EMPTIES_A_COLUMN, 0)
