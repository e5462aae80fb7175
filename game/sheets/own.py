"""Reading sheets from their files. A board loads this only if its owner has written some.

It does so as it starts, since the reader needs much memory and most of the call stack.
"""

from game.portable import TYPE_CHECKING, const
from game.sheets.folder import FOLDER, SUFFIX, own_mistakes, own_sheets
from game.sheets.layout import pack
from game.sheets.lines import MOST_BYTES, WHOLE_FILE, SheetError, describe
from game.sheets.reader import Sheet

if TYPE_CHECKING:
    from game.sheets.folder import Files, Listed

MOST_OWN = const(32)  # a save has a place for these, beside the games that ship
_SAVED_AS_TEXT = ".toml.txt"  # what Notepad makes of the name


def read_sheet(file: str, data: bytes) -> "Listed":
    """Raises SheetError."""
    if not file.lower().endswith(SUFFIX):
        raise SheetError(WHOLE_FILE, "its name must end in " + SUFFIX)
    sheet = Sheet(file[: -len(SUFFIX)], data)
    return sheet.name, sheet.title, sheet.about, sheet.family, pack(sheet)


def read_files(drive: "Files", files: "list[str]") -> None:
    """Add each sheet among the folder's files to `own_sheets`, or else to `own_mistakes`."""
    files = sorted(filter(_is_sheet, files), key=str.lower)
    for file in files[:MOST_OWN]:
        try:
            listed = read_sheet(file, _contents(drive, file))
            if listed[0] in [other[0] for other in own_sheets]:
                raise SheetError(WHOLE_FILE, "another sheet has that name, so rename it")
            own_sheets.append(listed)
        except SheetError as error:
            own_mistakes.append(describe(file, error))
    if len(files) > MOST_OWN:
        own_mistakes.append("%s: only the first %d sheets are read" % (files[MOST_OWN], MOST_OWN))


def _is_sheet(file: str) -> bool:
    """A Mac leaves hidden files beside those that it copies."""
    name = file.lower()
    return not name.startswith(".") and (name.endswith(SUFFIX) or name.endswith(_SAVED_AS_TEXT))


def _contents(drive: "Files", name: str) -> bytes:
    """Of a file that is too long, only enough to show that."""
    try:
        with drive.open(FOLDER + "/" + name, "rb") as file:
            size = file.seek(0, 2)  # since `read` takes all the room that it is asked for
            file.seek(0)
            return file.read(min(size, MOST_BYTES + 1))
    except OSError:
        raise SheetError(WHOLE_FILE, "it cannot be read")
