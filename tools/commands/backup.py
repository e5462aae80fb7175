"""`patience backup` and `patience restore`: a save, to and from a file on the computer."""

import argparse
import contextlib
import itertools
import os
from collections.abc import Iterator
from pathlib import Path

from game.save.prepare import BLANK_NAME
from game.save.ring import FILE_NAME
from game.save.sizes import FEWEST_SLOTS, SLOTS, file_size, slots_in

from ..arguments import Commands, board_id
from ..errors import UserError
from ..install.drives import check_writable, find_drive
from ..install.modules import description_of
from ..install.plan import read
from ..save_folders import NVM_NAME, locked, simulator_folder
from ..specs import DEFAULT_BOARD, SPECS

_LARGEST_SAVE = 2 * file_size(max(SLOTS))


def register(commands: Commands) -> None:
    for name, purpose, run in (
        ("backup", "copy the games, statistics and options to a file", back_up),
        ("restore", "replace the games, statistics and options with a backup", restore),
    ):
        parser = commands.add_parser(name, help=purpose)
        add = parser.add_argument
        add("file", metavar="FILE", type=Path)
        add("drive", metavar="DRIVE", nargs="?", type=Path, help="found if not given")
        add("--board", metavar="ID", type=board_id, help="the simulator's save for this board")
        add("--save-dir", metavar="DIR", type=Path, help="where the simulator keeps its saves")
        parser.set_defaults(run=run)


@contextlib.contextmanager
def _place(args: argparse.Namespace) -> Iterator[tuple[Path, int]]:
    """The folder that has the save; and for the simulator's, how many slots it should have."""
    folder = args.drive
    if args.board or args.save_dir:
        if folder:
            raise UserError("give a drive, or the simulator's --board or --save-dir, but not both")
        folder = simulator_folder(args.save_dir, args.board or DEFAULT_BOARD)
    folder = folder or find_drive()
    if (folder / DEFAULT_BOARD).is_dir() and not (folder / FILE_NAME).exists():
        folder /= DEFAULT_BOARD  # it was the simulator's --save-dir
    if args.file.resolve() == (folder / FILE_NAME).resolve():
        raise UserError(f"{args.file} is the save itself; give another file")
    if folder.name in SPECS and not (folder / "boot_out.txt").exists():
        with locked(folder):
            yield folder, SLOTS[description_of(folder.name).chip]
    elif folder.is_dir():
        yield folder, 0
    else:
        raise UserError(f"{folder} is not a folder")


def _refitted(file: Path, slots: int, nvm: bytes = b"") -> bytes:
    from ..saves import SaveError, refitted

    try:
        if file.stat().st_size > _LARGEST_SAVE:
            raise SaveError("is too large to be a save")
        return refitted(file.read_bytes(), slots, nvm)
    except SaveError as error:
        raise UserError(f"{file} {error}. Nothing has been changed") from None


def back_up(args: argparse.Namespace) -> int:
    from ..saves import is_save, sealed

    with _place(args) as (folder, _):
        if not (folder / FILE_NAME).is_file():
            raise UserError(f"{folder} has no {FILE_NAME}, so there is nothing to back up")
        if args.file.exists() and not is_save(read(args.file)):
            raise UserError(f"{args.file} is there already, and is not a backup; give another name")
        save = _refitted(folder / FILE_NAME, max(SLOTS), read(folder / NVM_NAME))
    partial = args.file.with_name(args.file.name + ".part")
    _write(partial, sealed(save), "wb")
    partial.replace(args.file)
    print(f"Backed up {folder} as {args.file}")
    return 0


def restore(args: argparse.Namespace) -> int:
    with _place(args) as (folder, usual_slots):
        target = folder / FILE_NAME
        old = read(target)
        slots = max(slots_in(len(old or read(folder / BLANK_NAME))), usual_slots)
        if slots < FEWEST_SLOTS:
            raise UserError(f"{folder} has no save file to restore to. Run `patience flash` first")
        save = _refitted(args.file, slots)
        check_writable(folder, by_trying=True)
        if old.strip(b"\0") or (folder / NVM_NAME).exists():
            print(f"What was there is kept as {_keep(folder, args.file)}")
        if not old:
            (folder / BLANK_NAME).unlink(missing_ok=True)
        _write(target, save, "r+b" if old else "wb")  # in place, since a drive may be full
        (folder / NVM_NAME).unlink(missing_ok=True)
        if target.read_bytes()[: len(save)] != save:
            raise UserError(f"{target} did not read back as it was written; run this again")
    print(f"Restored {args.file} to {folder}")
    return 0


def _keep(folder: Path, beside: Path) -> Path:
    from ..saves import SaveError, refitted, sealed

    save = read(folder / FILE_NAME)
    with contextlib.suppress(SaveError):  # one that cannot be read is kept as it is
        save = sealed(refitted(save, max(SLOTS), read(folder / NVM_NAME)))
    names = (beside.with_name(f"patience-replaced-{n}.sav") for n in itertools.count(1))
    copy = next(name for name in names if not name.exists())
    _write(copy, save, "xb")
    return copy


def _write(path: Path, data: bytes, mode: str) -> None:
    with path.open(mode) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
