"""Power-on: find the newest good head page, and replay the journal entries that follow it."""

import struct

from game.boards.hardware import RP2
from game.boards.storage.signals import ASKING, ASKING_AT, NOT_A_SAVE, TRIED_AT
from game.catalogue import title_of
from game.portable import TYPE_CHECKING
from game.progress.fields import OPTIONS, POSITION, ROOMS
from game.progress.options import read_options
from game.progress.outcomes import DAMAGED, FINE, NEWER
from game.save.entries import ENTRY_MARK
from game.save.pages import Pages
from game.save.replay import replay
from game.save.ring import CAPACITY, HEADER, HEADER_SIZE, MAGIC, VERSION
from game.save.rooms import Rooms
from game.save.sizes import file_size, slots_in
from game.save.store import Store

if TYPE_CHECKING:
    from game.boards.hardware import Hardware
    from game.progress.progress import Progress
    from game.progress.room import Room
    from game.save.pages import Page


class Loader:
    def __init__(self, hardware: "Hardware", progress: "Progress", without: str = "") -> None:
        """Fill in a fresh progress, leaving out the deal of the game that is named in `without`.

        Then `store` will go on saving it, and `outcome` says how it went. After an older
        version's save, its other games are in `homeless`, and must be moved in before any save.
        """
        self.progress, self.without = progress, without
        self.store = store = Store(hardware)
        self.homeless: "list[Room]" = []
        progress.options = read_options()
        nvm = store.drive.nvm[: min(store.nvm_size, CAPACITY)] if store.nvm_size else b""
        foreign = bool(nvm) and nvm[TRIED_AT] not in NOT_A_SAVE
        if foreign or (
            nvm.count(b"\xff") < len(nvm)
            if store.chip == RP2
            else ASKING in list(nvm[: ASKING_AT + 1])
        ):
            store.nvm_end = store.nvm_size
        with Pages(hardware) as pages:
            store.ring.slots = slots_in(pages.length)
            found = pages.headers()
            cut_short = pages.file and pages.length != file_size(store.ring.slots)
            self.outcome = DAMAGED if found or foreign or cut_short or pages.written else FINE
            self._restore(pages, nvm, found)
        store.saved_elapsed_ms = progress.deal.session.elapsed_ms

    def _restore(self, pages: Pages, nvm: bytes, found: "list[tuple[int, int]]") -> None:
        ring = self.store.ring
        # Older versions kept pages in nvm too.
        saves = [(sequence, True, slot) for sequence, slot in found]
        at = nvm.find(MAGIC)
        while 0 <= at <= len(nvm) - HEADER_SIZE:
            saves.append((struct.unpack_from(HEADER, nvm, at)[2], False, at))
            at = nvm.find(MAGIC, at + 1)
        if saves and max(saves)[0] >> 31:  # near its limit the sequence may have begun again at 0
            saves = [(n if n >> 30 else n + (1 << 32), in_file, at) for n, in_file, at in saves]
        while saves:
            sequence, in_file, place = newest = max(saves)
            saves.remove(newest)
            source = pages
            if not in_file:
                from game.save.version_2 import PagesInNvm

                source = PagesInNvm(nvm, place)
            page = source.page(place if in_file else 0)
            if not page:  # checked first, as a torn header's erased bytes read as a newer version
                continue
            if sequence > ring.sequence:
                ring.sequence, ring.last = sequence, place if in_file else ring.last
            if page.version > VERSION:
                self.outcome = self.store.problem = NEWER
                return
            try:
                if page.version < VERSION:
                    self._take_older(source, page, nvm)
                elif not self._take_head(source, page, place, nvm):
                    continue
            except (ValueError, IndexError):
                continue
            ring.pinned = self.store.room_slots + [place] * in_file
            return

    def _take_head(self, pages: Pages, page: "Page", slot: int, nvm: bytes) -> bool:
        """False for a page that holds only games that were put aside."""
        progress, store = self.progress, self.store
        fields = {tag: (start, end) for tag, start, end in pages.fields(page.start, page.end)}
        if OPTIONS not in fields or ROOMS not in fields:
            return False
        in_hand = [pages.room(game, True) for game in pages.games_in(page)]
        progress.options = read_options(pages.read(*fields[OPTIONS]))
        store.head, store.rooms, self.outcome = slot, pages.read(*fields[ROOMS]), FINE
        rooms = Rooms(store, progress)
        store.room_slots = list(set(rooms.slots.values()))
        if in_hand and not title_of(in_hand[0].name):  # its game is no longer here
            rooms.leave_in(in_hand[0].name, slot)
        elif in_hand and self._take_up(in_hand[0]):
            replay(progress, nvm, ENTRY_MARK, page.checksum)
            store.checksum = page.checksum
        return True

    def _take_older(self, pages: Pages, page: "Page", nvm: bytes) -> None:
        from game.save.version_2 import OLD_ENTRY_MARK, OldSave, upgrade_deal

        progress = self.progress
        old = OldSave(pages.read(page.start, page.end), page.version)
        for room in old.rooms.values():
            upgrade_deal(room)
        progress.options, progress.journal.changed = bytearray(old.options), True
        in_hand = old.rooms.pop(old.in_hand) if title_of(old.in_hand) else None
        self.homeless, self.outcome = list(old.rooms.values()), FINE
        if in_hand and self._take_up(in_hand):
            table = progress.deal.session.table
            replay(
                progress, nvm, OLD_ENTRY_MARK, page.checksum, lambda word: old.action(word, table)
            )

    def _take_up(self, room: "Room") -> bool:
        """Returns whether there is a deal."""
        if room.name == self.without:
            room.fields.pop(POSITION, None)
        self.outcome = Rooms(self.store, self.progress).dealer.take_up(room)
        return bool(self.progress.deal.name)

    def move_in(self) -> bool:
        """Finish bringing an older save up to date. Until that is done, nothing else is saved."""
        return not self.homeless or Rooms(self.store, self.progress).move_in(self.homeless)
