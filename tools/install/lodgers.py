"""Moving methods that play seldom calls out of their classes, into the rows that name them.

Such a lodger joins its class when that row is loaded, and leaves it when the row is unloaded.
Every call of a method with its name loads the row first, so a row's choice of lodgers changes only
memory and speed. It must be called by that name, and not passed around; so must the class of a
constructor.
"""

import ast
import copy
import functools
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from . import bundles
from .arrange import LODGING, TABLE_FILE, BuildError, bundle_of, imported_as
from .scopes import bindings, module_at
from .slim import Remover, on_their_lines

HOLDER = "Lodgers"  # the class in which they are written out, so that their names are not globals
ANY_CLASS = "*"
_CONSTRUCTOR = "__init__"


class Lodger(NamedTuple):
    owner: str  # the name of its class
    method: str
    row: str


def lodgers() -> tuple[Lodger, ...]:
    found = []
    for row in bundles.BUNDLES:
        for word in row.lodgers.split():
            owner, _, method = word.removesuffix("()").partition(".")
            found.append(Lodger(owner, method or _CONSTRUCTOR, row.name))
    return tuple(found)


def lodge(sources: Mapping[str, str]) -> dict[str, str]:
    """The sources by path, with a further one such as `game/x@row.py` for x's lodgers in a row."""
    ours = {path: text for path, text in sources.items() if path.startswith("game/")}
    classes = {node.name: node for text in ours.values() for node in _classes_in(text)}
    present = tuple(
        lodger._replace(owner=name)
        for lodger in lodgers()
        for name, node in classes.items()
        if lodger.owner == name or (lodger.owner == ANY_CLASS and _defines(node, lodger.method))
    )
    calls = {(f".{each.method}", each.row) for each in present if each.method != _CONSTRUCTOR}
    for name in classes:
        calls |= {(name, row) for row in _constructor_rows(name, classes, present)}
    lodged = dict(sources)
    for path, text in ours.items():
        own = {node.name for node in _classes_in(text)}
        leaving = tuple(lodger for lodger in present if lodger.owner in own)
        met = frozenset(call for call in calls if call[0] in text)
        if leaving or met:
            home = bundle_of(module_at(path))
            lodged |= _divide(path, text, leaving, met, home.name[len("game.") :] if home else "")
    return lodged


def lodged_in(text: str) -> Iterator[str]:
    """The lodgers in one of those further sources, as `game.memory.unload` wants them listed."""
    for holder in _classes_in(text):
        for node in holder.body:
            match node:
                case ast.Assign([ast.Attribute(ast.Name(owner), method)]):
                    yield f"({owner}, {method!r})"


@functools.cache
def _classes_in(text: str) -> list[ast.ClassDef]:
    return [node for node in ast.parse(text).body if isinstance(node, ast.ClassDef)]


def _defines(owner: ast.ClassDef, method: str) -> bool:
    return any(isinstance(each, ast.FunctionDef) and each.name == method for each in owner.body)


def _constructor_rows(
    name: str, classes: Mapping[str, ast.ClassDef], present: tuple[Lodger, ...]
) -> list[str]:
    """The row, if any, that has the constructor which this class has or inherits."""
    node = classes.get(name)
    if node and not _defines(node, _CONSTRUCTOR):
        return _constructor_rows(ast.unparse(node.bases[0]), classes, present) if node.bases else []
    return [each.row for each in present if (each.owner, each.method) == (name, _CONSTRUCTOR)]


@functools.cache
def _divide(
    path: str, text: str, leaving: tuple[Lodger, ...], calls: frozenset[tuple[str, str]], home: str
) -> dict[str, str]:
    tree = ast.parse(text)
    used_before = _names_read(tree)
    classes = {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}
    divided = {}
    for row in dict.fromkeys(lodger.row for lodger in leaving):
        guest = ast.Module([], [])
        for name, owner in classes.items():
            if methods := [
                each.method for each in leaving if (each.owner, each.row) == (name, row)
            ]:
                guest.body.append(_holder(owner, methods, row, calls))
        guest.body[:0] = _imports_for(guest, tree, module_at(path))
        divided[path.replace(".py", f"{LODGING}{row}.py")] = on_their_lines(guest, "")
    tree = _Loader(calls, home).visit(tree)
    tree = _TopLevelUnimporter(used_before - _names_read(tree)).visit(tree)
    return divided | {path: on_their_lines(tree, "")}


