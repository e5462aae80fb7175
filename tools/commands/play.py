"""`patience play`: the simulator, in a window or from a script."""

import argparse
import contextlib
import sys
import tempfile
from pathlib import Path

from game.progress.options import QUICK_CURSOR
from game.ui.requests import Open
from game.ui.routes import CHECK

from ..arguments import GAME_NAMES, Commands, add_script_options, board_id, game_name
from ..deals import deal_number
from ..errors import UserError
from ..save_folders import locked, simulator_folder
from ..script import SIMULATOR_STEPS, read_script
from ..sheets import add_sheet_option, files_in, given
from ..specs import DEFAULT_BOARD, EXAMPLE_SETTINGS, HOME_MADE, SPECS, Spec


def register(commands: Commands) -> None:
    parser = commands.add_parser("play", help="play in a window, or run a script (the default)")
    add = parser.add_argument
    add("--board", metavar="ID", type=board_id, help=", ".join(SPECS))
    add("--settings", metavar="FILE", type=Path, help="be the handheld that this file describes")
    add("--check", action="store_true", help="open the check screen")
    add("--game", metavar="NAME", type=game_name, help=", ".join(GAME_NAMES))
    add("--deal", metavar="N", type=deal_number)
    add("--quick", action="store_true", help="turn on the quick cursor, as the options would")
    add_script_options(parser)
    add("--save-dir", metavar="DIR", type=Path, help="keep saves here")
    add_sheet_option(parser)
    parser.set_defaults(run=run)


def _handheld(args: argparse.Namespace) -> tuple[str, Spec]:
    from ..sim.described import described_by

    board = args.board or (HOME_MADE if args.settings else DEFAULT_BOARD)
    if board != HOME_MADE:
        if args.settings:
            raise UserError(f"--settings describes a home-made handheld, not a {board}")
        return board, SPECS[board]
    data = args.settings.read_bytes() if args.settings else EXAMPLE_SETTINGS.encode()
    spec, warnings = described_by(data)
    for warning in warnings:
        print(warning, file=sys.stderr)
    return board, spec


def run(args: argparse.Namespace) -> int:
    from ..sim import script
    from ..sim.machine import Machine
    from ..sim.storage import FolderStorage

    board, spec = _handheld(args)
    steps = None if args.script is None else read_script(args.script, SIMULATOR_STEPS, spec.buttons)
    with contextlib.ExitStack() as stack:
        saves = args.save_dir
        if steps is not None and not saves:
            saves = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        folder = simulator_folder(saves, board)
        stack.enter_context(locked(folder))
        storage = FolderStorage(folder, spec)
        stack.callback(storage.cut)
        seen = steps is None or any(step.verb == "shot" for step in steps)  # drawing is slow
        sheets = files_in(folder) | given().files()
        machine = Machine(spec, storage, repeatable=steps is not None, drawing=seen, sheets=sheets)
        if args.quick:
            machine.turn_on(QUICK_CURSOR)
        machine.choose(args.game or next(iter(args.sheet_names), None), args.deal)
        if args.check:
            with contextlib.redirect_stdout(sys.stderr):  # the serial port
                machine.go(Open(CHECK))
        try:
            if steps is None:
                from ..sim.live import LiveSimulator
                from ..window.window import Window

                Window(LiveSimulator(machine, storage.problems.values()), args.scale).run()
            else:
                script.run(machine, steps, args.out)
        except OSError:  # a shot or the output failed, which is no reason to lose the moves
            machine.power_off()
            raise
        machine.power_off()
        storage.check_saved(bool(machine.app.store.problem))
    return 0
