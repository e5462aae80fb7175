"""Finishing an update that was copied by hand over an older install.

The firmware imports a folder before a .py file, and a .py before a .mpy, so old files and folders
can hide new ones. This module imports nothing of the game's, because that could be the old one.
"""

import os
import time

_READ_ONLY = 30  # EROFS, which the firmware's errno module lacks
_GRACE_SECONDS = 5  # time for a computer that has just connected to take the drive
# These send code.py here, so they go last: an interrupted run then starts again.
_SIGNS = [
    "game/" + stem + suffix
    for stem in ("catalog", "unloading", "main")
    for suffix in (".py", ".mpy")
]


def set_aside(root: str) -> None:
    """Give whatever hides a listed module a name ending in .old. Nothing is deleted."""
    try:
        _rename_all(root)
    except OSError as error:
        if error.errno != _READ_ONLY:
            raise
        import storage

        print("Finishing the update.\nIf a computer is\nconnected, eject the\ndrive.")
        while True:
            time.sleep(_GRACE_SECONDS)
            try:
                storage.remount("/", readonly=False)
                break
            except RuntimeError:  # the computer still holds it
                pass
        _rename_all(root)
        storage.remount("/", readonly=True)


def _rename_all(root: str) -> None:
    with open(root + "game/installed.txt") as file:
        wanted = [line.split(" ")[0].strip() for line in file]
    for name in wanted:
        stem, _, suffix = name.rpartition(".")
        if suffix in ("py", "mpy") and "/" in stem:
            for rival in (stem, stem + ".py"):
                if rival not in wanted and rival not in _SIGNS:
                    _rename(root + rival)
    for name in _SIGNS:
        if name not in wanted:
            _rename(root + name)


def _rename(path: str) -> None:
    if _exists(path):
        unused = path + ".old"
        while _exists(unused):
            unused += ".old"
        os.rename(path, unused)


def _exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True
