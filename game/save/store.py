"""When to save the game in hand, and where: as a page of the file, or in an RP2's journal."""

from game.boards.hardware import ESP32, RP2
from game.boards.storage.drive import SECTOR
from game.boards.storage.signals import JOURNAL_AT
from game.portable import TYPE_CHECKING, const
from game.progress.fields import OPTIONS, ROOMS, field
from game.progress.outcomes import FINE, UNSAVED
from game.save.entries import LARGEST_ENTRY, write_entry
from game.save.ring import NO_SLOT, Ring

if TYPE_CHECKING:
    from game.boards.hardware import Hardware
    from game.progress.progress import Progress

# Leaves half a second for a slow screen and the write itself, within the two promised.
INTERVAL_MS = const(1500)
CLOCK_INTERVAL_MS = const(30_000)  # when only the clock has changed
_MOST_REPLAYED = const(256)  # each costs the next start-up nearly a millisecond


class Store:
    def __init__(self, hardware: "Hardware") -> None:
        """`loader.py` then sets it to carry on from where the saves left off."""
        self.hardware, self.drive = hardware, hardware.drive
        self.chip = hardware.description.chip
        self.ring = Ring(self.drive, self.chip == ESP32)
        self.head = NO_SLOT  # the page with the options and the game in hand
        self.rooms = b""  # where the other games are, as `rooms.py` has packed it
        self.room_slots: "list[int]" = []
        self.nvm_size = 0 if self.drive.nvm is None else len(self.drive.nvm)
        self.nvm_end = JOURNAL_AT  # or all of it, until what was there at the start is erased
        self.checksum: "int | None" = None  # of the record that a journal entry would follow
        self.behind = 0  # how many actions and entries the file lacks
        self.saved_elapsed_ms = 0
        self.problem = FINE
        self.idle_ms = INTERVAL_MS  # since the last save

    def tick(self, progress: "Progress", elapsed_ms: int) -> None:
        self.idle_ms = min(self.idle_ms + elapsed_ms, CLOCK_INTERVAL_MS)
        moved = progress.journal.changed or progress.journal.length
        if self.idle_ms >= (INTERVAL_MS if moved else CLOCK_INTERVAL_MS) and not self.problem:
            self.save(progress)

    def postpone(self) -> None:
        self.idle_ms = 0

    def save(self, progress: "Progress", in_file: bool = False) -> bool:
        """Save whatever has not been saved. Returns whether all is now safe."""
        journal, elapsed_ms = progress.journal, progress.deal.session.elapsed_ms
        if self.problem > UNSAVED:
            return False
        if in_file and self.behind:
            journal.changed = True
        if not (journal.changed or journal.length or elapsed_ms != self.saved_elapsed_ms):
            return True
        self.postpone()
        if not self.drive.take():
            return False
        try:
            if in_file or not self._append(progress):
                self._write_head(progress)
        except OSError:
            self.drive.close()
            self.problem, journal.changed = UNSAVED, True
            return False
        journal.clear()
        self.problem, self.saved_elapsed_ms = FINE, elapsed_ms
        return True

    def finish(self, progress: "Progress") -> None:
        """Leave everything in the file, and nothing in nvm, so that a copy of it is a backup."""
        if self.save(progress, True) and self.drive.ours and self.nvm_end > JOURNAL_AT:
            self._erase_nvm()

    def _append(self, progress: "Progress") -> bool:
        journal = progress.journal
        if self.chip != RP2 or self.checksum is None or journal.changed:
            return False
        if self._nvm_is_full() or self.behind > _MOST_REPLAYED:
            return False
        entry, self.checksum = write_entry(progress, self.checksum)
        self.drive.write_nvm(self.nvm_end, entry)
        self.nvm_end += len(entry)
        self.behind += journal.length or 1
        return True

    def _write_head(self, progress: "Progress") -> None:
        parts = field(OPTIONS, [progress.options]) + field(ROOMS, [self.rooms])
        if progress.room.name:
            parts += progress.packed_room().pack()
        self.head = self.ring.write(parts)
        self.ring.pinned = self.room_slots + [self.head]
        self.checksum, self.behind = self.ring.checksum, 0
        if self.nvm_size and self._nvm_is_full():
            self._erase_nvm()

    def _nvm_is_full(self) -> bool:
        return self.nvm_end + LARGEST_ENTRY > self.nvm_size

    def _erase_nvm(self) -> None:
        """Other chips hold only the marks for `boot.py`, or the start of an older save."""
        self.drive.erase(self.nvm_size if self.chip == RP2 else SECTOR, self.ring.buffer[:SECTOR])
        self.nvm_end = JOURNAL_AT
