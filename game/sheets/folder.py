"""Where the owner's own sheets are. Whatever starts the game, or a command, says so once."""

from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import BinaryIO, Protocol

    # A game's name, title and summary, the game that it is listed under, and its packed sheet.
    Listed = tuple[str, bytes, bytes, str, bytes]

    class Files(Protocol):
        def listdir(self, path: str) -> "list[str]": ...

        def open(self, path: str, mode: str) -> "BinaryIO": ...


FOLDER = "sheets"
SUFFIX = ".toml"

drives: "list[Files]" = []  # the one that holds that folder, if any
# The sheet that was last found by its name. Starting a game asks for it several times.
latest: "list[Listed]" = []


def use_drive(drive: "Files | None") -> None:
    drives[:] = [drive] if drive else []
    latest.clear()
