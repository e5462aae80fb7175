"""Reading sheets from their files. A board loads this only if its owner has written some."""

from game.portable import TYPE_CHECKING
from game.sheets.folder import FOLDER, SUFFIX
from game.sheets.layout import pack
from game.sheets.lines import MOST_BYTES, WHOLE_FILE, SheetError, describe
from game.sheets.reader import Sheet

if TYPE_CHECKING:
    from collections.abc import Container

    from game.sheets.folder import Files, Listed


def read_sheet(file: str, data: bytes) -> "Listed":
    """Raises SheetError."""
    if not file.lower().endswith(SUFFIX):
        raise SheetError(WHOLE_FILE, "its name must end in " + SUFFIX)
    sheet = Sheet(file[: -len(SUFFIX)], data)
    return sheet.name, sheet.title, sheet.about, sheet.family, pack(sheet)


def read_files(
    drive: "Files", files: "list[str]", taken: "Container[str]", mistakes: "list[str]"
) -> "list[Listed]":
    sheets: "list[Listed]" = []
    for file in files:
        try:
            listed = read_sheet(file, _contents(drive, file))
            if listed[0] in taken or listed[0] in [other[0] for other in sheets]:
                raise SheetError(WHOLE_FILE, "another game has that name, so rename it")
            sheets.append(listed)
        except SheetError as error:
            mistakes.append(describe(file, error))
    return sheets


def _contents(drive: "Files", name: str) -> bytes:
    """Of a file that is too long, only enough to show that."""
    try:
        with drive.open(FOLDER + "/" + name, "rb") as file:
            size = min(
                file.seek(0, 2), MOST_BYTES + 1
            )  # `read` takes all the room that it is asked
            file.seek(0)
            return file.read(size)
    except OSError:
        raise SheetError(WHOLE_FILE, "it cannot be read")
