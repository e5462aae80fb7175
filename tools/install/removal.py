"""Taking the game off a drive, in an order that lets the next run finish an interrupted one."""

from dataclasses import dataclass, field
from pathlib import Path

from game.save.prepare import BLANK_NAME
from game.save.ring import FILE_NAME as SAVE

from ..errors import UserError
from .ledger import LIST, NEXT_LIST, read_ledger
from .modules import BOOT, ENTRY, OWN_BOOT, RUN_BY_FIRMWARE
from .papers import EXAMPLE, papers_in
from .plan import companion, folders_of, read
from .set_aside import RECORD, read_record
from .writing import remove_empty_folders


@dataclass
class Removal:
    root: Path
    going: list[str] = field(default_factory=list)
    returning: dict[str, str] = field(default_factory=dict)  # the present name, by the old
    notes: list[str] = field(default_factory=list)  # of what stays

    def lines(self) -> list[str]:
        lines = [f"remove {name}" for name in self.going]
        return lines + [f"bring back {kept} as {name}" for name, kept in self.returning.items()]


def plan_removal(root: Path, with_save: bool) -> Removal:
    ledger, record, removal = read_ledger(root), read_record(root), Removal(root)
    has_save = (root / SAVE).is_file()
    if not (ledger.entries or record or (with_save and has_save)):
        raise UserError(
            f"{root} has no {LIST}, which tells the game's files from yours, so nothing has been "
            "removed. If the game is there, delete code.py and its game and assets folders"
        )
    at_root = set(filter(ledger.lists, (*RUN_BY_FIRMWARE, EXAMPLE)))
    # With code.py gone first, the board does not try to start half a game.
    for name in sorted(ledger.removable() | at_root, key=lambda name: (name != ENTRY, name)):
        if not (root / name).is_file():
            continue
        data = read(root / name)
        if not data or ledger.knows(name, data):
            removal.going.append(name)
        else:
            removal.notes.append(f"{name} stays, since it is not as it was installed.")
    removal.going += papers_in(root) + [BLANK_NAME] * (root / BLANK_NAME).is_file()
    if has_save and with_save:
        removal.going.append(SAVE)
    elif has_save:
        removal.notes.append(f"{SAVE} stays, and holds your games. --delete-save removes it.")
    # With the game's boot.py gone, the owner's would no longer run.
    for kept, name in ({OWN_BOOT: BOOT} | record).items():
        if not (root / kept).exists():
            continue
        if name in removal.returning or ((root / name).exists() and name not in removal.going):
            removal.notes.append(f"Your {kept} keeps that name, since there is another {name}.")
        else:
            removal.returning[name] = kept
    return removal


def remove(removal: Removal) -> None:
    root = removal.root
    _delete(root, removal.going)
    for name, kept in removal.returning.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / kept).rename(root / name)
    _delete(root, [RECORD, NEXT_LIST, LIST])


def _delete(root: Path, names: list[str]) -> None:
    folders = folders_of(set(names))
    for name in (*names, *map(companion, (*names, *folders))):
        (root / name).unlink(missing_ok=True)
    remove_empty_folders(root, folders)
