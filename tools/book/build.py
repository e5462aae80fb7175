"""Building a book: the first deals of each grade that can be proven.

Proofs go into a draft as they are found, a line of numbers for each, so that work can resume.
"""

from collections.abc import Generator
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


class Draft:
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
            with closing(each_deal(partial(prove, self.game, wanted), deals, jobs)) as results:
                for proof in results:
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
        variant = variant_named(self.game)
        proofs = [graded[place] for place in range(self.each) for graded in self.by_grade]
        played = {deal: choices_of(dealt(variant, deal), moves) for deal, _, moves in proofs}
        weights = fitted_weights(choice for choices in played.values() for choice in choices)
        entries = [Entry(deal, len(made), encode(made, weights)) for deal, made in played.items()]
        return Contents(stars, weights, entries)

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
