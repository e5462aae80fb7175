"""Where the owner's own sheets are. Whatever starts the game, or a command, says so once."""

from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import BinaryIO, Protocol

    class Files(Protocol):
        def listdir(self, path: str) -> "list[str]": ...

        def open(self, path: str, mode: str) -> "BinaryIO": ...


FOLDER = "sheets"
SUFFIX = ".toml"

drives: "list[Files]" = []  # the one that holds that folder, if any
