"""Running the installed form of the game under desktop MicroPython."""

import os
import shutil
import subprocess
import tempfile
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import UserError
from ..install.contents import Files
from ..install.link import link
from ..install.mpy import for_micropython, pip_compiler, precompile
from .program import benchmark_files

# Pointers are twice a board's size here, and displayio's objects are Python's.
HEAP = 320 * 1024
_STANDINS = Path(__file__).parent / "standins"
_COMPILE = "import sys; compile(open(sys.argv[1]).read(), 'module', 'exec')"
_MOST_KB = 1024


def find(given: str | None = None) -> str:
    found = shutil.which(given or "micropython")
    if not found:
        raise UserError(
            f"{given or 'micropython'} was not found. conda-forge has it: "
            "`micromamba install -c conda-forge micropython`; or give --micropython PATH"
        )
    return found


@contextmanager
def folder_of(files: Files) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as name:
        for file, data in files.items():
            (Path(name) / file).parent.mkdir(parents=True, exist_ok=True)
            (Path(name) / file).write_bytes(data)
        yield Path(name)


def run(
    program: str, heap: int, folder: Path, *arguments: str, feed: str = ""
) -> subprocess.CompletedProcess[str]:
    environment = {**os.environ, "MICROPYPATH": os.pathsep.join((".", "lib", str(_STANDINS)))}
    command = [program, "-X", f"heapsize={heap}", *arguments]
    return subprocess.run(
        command, cwd=folder, env=environment, input=feed, capture_output=True, text=True
    )


def figures(program: str, games: int = 0, heap: int = HEAP) -> dict[str, str]:
    files = benchmark_files("pimoroni_picosystem", (160, 128), heap=0, games=games, on_board=False)
    if pip_compiler():
        files = for_micropython(precompile(link(files)))
    with folder_of(files) as folder:
        done = run(program, heap, folder, "code.py")
    lines = (line.split() for line in done.stdout.splitlines() if line.startswith("bench "))
    found = {name: value for _, name, value in lines}
    found.pop("playing", None)
    if done.returncode or not found.pop("done", None):
        raise UserError(f"the benchmark failed:\n{done.stdout[-1500:]}{done.stderr[-1500:]}")
    return found


def compile_peak(program: str, files: Files) -> int:
    """The smallest heap, to within 1 KB, in which each of these modules compiles."""
    names = sorted((name for name in files if name.endswith(".py")), key=lambda n: -len(files[n]))
    with folder_of(files) as folder:

        def error(name: str, kb: int) -> str:
            done = run(program, kb * 1024, folder, "-c", _COMPILE, name)
            return f"{name}:\n{done.stdout}{done.stderr}" if done.returncode else ""

        peak = 4
        for name in names:
            if error(name, peak):
                if problem := error(name, _MOST_KB):
                    raise UserError(f"a module does not compile: {problem}")
                peak = bisect_left(range(_MOST_KB), True, peak, key=lambda kb: not error(name, kb))
    return peak * 1024
