"""Sorting a board's modules into the table's bundles, and checking that those can be unloaded."""

import ast
import graphlib
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game import unloading

from ..errors import UserError
from . import bundles
from .scopes import Import, bindings, imports_in, module_at

TABLE_FILE = "tools/install/bundles.py"
_GAME = "game."


class BuildError(UserError):
    """The source cannot be installed as it stands. Each line is one thing to mend."""


class Bundle(NamedTuple):
    name: str  # its path, with dots
    lifetime: int


def refuse(problems: list[str]) -> None:
    if problems:
        raise BuildError("\n".join(dict.fromkeys(problems)))


def is_ours(module: str) -> bool:
    return f"{module}.".startswith(_GAME)


def imported_as(bundle: str) -> str:
    """Bundles are found on `sys.path`, since each dotted name would be one more name to keep."""
    return bundle if bundle == bundles.MAIN else bundle.removeprefix(_GAME)


def needs_part(module: str) -> str | None:
    return bundles.PART_NEEDED.get(module.removeprefix(_GAME))


def arrange(sources: Mapping[str, str]) -> dict[str, Bundle]:
    """The bundle of each module in game/ and lib/, by its dotted name. `sources` are by path."""
    paths = {module_at(path): path for path in sources if "/" in path}
    found = {module: bundle_of(module) for module in paths}
    refuse(
        [
            f"{paths[m]} is in no bundle: add it to a row in {TABLE_FILE}"
            for m in paths
            if not found[m]
        ]
    )
    homes = {module: bundle for module, bundle in found.items() if bundle}
    problems: list[str] = []
    needs: dict[str, dict[str, str]] = {bundle.name: {} for bundle in homes.values()}
    for path, source in sources.items():
        home = homes.get(module_at(path))
        for imported in imports_in(source) if not path.startswith("lib/") else ():
            where = f"{path}, line {imported.line},"
            problems += (f"{where} {fault}" for fault in _faults(imported, home, homes))
            if imported.by_name and not _defines(
                sources.get(paths.get(imported.module, "")), imported
            ):
                problems.append(f"{where} names {imported.candidates()[1]}, which is not there")
            other = homes.get(imported.module)
            if home and other and other != home and not imported.late:
                needs[home.name][other.name] = f"{where} imports {imported.module}"
    refuse(problems)
    try:
        graphlib.TopologicalSorter(needs).prepare()
    except graphlib.CycleError as error:
        circle = error.args[1][::-1]
        steps = (needs[name][after] for name, after in zip(circle, circle[1:], strict=False))
        raise BuildError(
            f"the bundles {' and '.join(circle[1:])} import one another in a circle: "
            f"{'; '.join(steps)}. Move a module in {TABLE_FILE}"
        ) from None
    return homes


def bundle_of(module: str) -> Bundle | None:
    short = module.removeprefix(_GAME)
    rows = [row for row in bundles.BUNDLES if short in row.modules.split()]
    if not is_ours(module):
        name = bundles.LIBRARY_ROWS.get(module.partition(".")[0])
        rows = [row for row in bundles.BUNDLES if row.name == name]
    if len(rows) > 1:
        raise BuildError(
            f"{short} is in the rows {rows[0].name} and {rows[1].name} of {TABLE_FILE}"
        )
    if rows:
        return Bundle(_GAME + rows[0].name, rows[0].lifetime)
    for row in bundles.BUNDLES:
        folder = row.modules.removesuffix("*")
        if "*" in row.name and short.startswith(folder):
            name = row.name.replace("*", short.removeprefix(folder).replace(".", "_"))
            if any(name == other.name for other in bundles.BUNDLES):
                raise BuildError(f"{short} would take the name of the row {name} in {TABLE_FILE}")
            return Bundle(_GAME + name, row.lifetime)
    return None


def _faults(imported: Import, home: Bundle | None, homes: Mapping[str, Bundle]) -> Iterator[str]:
    module = imported.module
    if module.startswith(".") or "*" in imported.names:
        yield "must name what it imports in full, as in `from game.x import name`"
    elif is_ours(module):
        if not imported.names or any(name in homes for name in imported.candidates()[1:]):
            yield "imports a whole module, which linking does away with: import names from it"
        elif module not in homes and not (imported.late and needs_part(module)):
            yield f"imports {module}, which is not installed on this board"
    if home and not imported.late:
        for other in filter(None, map(homes.get, imported.candidates())):
            if other.lifetime not in bundles.MAY_IMPORT[home.lifetime]:
                yield (
                    f"is in {_described(home)}, which can outlive {_described(other)}: import "
                    f"{module} inside a function, or change a row in {TABLE_FILE}"
                )


def _defines(source: str | None, imported: Import) -> bool:
    return imported.names[0] in {name for name, _ in bindings(ast.parse(source or ""))}


def _described(bundle: Bundle) -> str:
    names = {value: name for name, value in vars(unloading).items() if name.isupper()}
    return f"{bundle.name} ({names[bundle.lifetime]})"


def lifetime_line(bundle: Bundle) -> str:
    """It goes last in a file, where it moves no other line."""
    return f"LIFETIME = {bundle.lifetime}\n"
