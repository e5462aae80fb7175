"""The owner's own sheets. Whatever starts the game, or a command, has them read once."""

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

own_sheets: "list[Listed]" = []
own_mistakes: "list[str]" = []  # a line for each sheet that cannot be played


def open_folder(drive: "Files") -> "list[str]":
    """Forget the sheets that were read before, and return the names of the folder's files."""
    own_sheets.clear()
    own_mistakes.clear()
    try:
        return drive.listdir(FOLDER)
    except OSError:  # there is no such folder
        return []
