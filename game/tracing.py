"""Reading a traceback from linked code as the files, lines and names of the repository."""

import traceback

from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable

LINE_MAP = "game/lines.txt"  # the installer writes it


def describe(error: BaseException, root: str) -> str:
    """The traceback's text. Lines of code that is not in a bundle stay as they are."""
    lines = "".join(traceback.format_exception(error)).split("\n")
    return "\n".join([_translated(line, root) for line in lines])


def _translated(line: str, root: str) -> str:
    # A frame reads:   File "game.main", line 412, in step
    parts = line.split('"')
    if len(parts) != 3 or parts[0] != "  File " or not parts[2].startswith(", line "):
        return line
    number, _, function = parts[2][len(", line ") :].partition(", in ")
    try:
        with open(root + LINE_MAP, "rb") as rows:
            path, own_number, name = _look_up(rows, parts[1].encode(), int(number))
    except (OSError, ValueError):  # a missing or damaged map must not hide the fault
        return line
    if name and not function.startswith("<"):  # those of lambdas and the like are true already
        function = name.decode()
    return '  File "%s", line %d, in %s' % (path.decode(), own_number, function) if path else line


def _look_up(rows: "Iterable[bytes]", bundle: bytes, number: int) -> "tuple[bytes, int, bytes]":
    """A line's file, its number there, and its function. The last row that fits wins."""
    path = name = owner = b""
    first = 0
    for row in rows:
        if not row.startswith(b" "):
            owner = row.split(b" ")[0]
        if owner == bundle:
            _, start, found = row.rstrip().split(b" ")
            if int(start) > number:
                break
            if row.startswith(b" "):
                name = found
            else:
                first, path = int(start), found
    return path, number - first + 1, name
