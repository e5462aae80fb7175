"""Where the simulator keeps each board's save."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import filelock
import platformdirs

from .errors import UserError

NVM_NAME = "nvm.bin"


def simulator_folder(saves: Path | None, board: str) -> Path:
    return (saves or platformdirs.user_data_path("pocket-patience", appauthor=False)) / board


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = filelock.FileLock(folder / "in-use.lock", timeout=0).acquire()
    except filelock.Timeout:
        raise UserError(
            f"another game is saving in {folder}; close it, or use --save-dir"
        ) from None
    with lock:
        yield
