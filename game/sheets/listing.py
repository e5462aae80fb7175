"""Every game that is only a sheet: those that ship, and those in the owner's folder.

An owner's sheet takes the place of a shipped one of the same name.
"""

from game.portable import TYPE_CHECKING, const
from game.sheets.folder import FOLDER, SUFFIX, drives, latest
from game.sheets.shipped import SHIPPED

if TYPE_CHECKING:
    from collections.abc import Container

    from game.sheets.folder import Listed

    Heading = tuple[str, bytes, bytes, str]  # all but the packed sheet

MOST_OWN = const(32)  # a save has a place for these, beside the games that ship
_SAVED_AS_TEXT = ".toml.txt"  # what Notepad makes of the name


def sheet_named(name: str) -> "Listed | None":
    """Only that game's file is read."""
    for listed in _own_named(name):
        return listed
    for place, (shipped, title, summary, family) in enumerate(SHIPPED):
        if shipped == name:
            from game.sheets.shipped_rules import all_rules

            return name, title, summary, family, all_rules()[place]
    return None


def is_shipped(name: str) -> bool:
    """Not if the owner's sheet has taken its place."""
    return name in [each[0] for each in SHIPPED] and not _own_named(name)


def all_sheets(taken: "Container[str]", mistakes: "list[str]") -> "list[Heading]":
    """A sheet that has a mistake, or a name that is taken, adds a line to `mistakes` instead."""
    latest.clear()  # a computer may have changed it
    files = _own_files()
    own = [listed[:-1] for listed in _read(files[:MOST_OWN], taken, mistakes)]
    if len(files) > MOST_OWN:
        mistakes.append("%s: only the first %d sheets are read" % (files[MOST_OWN], MOST_OWN))
    names = [listed[0] for listed in own]
    return [each for each in SHIPPED if each[0] not in names and each[0] not in taken] + own


def _own_named(name: str) -> "list[Listed]":
    files = [file for file in _own_files()[:MOST_OWN] if file.lower() == name + SUFFIX]
    return _read(files, (), [])


def _own_files() -> "list[str]":
    """A Mac leaves hidden files beside those that it copies."""
    try:
        files = drives[0].listdir(FOLDER) if drives else []
    except OSError:  # there is no such folder
        return []
    files = [file for file in files if not file.startswith(".")]
    files.sort(key=str.lower)
    return [
        file
        for file in files
        if file.lower().endswith(SUFFIX) or file.lower().endswith(_SAVED_AS_TEXT)
    ]


def _read(files: "list[str]", taken: "Container[str]", mistakes: "list[str]") -> "list[Listed]":
    if not files:
        return []
    from game.sheets.own import read_files

    return read_files(drives[0], files, taken, mistakes)
