"""Set up a virtual environment in the checkout, if need be, and run something in it.

python3 tools/run.py                 opens the game
python3 tools/run.py flash           any other `patience` command
python3 tools/run.py test [ARGS]     runs pytest
"""

from __future__ import annotations  # so that an old Python gets as far as being told

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
EXTRAS = {"test": "[test]", "emulate": "[emulator]"}  # what these commands need besides


def runs(*words: str) -> bool:
    """Whether the environment's Python can. Here and below, -P keeps the checkout's code.py from
    hiding the standard library's `code`."""
    return (
        PYTHON.exists()
        and not subprocess.run([PYTHON, "-P", *words], capture_output=True).returncode
    )


def make_environment() -> None:
    """What is there is finished if its Python runs, and is otherwise begun again."""
    afresh = [] if runs("-c", "") else ["--clear"]
    if subprocess.call(
        [sys.executable, "-P", "-m", "venv", *afresh, ENVIRONMENT], stdout=sys.stderr
    ):
        sys.exit(
            "Python could not make a virtual environment. On Debian, Ubuntu or Raspberry Pi OS, "
            "run `sudo apt install python3-venv`, and then run this again."
        )


def set_up(extras: str) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = ENVIRONMENT / f"installed{extras}.txt"
    if PYTHON.exists() and stamp.is_file() and stamp.read_text() == wanted:
        return
    print(f"Setting up {ENVIRONMENT} ...", file=sys.stderr)
    if not runs("-m", "pip", "--version"):
        make_environment()
    pip = [str(PYTHON), "-P", "-m", "pip", "install", "--quiet"]
    if subprocess.call([*pip, "--editable", f"{ROOT}{extras}"], stdout=sys.stderr):
        sys.exit("Setting up failed; pip's message is above.")
    stamp.write_text(wanted)


def main(words: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Pocket Patience needs Python 3.11 or later.")
    testing = words[:1] == ["test"]
    command = "emulate" if "--firmware" in words else words[0] if words else ""
    set_up(EXTRAS.get(command, ""))
    try:
        if testing:
            return subprocess.call(
                [str(PROGRAMS / "pytest"), "-n", "auto", "--dist", "worksteal", *words[1:]],
                cwd=ROOT,
            )
        return subprocess.call([str(PROGRAMS / "patience"), *words])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
