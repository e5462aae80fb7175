"""Reading a traceback from linked code as files and lines of the repository."""

import traceback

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
    number, comma, function = parts[2][len(", line ") :].partition(",")
    try:
        with open(root + LINE_MAP) as rows:
            for row in rows:  # a bundle's files are in order, so the last that fits is the one
                if row.startswith(parts[1] + " "):
                    _, first, path = row.split()
                    own_number = int(number) - int(first) + 1
                    if own_number > 0:
                        line = '  File "%s", line %d%s' % (path, own_number, comma + function)
    except (OSError, ValueError):  # a missing or damaged map must not hide the fault
        pass
    return line
