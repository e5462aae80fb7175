"""`patience emulate`: the installed game on real firmware, in a window or from a script."""

import argparse
import json
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ..arguments import Commands, add_script_options
from ..emulator.boards import BUTTONS
from ..emulator.firmware import read_firmware
from ..errors import UserError
from ..script import EMULATOR_STEPS, read_script
from ..sheets import add_sheet_option


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "emulate",
        help="run the game on real firmware in an emulated PyBadge or Wio Terminal",
        description="Install the game on an emulated board, and run it in a window or by a "
        "script. Each step, and each line that the board prints, gives one line of JSON.",
    )
    parser.add_argument(
        "firmware", metavar="FIRMWARE.uf2", type=Path, help="either board's, from circuitpython.org"
    )
    add_script_options(parser)
    add_sheet_option(parser)
    parser.set_defaults(run=run)


def require_emulator() -> None:
    if not (find_spec("unicorn") and find_spec("fatfs")):
        raise UserError(
            "the emulator needs the optional extra `emulator` (unicorn and fatfs-ng). In the "
            "project's folder, run: pip install '.[emulator]'"
        )


def run(args: argparse.Namespace) -> int:
    require_emulator()
    from ..emulator.drive import installed_drive
    from ..emulator.handheld import Handheld
    from ..emulator.steps import perform

    firmware = read_firmware(args.firmware)
    steps = None if args.script is None else read_script(args.script, EMULATOR_STEPS, BUTTONS)
    handheld = Handheld(firmware, _report)
    handheld.drive.cells[:] = installed_drive(firmware)
    if steps is None:
        from ..emulator.live import LiveEmulator
        from ..window.window import Window

        Window(LiveEmulator(handheld), args.scale).run()
        return 0
    for step in steps:
        try:
            _report(perform(handheld, step, args.out))
        except UserError as error:
            _report({"step": step.text, "error": str(error)})
            raise
    return 0


def _report(row: dict[str, Any]) -> None:
    print(json.dumps(row, separators=(",", ":")), flush=True)
