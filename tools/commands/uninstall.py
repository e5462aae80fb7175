"""`patience uninstall`: take the game off a board, and bring back what `flash` set aside."""

import argparse
import os
from pathlib import Path

from ..arguments import Commands
from ..errors import UserError
from ..install.drives import check_writable, drive_at
from ..install.removal import plan_removal, remove


def register(commands: Commands) -> None:
    parser = commands.add_parser("uninstall", help="take the game off a board, but keep its save")
    parser.add_argument("drive", metavar="DRIVE", nargs="?", type=Path, help="found if not given")
    parser.add_argument("--dry-run", action="store_true", help="show the plan and change nothing")
    parser.add_argument("--delete-save", action="store_true", help="remove the save file too")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    root = drive_at(args.drive)
    removal = plan_removal(root, args.delete_save)
    check_writable(root, by_trying=not args.dry_run)
    if args.dry_run:
        print("\n".join(removal.lines() + removal.notes))
        return 0
    try:
        remove(removal)
    except OSError as error:
        raise UserError(f"removing stopped ({error}). Run this again to finish") from None
    if hasattr(os, "sync"):
        os.sync()
    for name, kept in removal.returning.items():
        print(f"Your {kept} is {name} again.")
    for note in removal.notes:
        print(note)
    print(f"Removed {len(removal.going)} files from {root}. Eject the drive before you unplug it.")
    return 0
