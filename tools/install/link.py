"""Joining a board's slimmed modules into the bundles of `bundles.py`.

Nothing is renamed. A module keeps all its lines, blank ones too, so that one number in the map
leads from a line of a bundle back to the repository.
"""

import ast
import functools
import graphlib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from game.tracing import LINE_MAP

from .arrange import (
    LODGING,
    TABLE_FILE,
    BuildError,
    Bundle,
    arrange,
    imported_as,
    is_ours,
    lifetime_line,
    refuse,
)
from .frequent import mention_first
from .lodgers import HOLDER, lodge, lodged_in
from .scopes import bindings, built_ins_read, globals_bound, imports_in, module_at
from .slim import Remover, on_their_lines

_MAP_HEADING = """\
# A bundle, the line in it where a source file begins, and that file in the repository.
# For a line in a traceback, find the last beginning at or before it, subtract that, and add 1.
"""
_FIND_BUNDLES = '__import__("sys").path.insert(0, %s)\n'


class _Joined(NamedTuple):
    text: str
    map_rows: str
    problems: list[str]


def link(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files of a source install, with the game's modules joined. They are still source."""
    sources = lodge({path: data.decode() for path, data in files.items() if path.endswith(".py")})
    homes = arrange(sources)
    linked = {LINE_MAP: _MAP_HEADING}
    members: dict[Bundle, dict[str, str]] = {}
    problems: list[str] = []
    for path, text in sources.items():
        if path.startswith("game/"):
            bundle = homes[module_at(path)]
            members.setdefault(bundle, {})[path] = text.removesuffix(lifetime_line(bundle))
        elif all(_stays(imported.module, homes) for imported in imports_in(text)):
            linked[path] = text
        else:  # a code.py that reaches further into the game
            tree = _Importer(path, homes).visit(ast.parse(text))
            linked[path] = _FIND_BUNDLES % '"game"' + on_their_lines(tree, text)
    for bundle, texts in sorted(members.items()):
        imported = {each.module for text in texts.values() for each in imports_in(text)}
        known = frozenset((module, homes[module]) for module in imported & homes.keys())
        joined = _join(bundle, tuple(texts.items()), known)
        linked[bundle.name.replace(".", "/") + ".py"] = joined.text
        linked[LINE_MAP] += joined.map_rows
        problems += joined.problems
    refuse(problems)
    others = {path: data for path, data in files.items() if path not in sources}
    return {path: text.encode() for path, text in linked.items()} | others


def read_map(files: Mapping[str, bytes]) -> list[tuple[str, int, str]]:
    """Each source file's bundle, its first line there, and its path. Empty if none are linked."""
    rows = files.get(LINE_MAP, b"").decode().removeprefix(_MAP_HEADING).splitlines()
    return [(bundle, int(first), path) for bundle, first, path in map(str.split, rows)]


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
    text, map_rows = mention_first("".join(texts.values())), ""
    if bundle.name == "game.main":
        text += _FIND_BUNDLES % '__file__.rpartition("/")[0]'
    for path, tree in trees.items():
        first = len(text.splitlines()) + 1
        map_rows += f"{imported_as(bundle.name)} {first} {_in_repository(path)}\n"
        text += on_their_lines(tree, "")
    if lodged := [each for path in texts if LODGING in path for each in lodged_in(texts[path])]:
        text += f"LODGERS = [{', '.join(lodged)}]\n"
    return _Joined(text + lifetime_line(bundle), map_rows, problems)


def _in_repository(path: str) -> str:
    return path.partition(LODGING)[0].removesuffix(".py") + ".py"


def _stays(module: str, homes: Mapping[str, Bundle]) -> bool:
    return not is_ours(module) or (module in homes and homes[module].name == module)


def _in_order(texts: Mapping[str, str]) -> list[str]:
    """Each module comes after those that it imports, even inside a function."""
    paths = {module_at(path): path for path in texts}
    needs = {
        path: [paths[each.module] for each in imports_in(text) if each.module in paths]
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
        if not is_ours(module):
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
    owners: dict[str, dict[str, str]] = {"LIFETIME": {TABLE_FILE: ""}, "LODGERS": {TABLE_FILE: ""}}
    for path, tree in trees.items():
        for name, origin in sorted(globals_bound(tree)):
            origin = origin or (HOLDER if name == HOLDER and LODGING in path else "")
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
