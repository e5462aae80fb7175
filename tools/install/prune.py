"""Leaving out the functions and methods whose names nothing on the board mentions.

Those are the ones that only a desktop calls, and the parts of a library that the game does not use.
"""

import ast
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from .names import FOREIGN
from .scopes import nodes_of


def prune(trees: Mapping[str, ast.Module], loose: Iterable[ast.Module]) -> None:
    mentions = Counter(name for tree in (*trees.values(), *loose) for name in _mentioned(tree))
    owners: list[ast.Module | ast.ClassDef] = [*trees.values()]
    owners += (n for tree in trees.values() for n in tree.body if isinstance(n, ast.ClassDef))
    # What has gone may have been the last to mention something else.
    while unused := [(o, node) for o in owners for node in o.body if _is_unused(node, mentions)]:
        for owner, node in unused:
            mentions.subtract(_mentioned(node))
            owner.body.remove(node)
            owner.body = owner.body or [ast.copy_location(ast.Pass(), node)]


def _is_unused(node: ast.stmt, mentions: Counter[str]) -> bool:
    """The firmware may call a method that has a special name, or one of its own names."""
    if not isinstance(node, ast.FunctionDef):
        return False
    return not (mentions[node.name] or node.name.startswith("__") or node.name in FOREIGN)


def _mentioned(tree: ast.AST) -> Iterator[str]:
    for node in nodes_of(ast.AST, tree):
        match node:
            case ast.Name(name) | ast.Attribute(attr=name) | ast.alias(name):
                yield name
            case ast.Constant(str(text)):
                yield text
