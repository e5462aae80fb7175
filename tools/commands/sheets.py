"""`patience sheets`: pack the rule sheets that ship."""

import argparse

from .. import DRIVE
from ..arguments import Commands
from ..sheets import generated


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "sheets",
        help="pack the rule sheets in assets/source/sheets",
        description="Write the modules that hold the sheets in assets/source/sheets, so that a "
        "board need not read them. A sheet of your own needs no packing.",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    for name, text in generated().items():
        path = DRIVE / name
        fresh = path.is_file() and path.read_text("utf-8") == text
        if not fresh:
            path.write_text(text, "utf-8", newline="\n")
        print(f"{name}: {'up to date' if fresh else 'written'}")
    return 0
