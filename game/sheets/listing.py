"""Every game that is only a sheet: those that ship, and the owner's.

An owner's sheet takes the place of a shipped one of the same name.
"""

from game.portable import TYPE_CHECKING
from game.sheets.folder import SUFFIX, own_mistakes, own_sheets
from game.sheets.shipped import SHIPPED

if TYPE_CHECKING:
    from collections.abc import Container

    from game.sheets.folder import Listed

    Heading = tuple[str, bytes, bytes, str]  # all but the packed sheet


def sheet_named(name: str) -> "Listed | None":
    for listed in own_sheets:
        if listed[0] == name:
            return listed
    for place, (shipped, title, summary, family) in enumerate(SHIPPED):
        if shipped == name:
            from game.sheets.shipped_rules import all_rules

            return name, title, summary, family, all_rules()[place]
    return None


def is_shipped(name: str) -> bool:
    """Not if the owner's sheet has taken its place."""
    return name in [each[0] for each in SHIPPED] and name not in [each[0] for each in own_sheets]


def all_sheets(taken: "Container[str]", mistakes: "list[str]") -> "list[Heading]":
    """A sheet that has a mistake, or a name that is taken, adds a line to `mistakes` instead."""
    names = [listed[0] for listed in own_sheets]
    for name in names:
        if name in taken:
            mistakes.append(name + SUFFIX + ": another game has that name, so rename it")
    mistakes.extend(own_mistakes)
    sheets: "list[Heading]" = [each for each in SHIPPED if each[0] not in names]
    return [each for each in sheets + [own[:-1] for own in own_sheets] if each[0] not in taken]
