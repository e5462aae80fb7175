"""What a module's source imports, and which names its scopes bind."""

import ast
import builtins
import functools
import symtable
from collections.abc import Iterator
from typing import NamedTuple

_INNER_SCOPES = (ast.FunctionDef, ast.Lambda, ast.ClassDef, ast.comprehension)


class Import(NamedTuple):
    module: str
    names: tuple[str, ...]  # none, after a plain `import`
    line: int
    late: bool  # it is inside a function, so it does not run as its module loads

    def candidates(self) -> list[str]:
        """Every name in it that could be a module."""
        return [self.module, *(f"{self.module}.{name}" for name in self.names)]


def module_at(path: str) -> str:
    """The dotted name of the module at this path on a drive."""
    stem = path.removeprefix("lib/").rpartition(".")[0]
    return stem.removesuffix("/__init__").replace("/", ".")


@functools.cache
def imports_in(source: str) -> tuple[Import, ...]:
    return tuple(_imports(ast.parse(source), late=False))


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
    declared = (node.names for node in ast.walk(tree) if isinstance(node, ast.Global))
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
