"""Finding the games that are put aside. Each has a room in a pinned page of the file."""

import struct
from binascii import crc32

from game.portable import TYPE_CHECKING, const
from game.progress.room import Room
from game.save.pages import Pages
from game.save.ring import CHECK

if TYPE_CHECKING:
    from game.progress.progress import Progress
    from game.save.store import Store

_ENTRY = "<4sH"  # the checksum of a game's name, and its slot
_ENTRY_SIZE = const(6)


def key_of(name: str) -> bytes:
    return struct.pack(CHECK, crc32(name.encode()))


class Directory:
    def __init__(self, store: "Store", progress: "Progress") -> None:
        self.store, self.progress = store, progress
        self.slots: "dict[bytes, int]" = {}
        for at in range(0, len(store.rooms) - _ENTRY_SIZE + 1, _ENTRY_SIZE):
            key, slot = struct.unpack_from(_ENTRY, store.rooms, at)
            self.slots[key] = slot

    def read(self, name: str, steps: bool = False) -> Room:
        """An empty room, for a game that has none or whose room is damaged."""
        if name == self.progress.room.name:
            return self.progress.packed_room()
        if key_of(name) not in self.slots:
            return Room(name)
        with Pages(self.store.hardware) as pages:
            return self._find(pages, name, steps) or Room(name)

    def put_aside(self, steps: bool = False) -> "list[Room]":
        """Every game but the one in hand."""
        with Pages(self.store.hardware) as pages:
            return [
                room
                for slot in set(self.slots.values())
                for room in self._living(pages, slot, steps)
            ]

    def record(self) -> None:
        entries = [struct.pack(_ENTRY, key, self.slots[key]) for key in sorted(self.slots)]
        self.store.rooms, self.store.room_slots = b"".join(entries), list(set(self.slots.values()))
        self.progress.journal.changed = True

    def _living(self, pages: Pages, slot: int, steps: bool) -> "list[Room]":
        """A page keeps the old room of a game that has since been taken up."""
        return [
            room
            for room in _rooms_in(pages, slot, "", steps)
            if self.slots.get(key_of(room.name)) == slot
        ]

    def _find(self, pages: Pages, name: str, steps: bool) -> "Room | None":
        """If a game's page is damaged, an older one may still hold it."""
        if key_of(name) not in self.slots:
            return None
        found = _rooms_in(pages, self.slots[key_of(name)], name, steps)
        for _, slot in () if found else sorted(pages.headers(), reverse=True):
            found = found or _rooms_in(pages, slot, name, steps)
        return found[0] if found else None


def _rooms_in(pages: Pages, slot: int, name: str, steps: bool) -> "list[Room]":
    try:
        games = pages.games_in(pages.page(slot))
        return [pages.room(game, steps) for game in games if name in ("", game[0])]
    except (ValueError, IndexError):
        return []
