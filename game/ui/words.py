"""Reading `assets/lessons.txt`, a line at a time. docs/learning.md describes the file."""

from game.portable import TYPE_CHECKING
from game.signs import signed
from game.ui.requests import AssetError

if TYPE_CHECKING:
    from collections.abc import Generator, Sequence
    from typing import Any

    from game.boards.hardware import Hardware
    from game.engine.variant import Variant

_LAST_LINE = b"= end"
# What a damaged line can raise, here or in whatever makes sense of it.
NONSENSE = (OSError, ValueError, LookupError, TypeError)


def read_words(
    hardware: "Hardware", variant: "Variant", names: "Sequence[bytes]", facts: "dict[bytes, Any]"
) -> "Generator[bytes, None, None]":
    """The lines whose conditions hold, with blanks filled and signs in the fonts' codes.

    `facts` has what conditions and blanks name. The game's and the buttons' are added.
    """

    def holds(text: bytes) -> bool:
        return all(bool(facts.get(word.lstrip(b"!"))) != (b"!" in word) for word in text.split())

    family = variant.family.encode()
    facts[family] = facts[variant.name.encode()] = True
    facts.update(zip(b"A B START SELECT".split(), names))
    wanted = False
    with hardware.open("assets/lessons.txt", "rb") as file:
        file.seek(max(0, file.seek(0, 2) - 2 * len(_LAST_LINE)))
        if _LAST_LINE not in file.read():  # it was only half copied
            raise AssetError
        file.seek(0)
        for line in file:
            if line.startswith(b"="):
                wanted = holds(line[1:])
                if wanted and family in line.split():
                    facts[b"known"] = True
            elif wanted:
                line = line.strip()
                if line.startswith(b"["):
                    condition, line = line[1:].split(b"] ", 1)
                    if not holds(condition):
                        continue
                if line and not line.startswith(b"#"):
                    if max(line) > 0x7F:
                        line = signed(line.decode())
                    parts = line.replace(b"}", b"{").split(b"{")
                    for i in range(1, len(parts), 2):
                        fact = facts[parts[i]]
                        parts[i] = fact if isinstance(fact, bytes) else b"%d" % fact
                    yield b"".join(parts)
