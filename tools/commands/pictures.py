"""`patience pictures`: the README's screenshots and animation, played through the simulator."""

import argparse
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from ..arguments import Commands
from ..errors import UserError
from ..specs import SPECS

if TYPE_CHECKING:
    from PIL.Image import Image

    from ..sim.machine import Machine

# File, board, game, deal, and how many moves in.
_STILLS = (
    ("klondike", "pybadge", "klondike-3", 74, 52),
    ("junction", "pybadge", "junction", 3, 190),
    ("freecell", "pybadge", "freecell", 1, 22),
    ("tripeaks", "pybadge", "tripeaks", 5, 12),
    ("spider", "pybadge", "spider-2", 3, 22),
    ("pyramid", "pybadge", "pyramid", 2, 9),
    ("large", "pajenicko_picopad", "klondike", 4, 75),
)
_ANIMATED_DEAL = 4
_SLOW_MOVES = 14  # the rest are shown at speed
_HEIGHT = 256  # at least


def register(commands: Commands) -> None:
    parser = commands.add_parser("pictures", help="make the README's screenshots and animation")
    parser.add_argument("folder", metavar="DIR", type=Path)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    args.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as saves:
        for name, board, game, deal, moves in _STILLS:
            machine = _machine(board, Path(saves, name))
            machine.choose(game, deal)
            while machine.app.progress.deal.session.moves < moves and _follow_hint(machine):
                pass
            machine.press("down")
            _enlarged(machine.picture()).save(args.folder / f"{name}.png", optimize=True)
            machine.power_off()
        machine = _machine("pybadge", Path(saves, "animation"))
        pictures, durations = zip(*_frames(machine), strict=True)
        machine.power_off()
    first, *rest = map(_enlarged, pictures)
    first.save(
        args.folder / "play.gif", save_all=True, append_images=rest, duration=durations, loop=0
    )
    print(f"Wrote {len(_STILLS)} screenshots and play.gif to {args.folder}")
    return 0


def _machine(board: str, saves: Path) -> "Machine":
    from ..sim.machine import Machine
    from ..sim.storage import FolderStorage

    saves.mkdir()
    return Machine(SPECS[board], FolderStorage(saves, SPECS[board]))


def _follow_hint(machine: "Machine") -> bool:
    moves = machine.app.progress.deal.session.moves
    machine.press("down")
    machine.press("a")
    return machine.app.progress.deal.session.moves > moves


def _frames(machine: "Machine") -> "list[tuple[Image, int]]":
    frames = [(machine.picture(), 1500)]
    for button in ["right"] * 3 + ["left"] * 3:
        machine.press(button)
        frames.append((machine.picture(), 600 if button == "right" else 150))
    machine.choose("klondike", _ANIMATED_DEAL)
    session = machine.app.progress.deal.session
    while "finish" not in machine.state()["says"][-1].lower():
        machine.press("down")
        frames.append((machine.picture(), 450 if session.moves < _SLOW_MOVES else 90))
        if not machine.screen.cursor.suggested:
            raise UserError(f"the hints do not win deal {_ANIMATED_DEAL}; choose another")
        machine.press("a")
    machine.tap("down")
    while machine.showing != "won":
        machine.wait(100)
        frames.append((machine.picture(), 100))
    machine.wait(1500)  # for the prompts
    return [*frames, (machine.picture(), 2500)]


def _enlarged(picture: "Image") -> "Image":
    from PIL.Image import Resampling

    scale = -(-_HEIGHT // picture.height)
    return picture.resize((picture.width * scale, picture.height * scale), Resampling.NEAREST)
