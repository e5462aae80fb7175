"""Playing again the actions in the journal entries that follow a page."""

import struct
from binascii import crc32

from game.engine.moves import AUTOMATIC
from game.portable import TYPE_CHECKING
from game.save.entries import BY_ITSELF, ENTRY_HEADER, ENTRY_HEADER_SIZE, WORD, WORD_SIZE
from game.save.ring import CHECK, CHECK_SIZE

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.progress.progress import Progress


def replay(
    progress: "Progress",
    nvm: bytes,
    mark: int,
    checksum: int,
    action_of: "Callable[[int], int]" = int,
) -> None:
    """Every version's entries have the same frame, but its own mark and words."""
    view, at, automatic = memoryview(nvm), 0, 0
    while True:
        at = nvm.find(bytes((mark,)), at, len(nvm) - 1)
        if at < 0:
            return
        first = at + ENTRY_HEADER_SIZE
        end = first + WORD_SIZE * nvm[at + 1]
        following = crc32(view[at:end], checksum)
        if end + CHECK_SIZE > len(nvm) or following != struct.unpack_from(CHECK, nvm, end)[0]:
            at += 1  # torn, or it follows some other record
            continue
        checksum, progress.journal.changed = following, True
        progress.deal.session.elapsed_ms = struct.unpack_from(ENTRY_HEADER, nvm, at)[2]
        for place in range(first, end, WORD_SIZE):
            action = action_of(struct.unpack_from(WORD, nvm, place)[0])
            if action != BY_ITSELF and not progress.act(action | automatic):
                return
            automatic = AUTOMATIC if action == BY_ITSELF else 0
        at = end + CHECK_SIZE
