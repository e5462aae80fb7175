"""The code that one board can reach from code.py, slimmed."""

import ast
import functools
from collections.abc import Iterator, Mapping
from importlib import metadata
from pathlib import Path

from game.boards.hardware import RP2
from game.boards.setup.description import Description
from game.boards.setup.models import MODELS

from .. import DRIVE
from ..specs import HOME_MADE, SPECS, SPRIG
from .constants import Constants
from .slim import slim

ENTRY = "code.py"
RUN_BY_FIRMWARE = (ENTRY, "safemode.py")  # it wants these as source
_VOICE = "game.boards.sound."


def description_of(board: str) -> Description:
    return Description(RP2) if board == HOME_MADE else MODELS[board]()


def runs_cpython(board: str) -> bool:
    return SPECS[board].system == "Linux"


def code_for(board: str, extra: Mapping[str, str]) -> dict[str, bytes]:
    """Sources and licences by their paths on the drive. `extra` adds or replaces sources."""
    ours = {**_game(), **extra}
    libraries, licences = ({}, {}) if runs_cpython(board) else _libraries()  # pip provides them
    sources = ours | libraries
    paths = {_module(path): path for path in sources}
    constants = _constants(tuple(ours.items()))
    reached: dict[str, str] = {}
    entries = [ENTRY] if runs_cpython(board) else [n for n in RUN_BY_FIRMWARE if n in ours]
    waiting = [_module(name) for name in entries]
    while waiting:
        module = waiting.pop()
        path = paths.get(module)
        if path and path not in reached and _has_part_for(module, board):
            reached[path], imports = _slimmed(sources[path], module, constants)
            waiting += [module.rpartition(".")[0], *imports]
    # The firmware takes any folder for a package, so an empty __init__ only costs time and room.
    files = {
        path: text.encode()
        for path, text in sorted(reached.items())
        if not path.endswith("/__init__.py") or ast.parse(text).body or runs_cpython(board)
    }
    # People read these on the drive, so they keep their comments.
    files |= {name: ours[name].encode() for name in entries if name not in extra}
    for folder, licence in licences.items():
        if any(path.startswith(folder) for path in files):
            files[folder + "LICENSE"] = licence
    return files


def _module(path: str) -> str:
    return path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _has_part_for(module: str, board: str) -> bool:
    """Wiring imports a part's driver only if the board's description has that part."""
    description, home_made = description_of(board), board in (HOME_MADE, SPRIG)
    if module.removeprefix(_VOICE) in ("dac", "i2s", "pio", "pwm"):
        voices = (description.speaker.partition(" ")[0], "pwm" * home_made)
        return module.removeprefix(_VOICE) in voices
    return {
        "game.boards.input.latch": description.chip == RP2,
        "game.boards.setup.panels": home_made or bool(description.panel),
        "game.boards.setup.settings": home_made,
        "game.boards.input.stick": bool(description.stick),
    }.get(module, True)


@functools.cache
def _constants(sources: tuple[tuple[str, str], ...]) -> Constants:
    return Constants({_module(path): text for path, text in sources})


@functools.cache
def _slimmed(source: str, module: str, constants: Constants) -> tuple[str, list[str]]:
    text = slim(source, module, constants)
    return text, list(_imports(text))


def _imports(source: str) -> Iterator[str]:
    """Every name that could be a module, inside functions too."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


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
