"""`patience bundle`: what goes on CIRCUITPY, as a folder or a zip.

A bundle's blank save file has another name, so that copying it cannot replace a save.
"""

import argparse
import zipfile
from pathlib import Path
from typing import NamedTuple

from game.save.prepare import BLANK_NAME
from game.save.ring import FILE_NAME as SAVE

from .. import DRIVE
from ..arguments import Commands, board_id
from ..errors import UserError
from ..install.contents import Size, art_size, art_sizes, files_for
from ..install.form import add_options, in_chosen_form
from ..install.ledger import LIST, list_text
from ..install.modules import runs_cpython
from ..install.mpy import Files
from ..install.papers import EXAMPLE, LICENCE, READ_ME, papers_for
from ..install.plan import make_plan
from ..install.room import Fit, blank_save, fit_bundle
from ..install.writing import carry_out
from ..specs import EXAMPLE_SETTINGS, HOME_MADE, SPECS

_ZIP_NAME = "pocket-patience-{board}.zip"
_FROM_A_MAC = "A Mac's Finder would overfill this drive with hidden files: copy with `cp -RX`."


class _Made(NamedTuple):
    fit: Fit
    blank: bytes  # the save file
    suits_a_mac: bool  # it leaves room for the hidden files that one adds


def register(commands: Commands) -> None:
    parser = commands.add_parser("bundle", help="write a board's files to a folder or a zip")
    add = parser.add_argument
    add("target", metavar="DIR|FILE.zip", type=Path)
    which = parser.add_mutually_exclusive_group(required=True).add_argument
    which("--board", metavar="ID", type=board_id, help=", ".join(SPECS))
    which("--all", action="store_true", help="write a zip for every board into DIR")
    add("--size", metavar="WxH", type=_size, help="a home-made board's screen, for its art alone")
    add_options(parser)
    parser.set_defaults(run=run)


def _size(text: str) -> Size:
    size, least = art_size(text.lower().replace("×", "x")), min(art_sizes())
    if not size or size[0] < least[0] or size[1] < least[1]:
        raise argparse.ArgumentTypeError(f"give a size like 160x128, from {least[0]}x{least[1]} up")
    return size


def run(args: argparse.Namespace) -> int:
    if args.size and args.board != HOME_MADE:
        raise UserError(f"--size is for --board {HOME_MADE}; the others have their own screens")
    (_bundle_all if args.all else _bundle_one)(args)
    return 0


def _bundle_all(args: argparse.Namespace) -> None:
    folder = args.target
    if folder.is_file() or _is_zip(folder):
        raise UserError(f"--all writes a zip for each board, so give a folder and not {folder}")
    # All are made before any is written, so that a failure leaves no mixture of versions.
    made = {board: _make(board, args, zipped=True) for board in SPECS}
    for board, (fit, blank, _) in made.items():
        target = folder / _ZIP_NAME.format(board=board)
        _write_zip(target, fit.files, board, blank)
        print(" ".join([f"Wrote {target}.", *fit.notes("use `patience flash`")]))


def _is_zip(target: Path) -> bool:
    return target.suffix.lower() == ".zip"


def _make(board: str, args: argparse.Namespace, zipped: bool) -> _Made:
    files = in_chosen_form(files_for(board, args.size, source=True), args, board)
    if board == HOME_MADE:
        files[EXAMPLE] = EXAMPLE_SETTINGS.encode()
    if zipped:  # they count towards the room, since people copy everything
        files |= papers_for(board)
    # A zip may go to anyone, so it leaves room for a Mac's hidden files if the drive has it.
    from_mac = fit_bundle(files, board, from_mac=True)
    fit = (zipped and from_mac) or fit_bundle(files, board, from_mac=False)
    if not fit:
        raise UserError(f"the game does not fit the drive of a {board} in this form")
    if zipped and not from_mac:
        fit.files[READ_ME] += f"\n{_FROM_A_MAC}\n".encode()
    blank = b"" if runs_cpython(board) else blank_save(fit.files, board, fit == from_mac)
    return _Made(fit, blank, fit == from_mac)


def _bundle_one(args: argparse.Namespace) -> None:
    target, board = args.target, args.board
    fit, blank, suits_a_mac = _make(board, args, _is_zip(target))
    (_write_zip if _is_zip(target) else _write_folder)(target, fit.files, board, blank)
    if runs_cpython(board):
        print(f"Wrote {target}. To play, run its code.py with Python.")
    else:
        print(f"Wrote {target}. Copy what is in it to CIRCUITPY, code.py last.")
        print("If the game is there already, first delete its game and assets folders.")
    if board == HOME_MADE:
        print(f"Then describe the wiring in settings.toml, as {EXAMPLE} does.")
    for note in fit.notes("" if args.size else "make the bundle with --size"):
        print(note)
    if fit.percent < 100 and board == HOME_MADE and not args.size:
        print("With --size, a bundle has one screen's art and more room for proofs.")
    if not suits_a_mac:
        print(_FROM_A_MAC)


def _write_zip(target: Path, files: Files, board: str, blank: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        listed = {name: data for name, data in files.items() if name not in (READ_ME, LICENCE)}
        archive.writestr(LIST, list_text(listed, board))
        if blank:
            archive.writestr(BLANK_NAME, blank)
        for name in sorted(files, key=lambda name: name == "code.py"):
            archive.writestr(name, files[name])


def _write_folder(target: Path, files: Files, board: str, blank: bytes) -> None:
    if target.resolve() == DRIVE or (target / "tools" / "cli.py").exists():
        raise UserError(f"{target} holds the game's source; choose another folder")
    if target.is_file():
        raise UserError(f"{target} is a file; give a folder, or a name ending in .zip")
    target.mkdir(parents=True, exist_ok=True)
    carry_out(make_plan(target, files, board))
    save = target / SAVE
    played_here = runs_cpython(board) or (target / "boot_out.txt").exists()
    if blank and not (played_here and save.is_file()):
        (target / BLANK_NAME).write_bytes(blank)
    if save.is_file() and not played_here:
        print(f"{save} is a save file. Do not copy it: it would replace the board's.")
