"""A board's drive and nvm, kept in a folder of the computer."""

import errno
import io
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, Protocol

from game.save.ring import FILE_NAME

from ..errors import UserError
from ..save_folders import NVM_NAME
from ..specs import Spec


class Storage(Protocol):
    nvm: Any

    def open(self, name: str, mode: str) -> Any: ...

    def rename(self, old: str, new: str) -> None: ...

    def sync(self) -> None: ...

    def cut(self) -> None: ...


class FolderStorage:
    """When the computer refuses a write, the file is named once."""

    def __init__(self, folder: Path, spec: Spec) -> None:
        self._folder = folder
        self._files: list[_File] = []
        self.problems: dict[Path, str] = {}
        self.nvm = _Nvm(self, folder / NVM_NAME, spec.nvm_size) if spec.nvm_size else None
        for path in filter(Path.exists, (folder / FILE_NAME, folder / NVM_NAME)):
            path.open("rb").close()  # the game would take an unreadable save for none at all
            with suppress(OSError):
                self.open(path.name, "r+b").close()

    def check_saved(self, stopped: bool) -> None:
        """For when the game has ended, and says whether it had stopped for want of a save."""
        if stopped and self.problems or (self.nvm and self.nvm.unwritten):
            raise UserError(f"the latest moves could not be saved in {self._folder}")

    def open(self, name: str, mode: str) -> io.FileIO:
        if "/" in name:
            raise OSError(errno.ENOENT, "No such file/directory")
        path = self._folder / name
        self._files = [file for file in self._files if not file.closed]
        with nullcontext() if mode == "rb" else self.writing(path):
            # Checked here as well, because the system lets an administrator write regardless.
            if mode != "rb" and path.exists() and not path.stat().st_mode & stat.S_IWUSR:
                raise OSError(errno.EACCES, "The file is read-only")
            self._files.append(_File(self, path, mode))
        return self._files[-1]

    def rename(self, old: str, new: str) -> None:
        with self.writing(self._folder / new):
            (self._folder / old).rename(self._folder / new)

    def sync(self) -> None:
        """The files are unbuffered, so the computer already has every byte."""

    def cut(self) -> None:
        if self.nvm:
            self.nvm.store()
        while self._files:
            self._files.pop().close()

    @contextmanager
    def writing(self, path: Path) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if path not in self.problems:
                self.problems[path] = f"cannot save to {path}: {error.strerror}"
                print(f"patience: {self.problems[path]}", file=sys.stderr)
            raise


class _File(io.FileIO):
    def __init__(self, storage: FolderStorage, path: Path, mode: str) -> None:
        super().__init__(path, mode)
        self._storage, self._path = storage, path

    def write(self, data: Any) -> int:
        """A filling disk takes part of a write in silence, and refuses only the rest."""
        rest = memoryview(data)
        with self._storage.writing(self._path):
            while rest:
                rest = rest[super().write(rest) :]
        return len(data)


class _Nvm:
    """A board's nvm never fails, so what cannot be written is kept, and tried again."""

    def __init__(self, storage: FolderStorage, path: Path, size: int) -> None:
        self._storage, self.path = storage, path
        self._bytes = bytearray(b"\xff" * size)
        self.unwritten = False
        with suppress(FileNotFoundError), path.open("rb") as file:
            file.readinto(self._bytes)

    def __len__(self) -> int:
        return len(self._bytes)

    def __getitem__(self, where: slice) -> bytearray:
        return self._bytes[where]

    def __setitem__(self, where: slice, data: bytes) -> None:
        if len(data) != len(self._bytes[where]):
            raise ValueError("Slice and value different lengths.")
        self._bytes[where] = data
        self.unwritten = True
        self.store()

    def store(self) -> None:
        if self.unwritten:
            mode = "r+b" if self.path.exists() else "wb"  # in place, which a full disk allows
            with suppress(OSError), self._storage.open(self.path.name, mode) as file:
                file.write(self._bytes)
                self.unwritten = False
