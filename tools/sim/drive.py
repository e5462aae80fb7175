"""Who may write to a board's drive, and the RAM that its firmware needs in order to do so."""

from enum import Enum

RunReason = Enum("RunReason", "STARTUP AUTO_RELOAD SUPERVISOR_RELOAD")

ResetReason = Enum("ResetReason", "POWER_ON SOFTWARE")

_CACHE_BYTES = 17 * 4 + 64 + 4096  # a table and sixteen pages, each with the allocator's header
_NEXT_CODE_BYTES = 8
_PLENTY = 100_000


class Mount:
    """Follows shared-module/storage and supervisor/shared/usb/usb_msc_flash.c."""

    def __init__(self, version: int, readonly: bool) -> None:
        self._version = version
        self.readonly = readonly  # for the game
        self.usb_connected = False
        self.run_reason = RunReason.STARTUP
        self.autoreload = True
        self.held = False  # by a computer, so that `remount` refuses
        self.visible = False  # to a computer
        self._offered = True
        self._orphaned = False  # the lock is for a connection that has gone

    @property
    def computer_can_write(self) -> bool:
        return self.usb_connected and self.visible and self.readonly and not self._orphaned

    def plug(self) -> None:
        """Version 9 holds any drive that a computer can see; 10, only one that it can write."""
        self.usb_connected, self.visible = True, self._offered
        self.held = self.visible and (self._version < 10 or self.readonly)

    def disable_usb_drive(self) -> None:
        self._offered = False

    def eject(self) -> None:
        self.held = self.visible = False

    def pull(self) -> None:
        """The bus only falls silent, so nothing releases the drive."""
        self.usb_connected, self._orphaned = False, self.held

    def remount(self, _path: str, readonly: bool = False) -> None:
        if self.held:
            raise RuntimeError("Cannot remount '/' when visible via USB.")
        self.readonly = readonly
        if self._version >= 10 and self.usb_connected:
            self.plug()  # the drive reappears, even if it was ejected


class SpareRam:
    """What the heap has not yet taken. Follows py/gc.c and external_flash.c."""

    def __init__(self) -> None:
        self._free = _PLENTY
        self._next_code = 0
        self._cached = False

    def grow_heap(self) -> None:
        """The heap's last area takes all that is left, and is not given back."""
        self._free = 0

    def set_next_code_file(self, name: bytes | None) -> None:
        self._free += self._next_code
        self._next_code = 0
        if name:
            if len(name) + _NEXT_CODE_BYTES > self._free:
                raise MemoryError
            self._next_code = len(name) + _NEXT_CODE_BYTES
            self._free -= self._next_code

    def cache(self) -> bool:
        """Whether a write has a cache. Once made, it is kept until the program ends."""
        if not self._cached and self._free >= _CACHE_BYTES:
            self._free -= _CACHE_BYTES
            self._cached = True
        return self._cached
