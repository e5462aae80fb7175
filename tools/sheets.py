"""Rule sheets on a desktop: those given with `--sheet`, and packing those that ship."""

import argparse
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from game.catalogue import game_named, written_game
from game.late import fetch
from game.sheets.folder import FOLDER, SUFFIX, open_folder
from game.sheets.lines import MOST_BYTES, SheetError, describe
from game.sheets.own import MOST_OWN, read_files, read_sheet
from game.sheets.shipped import SHIPPED
from game.sheets.shipped_rules import all_rules

from . import ASSETS, DRIVE
from .errors import UserError

if TYPE_CHECKING:
    from game.sheets.folder import Listed

SOURCES = ASSETS / "source" / "sheets"
BOOK_SUFFIX = ".bin"
_NEED_A_GAME = ("deal", "autoplay", "solve")


class GivenSheets:
    """Sheets from anywhere, with the books beside them, as if they were in a board's folder."""

    def __init__(self, paths: Mapping[str, Path]) -> None:
        """The paths are by their games' names."""
        self.paths = paths

    def listdir(self, path: str) -> list[str]:
        return [name + SUFFIX for name in self.paths]

    def open(self, path: str, mode: str) -> BinaryIO:
        if path not in self.files():
            raise FileNotFoundError(path)
        return self.files()[path].open("rb")

    def files(self) -> dict[str, Path]:
        """Those that exist, by their paths on a board."""
        files = {}
        for name, path in self.paths.items():
            files[f"{FOLDER}/{name}{SUFFIX}"] = path
            if self.book_of(name).is_file():
                files[f"{FOLDER}/{name}{BOOK_SUFFIX}"] = self.book_of(name)
        return files

    def book_of(self, name: str) -> Path:
        return self.paths[name].with_name(name + BOOK_SUFFIX)


_given = GivenSheets({})


def given() -> GivenSheets:
    return _given


def is_as_shipped(name: str) -> bool:
    """Whether a game has the name and the rules of a sheet that ships, and so has its book."""
    game = game_named(name)
    return bool(
        game and (name, game.sheet) in zip((each[0] for each in SHIPPED), all_rules(), strict=True)
    )


def open_on_drive(path: str, mode: str) -> BinaryIO:
    """A file as a board would find it, with the given sheets on its drive."""
    return given().open(path, mode) if path.startswith(FOLDER + "/") else (DRIVE / path).open("rb")


def files_in(drive: Path) -> dict[str, Path]:
    """What a drive's folder of sheets holds, by the paths that a board would use."""
    return {f"{FOLDER}/{path.name}": path for path in (drive / FOLDER).glob("*")}


def add_sheet_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--sheet",
        metavar="FILE",
        type=Path,
        action="append",
        default=[],
        help="a rule sheet, whose game can then be named or left unsaid; may be repeated",
    )


def with_sheets(words: list[str]) -> tuple[list[str], list[str]]:
    """Read a command line's sheets, which the check of its game's name needs.

    Returns the words, with a lone sheet's game added if one is needed, and the sheets' games.
    """
    parser = argparse.ArgumentParser(prog=f"patience {words[0]}", add_help=False)
    add_sheet_option(parser)
    found, rest = parser.parse_known_args(words[1:])
    names = use_sheets(found.sheet)
    named = any(game_named(word.strip().lower()) for word in rest)
    if len(names) == 1 and words[0] in _NEED_A_GAME and not named:
        return [words[0], *names, *words[1:]], names
    return words, names


def use_sheets(paths: Iterable[Path]) -> list[str]:
    """Have the catalogue list these sheets' games, and return their names."""
    names, own = [], {}
    for path in dict.fromkeys(paths):
        name, *_, packed = read_file(path)
        written = written_game(name)
        if name in names or (written and fetch(written.rules).sheet != packed):
            raise UserError(f"{path}: another game has that name, so rename it")
        names.append(name)
        if not written:
            own[name] = path.absolute()
    if len(own) > MOST_OWN:
        raise UserError(f"give at most {MOST_OWN} sheets")
    _given.paths = own
    read_files(_given, open_folder(_given))
    return names


def read_file(path: Path) -> "Listed":
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    try:
        return read_sheet(path.name, data)
    except SheetError as error:
        raise UserError(describe(str(path), error)) from None


def generated() -> dict[str, str]:
    """The modules that hold the shipped sheets, by their paths."""
    sheets = [read_file(path) for path in sorted(SOURCES.glob("*" + SUFFIX), key=lambda p: p.stem)]
    heading = '"""%s\n\n`patience sheets` writes this from `assets/source/sheets`.\n"""\n\n'
    packed = heading % "The sheets of games that add Python. The installer writes each where used."
    shipped = heading % "The games that are only a sheet, as `listing.py` lists them."
    shipped += "SHIPPED = (\n"
    rules = heading % "The packed sheets of the games in `shipped.py`, which a title need not load."
    rules += '\ndef all_rules() -> "tuple[bytes, ...]":\n'
    rules += "    # The installer would write a constant into the module that uses it.\n"
    rules += "    return (\n"
    for listed in sheets:
        name, *_, sheet = listed
        if written_game(name):
            packed += f"{name.upper().replace('-', '_')} = {sheet!r}\n"
        else:
            shipped += f"    {listed[:-1]!r},\n"
            rules += f"        {sheet!r},\n"
    return {
        "game/sheets/packed.py": packed,
        "game/sheets/shipped.py": shipped + ")\n",
        "game/sheets/shipped_rules.py": rules + "    )\n",
    }
