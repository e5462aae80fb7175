"""The choice between linked, precompiled code and source, which `flash` and `bundle` share."""

import argparse

from ..errors import UserError
from ..specs import ALIASES, SPECS
from . import mpy
from .contents import SMALL_ART, compiled_for, has_large_art
from .modules import runs_cpython
from .mpy import Files

# Compiling source takes memory that these lack. A Pico W's wireless takes 45 KB of an RP2040's.
_SHORT_OF_MEMORY = ("pajenicko_picopad", "raspberry_pi_pico_w")


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--source", action="store_true", help="do not precompile: slower, and needs more memory")
    add("--mpy-cross", metavar="PATH", help="precompile with this mpy-cross instead of pip's")


def in_chosen_form(
    files: Files, args: argparse.Namespace, board_id: str, major: int | None = None
) -> Files:
    """`files` are source. `major` is the firmware's major version, if there is a board to ask."""
    unknown = major is not None and major not in mpy.FIRMWARE_MAJORS
    if board_id in SPECS and runs_cpython(board_id):
        if args.mpy_cross:
            print("This board runs desktop Python, so it gets source and --mpy-cross is not used.")
        return files
    if args.mpy_cross or (mpy.pip_compiler() and not (unknown or args.source)):
        return compiled_for(board_id, files, args.mpy_cross, any_format=unknown)
    reason = f"CircuitPython {major} is newer than this game" if unknown else mpy.NO_COMPILER
    remedy = "give your firmware's compiler with --mpy-cross PATH"
    if lack := _why_source_cannot_play(files, board_id):
        advice = "Leave out --source" if args.source else f"To precompile, {remedy}, since {reason}"
        raise UserError(f"{lack}. Nothing has been changed. {advice}")
    if not args.source:
        print(f"Using source, because {reason}. Source starts slowly. To precompile, {remedy}.")
    return files


def _why_source_cannot_play(files: Files, board_id: str) -> str:
    lack = f"a {board_id} has too little memory to play the game from source"
    # A Pico 2 gets a Pico's files, but has twice its memory.
    spec = None if "pico2" in board_id else SPECS.get(ALIASES.get(board_id, board_id))
    if board_id in _SHORT_OF_MEMORY or (spec and spec.system == "samd51"):
        return lack
    if spec and spec.system == "rp2040" and has_large_art(files):
        return "{}, unless its screen is known to be {}x{} or less".format(lack, *SMALL_ART)
    return ""
