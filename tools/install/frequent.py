"""Giving a bundle's commonest names the short codes.

The compiler numbers a file's names as it meets them, and each use of one of the first 128 takes a
byte less. Left alone, it would spend those on the names of imports, classes and methods.
"""

import ast
from collections import Counter

from .scopes import bindings

_SHORT_CODES = 126  # the file's own name and `__name__` take the other two


def mention_first(source: str) -> str:
    """A line that mentions them and does nothing. It takes no memory once its bundle has loaded."""
    uses = Counter[str]()
    for function in ast.walk(ast.parse(source)):
        if isinstance(function, ast.FunctionDef):
            own = {name for name, _ in bindings(function)}
            for node in ast.walk(function):
                match node:
                    case ast.Attribute(attr=name) | ast.arg(name):
                        uses[name] += 1
                    case ast.Name(name) if name not in own:
                        uses[name] += 1
    if len(uses) <= _SHORT_CODES // 2:  # there are enough for the imports and classes too
        return ""
    return f"__name__ or __name__.{'.'.join(name for name, _ in uses.most_common(_SHORT_CODES))}\n"
