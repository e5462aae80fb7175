"""The drive while a computer has it: noticing that it has been let go, and taking it back."""

from game.boards.storage.signals import ASKING, ASKING_AT, NOT_A_SAVE, REQUEST, TRIED_AT
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.boards.storage.drive import Drive

_SILENCE_MS = const(1000)
_PROBE_MS = const(250)
_LONGEST_PROBE_MS = const(60_000)


class Loan:
    def __init__(self, drive: "Drive") -> None:
        self.drive = drive
        self.held = False  # whether the computer has been seen to hold the drive
        self.wait_ms = self.interval_ms = _PROBE_MS

    def tick(self, elapsed_ms: int) -> None:
        """Resets the board if the cable has been pulled, or the drive ejected."""
        drive = self.drive
        self.wait_ms -= elapsed_ms
        if not drive.usb:
            if drive.usb_ms >= _SILENCE_MS:
                drive.reset()  # nothing else frees the firmware's lock
        elif self.wait_ms <= 0:
            if not drive.remount(True):
                self.held, self.interval_ms = True, _PROBE_MS
            elif self.held:
                self.end()
            else:
                # Version 10 locks the drive only as it is mounted, which each remount puts off.
                self.interval_ms = min(2 * self.interval_ms, _LONGEST_PROBE_MS)
            self.wait_ms = self.interval_ms

    def end(self) -> None:
        """Reset the board, and have `boot.py` give the drive to the game."""
        drive = self.drive
        load = drive.board.load
        if load("os").uname().sysname.startswith("sam"):
            load("alarm").sleep_memory[: len(REQUEST)] = REQUEST
        elif drive.nvm[TRIED_AT] in NOT_A_SAVE and drive.nvm[ASKING_AT] != ASKING:
            drive.write_nvm(ASKING_AT, bytes((ASKING,)))
        drive.reset()
