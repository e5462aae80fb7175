"""Carrying out a plan, in an order that lets the next run mend an interrupted one."""

import contextlib
import os
from collections.abc import Callable
from pathlib import Path

from tqdm import tqdm

from game.save.ring import FILE_NAME as SAVE

from ..errors import UserError
from .ledger import LIST, NEXT_LIST, list_text
from .plan import Plan, companion, folders_of, read
from .set_aside import RECORD, add_to_record

# Each piece is waited for, so that the bar follows the drive and not the computer's cache. Every
# wait costs the drive a few more erases, so they are not smaller.
_PIECE = 32 * 1024


def carry_out(plan: Plan) -> None:
    root = plan.root
    record = add_to_record(root, plan.backups) if plan.backups else b""
    _remove_stale(plan)  # first, since it makes room
    if record:
        _replace(root, RECORD, record)
    for name, backup in plan.backups.items():
        (root / name).rename(root / backup)
        print(f"Your {name} is kept as {backup}")
        if name == "boot.py":
            print("To have it run beside the game's, rename it own_boot.py")
    if plan.copies:
        _write_list(root, list_text(plan.files, plan.board, replacing=plan.ledger))
    blank = bytes(max(0, plan.save_size - len(read(root / SAVE))))
    total = len(blank) + sum(len(plan.files[name]) for name in plan.copies)
    quiet = None if total else True  # None shows the bar only on a terminal
    with tqdm(total=total, unit="B", unit_scale=True, leave=False, disable=quiet) as progress:
        if blank:
            _write(root, SAVE, blank, progress.update, "ab")  # never over a save
        for name in plan.copies:
            _write(root, name, plan.files[name], progress.update)
    wrong = [name for name, data in plan.files.items() if read(root / name) != data]
    if wrong:
        raise UserError(f"{root / wrong[0]} did not read back as it was written; run this again")
    _write_list(root, list_text(plan.files, plan.board))


def _remove_stale(plan: Plan) -> None:
    folders = folders_of(set(plan.stale))
    for name in plan.stale:
        if (plan.root / name).is_dir():
            inside = (plan.root / name).glob("**")  # itself and the folders in it
            folders.update(path.relative_to(plan.root).as_posix() for path in inside)
        else:
            (plan.root / name).unlink(missing_ok=True)  # macOS removes a companion with its file
    remove_empty_folders(plan.root, folders)


def remove_empty_folders(root: Path, folders: set[str]) -> None:
    for folder in sorted(folders - {"lib"}, reverse=True):  # the innermost first
        with contextlib.suppress(OSError):  # it still holds something
            (root / folder).rmdir()


def _write_list(root: Path, text: bytes) -> None:
    if read(root / LIST) != text:
        _replace(root, LIST, text)


def _replace(root: Path, name: str, text: bytes) -> None:
    """By way of another file, because half a list would disown the rest of what it lists."""
    _write(root, NEXT_LIST, text)
    (root / NEXT_LIST).replace(root / name)


def _write(
    root: Path, name: str, data: bytes, written: Callable[[int], object] = int, mode: str = "wb"
) -> None:
    """`written` is told the size of each piece that has reached the drive."""
    path = root / name
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open(mode) as file:
        for at in range(0, len(data), _PIECE):
            size = file.write(data[at : at + _PIECE])
            file.flush()
            os.fsync(file.fileno())
            written(size)
        if hasattr(os, "posix_fadvise"):  # so that the check reads the drive, not the cache
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    for touched in (name, *folders_of({name})):
        (root / companion(touched)).unlink(missing_ok=True)
