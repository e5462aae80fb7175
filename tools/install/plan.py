"""What must change on a drive, or in a folder, for it to hold exactly one version of the game."""

import re
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from game.save.ring import FILE_NAME as SAVE

from ..errors import UserError
from .ledger import LIST, Ledger, list_text, read_ledger
from .mpy import Files

# The firmware would run these before ours, or instead of it.
_RIVALS = ("boot.txt", "code.txt")
_CODE_SUFFIXES = (".py", ".mpy")
_MODULE = re.compile(r"game(/\w+)+\.m?py")  # not what is in a backup, nor a Mac's companion
_MOST_STRANGERS = 20  # an owner adds a few modules to game/, whereas a release has dozens


@dataclass
class Plan:
    root: Path
    files: Files
    board: str
    ledger: Ledger
    backups: dict[str, str] = field(default_factory=dict)
    stale: list[str] = field(default_factory=list)
    copies: list[str] = field(default_factory=list)
    save_size: int = 0  # to make the save file, if there is none or it could be longer

    def lines(self) -> list[str]:
        lines = [f"back up {name} as {backup}" for name, backup in self.backups.items()]
        lines += [f"remove {name}" for name in self.stale]
        verb = "lengthen" if (self.root / SAVE).exists() else "make"
        lines += [f"{verb} {SAVE}"] * bool(self.save_size)
        lines += [f"write {LIST}"] * (read(self.root / LIST) != list_text(self.files, self.board))
        return lines + [f"copy {name}" for name in self.copies]


def make_plan(root: Path, files: Files, board: str) -> Plan:
    plan = Plan(root, files, board, read_ledger(root))
    _check_accounted_for(plan)
    for name in (*files, LIST):
        _check_clear(root, name)
    plan.copies = [name for name in files if not _holds(root / name, files[name])]
    plan.copies.sort(key=lambda name: name == "code.py")
    hiding = _hiding(files)
    unwanted = (plan.ledger.removable() | hiding | set(_RIVALS)) - set(files)
    for name in (*plan.copies, *sorted(unwanted)):
        if not (root / name).is_file():
            continue
        if _is_ours(plan, name):
            plan.stale += [name] * (name in unwanted)
        elif name in files or name in hiding or name in _RIVALS or _was_edited(plan, name):
            _keep(plan, name)
    ours = {*files, LIST, SAVE, *plan.stale, *plan.backups}
    companions = {companion(name) for name in ours | folders_of(ours)}
    plan.stale += sorted(name for name in companions if (root / name).is_file())
    for name in sorted(hiding):
        if (root / name).is_dir():
            _clear_folder(plan, name)
    return plan


def companion(name: str) -> str:
    """Where macOS keeps a file's attributes on a FAT drive, in 4 KB that nothing needs."""
    path = PurePosixPath(name)
    return str(path.with_name("._" + path.name))


def folders_of(names: set[str]) -> set[str]:
    return {str(folder) for name in names for folder in PurePosixPath(name).parents[:-1]}


def read(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data


def _check_accounted_for(plan: Plan) -> None:
    """Without digests for another release's files, we cannot tell them from the owner's."""
    root, ledger = plan.root, plan.ledger
    names = (path.relative_to(root).as_posix() for path in root.glob("game/**/*"))
    strangers = [
        name
        for name in filter(_MODULE.fullmatch, names)
        if not ledger.lists(name) and read(root / name) != plan.files.get(name)
    ]
    lacks_digests = ledger.entries and not any(digest for _, digest in ledger.entries)
    if lacks_digests or len(strangers) > _MOST_STRANGERS:
        raise UserError(
            f"{root} holds a version of the game that cannot be updated in place. Nothing has been "
            "changed. Delete its game and assets folders, after moving out any files of your own. "
            f"Keep {SAVE}, which holds your games. Then run this again"
        )


def _check_clear(root: Path, name: str) -> None:
    path = root / name
    if path.is_dir() or any(parent.is_file() for parent in path.parents):
        raise UserError(f"{path} cannot be written: something else of that name is in the way")


def _hiding(files: Files) -> set[str]:
    """The paths that the firmware would import instead of our modules, or along with them.

    It looks in the root before lib/, and takes a folder before a .py, and a .py before a .mpy.
    """
    code = {name for name in files if name.endswith(_CODE_SUFFIXES) and "/" in name}
    modules = {name.rpartition(".")[0] for name in code}
    packages = folders_of(code) - {"lib"}
    libraries = {name.split("/")[1] for name in packages if name.startswith("lib/")}
    stems = modules | libraries | {f"{package}/__init__" for package in packages}
    return modules | libraries | {stem + suffix for stem in stems for suffix in _CODE_SUFFIXES}


def _is_ours(plan: Plan, name: str) -> bool:
    data = read(plan.root / name)
    cut_short = plan.ledger.unfinished and plan.files.get(name, b"").startswith(data)
    return not data or cut_short or plan.ledger.knows(name, data)


def _was_edited(plan: Plan, name: str) -> bool:
    """Of a file that the game no longer needs. A library stays: other programs may use it."""
    return plan.ledger.lists(name) and not name.startswith("lib/")


def _keep(plan: Plan, name: str) -> None:
    backup, number = f"{name}.bak", 1
    while (plan.root / backup).exists():
        number += 1
        backup = f"{name}.bak{number}"
    plan.backups[name] = backup


def _clear_folder(plan: Plan, name: str) -> None:
    """A folder that hides a module has to go, even if only a computer's litter is left in it."""
    inside = [path for path in sorted((plan.root / name).rglob("*")) if path.is_file()]
    left = {path: path.relative_to(plan.root).as_posix() for path in inside}
    left = {path: name for path, name in left.items() if name not in plan.stale}
    litter = (p.name.startswith("._") or p.name == ".DS_Store" or p.suffix == ".pyc" for p in left)
    if all(litter):
        plan.stale += [*left.values(), name]
    else:
        plan.backups = {old: new for old, new in plan.backups.items() if old not in left.values()}
        _keep(plan, name)
