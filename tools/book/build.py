"""Building a book: the first deals of each grade that can be proven.

Proofs go into a draft as they are found, a line of numbers for each, so that work can resume.
"""

from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial
from pathlib import Path

from game.book.reader import GRADES
from game.catalogue import variant_named
from game.engine.session import Session

from ..solver.batch import each_deal
from ..solver.position import dealt
from .contents import HIGHEST_DEAL, Contents, Entry
from .encoding import choices_of, encode, fitted_weights
from .grading import Proof, prove
from .ranking import prove_and_measure


class Draft:
    patience = HIGHEST_DEAL  # how many deals in a row may fail to give a proof

    def __init__(self, game: str, path: Path, size: int) -> None:
        """Take up the proofs that the file already holds. The size is rounded up to whole sets."""
        self.game, self.path = game, path
        self.each = -(-size // GRADES)
        self.by_grade: list[list[Proof]] = [[] for _ in range(GRADES)]
        with path.open("a+b") as file:
            file.seek(0)
            sound = 0
            for line in file.readlines():
                if not (proof := self._parsed(line)):
                    break  # an interruption may have left half a line
                self._take(proof)
                sound += len(line)
            file.truncate(sound)

    def extend(self, jobs: int) -> Generator[Proof, None, None]:
        """Find, keep and yield the proofs that are lacking, until the deals run out."""
        while wanted := self.lacking():
            deals = range(min(map(self._last_deal, wanted)) + 1, HIGHEST_DEAL + 1)
            with closing(each_deal(self._prover(wanted), deals, jobs)) as results:
                misses = 0
                for proof in results:
                    misses = 0 if proof else misses + 1
                    if misses == self.patience:
                        return
                    if proof and self._take(proof):
                        with self.path.open("ab") as file:
                            numbers = proof.deal, proof.grade, *proof.moves
                            file.write(" ".join(map(str, numbers)).encode() + b"\n")
                        yield proof
                        if self.lacking() != wanted:
                            break  # so that no more time goes on the grade that is full
                else:
                    return

    def lacking(self) -> list[int]:
        return [grade for grade in range(GRADES) if len(self.by_grade[grade]) < self.each]

    def contents(self, stars: list[int]) -> Contents:
        variant, by_grade = variant_named(self.game), self._graded()
        proofs = [graded[place] for place in range(self.each) for graded in by_grade]
        played = {deal: choices_of(dealt(variant, deal), moves) for deal, _, moves in proofs}
        weights = fitted_weights(choice for choices in played.values() for choice in choices)
        entries = [Entry(deal, len(made), encode(made, weights)) for deal, made in played.items()]
        return Contents(stars, weights, entries, variant.fingerprint)

    def largest_size(self) -> int:
        """Of a book that the proofs so far would fill."""
        return GRADES * min(map(len, self._graded()))

    def _graded(self) -> list[list[Proof]]:
        return self.by_grade

    def _prover(self, wanted: list[int]) -> Callable[[int], "Proof | None"]:
        return partial(prove, self.game, wanted)

    def _last_deal(self, grade: int) -> int:
        return self.by_grade[grade][-1].deal if self.by_grade[grade] else 0

    def _take(self, proof: Proof) -> bool:
        new = proof.grade in self.lacking() and proof.deal > self._last_deal(proof.grade)
        if new:
            self.by_grade[proof.grade].append(proof)
        return new

    def _parsed(self, line: bytes) -> "Proof | None":
        try:
            deal, grade, *moves = map(int, line.split())
            session = Session(variant_named(self.game), deal)
        except ValueError:
            return None
        won = line.endswith(b"\n") and all(map(session.play, moves)) and session.table.is_won()
        return Proof(deal, grade, moves) if won else None


class RankedDraft(Draft):
    """Of a sheet's game: the first deals that can be proven, parted into thirds by difficulty.

    Until then they all wait in the first grade's list.
    """

    patience = 500

    def lacking(self) -> list[int]:
        return [0] if len(self.by_grade[0]) < self.each * GRADES else []

    def _graded(self) -> list[list[Proof]]:
        ranked = sorted(self.by_grade[0], key=lambda proof: proof.grade)
        each = len(ranked) // GRADES
        return [sorted(ranked[grade * each :][:each]) for grade in range(GRADES)]

    def _prover(self, wanted: list[int]) -> Callable[[int], "Proof | None"]:
        return partial(prove_and_measure, self.game)

    def _take(self, proof: Proof) -> bool:
        new = bool(self.lacking()) and proof.deal > self._last_deal(0)
        if new:
            self.by_grade[0].append(proof)
        return new
