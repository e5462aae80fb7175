"""Games that nobody has written yet: the engine, the coach and the screens hold for any sheet."""

import copy
import os
import random

import pytest

from game.coach.general import GeneralCoach
from game.coach.homeward import harmless_move
from game.coach.workspace import new_workspace
from game.engine.limits import needs
from game.engine.moves import DRAW, make_move
from game.engine.piles import COLUMN
from game.engine.session import Session
from game.engine.table import new_table
from tests.coach.following import settle
from tests.records import all_cards, position
from tests.sheets.inventing import SMALL, game_of, invent
from tools.solver import solve
from tools.solver.effort import Effort
from tools.solver.position import copy_of, dealt, layout, legal_moves

TIMES = int(os.environ.get("PATIENCE_FUZZ", "1"))  # more, for a longer hunt
SEEDS = range(4 * TIMES)
MOST_POSITIONS = 400


def with_endless_room(table):
    other = copy.copy(table)
    other.variant = copy.copy(table.variant)
    kinds_and_rooms = zip(table.variant.kinds, table.variant.rooms, strict=True)
    other.variant.rooms = [255 if kind == COLUMN else room for kind, room in kinds_and_rooms]
    return other


@pytest.mark.parametrize("seed", SEEDS)
def test_cards_are_kept_no_move_lacks_room_and_undo_redo_and_packing_are_exact(seed):
    chance = random.Random(seed)
    for _ in range(12):
        text = invent(chance)
        variant = game_of(text)
        assert all(met for _, met in needs(variant)), text
        session = Session(variant, chance.randrange(1, 10**9))
        table, roomy = session.table, with_endless_room(session.table)
        positions = [position(table)]
        for _ in range(60):
            roomy.redeals = table.redeals
            moves = legal_moves(table)
            assert moves == legal_moves(roomy), text
            piles = len(variant.kinds)
            most = max(table.moves_from(pile, None) for pile in range(piles))
            assert most <= variant.most_moves_from_a_pile(), text
            guess = make_move(chance.randrange(piles), chance.randrange(piles), chance.randrange(4))
            assert table.is_legal(guess) == (guess in moves), text
            if not moves:
                break
            assert session.play(chance.choice(moves)), text
            assert all_cards(table) == sorted(variant.deck()), text
            positions.append(position(table))
        unpacked = new_table(game_of(text))
        unpacked.redeals = table.redeals
        unpacked.unpack(memoryview(table.pack()))
        assert (position(unpacked), unpacked.variant.ranks) == (positions[-1], variant.ranks), text
        for earlier in positions[-2::-1]:
            assert session.undo() and position(table) == earlier, text
        for later in positions[1:]:
            assert session.redo() and position(table) == later, text


def reachable(start):
    """Every position that legal moves lead to, or None if they are too many."""

    def key(table):
        return layout(table), table.redeals if table.variant.passes else 0

    found, seen = [copy_of(start)], {key(start)}
    for table in found:
        for move in legal_moves(table):
            step = table.play(move)
            if key(table) not in seen:
                seen.add(key(table))
                found.append(copy_of(table))
            table.revert(step)
        if len(found) > MOST_POSITIONS:
            return None
    return found


def can_be_won(table):
    tables = reachable(table)
    return tables and any(table.is_won() for table in tables)


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_hints_end_and_what_the_coach_and_the_solver_claim_is_so(seed):
    chance, claims = random.Random(seed), 0
    for _ in range(10):
        text = invent(chance, SMALL)
        table = dealt(game_of(text), chance.randrange(1, 10**9))
        coach, promised = GeneralCoach(table, 0, new_workspace()), False
        if (verdict := solve(table, Effort(positions=50)).verdict) == "impossible":
            assert not can_be_won(table), text
        for _ in range(20 * table.variant.size):
            settle(coach)
            assert 0 < len(coach.reason()) <= 30, text
            promised |= coach.can_finish
            if not coach.hint:
                break
            assert table.is_legal(coach.hint), text
            is_harmless = coach.hint != DRAW and coach.hint == harmless_move(table)
            before = copy_of(table)
            table.play(coach.hint)
            coach.moved(coach.hint)
            if is_harmless and chance.random() < 0.2 and can_be_won(table) is False:
                assert not can_be_won(before), text
        assert not coach.hint, text
        assert table.is_won() or not promised, text
        assert not (table.is_won() and verdict == "impossible"), text
        if coach.dead_end:
            cleared, hidden = table.variant.cleared(table), sum(table.face_down)
            for later in reachable(table) or []:
                assert (later.variant.cleared(later), sum(later.face_down)) == (cleared, hidden)
        claims += coach.dead_end or promised
    assert claims
