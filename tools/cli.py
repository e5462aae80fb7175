"""The `patience` command."""

import argparse
import contextlib
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from .checkout import ignored_checkout
from .errors import UserError, describe

_INTERRUPTED = 130
# They are imported late, where a Ctrl+C that comes meanwhile is caught.
_COMMANDS = (
    *("play", "emulate", "flash", "bundle", "uninstall", "backup"),
    *("deal", "replay", "rescue", "autoplay", "solve", "book"),
    *("bench", "art", "sheets", "pictures"),
)


def _version() -> str:
    from importlib import metadata

    try:
        return f"pocket-patience {metadata.version('pocket-patience')}"
    except metadata.PackageNotFoundError:
        return "pocket-patience, from a checkout that is not installed"


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="patience",
        description="Solitaire for CircuitPython handhelds. With no command, it plays.",
    )
    parser.add_argument("--version", action="version", version=_version())
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name in _COMMANDS:
        import_module(f".commands.{name}", __package__).register(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "play")
    if isinstance(sys.stdout, io.TextIOWrapper):  # a path may hold letters that it cannot encode
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return _run(words)
    except BrokenPipeError:  # as when piped into `head`
        return 0
    except KeyboardInterrupt:
        return _INTERRUPTED
    except (UserError, OSError) as error:
        with contextlib.suppress(OSError):
            print(f"patience: {describe(error)}", file=sys.stderr)
        return 1
    finally:
        _drop_unwritten_output()


def _run(words: list[str]) -> int:
    from .sheets import with_sheets

    words, sheet_names = with_sheets(words)
    args = build_parser().parse_args(words, argparse.Namespace(sheet_names=sheet_names))
    if checkout := ignored_checkout():
        print(
            f"patience: this is an installed copy, and ignores the changes in {checkout}. To use "
            "them, run `python3 tools/run.py` there, or install with `pipx install --editable`",
            file=sys.stderr,
        )
    status = args.run(args)
    if sys.stdout:
        sys.stdout.flush()  # so that a full disk is reported
    return status


def _drop_unwritten_output() -> None:
    """Python would try to write it again at exit, and print the exception."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


if __name__ == "__main__":
    sys.exit(main())
