"""`patience replay` and `patience presses`: recorded games, through the engine or the controls."""

import argparse
import sys
import textwrap
from collections.abc import Callable
from typing import Any

from game.engine.session import Session

from ..arguments import Commands
from ..errors import UserError, quoted
from ..jsonfile import json_values
from ..presses import presses_for_game
from ..records import Record, parse_record, record
from ..sheets import add_sheet_option
from ..textfile import read_text

MOST_MEGABYTES = 64
MOST_BAD_IN_A_ROW = 100
_LONGEST_NOTE = 200


def register(commands: Commands) -> None:
    for name, run, text in (
        ("replay", run_replay, "check recorded games, and print them with their legal moves"),
        ("presses", run_presses, "print the button presses that play recorded games"),
    ):
        parser = commands.add_parser(name, help=text, description=text)
        parser.add_argument("file", metavar="FILE", help="JSON records; - for standard input")
        add_sheet_option(parser)
        parser.set_defaults(run=run)
    parser.add_argument("--quick", action="store_true", help="with the quick cursor turned on")


def run_replay(args: argparse.Namespace) -> int:
    return for_each_record(args.file, lambda record: {"legal": record.legal})


def run_presses(args: argparse.Namespace) -> int:
    counts = [0, 0]

    def buttons(record: Record) -> dict[str, Any]:
        presses = presses_for_game(Session(record.variant, record.deal), record.moves, args.quick)
        counts[0] += len(presses)
        counts[1] += len(record.moves)
        return {"buttons": presses}

    status = for_each_record(args.file, buttons)
    if counts[1]:
        print(f"{counts[0] / counts[1]:.2f} presses a move over {counts[1]} moves", file=sys.stderr)
    return status


def for_each_record(file: str, extra: Callable[[Record], dict[str, Any]]) -> int:
    """Print each record with the fields from `extra`, which may also change its moves.

    A bad record is reported, and the rest are still played.
    """
    found = bad = bad_in_a_row = 0
    ignored: set[str] = set()
    for line, value in json_values(read_text(file, MOST_MEGABYTES)):
        found += 1
        try:
            if isinstance(value, UserError):
                raise value
            game = parse_record(value)
        except UserError as error:
            joint = ", " if str(error).startswith("move ") else ": "
            print(f"patience: {file}, line {line}{joint}{error}", file=sys.stderr)
            bad += 1
            bad_in_a_row += 1
            if bad_in_a_row == MOST_BAD_IN_A_ROW:
                raise UserError(f"{file}: stopped at {bad_in_a_row} bad records in a row") from None
            continue
        bad_in_a_row = 0
        if new := [key for key in game.ignored if key not in ignored]:
            ignored.update(new)
            names = textwrap.shorten(", ".join(map(quoted, new)), _LONGEST_NOTE)
            print(f"patience: {file}, line {line}: ignoring unknown {names}", file=sys.stderr)
        name, more = game.variant.name, extra(game)
        print(record(name, game.deal, game.won, game.moves, options=game.options, **more))
    if not found:
        print(f"patience: {file} holds no records", file=sys.stderr)
    return 1 if bad else 0