def _holder(
    owner: ast.ClassDef, methods: list[str], row: str, calls: frozenset[tuple[str, str]]
) -> ast.ClassDef:
    """Takes the methods out of their class, and returns the code that puts them back."""
    found = [each for each in owner.body if isinstance(each, ast.FunctionDef)]
    found = [each for each in found if each.name in methods]
    for missing in set(methods) - {each.name for each in found}:
        raise BuildError(
            f"the row {row} of {TABLE_FILE} names {owner.name}.{missing}, which is not there"
        )
    holder = copy.copy(owner)
    holder.body = [*found]
    owner.body = [each for each in owner.body if each not in found]
    owner.body = owner.body or [ast.copy_location(ast.Pass(), found[0])]
    _Loader(calls, row).visit(holder)
    holder.name, holder.bases, holder.body = HOLDER, [], []
    for method in found:
        for node in ast.walk(method):
            match node:
                case ast.Call(ast.Name("super"), []):  # it would mean the holder's base
                    node.args = [ast.Name(owner.name), ast.Name(method.args.args[0].arg)]
                case ast.Yield() | ast.YieldFrom():
                    raise BuildError(f"{owner.name}.{method.name} could outlive the row {row}")
        joining = ast.parse(f"{owner.name}.{method.name} = {method.name}").body[0]
        joining.lineno = (method.end_lineno or 0) + 1
        holder.body += [method, joining]
    return holder


def _imports_for(guest: ast.Module, home: ast.Module, module: str) -> Iterator[ast.stmt]:
    """On its first line, those of its old module's globals that a guest reads."""
    wanted = _names_read(guest)
    for name, origin in sorted(set(bindings(home))):
        if name in wanted:
            source, _, original = (origin or f"{module}.{name}").rpartition(".")
            alias = original if original == name else f"{original} as {name}"
            yield ast.parse(f"from {source} import {alias}" if source else f"import {alias}").body[
                0
            ]


def _names_read(tree: ast.Module) -> set[str]:
    """Leaves out what a function binds for itself."""
    read = set()
    for parent in (tree, *(node for node in tree.body if isinstance(node, ast.ClassDef))):
        for node in ast.iter_child_nodes(parent):
            names = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
            if isinstance(node, ast.FunctionDef):
                body = ast.Module(node.body, [])
                names -= {name for part in (node.args, body) for name, _ in bindings(part)}
            elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Attribute):
                # A holder's `Class.method = method` reads only the class.
                names = {ast.unparse(node.targets[0].value)} if parent is not tree else names
            if not isinstance(node, ast.ClassDef):
                read |= names
    return read


class _Loader(ast.NodeTransformer):
    """Makes `thing.method(…)` into `(__import__("row") and thing).method(…)`."""

    def __init__(self, calls: frozenset[tuple[str, str]], row: str) -> None:
        self._calls = sorted(call for call in calls if call[1] != row)
        self._bases: list[str] = []

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        self._bases = [ast.unparse(base) for base in node.bases]
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        match node.func:
            case ast.Attribute(owner, method):
                names = self._bases if method == _CONSTRUCTOR else [f".{method}"]
                node.func.value = self._after_loading(names, owner)
            case ast.Name(name):
                node.func = self._after_loading([name], node.func)
        return node

    def _after_loading(self, names: list[str], value: ast.expr) -> ast.expr:
        loads: list[ast.expr] = [
            ast.Call(ast.Name("__import__"), [ast.Constant(imported_as(f"game.{row}"))], [])
            for name, row in self._calls
            if name in names
        ]
        return ast.BoolOp(ast.And(), [*loads, value]) if loads else value


class _TopLevelUnimporter(Remover):
    def __init__(self, names: set[str]) -> None:
        self._names = names

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom | ast.Import) -> ast.AST | None:
        node.names = [a for a in node.names if (a.asname or a.name) not in self._names]
        return node if node.names else None

    visit_Import = visit_ImportFrom
