"""What a bundle holds for people to read."""

from pathlib import Path

from .. import DRIVE
from ..specs import SPECS
from .modules import description_of, runs_cpython
from .mpy import Files
from .plan import read

EXAMPLE = "settings.example.toml"  # under another name, so that it replaces nobody's own
READ_ME, LICENCE = "README.txt", "LICENSE.txt"
_HEADING = "Pocket Patience, a solitaire for handhelds."
_ON_A_BOARD = """\
1. Install CircuitPython {version} or later, from https://circuitpython.org/downloads
2. If the game is on the CIRCUITPY drive already, delete its game and assets
   folders. Leave patience.sav, which holds your games, and do not copy
   patience.new, which is only for a board that has none.
3. Copy everything here to CIRCUITPY, code.py last. It replaces any code.py or
   boot.py of your own. You can leave out this file and LICENSE.txt.
4. Eject the drive.
"""
_ON_A_PI = """\
Run code.py with a Python that has Pocket Patience and its `bonnet` extra.
"""
_WIRING = f"5. Describe your wiring in settings.toml on the drive, as {EXAMPLE} does.\n"
# Some boards start their bootloader if another button is held.
_IF_IN_TROUBLE = """\
If the screen or the buttons seem wrong, hold button {a} while you switch on.
That opens the check screen.
"""


def papers_for(board: str) -> Files:
    spec = SPECS[board]
    steps = _ON_A_BOARD.format(version=".".join(map(str, spec.circuitpython)))
    steps = _ON_A_PI if runs_cpython(board) else steps + _WIRING * bool(spec.settings)
    text = f"{_HEADING} This copy is for: {board}\n\n{steps}\n"
    text += _IF_IN_TROUBLE.format(a=description_of(board).printed[0])
    return {READ_ME: text.encode(), LICENCE: (DRIVE / "LICENSE").read_bytes()}


def papers_in(root: Path) -> list[str]:
    """Those that were copied there from a zip. Its list leaves them out, as they are optional."""
    ours = {
        READ_ME: read(root / READ_ME).startswith(_HEADING.encode()),
        LICENCE: read(root / LICENCE) == (DRIVE / "LICENSE").read_bytes(),
    }
    return [name for name in ours if ours[name]]
