"""Reading `assets/lessons.txt`, a line at a time. docs/learning.md describes the file."""

from game.boards.keys import HOLD
from game.portable import TYPE_CHECKING, const
from game.signs import coded
from game.ui.requests import AssetError

if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator, Sequence
    from typing import Any

    from game.boards.hardware import Hardware
    from game.engine.variant import Variant

_LAST_LINE = b"= end"
_CHUNK = const(512)  # no line is longer
_HEADING = const(0x3D)  # =
# What a damaged line can raise, here or in whatever makes sense of it.
NONSENSE = (OSError, ValueError, LookupError, TypeError)


def read_words(
    hardware: "Hardware", variant: "Variant", names: "Sequence[bytes]", facts: "dict[bytes, Any]"
) -> "Generator[bytes, None, None]":
    """The lines whose conditions hold, with blanks filled and signs in the fonts' codes.

    `facts` has what conditions and blanks name. The game's and the buttons' are added.
    """

    def holds(text: bytes) -> bool:
        for word in text.split():
            if bool(facts.get(word.lstrip(b"!"))) == (b"!" in word):
                return False
        return True

    family = variant.family.encode()
    facts[family] = facts[variant.name.encode()] = True
    facts.update(zip(b"A B START SELECT".split(), names))
    facts[b"HELD"] = names[3].startswith(HOLD.encode())
    with hardware.open("assets/lessons.txt", "rb") as file:
        file.seek(max(0, file.seek(0, 2) - 2 * len(_LAST_LINE)))
        if _LAST_LINE not in file.read():  # it was only half copied
            raise AssetError
        for line in _lines_of_sections(file, holds):
            if line.startswith(b"="):
                if family in line.split():
                    facts[b"known"] = True
                continue
            if line.startswith(b"["):
                condition, line = line[1:].split(b"] ", 1)
                if not holds(condition):
                    continue
            if line and not line.startswith(b"#"):
                parts = (coded(line) if max(line) > 0x7F else line).replace(b"}", b"{").split(b"{")
                for i in range(1, len(parts), 2):
                    fact = facts[parts[i]]
                    parts[i] = fact if isinstance(fact, bytes) else b"%d" % fact
                yield b"".join(parts)


def _lines_of_sections(file: "Any", holds: "Callable[[bytes], bool]") -> "Iterator[bytes]":
    """Those whose headings hold. A board's own `readline` would take a byte at a time."""
    chunk, at = bytearray(_CHUNK), 0  # the place in the file where a line begins
    wanted = False
    while True:
        file.seek(at)
        end = chunk.rfind(b"\n", 0, file.readinto(chunk)) + 1  # of its whole lines
        if not end:
            return
        at, start = at + end, 0
        while start < end:
            if not wanted and chunk[start] != _HEADING:
                start = chunk.find(b"\n=", start, end) + 1 or end
                continue
            stop = chunk.find(b"\n", start) + 1
            line, start = bytes(chunk[start:stop]).strip(), stop
            if line.startswith(b"="):
                wanted = holds(line[1:])
            if wanted:
                yield line
