"""Precompiling with mpy-cross.

The mpy-cross that pip installs is MicroPython's. For code without `async`, version 1.23 writes
what CircuitPython 9 and 10's own compiler writes, apart from the first byte.
"""

import functools
import shutil
import subprocess
import tempfile
from importlib import util
from pathlib import Path

from ..errors import UserError
from .arrange import imported_as
from .bytecode import with_first_lines_only
from .line_map import read_map
from .modules import RUN_BY_FIRMWARE
from .scopes import module_at

Files = dict[str, bytes]  # by path on the drive

FIRMWARE_MAJORS = (9, 10, 11)  # the versions of CircuitPython that are known to use our format
_FORMAT = 6
_CIRCUITPYTHON, _MICROPYTHON = b"C", b"M"
_MATCHING_VERSION = "MicroPython v1.23."
_TIMEOUT_SECONDS = 60
NO_COMPILER = "mpy-cross 1.23 is not installed, or does not run on this computer"


@functools.cache
def pip_compiler() -> str | None:
    package = util.find_spec("mpy_cross")
    folder = package and package.origin and Path(package.origin).parent
    program = shutil.which("mpy-cross", path=folder) if folder else None
    return program if program and _matches_circuitpython(program) else None


def precompile(files: Files, compiler: str | None = None, any_format: bool = False) -> Files:
    """`any_format` trusts the compiler to suit a firmware that is newer than we know."""
    compiler = compiler or pip_compiler()
    if not compiler:
        raise UserError(NO_COMPILER)
    compiled, bundles = {}, {bundle for bundle, _, _ in read_map(files)}
    for name, data in files.items():
        if name.endswith(".py") and name not in RUN_BY_FIRMWARE:
            # In a traceback a bundle goes by its module's name, which a board has to keep anyway.
            shown = imported_as(module_at(name))
            shown = shown if shown in bundles else name
            name, data = name[:-2] + "mpy", _compile(compiler, shown, data)
            data = _for_circuitpython(data, compiler, any_format)
        compiled[name] = data
    return compiled


def thinned(files: Files) -> Files:
    """The same precompiled files, with only the first line number of each function."""
    header = _CIRCUITPYTHON + bytes([_FORMAT])
    known = (name for name in files if name.endswith(".mpy") and files[name].startswith(header))
    return files | {name: with_first_lines_only(files[name]) for name in known}


def for_micropython(files: Files) -> Files:
    """The same precompiled files, with the first byte that desktop MicroPython expects."""
    return {
        name: _MICROPYTHON + data[1:] if name.endswith(".mpy") else data
        for name, data in files.items()
    }


@functools.cache
def _compile(compiler: str, name: str, data: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder, "module.py"), Path(folder, "module.mpy")
        source.write_bytes(data)
        done = _run(compiler, "-s", name, "-o", str(output), str(source))
        if done.returncode or not output.exists():
            raise UserError(f"{compiler} did not compile {name}. {done.stderr.strip()}")
        return output.read_bytes()


def _for_circuitpython(data: bytes, compiler: str, any_format: bool) -> bytes:
    advice = "Give CircuitPython's, which Adafruit publishes, or leave out --mpy-cross"
    if data.startswith(_MICROPYTHON):
        if not _matches_circuitpython(compiler):
            raise UserError(f"{compiler} is MicroPython's, and not version 1.23. {advice}")
        data = _CIRCUITPYTHON + data[1:]
    if not data.startswith(_CIRCUITPYTHON if any_format else _CIRCUITPYTHON + bytes([_FORMAT])):
        raise UserError(f"{compiler} does not compile for CircuitPython 9 to 11. {advice}")
    return data


@functools.cache
def _matches_circuitpython(compiler: str) -> bool:
    try:
        return _run(compiler, "--version").stdout.startswith(_MATCHING_VERSION)
    except UserError:
        return False


def _run(*command: str) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(
            command, capture_output=True, text=True, errors="replace", timeout=_TIMEOUT_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise UserError(f"cannot run {command[0]}: {error}") from None
