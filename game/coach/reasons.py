"""Why the planner gives a hint, in words read from its plan.

`narration.py` says the same of any line by playing it. This knows only these games,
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
from game.coach.sketch import draws_of
from game.engine.cards import ANY_RANK, ONE_RANK
from game.engine.moves import DRAW, count_of, make_move, source_of, target_of
from game.engine.piles import COLUMN
from game.portable import TYPE_CHECKING
from game.rules.seven_columns import COLUMNS, FOUNDATION, STOCK, WASTE

if TYPE_CHECKING:
    from game.coach.sketch import Sketch
    from game.engine.table import Table

    Plan = list[tuple[int, int]]  # each compound move, with its card


def explain(
    hint: int, table: "Table", sketch: "Sketch", compounds: "list[int]", is_safe: bool
) -> bytes:
    """The compound moves are the rest of the plan, or else the hint, if that is a safe move."""
    sketch.load(table)
    sketch.survey()
    is_free = table.sizes[STOCK] or not sketch.redeal_cost  # a price is never left unsaid
    words = b""
    if hint == DRAW and is_free:
        words = _why_passed(table, sketch)
        if not (words or compounds) and table.sizes[STOCK] % 2:  # or a run of draws would nag
            words = _why_kept(table)
    card = table.top(WASTE)
    if not words:
        plan: Plan = []
        for compound in compounds:
            plan.append((compound, sketch.card_moved(compound)))
            sketch.play(compound)
        if hint == DRAW:
            words, card = _why_drawn(table, plan, sketch.redeal_cost)
        else:
            words, card = _why_played(table, plan, is_safe)
    return words.replace(b"@", name_card(card, table.variant))


def _why_passed(table: "Table", sketch: "Sketch") -> bytes:
    """The harm that the waste's card would do in the likeliest of its places, if it has any."""
    words = b""
    for target in range(len(table.sizes) - 1, -1, -1):
        if table.is_legal(make_move(WASTE, target)) and not (words and table.sizes[target] == 0):
            words = sketch.harm(table.top(WASTE), target)
            words = words.replace(b"&", name_card(sketch.harmed, table.variant))
            words = words.replace(b"#", name_card(table.top(target), table.variant))
            if target >= FOUNDATION:
                break
    return words


def _why_kept(table: "Table") -> bytes:
    """Why a column's card stays, though it could go home."""
    variant = table.variant
    for column in range(COLUMNS):
        card = table.top(column)
        if card and table.goes_home(card) and variant.wanted[COLUMN][card] & ANY_RANK:
            return b"keeps the " + name_card(card, variant) + b" to build on"
    return b""


def _why_drawn(table: "Table", plan: "Plan", cost: int) -> "tuple[bytes, int]":
    """The words, and the card that their @ stands for."""
    if not plan:
        if table.sizes[WASTE]:
            return NO_PLACE, table.top(WASTE)
        return SHOWS_A_CARD, 0
    compound, card = plan[0]
    if table.sizes[STOCK]:
        return DRAWS_TO % draws_of(compound), card
    return b"pays %d to reach the @" % cost if cost else b"turns the waste for the @", card


def _why_played(table: "Table", plan: "Plan", is_safe: bool) -> "tuple[bytes, int]":
    move, card = plan[0]
    source, target = source_of(move), target_of(move)
    left = table.sizes[source] - count_of(move)
    if left and left == table.face_down[source]:
        return TURNS_UP, 0
    if is_safe:
        return b"safely sends the @ home", card
    beneath = table.card_at(source, left - 1)
    # The first later compound move to use either of this move's piles shows what the move is for.
    for compound, other in plan[1:]:
        onto = target_of(compound)
        if onto == source < WASTE:
            if left:
                return OPENS_A_PLACE, other
            if all(table.sizes[:COLUMNS]):
                return FREES_A_COLUMN, other
            return EMPTIES_ANOTHER, 0
        if onto == target < WASTE <= source_of(move):  # in a column it was a base already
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
