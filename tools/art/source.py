"""Reads the plain-text pixel grids in `assets/source/`. docs/art.md describes the format."""

from pathlib import Path

from game.ui.gfx import colours

from ..errors import UserError
from .picture import CLOTH, HAIR, INK, Picture

LETTERS = {
    ".": colours.CLEAR,
    "#": INK,
    "w": colours.PAPER,
    "e": colours.EDGE,
    "k": colours.BLACK,
    "r": colours.RED,
    "d": colours.BACK_DARK,
    "l": colours.BACK_LIGHT,
    "t": colours.FELT_LINE,
    "g": colours.GOLD,
    "s": colours.SKIN,
    "b": colours.ROBE,
    "m": colours.HALO,  # marks are shown in the target's colours
}
COURT_LETTERS = {**LETTERS, "a": CLOTH, "y": HAIR}
WHOLE, HALF = "=", "|"


class Source:
    """The named drawings in one file."""

    def __init__(self, path: Path, letters: dict[str, int] = LETTERS) -> None:
        self.path = path
        self._letters = letters
        self._drawings: dict[str, Picture] = {}
        self._lines: dict[str, int] = {}
        try:
            text = path.read_text(encoding="utf-8-sig", errors="replace")
        except OSError as error:
            raise UserError(f"cannot read {path}: {error.strerror}") from error
        blocks: list[list[tuple[int, list[str]]]] = []
        for number, line in enumerate(text.splitlines(), 1):
            words = line.split()
            if not words or words[0].startswith(";"):
                continue
            if words[0] in (WHOLE, HALF):
                blocks.append([])
            elif not blocks:
                raise self._error(number, f"pixels must follow a line such as '{WHOLE} name'")
            blocks[-1].append((number, words))
        for block in blocks:
            self._read_block(block)

    def __contains__(self, name: str) -> bool:
        return name in self._drawings

    def __getitem__(self, name: str) -> Picture:
        if name not in self:
            raise UserError(f"{self.path}: there is no drawing named {name!r}")
        return self._drawings[name]

    def fault(self, name: str, problem: str) -> UserError:
        """The error for a drawing that is well formed but cannot be used."""
        return self._error(self._lines[name], f"{name!r} {problem}")

    def _error(self, line: int, message: str) -> UserError:
        return UserError(f"{self.path}, line {line}: {message}")

    def _read_block(self, block: list[tuple[int, list[str]]]) -> None:
        (start, (kind, *names)), *rows = block
        if not rows:
            raise self._error(start, "no pixels follow these names")
        for number, words in rows:
            if len(words) != len(names):
                raise self._error(number, f"expected {len(names)} drawings, found {len(words)}")
            for name, word, first in zip(names, words, rows[0][1], strict=True):
                if len(word) != len(first):
                    raise self._error(number, f"{name!r} is {len(first)} wide, not {len(word)}")
                if unknown := set(word) - set(self._letters):
                    raise self._error(number, f"{min(unknown)!r} in {name!r} is not a colour")
        for column, name in enumerate(names):
            if name in self:
                raise self._error(start, f"{name!r} is already drawn at line {self._lines[name]}")
            grid = [words[column] for _, words in rows]
            if kind == HALF:
                grid = [row + row[-2::-1] for row in grid]
            self._drawings[name] = Picture.of([self._letters[key] for key in row] for row in grid)
            self._lines[name] = start
