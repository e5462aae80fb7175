"""What a module's source imports, and which names its scopes bind."""

import ast
import builtins
import functools
import symtable
from collections.abc import Iterator
from typing import Any, NamedTuple, TypeVar

_Node = TypeVar("_Node", bound=ast.AST)
_INNER_SCOPES = (ast.FunctionDef, ast.Lambda, ast.ClassDef, ast.comprehension)


class Import(NamedTuple):
    module: str
    names: tuple[str, ...]  # none, after a plain `import`
    line: int
    late: bool  # it is inside a function, so it does not run as its module loads
    by_name: bool = False  # it is a call of `late`

    def candidates(self) -> list[str]:
        """Every name in it that could be a module."""
        return [self.module, *(f"{self.module}.{name}" for name in self.names)]


def nodes_of(kind: type[_Node], *trees: ast.AST) -> list[_Node]:
    """In no useful order. It is quicker than `ast.walk`, and linking calls it a great deal."""
    found: list[Any] = [*trees]
    for node in found:
        for field in getattr(node, "_fields", ()):
            if isinstance(child := getattr(node, field, None), list):
                found += child
            elif field != "ctx" and isinstance(child, ast.AST):
                found.append(child)
    return [node for node in found if isinstance(node, kind)]


def module_at(path: str) -> str:
    """The dotted name of the module at this path on a drive."""
    stem = path.removeprefix("lib/").rpartition(".")[0]
    return stem.removesuffix("/__init__").replace("/", ".")


@functools.cache
def imports_in(source: str) -> tuple[Import, ...]:
    tree = ast.parse(source)
    named = late_calls(tree) if "late(" in source else ()
    return (
        *_imports(tree, late=False),
        *(Import(module, (name,), call.lineno, True, True) for call, module, name in named),
    )


def late_calls(tree: ast.AST) -> Iterator[tuple[ast.Call, str, str]]:
    """Each `late("module", "name")`, which `game/late.py` describes."""
    for node in nodes_of(ast.Call, tree):
        match node:
            case ast.Call(ast.Name("late"), [ast.Constant(str(module)), ast.Constant(str(name))]):
                yield node, module, name


def _imports(parent: ast.AST, late: bool) -> Iterator[Import]:
    for node in ast.iter_child_nodes(parent):
        if isinstance(node, ast.Import):
            yield from (Import(alias.name, (), node.lineno, late) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = "." * node.level + (node.module or "")
            yield Import(module, tuple(alias.name for alias in node.names), node.lineno, late)
        elif not isinstance(node, ast.expr):
            yield from _imports(node, late or isinstance(node, ast.FunctionDef))


def bindings(scope: ast.AST) -> Iterator[tuple[str, str]]:
    """Each name that this scope binds, with what it imports under that name, if it does."""
    for node in ast.iter_child_nodes(scope):
        match node:
            case ast.Import(aliases):
                for alias in aliases:
                    package = alias.name.partition(".")[0]
                    yield alias.asname or package, alias.name if alias.asname else package
            case ast.ImportFrom(module, aliases):
                yield from ((a.asname or a.name, f"{module}.{a.name}") for a in aliases)
            case ast.Name(name, ast.Store() | ast.Del()) | ast.arg(name):
                yield name, ""
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.ExceptHandler(name=str(name)):
                yield name, ""
        if not isinstance(node, _INNER_SCOPES):
            yield from bindings(node)


def globals_bound(tree: ast.Module) -> set[tuple[str, str]]:
    declared = (node.names for node in nodes_of(ast.Global, tree))
    return {*bindings(tree), *((name, "") for names in declared for name in names)}


@functools.cache
def built_ins_read(source: str) -> set[str]:
    """The built-in names that this module relies on, which a global would hide."""
    waiting, read = [symtable.symtable(source, "module", "exec")], set()
    while waiting:
        scope = waiting.pop()
        waiting += scope.get_children()
        read |= {s.get_name() for s in scope.get_symbols() if s.is_global() and s.is_referenced()}
    return read.intersection(dir(builtins)) - {name for name, _ in globals_bound(ast.parse(source))}
