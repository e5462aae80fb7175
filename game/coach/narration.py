"""Words for the moves of a known line, in any game: what each is called, and why it is played.

A reason promises only what those moves do, and credits a move only with what was not possible
before it. In the words, @ stands for a card.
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
    LETS_FOLLOW,
    LETS_GO_HOME,
    NO_PLACE,
    OFF_THE_WASTE,
    OPENS_A_PLACE,
    SENDS_HOME,
    TURNS_UP,
    UNCOVERS,
    WINS,
)
from game.engine.cards import ONE_RANK
from game.engine.moves import DRAW, source_of
from game.engine.piles import CELL, COLUMN, DISCARD, FOUNDATION, NO_PILE, WASTE
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Sequence

    from game.engine.table import Table

    # What a move did: its source, the pile that it aimed at, the card that it took, the card that
    # this met there, how many it left behind, and whether it turned one up.
    Event = tuple[int, int, int, int, int, bool]
    Reason = tuple[bytes, int]  # the words, and their card

REASON_MOVES = const(8)  # how many moves of a known line a reason looks at

_NO_REASON = (b"", 0)


def narrate(table: "Table", moves: "Sequence[int]") -> bytes:
    """A reason of at most 30 characters for the first of these moves, or b"" if there is none.

    The moves must be legal in turn from this table, and `REASON_MOVES` are enough. They are played
    on it and taken back, so the reason may name a card that is still hidden.
    """
    if not moves:
        return b""
    events = _trace(table, moves)
    if moves[0] == DRAW:
        words, card = _why_drawn(table, events)
    else:
        words, card = _why_played(table, moves[0], events)
    return words.replace(b"@", name_card(card, table.variant))


def name_move(table: "Table", move: int) -> bytes:
    """A move that is about to be played, in at most 14 characters."""
    variant = table.variant
    if move == DRAW:
        if table.deals_rows:
            return b"deal a row"
        return b"draw" if table.sizes[variant.stock] else b"turn the waste"
    aim = table.aim_of(move, source_of(move))
    kind, words = variant.kinds[aim], name_card(_card_moved(table, move), variant)
    if kind == FOUNDATION:
        return words + b" home"
    if kind == DISCARD:
        return words + b" away"
    if not table.sizes[aim]:
        return words + (b" to a cell" if kind == CELL else b" to a gap")
    joined = b" on " if kind in variant.played_on else b" and "
    return words + joined + name_card(table.top(aim), variant)


def _card_moved(table: "Table", move: int) -> int:
    """The card that a move is about to take. Of a run, it is the one that the others lie on."""
    source, count = source_of(move), table.lifted(move)
    return table.cards_in(source)[-count] if count > 1 else table.top(source)


def _trace(table: "Table", moves: "Sequence[int]") -> "list[Event]":
    events, steps = [], []
    try:
        for move in moves:
            source, hidden = source_of(move), sum(table.face_down)
            aim = card = met = left = 0
            if move != DRAW:
                aim = table.aim_of(move, source)
                card, met = _card_moved(table, move), table.top(aim)
                left = table.sizes[source] - table.lifted(move)
            steps.append(0)  # room is found first, so that no step is lost if memory runs out
            steps[-1] = table.play(move)
            events.append((source, aim, card, met, left, sum(table.face_down) < hidden))
    finally:
        while steps:
            if step := steps.pop():
                table.revert(step)
    return events


def _why_drawn(table: "Table", events: "list[Event]") -> "Reason":
    variant = table.variant
    waste, stock = variant.waste, variant.stock
    for draws, (source, aim, card, met, _, _) in enumerate(events):
        if source == DRAW:
            continue
        if variant.chains:
            return b"draws to play the @", card
        if stock in (source, aim) or waste in (source, aim):
            fetched = met if aim == stock or source not in (waste, stock) else card
            if fetched != table.top(stock):  # an open stock's card needs no draw
                return DRAWS_TO % draws, fetched
        break
    if table.list_moves() == 1:
        return b"there is no other move", 0
    if not table.deals_rows and variant.lifts(table, waste) and not table.moves_from(waste, None):
        return NO_PLACE, table.top(waste)
    return _NO_REASON


def _why_played(table: "Table", move: int, events: "list[Event]") -> "Reason":
    variant = table.variant
    kinds = variant.kinds
    source, aim, card, _, left, turns_up = events[0]
    cleared, run = variant.cleared(table), variant.lifts(table, source)
    step = table.play(move)
    won, cleared = table.is_won(), variant.cleared(table) - cleared
    new_run = variant.lifts(table, aim)
    table.revert(step)
    if won:
        return WINS, 0
    if cleared > 0 and kinds[aim] == COLUMN:
        return b"finishes a run", 0
    if turns_up:
        return TURNS_UP, 0
    if not (left or table.sizes[aim]) and kinds[source] == kinds[aim]:  # from gap to gap
        return _NO_REASON
    if variant.chains and len(events) > 1 and events[1][0] != DRAW:
        return LETS_FOLLOW, events[1][2]
    reason = _card_beneath(table, events) if variant.covers else _later_use(table, events)
    if reason[0] or variant.covers:
        return reason
    # Nothing that follows explains it, so it is an end in itself.
    if kinds[aim] == FOUNDATION:
        return SENDS_HOME, card
    if kinds[source] == WASTE:
        return OFF_THE_WASTE, card
    if kinds[source] == CELL:
        return b"frees a cell", 0
    if kinds[source] != COLUMN:
        return _NO_REASON
    if not left:
        return EMPTIES_A_COLUMN, 0
    if kinds[aim] == COLUMN and new_run > run:
        return b"builds a run of %d" % new_run, 0
    return UNCOVERS, table.card_at(source, left - 1)


def _card_beneath(table: "Table", events: "list[Event]") -> "Reason":
    """Where piles overlap: the first card to be played that lies under one taken now."""
    covers, taken = table.variant.covers, events[0][:2]
    for source, aim, card, met, _, _ in events:
        for pile, beneath in ((source, card), (aim, met)):
            over = covers[pile] if pile < len(covers) else 0
            if over and (over in taken or over + 1 in taken):
                return b"digs towards the @", beneath
    return _NO_REASON


def _later_use(table: "Table", events: "list[Event]") -> "Reason":
    """The first later move to use either of this move's piles shows what the move is for."""
    variant = table.variant
    kinds = variant.kinds
    source, target, moved, _, left, _ = events[0]
    spare = [kinds[pile] for pile in variant.targets if not table.sizes[pile]]
    for turn in range(1, len(events)):
        pile, aim, card = events[turn][:3]
        if pile == DRAW:
            if table.deals_rows:  # a row covers every column
                break
            if source == variant.waste:
                source = NO_PILE
            continue
        if aim == source and kinds[aim] == COLUMN:
            if left:
                return OPENS_A_PLACE, card
            if COLUMN not in spare:
                return FREES_A_COLUMN, card
            return EMPTIES_ANOTHER, 0
        if source != NO_PILE and kinds[source] == kinds[aim] == CELL and CELL not in spare:
            return b"frees a cell for the @", card
        if aim == target and kinds[aim] == COLUMN != kinds[events[0][0]]:  # or it was one already
            return BUILDS_A_BASE, card
        follows_home = aim == target >= variant.foundation and card == moved + ONE_RANK
        if follows_home and not table.goes_home(card):
            return LETS_GO_HOME, card
        if pile == source:
            reason = _dug_for(table, events, turn) if left else _NO_REASON
            if reason[0]:
                return reason
            source = NO_PILE
        if pile == target:
            target = NO_PILE
    return _NO_REASON


def _dug_for(table: "Table", events: "list[Event]", first: int) -> "Reason":
    """What comes of taking more cards from this move's source, from the `first` such event on."""
    variant = table.variant
    kinds = variant.kinds
    source, _, _, _, size, _ = events[0]
    if kinds[source] == FOUNDATION:
        return _NO_REASON
    buried = table.sizes[source] - variant.lifts(table, source)  # the others can move already
    reason: Reason = _NO_REASON
    for pile, aim, card, met, left, turns_up in events[first:]:
        if pile == DRAW and (table.deals_rows or source == variant.waste):
            break
        if pile != DRAW and aim == source:
            return reason if reason[0] else (b"digs towards the @", met)
        if pile != source:
            continue
        is_next = left == size - 1
        if kinds[aim] == FOUNDATION:
            return FREES_TO_GO_HOME if is_next else b"digs towards the @", card
        if turns_up:
            return b"digs for a hidden card", 0
        if not left and kinds[source] == COLUMN:
            return b"works to empty its column", 0
        if kinds[aim] != CELL and left < buried:
            reason = FREES_TO_MOVE if is_next else b"digs towards the @", card
    return reason
