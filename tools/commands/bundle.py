"""`patience bundle`: what goes on CIRCUITPY, as a folder or a zip.

A bundle's blank save file has another name, so that copying it cannot replace a save.
"""

import argparse
import zipfile
from pathlib import Path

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
from ..install.plan import make_plan
from ..install.room import blank_save, fit_bundle
from ..install.writing import carry_out
from ..specs import EXAMPLE_SETTINGS, HOME_MADE, SPECS

_EXAMPLE = "settings.example.toml"
_READ_ME, _LICENCE = "README.txt", "LICENSE.txt"
_ON_A_BOARD = """\
1. Install CircuitPython {version} or later, from https://circuitpython.org/downloads
2. If the game is on the CIRCUITPY drive already, delete its game and assets
   folders. Leave patience.sav, which holds your games, and do not copy
   patience.new, which is only for a board that has none.
3. Copy everything here to CIRCUITPY, code.py last. It replaces any code.py or
   boot.py of your own. You can leave out this file and LICENSE.txt.
4. Eject the drive.
"""
_ON_A_PI = """\
Run code.py with a Python that has Pocket Patience and its `bonnet` extra.
"""
_WIRING = f"5. Describe your wiring in settings.toml on the drive, as {_EXAMPLE} does.\n"
_IF_IN_TROUBLE = """\
If the screen or the buttons seem wrong, hold any button while you switch on.
That opens the check screen.
"""


def register(commands: Commands) -> None:
    parser = commands.add_parser("bundle", help="write a board's files to a folder or a zip")
    add = parser.add_argument
    add("target", metavar="DIR|FILE.zip", type=Path)
    add("--board", metavar="ID", type=board_id, required=True, help=", ".join(SPECS))
    add("--size", metavar="WxH", type=_size, help="a home-made board's screen, for its art alone")
    add_options(parser)
    parser.set_defaults(run=run)


def _size(text: str) -> Size:
    size, least = art_size(text.lower().replace("×", "x")), min(art_sizes())
    if not size or size[0] < least[0] or size[1] < least[1]:
        raise argparse.ArgumentTypeError(f"give a size like 160x128, from {least[0]}x{least[1]} up")
    return size


def run(args: argparse.Namespace) -> int:
    target, board = args.target, args.board
    settings = EXAMPLE_SETTINGS if board == HOME_MADE else ""
    if args.size and board != HOME_MADE:
        raise UserError(f"a {board} has its own screen; --size is for {HOME_MADE}")
    files = in_chosen_form(files_for(board, args.size, source=True), args, board)
    if settings:  # under another name, so that dragging it across replaces nobody's own
        files[_EXAMPLE] = settings.encode()
    # A zip may go to anyone, so it leaves room for a Mac's hidden files if the drive has it.
    zipped = target.suffix.lower() == ".zip"
    if zipped:  # they count towards the room, since people copy everything
        files |= _papers_for(board)
    from_mac = fit_bundle(files, board, from_mac=True)
    fit = (zipped and from_mac) or fit_bundle(files, board, from_mac=False)
    if not fit:
        raise UserError(f"the game does not fit the drive of a {board} in this form")
    blank = b"" if runs_cpython(board) else blank_save(fit.files, board, fit == from_mac)
    (_write_zip if zipped else _write_folder)(target, fit.files, board, blank)
    if runs_cpython(board):
        print(f"Wrote {target}. To play, run its code.py with Python.")
    else:
        print(f"Wrote {target}. Copy what is in it to CIRCUITPY, code.py last.")
        print("If the game is there already, first delete its game and assets folders.")
    if settings:
        print(f"Then describe the wiring in settings.toml, as {_EXAMPLE} does.")
    for note in fit.notes("make the bundle with --size"):
        print(note)
    if fit.percent < 100 and board == HOME_MADE and not args.size:
        print("With --size, a bundle has one screen's art and more room for proofs.")
    if fit != from_mac:
        print("A Mac's Finder would overfill this drive with hidden files: copy with `cp -RX`.")
    return 0


def _papers_for(board: str) -> Files:
    spec = SPECS[board]
    steps = _ON_A_BOARD.format(version=".".join(map(str, spec.circuitpython)))
    steps = _ON_A_PI if runs_cpython(board) else steps + _WIRING * bool(spec.settings)
    text = f"Pocket Patience, a solitaire for handhelds. This copy is for: {board}\n\n{steps}\n"
    return {_READ_ME: (text + _IF_IN_TROUBLE).encode(), _LICENCE: (DRIVE / "LICENSE").read_bytes()}


def _write_zip(target: Path, files: Files, board: str, blank: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        listed = {name: data for name, data in files.items() if name not in (_READ_ME, _LICENCE)}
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
