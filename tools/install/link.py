"""Joining a board's slimmed modules into the bundles of `bundles.py`.

Nothing is renamed. A module keeps all its lines, blank ones too, so that one number in the map
leads from a line of a bundle back to the repository.
"""

import ast
import functools
import graphlib
from collections.abc import Iterator, Mapping

from game.tracing import LINE_MAP

from .arrange import TABLE, BuildError, Bundle, arrange, is_ours, lifetime_line, refuse
from .scopes import bindings, globals_bound, globals_read, imports_in, module_at
from .slim import Remover, on_their_lines

_MAP_HEADING = """\
# A bundle, the line in it where a source file begins, and that file in the repository.
# For a line in a traceback, find the last beginning at or before it, subtract that, and add 1.
"""


def link(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files of a source install, with the game's modules joined. They are still source."""
    code = {path: data.decode() for path, data in files.items() if path.endswith(".py")}
    linked = {path: text.encode() for path, text in _link(tuple(code.items())).items()}
    return linked | {path: data for path, data in files.items() if path not in code}


def read_map(files: Mapping[str, bytes]) -> list[tuple[str, int, str]]:
    """Each source file's bundle, its first line there, and its path. Empty if none are linked."""
    rows = files.get(LINE_MAP, b"").decode().removeprefix(_MAP_HEADING).splitlines()
    return [(bundle, int(first), path) for bundle, first, path in map(str.split, rows)]


@functools.cache
def _link(code: tuple[tuple[str, str], ...]) -> dict[str, str]:
    sources = dict(code)
    homes = arrange(sources)
    linked = {LINE_MAP: _MAP_HEADING}
    members: dict[Bundle, dict[str, str]] = {}
    problems: list[str] = []
    for path, text in code:
        if path.startswith("game/"):
            bundle = homes[module_at(path)]
            members.setdefault(bundle, {})[path] = text.removesuffix(lifetime_line(bundle))
        elif all(_stays(imported.module, homes) for imported in imports_in(text)):
            linked[path] = text
        else:  # a code.py that reaches further into the game
            linked[path] = on_their_lines(_Importer(path, homes).visit(ast.parse(text)), text)
    for bundle, texts in sorted(members.items()):
        joined, trees, loaded = "", {}, set[str]()
        for path in _in_order(texts):
            importer = _Importer(path, homes)
            trees[path] = importer.visit(ast.parse(texts[path]))
            problems += importer.problems
        problems += _clashes(bundle, trees, texts)
        for path, tree in trees.items():
            linked[LINE_MAP] += f"{bundle.name} {len(joined.splitlines()) + 1} {path}\n"
            tree.body = [node for node in tree.body if _still_needed(node, loaded)]
            joined += on_their_lines(tree, "")
        linked[bundle.name.replace(".", "/") + ".py"] = joined + lifetime_line(bundle)
    refuse(problems)
    return linked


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

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | list[ast.stmt]:
        module = node.module or ""
        if not is_ours(module):
            return node
        if module not in self._homes:  # the driver of a part that this board lacks
            return _in_place_of(node, f"raise ImportError({module!r})")
        if self._homes[module] != self._home:
            node.module = self._homes[module].name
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
    owners: dict[str, dict[str, str]] = {"LIFETIME": {TABLE: ""}}  # what each file means by a name
    for path, tree in trees.items():
        for name, origin in sorted(globals_bound(tree)):
            owners.setdefault(name, {})[path] = origin or path
    for path, text in texts.items() if len(texts) > 1 else ():
        tree = ast.parse(text)
        for name in set(globals_read(tree)) - {name for name, _ in globals_bound(tree)}:
            owners.setdefault(name, {})[f"{path} (as a built-in)"] = ""
    for name, meanings in sorted(owners.items()):
        if len(set(meanings.values())) > 1:
            yield (
                f"{' and '.join(meanings)} mean different things by {name}, and share the bundle "
                f"{bundle.name}: rename one"
            )


def _still_needed(node: ast.stmt, loaded: set[str]) -> bool:
    """Cuts a top-level import down to what its bundle has not `loaded` yet, and notes the rest."""
    if not isinstance(node, ast.Import | ast.ImportFrom):
        return True
    keys = {f"{getattr(node, 'module', '')} {ast.unparse(alias)}": alias for alias in node.names}
    node.names = [alias for key, alias in keys.items() if key not in loaded]
    loaded.update(keys)
    return bool(node.names)
