"""Reading text files however an editor or a shell saved them."""

import io
import json
import sys
from pathlib import Path

from .errors import UserError

_MEGABYTE = 1_000_000


def read_text(name: str, most_megabytes: int) -> str:
    """The text of a file, with plain line ends. The name `-` is standard input."""
    data = _read(name, most_megabytes * _MEGABYTE + 1)
    if len(data) > most_megabytes * _MEGABYTE:
        raise UserError(f"{name} is larger than the limit of {most_megabytes} MB")
    encoding = json.detect_encoding(data)  # UTF-8, 16 or 32
    text = io.TextIOWrapper(io.BytesIO(data), encoding, errors="replace").read()
    if "\0" in text:
        raise UserError(f"{name} is not a text file")
    # Joining files leaves byte-order marks in the middle, and on Windows a Ctrl-Z at the end.
    return text.replace("\ufeff", "").removesuffix("\x1a")


def _read(name: str, size: int) -> bytes:
    if name != "-":
        with Path(name).open("rb") as file:
            return file.read(size)
    if sys.stdin is None:
        raise UserError("standard input is closed")
    return sys.stdin.buffer.read(size)
