"""The positions that hints have led through, so that no plan leads back to one."""

from game.portable import const

_REMEMBERED = const(64)


class Trail:
    """A position is known by a stamp, which is a hash. Only the latest are kept."""

    def __init__(self) -> None:
        self.stamps = [0] * _REMEMBERED  # a ring
        self.length = 0  # how many have been added; setting it to 0 forgets them

    def add(self, stamp: int) -> None:
        if not self.holds(stamp):
            self.stamps[self.length % _REMEMBERED] = stamp
            self.length += 1

    def holds(self, stamp: int) -> bool:
        return stamp in self.stamps and self.stamps.index(stamp) < self.length
