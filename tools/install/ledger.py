"""Knowing the game's files by their contents.

A drive keeps a list with one line for each of our files: its path and a digest of its contents.
"""

import hashlib
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from .mpy import Files

LIST = "game/installed.txt"
NEXT_LIST = "game/installed.new"  # while a list is being replaced
_UNFINISHED = "# unfinished"  # the list's first line while files are being copied
_BOARD = "# board "
_OUR_FOLDERS = ("game", "assets", "lib")
_DIGEST_LENGTH = 16

Entries = frozenset[tuple[str, str]]  # paths and digests


@dataclass(frozen=True)
class Ledger:
    entries: Entries
    unfinished: bool
    board: str

    def knows(self, name: str, data: bytes) -> bool:
        return (name, digest(data)) in self.entries

    def lists(self, name: str) -> bool:
        return any(name == listed for listed, _ in self.entries)

    def removable(self) -> set[str]:
        """Whatever a list says, only paths inside our folders may be removed."""
        return {name for name, _ in self.entries if _in_our_folders(name)}


def read_ledger(root: Path) -> Ledger:
    path = root / LIST
    text = path.read_text("utf-8", errors="replace") if path.is_file() else ""
    board = text.partition(_BOARD)[2].partition("\n")[0]
    return Ledger(_parse(text), text.startswith(_UNFINISHED), board)


def list_text(files: Files, board: str, replacing: Ledger | None = None) -> bytes:
    """While one install is `replacing` another, the files of both are ours."""
    entries = {(name, digest(data)) for name, data in files.items()}
    lines = [_UNFINISHED] if replacing else []
    lines += [_BOARD + board]
    lines += map(" ".join, sorted(entries | (replacing.entries if replacing else set())))
    return "".join(line + "\n" for line in lines).encode()


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:_DIGEST_LENGTH]


def _parse(text: str) -> Entries:
    lines = (line.partition(" ") for line in text.splitlines() if not line.startswith("#"))
    return frozenset((name, found) for name, _, found in lines if name)


def _in_our_folders(name: str) -> bool:
    parts = PurePosixPath(name).parts
    return len(parts) > 1 and parts[0] in _OUR_FOLDERS and ".." not in name and name != LIST
