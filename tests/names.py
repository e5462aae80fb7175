"""The names that a board's installed code adds to the firmware's table, which never frees one.

`python -m tests.names pybadge [FIRMWARE.uf2]` lists them by bundle, leaving out the firmware's own.
"""

import struct
import sys
from collections import Counter
from pathlib import Path

from tests.stack import read_tables
from tools.emulator.firmware import read_firmware
from tools.install.arrange import imported_as
from tools.install.contents import files_for
from tools.install.link import read_map
from tools.install.scopes import module_at

FULL_TABLE = 1260  # with this many, the table takes 7.7 KB more
# At least this many of the game's names are built in, and so take no place in the table.
# tests/firmware/test_names.py checks that against real firmware.
BUILT_IN = 200
MADE_IN_PLAY = 25  # by code.py, and by the firmware as it runs
BOARDS = ("pybadge", "seeeduino_wio_terminal")  # the others have room for a larger table
_BEFORE_A_RESTART = ("game/fault.py", "game/leftovers.py", "game/ui/check.py")
_LONGEST_NAME = 80
_SHORTEST_TABLE = 100


def names_by_bundle(board):
    """Adafruit's modules count as bundles. Those after which the game restarts are left out."""
    files = files_for(board)
    passing = {bundle for bundle, _, path in read_map(files) if path in _BEFORE_A_RESTART}
    return {
        module_at(path): set(_names_in(path, data))
        for path, data in files.items()
        if path.endswith(".mpy") and imported_as(module_at(path)) not in passing
    }


def all_names(board):
    return set().union(*names_by_bundle(board).values())


def _names_in(path, compiled):
    """Those in a .mpy file's table, and those that importing it makes."""
    yield from read_tables(compiled)[0]
    parts = imported_as(module_at(path)).split(".")
    dotted = [".".join(parts[: end + 1]) for end in range(len(parts))]
    yield from (name.encode() for name in ("/" + path, *parts, *dotted))


def built_in_names(image):
    """The firmware's own names are in long tables of pointers to text."""
    names, run = set(), []
    for (address,) in struct.iter_unpack("<I", image):
        text, ended, _ = image[address : address + _LONGEST_NAME].partition(b"\0")
        if ended and text.isascii():
            run.append(text)
        else:
            names.update(run if len(run) > _SHORTEST_TABLE else ())
            run = []
    return names


def report(board, firmware=None):
    built_in = built_in_names(read_firmware(Path(firmware)).image) if firmware else set()
    bundles = {bundle: names - built_in for bundle, names in names_by_bundle(board).items()}
    users = Counter(name for names in bundles.values() for name in names)
    for bundle, names in sorted(bundles.items()):
        own = sorted(name.decode() for name in names if users[name] == 1)
        print(f"{bundle} has {len(names)}, and {len(own)} of its own:", *map(repr, own))
    shared = sorted(name.decode() for name in users if users[name] > 1)
    print(f"{len(shared)} are shared:", *map(repr, shared))
    known = len(all_names(board) & built_in) if firmware else BUILT_IN
    print(f"{len(all_names(board)) - known} of {FULL_TABLE}, taking {known} as built in")


if __name__ == "__main__":
    report(*sys.argv[1:])
