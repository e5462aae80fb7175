"""Choosing short names for attributes, across all the bundles.

There are only about a hundred names that cost nothing, so attributes share them. Two may share a
name unless some class has both, whether by itself or from a base. So no object can tell the
difference, provided that its class mentions each attribute that is ever set on it.
"""

import ast
import builtins
import functools
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

from .arrange import BuildError
from .names import FOREIGN, short_names
from .scopes import bindings, nodes_of

_REFLECTING = ("getattr", "setattr", "hasattr", "delattr")


def choose_attributes(
    trees: Mapping[str, ast.Module], loose: Iterable[ast.Module]
) -> dict[str, str]:
    """The new name of each attribute that does not have to keep its own."""
    classes = attributes_by_class(trees)
    attributes = nodes_of(ast.Attribute, *trees.values())
    reflected = {name for tree in trees.values() for name in _reflected(tree)}
    kept = FOREIGN | reflected | {node.attr for node in nodes_of(ast.Attribute, *loose)}
    kept |= {name for tree in trees.values() for name in _of_modules(tree)}
    declared = set().union(*classes.values())
    ours = {name for name in declared - kept if not name.startswith("__")}
    # Objects are asked whether they have the first of these, and are given the second from outside.
    barred = reflected | {n.attr for n in attributes if isinstance(n.ctx, ast.Store)} - ours
    taken: dict[ast.ClassDef, set[str]] = {}
    owners = defaultdict(list)
    for node, names in classes.items():
        taken[node] = barred | (names - ours) | (read_in_body(node) & set(dir(builtins)))
        for name in names:
            owners[name].append(node)
    uses = Counter(node.attr for node in attributes)
    chosen = {}
    for name in sorted(ours, key=lambda name: (-uses[name], name)):
        others = set().union(*(taken[node] for node in owners[name]))
        chosen[name] = next(short for short in short_names() if short not in others)
        for node in owners[name]:
            taken[node].add(chosen[name])
    return chosen


def attributes_by_class(trees: Mapping[str, ast.Module]) -> dict[ast.ClassDef, frozenset[str]]:
    """All that an object of each class can have, with what it inherits."""

    @functools.cache
    def of_class(bundle: str, node: ast.ClassDef) -> frozenset[str]:
        names = {name for name, _ in bindings(node)}
        for method in (each for each in node.body if isinstance(each, ast.FunctionDef)):
            itself = [arg.arg for arg in method.args.args[:1]]
            for each in nodes_of(ast.Attribute, method):
                if isinstance(each.value, ast.Name) and each.value.id in itself:
                    names.add(each.attr)
        return frozenset(names).union(*(of_base(bundle, base) for base in node.bases))

    def of_base(bundle: str, base: ast.expr) -> frozenset[str]:
        name = ast.unparse(base).partition(".")[0]
        for node in trees[bundle].body:
            if isinstance(node, ast.ClassDef) and node.name == name:
                return of_class(bundle, node)
        for home, _, original in (
            o.rpartition(".") for n, o in bindings(trees[bundle]) if n == name and o
        ):
            return of_base(home, ast.Name(original)) if home in trees else FOREIGN
        if hasattr(builtins, name):
            return FOREIGN
        raise BuildError(
            f"a class in the bundle {bundle} has the base {ast.unparse(base)}, whose attributes "
            "cannot be known: define or import it at the top of the module, under its own name"
        )

    return {
        node: of_class(bundle, node)
        for bundle, tree in trees.items()
        for node in nodes_of(ast.ClassDef, tree)
    }


def read_in_body(owner: ast.ClassDef) -> set[str]:
    """The names that a class reads as it is defined. One of its own attributes would hide them."""
    parts: list[ast.AST] = []
    for node in owner.body:
        parts += [node.args, *node.decorator_list] if isinstance(node, ast.FunctionDef) else [node]
    return {node.id for node in nodes_of(ast.Name, *parts) if isinstance(node.ctx, ast.Load)}


def _reflected(tree: ast.Module) -> Iterator[str]:
    for call in nodes_of(ast.Call, tree):
        match call:
            case ast.Call(ast.Name(name), [_, ast.Constant(str(text)), *_]) if name in _REFLECTING:
                yield text


def _of_modules(tree: ast.Module) -> Iterator[str]:
    """Those in `sys.path` or `board.load("os").sync`. Only the firmware's modules come whole."""
    modules = {a.asname or a.name for node in nodes_of(ast.Import, tree) for a in node.names}
    for node in nodes_of(ast.Attribute, tree):
        owner = node.value
        while isinstance(owner, ast.Attribute):
            owner = owner.value
        match owner:
            case ast.Name(name) if name in modules:
                yield node.attr
            case ast.Call(ast.Name("load") | ast.Attribute(attr="load"), [ast.Constant(str())]):
                yield node.attr
