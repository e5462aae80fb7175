"""The record of an owner's files that the installer has renamed, for `uninstall` to bring back.

It lies outside the game's folders, since an owner may be told to delete those.
"""

import json
from collections.abc import Mapping
from pathlib import Path

from ..errors import UserError

RECORD = "patience-kept.json"


def read_record(root: Path) -> dict[str, str]:
    """Each file's old name by its new one, in the order that they were set aside."""
    path = root / RECORD
    if not path.is_file():
        return {}
    try:
        record = json.loads(path.read_bytes())
        names = [*record, *record.values()]
        if all((root / name).resolve().is_relative_to(root.resolve()) for name in names):
            return record
    except (ValueError, TypeError, AttributeError):
        pass
    raise UserError(
        f"{path} is damaged. It lists the files of yours that were renamed to make way for the "
        "game. Delete it, and run this again; you will then have to rename them back yourself"
    )


def add_to_record(root: Path, backups: Mapping[str, str]) -> bytes:
    """The record's text with these too, which are new names by old."""
    earlier = {new: old for new, old in read_record(root).items() if (root / new).exists()}
    record = earlier | {new: old for old, new in backups.items()}
    return json.dumps(record, indent=1).encode()
