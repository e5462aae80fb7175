"""The choice between linked, precompiled code and source, which `flash` and `bundle` share."""

import argparse

from . import mpy
from .link import link
from .modules import runs_cpython
from .mpy import Files


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--source", action="store_true", help="do not precompile: slower, and needs more memory")
    add("--mpy-cross", metavar="PATH", help="precompile with this mpy-cross instead of pip's")


def in_chosen_form(
    files: Files, args: argparse.Namespace, board: str, major: int | None = None
) -> Files:
    """`files` are source. `major` is the firmware's major version, if there is a board to ask."""
    unknown = major is not None and major not in mpy.FIRMWARE_MAJORS
    if runs_cpython(board):
        if args.mpy_cross:
            print("This board runs desktop Python, so it gets source and --mpy-cross is not used.")
        return files
    if args.source:
        return files
    if args.mpy_cross or (mpy.pip_compiler() and not unknown):
        return mpy.precompile(link(files), args.mpy_cross, any_format=unknown)
    reason = f"CircuitPython {major} is newer than this game" if unknown else mpy.NO_COMPILER
    print(
        f"Using source, because {reason}. Source starts slowly and needs as much memory as a "
        "Pico has. To precompile, give your firmware's compiler with --mpy-cross PATH."
    )
    return files
