"""Finding a CIRCUITPY drive, and learning from it what board it belongs to."""

import errno
import os
import re
import stat
from dataclasses import dataclass
from pathlib import Path

import psutil

from game.boards.setup.settings import chip_called
from game.boards.setup.wiring import names_buttons

from ..errors import UserError
from ..specs import ALIASES, EXAMPLE_SETTINGS, HOME_MADE, SPECS, SPRIG
from .homemade import Wiring, has_settings, read_wiring
from .ledger import read_ledger
from .modules import BOOT, OWN_BOOT, description_of
from .plan import read

_OLDEST_MAJOR_VERSION = 9
_FAT_NAMES = ("fat", "msdos")
_WSL_NAMES = ("9p", "drvfs")  # how Windows' Linux subsystem shows any of Windows' drives
_UNDER_WSL = ". Under WSL, mount it first, as in: sudo mount --mkdir -t drvfs E: /mnt/e"
_SETTINGS = "settings.toml"
_BOOTLOADER_FILE = "INFO_UF2.TXT"
_PROBE = "patience.tmp"
# Windows reports a write-protected drive as EACCES. A computer that mounted the drive before the
# game took it learns of that only when a write fails.
_REFUSALS = (errno.EROFS, errno.EACCES, errno.EPERM, errno.EIO)
_FAULTY_FIRMWARE = "CircuitPython 10.0 has faults on this chip. Install 10.1 or later, or 9."


@dataclass(frozen=True)
class Drive:
    path: Path
    board_id: str  # as the firmware reports it
    version: str
    board: str  # whose files it gets
    screen: tuple[int, int] | None = None
    advice: str = ""
    system: str = ""  # a home-made board's chip, as its firmware names it

    @property
    def chip(self) -> int:
        return chip_called(self.system) if self.system else description_of(self.board).chip


def find_drive() -> Path:
    """Windows mounts by letter, not by label, so any FAT volume with a boot_out.txt counts."""
    found, bootloaders = [], []
    partitions = psutil.disk_partitions(all=True)
    for partition in partitions:
        path = Path(partition.mountpoint)
        may_be = any(name in partition.fstype.lower() for name in _FAT_NAMES + _WSL_NAMES)
        if path.name.startswith("CIRCUITPY") or (may_be and os.path.isfile(path / "boot_out.txt")):
            found.append(path)
        elif may_be and os.path.isfile(path / _BOOTLOADER_FILE):
            bootloaders.append(path)
    drives = sorted(set(found or bootloaders[:1]))
    if not drives:
        is_wsl = any(partition.fstype in _WSL_NAMES for partition in partitions)
        raise UserError(
            "no CIRCUITPY drive found. Plug the board in with a data cable and switch it on, "
            "or give the drive's path" + _UNDER_WSL * is_wsl
        )
    if len(drives) > 1:
        raise UserError(f"there are {len(drives)} drives; say which: {', '.join(map(str, drives))}")
    return drives[0]


def drive_at(given: Path | None) -> Path:
    path = given or find_drive()
    if not path.is_dir():
        raise UserError(f"{path} is not a folder")
    return path


def read_drive(given: Path | None, bundle_will_do: bool = False) -> Drive:
    path = drive_at(given)
    boot_out = path / "boot_out.txt"
    if bundle_will_do and not boot_out.exists():  # a folder for an emulator, which has yet to boot
        if (board := read_ledger(path).board) in SPECS and board != HOME_MADE:
            return Drive(path, board, "of any version", board)
        if (path / _SETTINGS).exists() or (path / "game").is_dir():
            return _home_made(path, HOME_MADE, "of any version")
    text = boot_out.read_text(errors="replace") if boot_out.is_file() else ""
    version = re.search(r"CircuitPython ((\d+)\.\S+)", text)
    if not version:
        raise UserError(_why_not_circuitpython(path))
    if int(version[2]) < _OLDEST_MAJOR_VERSION:
        raise UserError(
            f"{path} has CircuitPython {version[1]}, and the game needs {_OLDEST_MAJOR_VERSION} "
            "or later: see circuitpython.org/downloads"
        )
    named = re.search(r"Board ID: *(\S+)", text)
    if not named:
        raise UserError(f"{boot_out} has no board id; reset the board to write it afresh")
    board = ALIASES.get(named[1], named[1])
    if board == SPRIG:
        return _sprig(path, version[1])
    if board in SPECS and board != HOME_MADE:
        faulty = SPECS[board].system == "samd51" and version[1].startswith("10.0.")
        return Drive(path, named[1], version[1], board, advice=_FAULTY_FIRMWARE * faulty)
    system = re.search(r"CircuitPython .* with (\S+)", text)
    return _home_made(path, named[1], version[1], system[1] if system else "")


