"""Joining a board's slimmed modules into the bundles of `bundles.py`, and finishing those.

A module keeps all its lines, blank ones too, so that one number in the map leads from a line of a
bundle back to the repository.
"""

import ast
import functools
import graphlib
import hashlib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from game.tracing import LINE_MAP

from .arrange import (
    TABLE_FILE,
    BuildError,
    Bundle,
    arrange,
    imported_as,
    is_ours,
    lifetime_line,
    refuse,
)
from .bundles import MAIN
from .line_map import Starts, map_text
from .prune import prune
from .scopes import bindings, built_ins_read, globals_bound, imports_in, late_calls, module_at
from .shorten import choose_bundle_names, shorten
from .slim import Remover, on_their_lines

_FIND_BUNDLES = '__import__("sys").path.insert(0, %s)\n'
_STAMP_DIGITS = 6


class _Joined(NamedTuple):
    text: str
    starts: Starts
    problems: list[str]


class Program(NamedTuple):
    """Bundles that still have their true names, by the names that they are imported as."""

    bundles: dict[str, str]
    starts: dict[str, Starts]
    loose: dict[str, str]  # by path: the files that the firmware runs, which are not renamed
    starts_at_main: bool  # otherwise code.py imports other bundles itself


def link(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files of a source install, with all modules joined and renamed. They are still source."""
    others = {_beside_bundles(path): data for path, data in files.items() if not _is_code(path)}
    return _linked_code(tuple(item for item in files.items() if _is_code(item[0]))) | others


def _is_code(path: str) -> bool:
    return path.endswith(".py")


def _beside_bundles(path: str) -> str:
    """A library's licence goes where its code does."""
    top, *rest = path.split("/")
    return f"game/{'-'.join(rest)}.txt" if top == "lib" else path


@functools.cache
def _linked_code(files: tuple[tuple[str, bytes], ...]) -> dict[str, bytes]:
    program = join(dict(files))
    trees = {name: ast.parse(text) for name, text in program.bundles.items()}
    loose = [ast.parse(text) for text in program.loose.values()]
    prune(trees, loose)
    names = choose_bundle_names(trees, loose)
    line_map = map_text(trees, program.starts, names)
    shorten(trees, loose, names)
    texts = {names[name]: on_their_lines(tree, "") for name, tree in trees.items()}
    if program.starts_at_main:
        texts = _stamped(texts)
    linked = {f"game/{name.removeprefix('game.')}.py": text for name, text in texts.items()}
    linked |= program.loose | {LINE_MAP: line_map}
    return {path: text.encode() for path, text in linked.items()}


def _stamped(texts: Mapping[str, str]) -> dict[str, str]:
    """Names differ from one build to the next, so a bundle must refuse to load beside another's.

    Each asks `main` for a name that only this build has, on the first line, which was left blank.
    """
    stamp = "build_" + hashlib.sha256(repr(texts).encode()).hexdigest()[:_STAMP_DIGITS]
    return {
        name: (f"{stamp} = 0" if name == MAIN else f"from {MAIN} import {stamp}") + text
        for name, text in texts.items()
    }


def join(files: Mapping[str, bytes]) -> Program:
    sources = {path: data.decode() for path, data in files.items() if _is_code(path)}
    homes = arrange(sources)
    members: dict[Bundle, dict[str, str]] = {}
    loose, starts_at_main = {}, True
    for path, text in sources.items():
        if "/" in path:
            bundle = homes[module_at(path)]
            members.setdefault(bundle, {})[path] = text.removesuffix(lifetime_line(bundle))
        elif all(each.module == MAIN or not is_ours(each.module) for each in imports_in(text)):
            loose[path] = text
        else:
            tree = _Importer(path, homes).visit(ast.parse(text))
            loose[path] = _FIND_BUNDLES % '"game"' + on_their_lines(tree, text)
            starts_at_main = False
    joined = {}
    for bundle, texts in sorted(members.items()):
        imported = {each.module for text in texts.values() for each in imports_in(text)}
        known = frozenset((module, homes[module]) for module in imported & homes.keys())
        joined[imported_as(bundle.name)] = _join(bundle, tuple(texts.items()), known)
    refuse([problem for each in joined.values() for problem in each.problems])
    return Program(
        {name: each.text for name, each in joined.items()},
        {name: each.starts for name, each in joined.items()},
        loose,
        starts_at_main,
    )


@functools.cache  # most bundles are the same on every board
def _join(
    bundle: Bundle, members: tuple[tuple[str, str], ...], imported: frozenset[tuple[str, Bundle]]
) -> _Joined:
    """`members` are paths with their texts, and `imported` are modules with their bundles."""
    texts = dict(members)
    homes = dict(imported) | {module_at(path): bundle for path in texts}
    importers = {path: _Importer(path, homes) for path in _in_order(texts)}
    trees = {path: importer.visit(ast.parse(texts[path])) for path, importer in importers.items()}
    problems = [problem for importer in importers.values() for problem in importer.problems]
    problems += _clashes(bundle, trees, texts)
    _gather_imports(trees.values())
    text, starts = "\n", []
    if bundle.name == MAIN:
        text += _FIND_BUNDLES % '__file__.rpartition("/")[0]'
    for path, tree in trees.items():
        for call, module, _ in late_calls(tree):
            call.args[0] = ast.Constant(imported_as(homes[module].name))
        starts.append((len(text.splitlines()) + 1, path))
        text += on_their_lines(tree, "")
    return _Joined(text + lifetime_line(bundle), starts, problems)


def _in_order(texts: Mapping[str, str]) -> list[str]:
    """Each module comes after those that it imports, even inside a function."""
    paths = {module_at(path): path for path in texts}
    needs = {
        path: [paths[i.module] for i in imports_in(text) if i.module in paths and not i.by_name]
        for path, text in texts.items()
    }
    try:
        return list(graphlib.TopologicalSorter(needs).static_order())
    except graphlib.CycleError as error:
        circle = " and ".join(error.args[1][1:])
        raise BuildError(f"{circle} import one another in a circle") from None


class _Importer(Remover):
    """Points a module's imports at bundles, and drops those of its own bundle."""

    def __init__(self, path: str, homes: Mapping[str, Bundle]) -> None:
        self.problems: list[str] = []
        self._path, self._homes, self._home = path, homes, homes.get(module_at(path))
        self._scopes: list[ast.AST] = []  # the functions and classes around the node in hand

    def visit_FunctionDef(self, node: ast.AST) -> ast.AST:
        self._scopes.append(node)
        self.generic_visit(node)
        return self._scopes.pop()

    visit_ClassDef = visit_FunctionDef

    def visit(self, node: ast.AST) -> Any:
        return node if isinstance(node, ast.expr) else super().visit(node)  # it holds no import

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | list[ast.stmt]:
        module = node.module or ""
        if not (is_ours(module) or module in self._homes):
            return node
        if module not in self._homes:  # the driver of a part that this board lacks
            return _in_place_of(node, f"raise ImportError({module!r})")
        if self._homes[module] != self._home:
            node.module = imported_as(self._homes[module].name)
            return node
        self._check_visible(node)
        in_class = bool(self._scopes) and isinstance(self._scopes[-1], ast.ClassDef)
        kept = (alias for alias in node.names if alias.asname or in_class)
        return _in_place_of(node, "\n".join(f"{a.asname or a.name} = {a.name}" for a in kept))

    def _check_visible(self, node: ast.ImportFrom) -> None:
        """Once its import has gone, a name is a global, which a local of that name would hide."""
        functions = (scope for scope in self._scopes if isinstance(scope, ast.FunctionDef))
        names = {alias.name: f"{node.module}.{alias.name}" for alias in node.names}
        for name, origin in (each for function in functions for each in bindings(function)):
            if names.get(name, origin) != origin:
                self.problems.append(
                    f"{self._path}, line {node.lineno}, imports {name} from its own bundle into "
                    "a function that gives the name another meaning too: rename one"
                )


def _in_place_of(node: ast.stmt, code: str) -> list[ast.stmt]:
    statements = ast.parse(code).body
    for statement in statements:
        statement.lineno = node.lineno
    return statements


def _clashes(
    bundle: Bundle, trees: Mapping[str, ast.Module], texts: Mapping[str, str]
) -> Iterator[str]:
    """`trees` have had their imports linked, and `texts` have not."""
    # What each file means by each name.
    owners: dict[str, dict[str, str]] = {"LIFETIME": {TABLE_FILE: ""}}
    for path, tree in trees.items():
        for name, origin in sorted(globals_bound(tree)):
            owners.setdefault(name, {})[path] = origin or path
    for path, text in texts.items() if len(texts) > 1 else ():
        for name in built_ins_read(text):
            owners.setdefault(name, {})[f"{path} (as a built-in)"] = ""
    for name, meanings in sorted(owners.items()):
        if len(set(meanings.values())) > 1:
            yield (
                f"{' and '.join(meanings)} mean different things by {name}, and share the bundle "
                f"{bundle.name}: rename one"
            )


def _gather_imports(trees: Iterable[ast.Module]) -> None:
    """Leaves only the first top-level import from each module, as every one takes time."""
    first: dict[str, ast.Import | ast.ImportFrom] = {}
    for tree in trees:
        for node in [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]:
            kept = first.setdefault(getattr(node, "module", None) or ast.unparse(node), node)
            if kept is not node:
                known = {ast.unparse(alias) for alias in kept.names}
                kept.names += [alias for alias in node.names if ast.unparse(alias) not in known]
                tree.body.remove(node)
