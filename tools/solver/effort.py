"""How long a search may go on."""

import math
import time


class GaveUp(Exception):
    """The search stopped without a verdict."""


class Effort:
    """A limit in seconds, or in positions, which gives the same result on every machine."""

    def __init__(
        self, seconds: float = math.inf, positions: float = math.inf, within: "Effort | None" = None
    ) -> None:
        self._within = within  # a larger limit that this is a part of
        self._deadline = time.monotonic() + seconds
        self._positions = positions

    def is_spent(self) -> bool:
        return self._positions < 0 or time.monotonic() > self._deadline

    def spend(self) -> None:
        """Count one position as expanded."""
        self._positions -= 1
        if self.is_spent():
            raise GaveUp
        if self._within:
            self._within.spend()
