"""Making the game fit a small drive, with room left for its save file."""

import os
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from game.boards.hardware import RP2
from game.save.prepare import BLANK_NAME
from game.save.ring import FILE_NAME as SAVE
from game.save.sizes import FEWEST_SLOTS, LASTING, SLOTS, file_size, slots_for, slots_in

from ..book.contents import trimmed
from ..errors import UserError
from .contents import Size, art_size, art_sizes_in
from .ledger import LIST, list_text
from .modules import description_of
from .mpy import Files
from .plan import Plan, folders_of, make_plan

KB = 1024
_BOOKS = "assets/book/"
_PERCENTS = (*range(100, 0, -5), 2)  # coarse, so that the next run makes the same choice
_SPARE = 8 * KB  # left beside any save file, for settings.toml and the like
_FOLDER = KB  # for its own entry, and the part of its directory that is unused
_ENTRY = 64  # of a file, in its directory
_MAC_COMPANION = 4 * KB + _ENTRY
_SECTOR = 512
# The firmware doubles the cluster size on drives from each of these sizes up.
_CLUSTER_STEPS = (2048 * KB, 8192 * KB, 32768 * KB)
# What a newly formatted drive has free, where that is 2 MB or less: the flash after the firmware,
# less 24 KB for the file system's tables and the firmware's own files.
_SMALL_DRIVES = {
    "pajenicko_picopad": 484 * KB,
    "raspberry_pi_pico": 1000 * KB,
    "hack_club_sprig": 1000 * KB,
    "ugame22": 1000 * KB,
    "pybadge": 2000 * KB,
}


@dataclass(frozen=True)
class Fit:
    """As much of the game as a drive has room for."""

    files: Files
    percent: int = 100  # of the proofs in the books
    missing: tuple[Size, ...] = ()  # sizes of art

    def notes(self, remedy: str) -> list[str]:
        """The remedy is how to name the screen's size, or nothing if that is known already."""
        notes = []
        if self.percent < 100:
            notes += [f"To fit the drive, the books keep {self.percent}% of their proofs."]
        if self.missing:
            sizes = " and ".join(f"{width}x{height}" for width, height in self.missing)
            advice = f"For such a screen, {remedy}." if remedy else "Smaller art fills the screen."
            notes += [f"There is no room for the art for {sizes}. {advice}"]
        return notes


def fit_drive(root: Path, files: Files, board: str, chip: int) -> tuple[Plan, Fit]:
    cluster = _cluster_size(root)
    whole = make_plan(root, files, board)
    replaced = [name for name in (*files, LIST, *whole.stale) if name not in whole.backups]
    room = shutil.disk_usage(root).free + _occupied([_size(root / n) for n in replaced], cluster)
    folders = _FOLDER * sum((root / name).is_dir() for name in folders_of(set(files)))
    room += _occupied([_size(root / BLANK_NAME)], cluster)
    saved = _occupied([_size(root / SAVE)], cluster)
    for fit, slots in _choices(files):
        left = room - _footprint(fit.files, board, cluster)
        # What folders take is a guess, which must not tempt a second run to choose otherwise.
        left += folders * _holds_books(root, fit.files)
        # A save file counts towards the room kept for one, so that making it changes no choice.
        short = max(_room_for(slots) - saved, _SPARE) - left
        if short <= 0:
            plan = whole if fit.files == files else make_plan(root, fit.files, board)
            plan.stale += [BLANK_NAME] * (root / BLANK_NAME).is_file()
            size = file_size(slots_for(chip, left + saved))
            had = _size(root / SAVE)  # the board reports one that is cut short
            # The room is an estimate, which differs a little once the files are on the drive.
            lengthens = had == file_size(slots_in(had)) and size > had + _SPARE
            plan.save_size = size if lengthens or not had else 0
            return plan, fit
    raise UserError(f"{root} is too full: the game needs at least {-(-short // KB)} KB more")


def fit_bundle(files: Files, board: str, from_mac: bool) -> Fit | None:
    """What can be copied by hand to that board's empty drive, if anything that plays can."""
    if board not in _SMALL_DRIVES:
        return Fit(files)
    for fit, slots in _choices(files):
        needed = _copied(fit.files, board, from_mac)
        # Only a Mac's user gets the short save file, whereas everyone would lose the proofs.
        if needed + _room_for(FEWEST_SLOTS if from_mac else slots) <= _SMALL_DRIVES[board]:
            return fit
    return None


def blank_save(files: Files, board: str, from_mac: bool) -> bytes:
    """For a bundle. If it can last all the same, it leaves room for a later bundle's beside it."""
    chip = description_of(board).chip
    if board not in _SMALL_DRIVES:
        return bytes(file_size(SLOTS[chip]))
    room = _SMALL_DRIVES[board] - _copied(files, board, from_mac)
    slots = max(slots_in((room - _SPARE) // 2), min(LASTING[chip], slots_in(room - _SPARE)))
    return bytes(file_size(min(slots, SLOTS[chip])))


def _copied(files: Files, board: str, from_mac: bool) -> int:
    entries = len({*files, LIST, BLANK_NAME} | folders_of(set(files)))
    return _footprint(files, board, _SECTOR) + entries * _MAC_COMPANION * from_mac


def _choices(files: Files) -> Iterator[tuple[Fit, int]]:
    """From everything down to the least that plays, each with the save slots to leave room for.

    Proofs go first, then slots. Only then, if the screen is not known, does the largest art go.
    """
    sizes = sorted(art_sizes_in(files))
    for count in range(len(sizes), 0, -1):
        missing = tuple(sizes[count:])
        kept = {name: data for name, data in files.items() if art_size(name) not in missing}
        for percent in _PERCENTS:
            fit = Fit(_with_books_cut(kept, percent), percent, missing)
            yield fit, LASTING[RP2]
        yield fit, FEWEST_SLOTS


def _holds_books(root: Path, files: Files) -> bool:
    return all(_size(root / name) == len(files[name]) for name in files if name.startswith(_BOOKS))


def _with_books_cut(files: Files, percent: int) -> Files:
    if percent == 100:
        return files
    return {
        name: trimmed(data, percent / 100) if name.startswith(_BOOKS) else data
        for name, data in files.items()
    }


def _room_for(slots: int) -> int:
    """The free space in which a board makes a save file of that many slots."""
    room = file_size(slots)
    while slots_for(RP2, room) < slots:
        room += KB
    return room


def _footprint(files: Files, board: str, cluster: int) -> int:
    # While the list is replaced, the drive holds it twice.
    sizes = [*map(len, files.values()), *[len(list_text(files, board))] * 2]
    return _occupied(sizes, cluster) + _FOLDER * len(folders_of(set(files)))


def _occupied(sizes: list[int], cluster: int) -> int:
    return sum(-(-size // cluster) * cluster + _ENTRY for size in sizes if size)


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0


def _cluster_size(root: Path) -> int:
    if hasattr(os, "statvfs"):
        return os.statvfs(root).f_frsize
    total = shutil.disk_usage(root).total
    return _SECTOR << sum(total >= step for step in _CLUSTER_STEPS)
