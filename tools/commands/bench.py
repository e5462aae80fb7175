"""`patience bench`: measure the game under MicroPython or in the emulator, or on a board."""

import argparse
import functools
from pathlib import Path

from ..arguments import MEASURED_NAMES, Commands, game_name
from ..bench import micropython
from ..bench.program import benchmark_files
from ..emulator.firmware import read_firmware
from ..install.contents import files_for
from ..install.drives import read_drive
from ..install.form import in_chosen_form
from ..sheets import add_sheet_option
from ..solver.batch import add_jobs_option, each_deal
from .emulate import require_emulator
from .flash import install

_COMPARED = (
    ("moves listed, played and undone a second", "moves_a_second"),
    ("bytes allocated a move", "bytes_a_move"),
    ("bytes for one Junction table", "state_bytes"),
)


def register(commands: Commands) -> None:
    parser = commands.add_parser("bench", help="measure speed and memory")
    add = parser.add_argument
    add("--board-drive", metavar="DRIVE", type=Path, help="install the benchmark on this board")
    add("--soak", metavar="GAMES", type=_count, default=0, help="play this many games instead")
    add("--heap", metavar="BYTES", type=_count, default=0, help="run in a heap of this size")
    add("--micropython", metavar="PATH", help="if it is not on the PATH")
    add("--firmware", metavar="FILE.uf2", type=Path, help="time every screen in the emulator")
    add("--game", metavar="NAME", type=game_name, action="append", help="time only this game")
    add_jobs_option(parser)
    add_sheet_option(parser)
    parser.set_defaults(run=run, source=False, mpy_cross=None)


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number")
    return int(text)


def _time_screens(firmware: Path, games: list[str], jobs: int) -> None:
    require_emulator()
    from tqdm import tqdm

    from ..bench.times import table_of, times_of

    board = read_firmware(firmware).board.board_id
    results = each_deal(functools.partial(times_of, firmware), games, jobs)
    times = dict(
        zip(games, tqdm(results, total=len(games), unit="game", disable=None), strict=True)
    )
    print(f"Emulated milliseconds on a {board}. The cursor's and the move's are medians.")
    print(table_of(times))


def run(args: argparse.Namespace) -> int:
    games = list(dict.fromkeys(args.game or args.sheet_names or MEASURED_NAMES))
    if args.firmware:
        _time_screens(args.firmware, games, args.jobs)
        return 0
    if args.board_drive:
        drive = read_drive(args.board_drive, bundle_will_do=True)
        files = benchmark_files(
            drive.board, drive.screen, heap=args.heap, games=args.soak, on_board=True, names=games
        )
        major = drive.version.partition(".")[0]  # a bundle's folder has no version
        install(
            drive,
            in_chosen_form(files, args, drive.board_id, int(major) if major.isdigit() else None),
        )
        print("Reset the board and read its serial port. `patience flash` puts the game back.")
        return 0
    program = micropython.find(args.micropython)
    heap = args.heap or micropython.HEAP
    figures = micropython.figures(program, args.soak, heap)
    print(f"MicroPython on this computer, with a heap of {heap} bytes")
    if not args.soak:
        print(f"{'':42}{'engine':>10}{'baseline':>10}")
        for label, name in _COMPARED:
            print(f"{label:42}{figures['engine_' + name]:>10}{figures['baseline_' + name]:>10}")
        figures["compile_peak_bytes"] = str(
            micropython.compile_peak(program, files_for("pybadge", source=True))
        )
    for name, value in figures.items():
        # Times mean nothing here: nothing is drawn.
        if not (name.startswith(("engine_", "baseline_")) or name.endswith("_ms")):
            print(f"{name.replace('_', ' '):42}{value:>10}")
    return 0
