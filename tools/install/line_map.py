"""The map by which `game/tracing.py` leads from a line of a bundle to a file and a true name."""

import ast
from collections.abc import Iterator, Mapping

from game.tracing import LINE_MAP

Starts = list[tuple[int, str]]  # the line of a bundle where each source file begins, and its path

_HEADING = """\
# A bundle, the line in it where a source file begins, and that file in the repository. Under it
# are the lines of the bundle where a class or a function begins or goes on, with its true name.
# For a line in a traceback, find the last file that begins at or before it, subtract, and add 1.
"""


def map_text(
    trees: Mapping[str, ast.Module], starts: Mapping[str, Starts], installed_as: Mapping[str, str]
) -> str:
    """The trees must still have their true names."""
    text = _HEADING
    for bundle, tree in trees.items():
        rows = [(line, 0, f"{installed_as[bundle]} {line} {path}") for line, path in starts[bundle]]
        current = ""
        for line, name in _owners(tree, ""):
            if name and name != current:
                rows.append((line, 1, f" {line} {name}"))
                current = name
        text += "".join(f"{row}\n" for _, _, row in sorted(rows))
    return text


def _owners(parent: ast.AST, owner: str) -> Iterator[tuple[int, str]]:
    """Each statement's line, with the class or function that it belongs to."""
    for node in ast.iter_child_nodes(parent):
        if not isinstance(node, ast.expr):
            inner = node.name if isinstance(node, ast.FunctionDef | ast.ClassDef) else owner
            if isinstance(node, ast.stmt):
                yield node.lineno, inner
            yield from _owners(node, inner)


def read_map(files: Mapping[str, bytes]) -> list[tuple[str, int, str]]:
    """Each source file's bundle, its first line there, and its path. Empty if none are linked."""
    rows = files.get(LINE_MAP, b"").decode().splitlines()
    fields = (row.split() for row in rows if not row.startswith(("#", " ")))
    return [(bundle, int(first), path) for bundle, first, path in fields]
