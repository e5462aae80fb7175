"""The code that one board can reach from code.py, slimmed, with each module's lifetime."""

import ast
import functools
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path

from game.boards.hardware import RP2
from game.boards.setup.description import STDIN, Description
from game.boards.setup.models import MODELS

from .. import DRIVE
from ..specs import HOME_MADE, SPECS, SPRIG
from .arrange import arrange, lifetime_line, needs_part
from .bundles import DESKTOP_ONLY
from .constants import Constants
from .scopes import imports_in, module_at
from .slim import slim

ENTRY = "code.py"
BOOT, OWN_BOOT = "boot.py", "own_boot.py"  # the first runs the second, which is an owner's
RUN_BY_FIRMWARE = (ENTRY, BOOT, "safemode.py")  # it wants these as source
_MODELS = "game.boards.setup.models"


def description_of(board: str) -> Description:
    return Description(RP2) if board == HOME_MADE else MODELS[board]()


def runs_cpython(board: str) -> bool:
    return SPECS[board].system == "Linux"


def code_for(board: str, extra: Mapping[str, str]) -> dict[str, bytes]:
    """Sources and licences by their paths on the drive. `extra` adds or replaces sources."""
    ours = {**_game(), **extra}
    libraries, licences = ({}, {}) if runs_cpython(board) else _libraries()  # pip provides them
    sources = ours | libraries
    paths = {module_at(path): path for path in sources}
    constants = _constants(tuple(sources.items()))
    reached: dict[str, str] = {}
    entries = [ENTRY] if runs_cpython(board) else [n for n in RUN_BY_FIRMWARE if n in ours]
    waiting = [module_at(name) for name in entries]
    parts = _parts_of(board)
    while waiting:
        module = waiting.pop()
        path = paths.get(module)
        if path and path not in reached and _is_for(module, parts):
            source = _only_model(board, sources[path]) if module == _MODELS else sources[path]
            reached[path] = _slimmed(source, module, constants)
            waiting.append(module.rpartition(".")[0])
            waiting += (name for each in imports_in(reached[path]) for name in each.candidates())
    if not runs_cpython(board):
        reached = _with_lifetimes(reached)
    files = {path: text.encode() for path, text in sorted(reached.items())}
    for folder, licence in licences.items():
        if any(path.startswith(folder) for path in files):
            files[folder + "LICENSE"] = licence
    return files


def _only_model(board: str, source: str) -> str:
    """The other boards' rows are blanked, since loading their pins' names would slow its start.

    A home-made board's files suit any board that has the same parts, so they keep every row.
    """
    if board == HOME_MADE:
        return source
    lines = source.splitlines()
    table = next(node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Dict))
    for key, row in zip(table.keys, table.values, strict=True):
        if isinstance(key, ast.Constant) and key.value != board:
            for number in range(key.lineno - 1, row.end_lineno or 0):
                lines[number] = ""
    return "\n".join(lines)


def _with_lifetimes(sources: Mapping[str, str]) -> dict[str, str]:
    # The firmware takes any folder for a package, so an empty __init__ only costs time and room.
    kept = {
        path: text
        for path, text in sorted(sources.items())
        if not path.endswith("/__init__.py") or ast.parse(text).body
    }
    homes = arrange(kept)
    return {
        path: text + lifetime_line(homes[module_at(path)]) if "/" in path else text
        for path, text in kept.items()
    }


def _is_for(module: str, parts: set[str]) -> bool:
    wanted = needs_part(module) in (None, *parts)
    return wanted and module.removeprefix("game.") not in DESKTOP_ONLY


def _parts_of(board: str) -> set[str]:
    """Wiring imports a part's driver only if the board's description has that part."""
    description = description_of(board)
    has = {
        "rp2": description.chip == RP2,
        "panel": description.panel,
        "stick": description.stick,
        "stdin": description.keyboard == STDIN,
        "inputs": description.stick or description.keyboard,
    }
    parts = {description.speaker.partition(" ")[0], *(part for part in has if has[part])}
    return parts | ({"settings", "pwm", *has} if board in (HOME_MADE, SPRIG) else set())


@functools.cache
def _constants(sources: tuple[tuple[str, str], ...]) -> Constants:
    return Constants({module_at(path): text for path, text in sources})


@functools.cache
def _slimmed(source: str, module: str, constants: Constants) -> str:
    return slim(source, module, constants)


@functools.cache
def _game() -> dict[str, str]:
    paths = (*DRIVE.glob("[!.]*.py"), *(DRIVE / "game").rglob("[!.]*.py"))
    return {path.relative_to(DRIVE).as_posix(): path.read_text("utf-8") for path in paths}


@functools.cache
def _libraries() -> tuple[dict[str, str], dict[str, bytes]]:
    """The modules in lib/modules.txt by path, and their licences by folder."""
    sources, licences = {}, {}
    for line in (DRIVE / "lib" / "modules.txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            package, name = line.split()
            installed = metadata.distribution(package)
            sources[f"lib/{name}"] = Path(str(installed.locate_file(name))).read_text("utf-8")
            licence = next(file for file in installed.files or () if file.name == "LICENSE")
            licences[f"lib/{name.partition('/')[0]}/"] = licence.read_binary()
    return sources, licences
