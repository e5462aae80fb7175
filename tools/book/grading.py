"""Grading a deal, and proving it if the book has a place for it."""

from collections.abc import Container
from typing import NamedTuple

from game.catalogue import variant_named

from ..solver import solve
from ..solver.effort import Effort
from ..solver.position import dealt
from .players import endings
from .shorten import shortened

GRADE_NAMES = ("easy", "medium", "hard")
EASY, MEDIUM, HARD = range(len(GRADE_NAMES))
GAMES_PLAYED = 24  # on each deal, by the simple players between them


class Recipe(NamedTuple):
    size: int = 300  # proofs in the book
    easy: int = 12  # wins that make a deal easy; fewer in games that simple players seldom win
    # The solver's effort is in positions, since seconds would give each machine its own book.
    positions: int = 10_000
    # Where wins are too rare to tell deals apart, the cards that the games leave face down do so:
    # the most that make a deal easy, and the fewest that make it hard.
    face_down: "tuple[int, int] | None" = None


RECIPES = {
    "klondike": Recipe(size=900, easy=18),
    "junction": Recipe(size=900),
    "junction-8": Recipe(easy=6),
    "junction-pysol": Recipe(easy=18),
    "freecell": Recipe(easy=8),
    "golf": Recipe(easy=6, positions=1_000_000),
    "tripeaks": Recipe(easy=18, positions=1_000_000),
    "spider-1": Recipe(easy=16),
    "spider-2": Recipe(face_down=(22, 30), positions=20_000),
    "spider-4": Recipe(size=90, face_down=(28, 33), positions=60_000),
    "pyramid": Recipe(easy=16, positions=30_000),
}


class Proof(NamedTuple):
    deal: int
    grade: int
    moves: list[int]


def recipe_for(game: str) -> Recipe:
    return RECIPES.get(game, Recipe())


def prove(game: str, wanted: Container[int], deal: int) -> "Proof | None":
    """A short win, if the deal is of a wanted grade and one can be found."""
    recipe, table = recipe_for(game), dealt(variant_named(game), deal)
    played = list(endings(table, GAMES_PLAYED))
    wins = [moves for _, moves in played if moves]
    if recipe.face_down:
        most, fewest = recipe.face_down
        left = sum(sum(end.face_down) for end, _ in played) // GAMES_PLAYED
        grade = EASY if left <= most else MEDIUM if left < fewest else HARD
    else:
        grade = EASY if len(wins) >= recipe.easy else MEDIUM if wins else HARD
    if grade not in wanted:
        return None
    if solved := solve(table, Effort(positions=recipe.positions)).moves:
        wins.append(solved)
    return Proof(deal, grade, shortened(table, min(wins, key=len))) if wins else None
