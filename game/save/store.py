"""When to save, and where: the ring file, `nvm`, or both, as the chip and USB allow."""

from game.boards.hardware import ESP32, RP2
from game.portable import TYPE_CHECKING, const
from game.progress.packed import CAPACITY
from game.save.record import checksum_of, write_entry, write_snapshot
from game.save.ring import SLOTS

if TYPE_CHECKING:
    from game.boards.hardware import Hardware
    from game.progress.progress import Progress
    from game.save.ring import Ring

# The modes, which the screens put into words.
FULL = const(0)
REDUCED = const(1)  # a computer has the drive
OFF = const(2)
CRAMPED = const(3)  # no room for the file, or for the firmware's cache
UNPLUGGED = const(4)  # a computer that has gone still has the drive; only a reset frees it
KEPT = const(5)  # saving is full, and the computer finds the drive read-only

# Leaves half a second for a slow screen and the write itself, within the two promised.
INTERVAL_MS = const(1500)
CLOCK_INTERVAL_MS = const(30_000)  # when only the clock has changed
# Where each write erases all of nvm: the wait for the first, and between the rest.
_FIRST_SPARING_MS = const(60_000)
_ESP32_SPARING_MS = const(180_000)
_SAMD51_SPARING_MS = const(1_800_000)
_RP2_SPARING_MS = const(60_000)  # only for a save so large that it crowds out the journal
# After the cable is pulled, the reset comes at a pause in play between these two times.
_SOONEST_RESET_MS = const(10_000)
_LATEST_RESET_MS = const(50_000)
_PAUSE_MS = const(3000)
_JOURNAL_ROOM = const(800)  # kept free in nvm when it is the only store, to spare it erases
_LARGE = const(768)  # a larger snapshot wears the ring less than it would wear nvm
_MOST_REPLAYED = const(256)  # each costs the next start-up nearly a millisecond


class Store:
    def __init__(
        self,
        hardware: "Hardware",
        ring: "Ring",
        sequence: int,
        checksum: "int | None",
        nvm_end: int,
        replayed: int,
        saved_elapsed_ms: int,
        locked: bool,
    ) -> None:
        """It carries on from where `loader.py` finds that the saves left off."""
        self.hardware, self.ring = hardware, ring
        self.drive = hardware.drive
        self.nvm = hardware.drive.nvm
        self.chip = hardware.description.chip
        self.sequence = sequence
        self.checksum = checksum  # of the record that a journal entry would follow
        self.nvm_end = nvm_end
        self.replayed = replayed  # actions in the journal since the last snapshot
        self.saved_elapsed_ms = saved_elapsed_ms
        self.locked = locked  # a newer version's save is there, and must be left alone
        self.mode = FULL
        self.wants_file = False  # saving waits until the app has called `prepare.make_file`
        self.prepared = False
        self.idle_ms = INTERVAL_MS  # since the last save
        self.wait_ms = _FIRST_SPARING_MS

    def tick(self, progress: "Progress", elapsed_ms: int) -> None:
        drive = self.drive
        if drive.tick(elapsed_ms):
            self.claim()
        self.idle_ms = min(self.idle_ms + elapsed_ms, CLOCK_INTERVAL_MS)
        self.wait_ms = max(0, self.wait_ms - elapsed_ms)
        moved = progress.journal.changed or progress.journal.length
        if self.idle_ms >= (INTERVAL_MS if moved else CLOCK_INTERVAL_MS):
            self.save(progress)
        if self.mode == UNPLUGGED:
            paused = self.hardware.buttons.idle_ms >= _PAUSE_MS
            if drive.usb_ms >= (_SOONEST_RESET_MS if paused else _LATEST_RESET_MS):
                self.close(progress)
                drive.reset()

    def postpone(self) -> None:
        self.idle_ms = 0

    def close(self, progress: "Progress") -> None:
        """The program is ending in good order: save even where flash is being spared."""
        self.wait_ms, self.prepared = 0, True
        self.save(progress)
        self.drive.release()

    def claim(self) -> bool:
        """Set the mode, and return whether the file can be written."""
        drive, ring = self.drive, self.ring
        drive.tick(0)
        has_ring = self.wants_file = False
        if self.locked:
            mode = OFF
        elif drive.cramped:
            mode = CRAMPED
        elif drive.take():
            self.wants_file = ring.slots < SLOTS[self.chip] and not self.prepared
            has_ring = ring.slots > 1
            mode = CRAMPED if not has_ring else KEPT if drive.usb else FULL
            drive.rest()
        else:
            # If the cable comes back, the firmware's lock is still held, and now by neither side.
            mode = UNPLUGGED if drive.usb is False or self.mode == UNPLUGGED else REDUCED
        self.mode = mode if has_ring or self.nvm is not None else OFF
        return has_ring

    def save(self, progress: "Progress") -> None:
        """Save whatever has not been saved, if there is somewhere to put it now."""
        journal, elapsed_ms = progress.journal, progress.deal.session.elapsed_ms
        if not (journal.changed or journal.length or elapsed_ms != self.saved_elapsed_ms):
            return
        self.postpone()
        has_ring = self.claim()
        if self.mode == OFF or self.wants_file:
            return
        if self.chip == RP2 and self.nvm is not None:
            saved = self.extend_journal(progress, has_ring)
        elif has_ring:
            size = len(self.snapshot(progress, CAPACITY, CAPACITY))
            saved = self.ring.write(self.drive, progress.packed.buffer, size)
        elif self.wait_ms:
            return
        else:
            self.wait_ms = _ESP32_SPARING_MS if self.chip == ESP32 else _SAMD51_SPARING_MS
            room = min(CAPACITY, len(self.nvm))
            self.drive.write_nvm(0, self.snapshot(progress, room, room))
            saved = True
        if saved:
            journal.clear()
            self.saved_elapsed_ms = elapsed_ms

    def snapshot(self, progress: "Progress", room: int, limit: int) -> memoryview:
        self.sequence += 1
        return write_snapshot(progress, self.sequence, room, limit)

    def extend_journal(self, progress: "Progress", has_ring: bool) -> bool:
        """Writing onto an RP2's erased nvm erases nothing. Large snapshots go to the ring."""
        drive, end = self.drive, len(self.nvm)
        data = None
        replayed = self.replayed + progress.journal.length
        overdue = has_ring and replayed > _MOST_REPLAYED  # nvm alone cannot spare the wear
        if self.checksum is not None and not (progress.journal.changed or overdue):
            data = write_entry(progress, self.checksum)
        full = data is not None and self.nvm_end + len(data) > end
        if data is None or full:
            if has_ring:
                data = self.snapshot(progress, CAPACITY, CAPACITY)
            else:
                data = self.snapshot(progress, end - _JOURNAL_ROOM, end)
            replayed = 0
            full = full or (not has_ring and self.nvm_end + len(data) > end)
            if full and not has_ring:
                if self.wait_ms and len(data) > end - _JOURNAL_ROOM:
                    return False
                self.wait_ms = _RP2_SPARING_MS
        in_ring = has_ring and (len(data) > _LARGE or self.nvm_end + len(data) > end or full)
        if in_ring and not self.ring.write(drive, progress.packed.buffer, len(data)):
            return False
        if full:
            drive.erase()
            self.nvm_end = 0
        if not in_ring:
            drive.write_nvm(self.nvm_end, data)
            self.nvm_end += len(data)
        self.checksum, self.replayed = checksum_of(data), replayed
        return True