def _why_not_circuitpython(path: Path) -> str:
    if (path / _BOOTLOADER_FILE).is_file():
        return (
            f"{path} is the board's bootloader. Install CircuitPython first: copy the board's .uf2 "
            "file from circuitpython.org/downloads to it, wait for CIRCUITPY, and run this again"
        )
    if (path / "boot_out.txt").is_file():
        return (
            f"{path / 'boot_out.txt'} is empty, or names no firmware. Delete it, eject the drive "
            "and press the board's reset button, which writes it afresh. "
            "If that fails, install the latest CircuitPython, or name the board "
            f"yourself: patience bundle {path} --board ID"
        )
    return f"{path} is not a CircuitPython board: it has no boot_out.txt"


def _home_made(path: Path, board_id: str, version: str, system: str = "") -> Drive:
    wiring = read_wiring(read(path / _SETTINGS), board_id, _has_owners_boot(path))
    advice = [*_misnamed_settings(path), *wiring.warnings]
    if not wiring.description:
        advice += [
            f"Describe its display and buttons in {path / _SETTINGS}, like this:",
            f"\n{EXAMPLE_SETTINGS}",
        ]
        if ALIASES.get(board_id, board_id) != HOME_MADE:
            raise UserError(f"{board_id} is not a board that the game knows. " + "\n".join(advice))
    return Drive(path, board_id, version, HOME_MADE, _screen(wiring), "\n".join(advice), system)


def _has_owners_boot(path: Path) -> bool:
    boot = read(path / BOOT)
    return (path / OWN_BOOT).is_file() or bool(boot and not read_ledger(path).knows(BOOT, boot))


def _sprig(path: Path, version: str) -> Drive:
    """Its owner may describe it, as if it were home-made."""
    settings, screen, advice = read(path / _SETTINGS), None, _misnamed_settings(path)
    if names_buttons(settings):
        wiring = read_wiring(settings, SPRIG)
        screen, advice = _screen(wiring), advice + wiring.warnings
    elif has_settings(settings):
        advice += ["Warning: a Sprig ignores the game's settings, unless PATIENCE_BUTTONS is one."]
    return Drive(path, SPRIG, version, SPRIG, screen, "\n".join(advice))


def _screen(wiring: Wiring) -> tuple[int, int] | None:
    return wiring.panel["size"] if wiring.panel else None


def _misnamed_settings(path: Path) -> list[str]:
    """Editors add an ending of their own, and Windows then hides it."""
    return [
        f"Warning: the board does not read {file.name}. Save it as plain text, named {_SETTINGS}."
        for file in sorted(path.iterdir())
        if re.fullmatch(r"settings(\.toml)?\.(txt|rtf)|settings\.toml\.toml", file.name.lower())
    ]


def check_writable(path: Path, by_trying: bool) -> None:
    """Only trying can tell on Windows. A dry run must not, since any write restarts the board."""
    writable = os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR
    if not writable or (by_trying and _refuses_a_file(path)):
        raise UserError(
            f"{path} is read-only. The game takes the drive for its saves once it has been "
            "ejected, or when the board starts on battery. Leave the cable in, press the board's "
            "reset button or switch it off and on, and run this again"
        )


def _refuses_a_file(path: Path) -> bool:
    probe = path / _PROBE
    try:
        with probe.open("ab") as file:
            os.fsync(file.fileno())
        probe.unlink()
    except OSError as error:
        if error.errno not in _REFUSALS:
            raise
        return True
    return False
