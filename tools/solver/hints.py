"""Playing a deal by the board's own hints."""

from game.catalogue import coach_of, variant_named
from game.coach.workspace import new_workspace
from game.engine.moves import NO_MOVE
from game.engine.table import new_table
from game.engine.variant import STANDARD


def follow_hints(game: str, deal: int) -> tuple[bool, list[int]]:
    table = new_table(variant_named(game))
    table.deal(deal)
    coach = coach_of(table.variant)(table, STANDARD, new_workspace())
    moves: list[int] = []
    while True:
        while coach.think():
            pass
        if coach.hint == NO_MOVE:
            return table.is_won(), moves
        if not table.is_legal(coach.hint):
            raise AssertionError(f"illegal hint in {game} deal {deal}")
        moves.append(coach.hint)
        table.play(coach.hint)
        coach.moved(coach.hint)
