"""Keeping presses that were meant for play off a screen that ends the game."""

from game.portable import const

_PAUSE_MS = const(900)  # presses that come closer together than this are still play


class Guard:
    """It ignores presses until they pause. Meanwhile the prompts are being spelt out."""

    def __init__(self) -> None:
        self.wait_ms = _PAUSE_MS

    def blocks(self) -> bool:
        """Call it with each press."""
        self.wait_ms = self.wait_ms and _PAUSE_MS
        return self.wait_ms > 0

    def tick(self, elapsed_ms: int) -> bool:
        """Returns whether the prompts may have changed."""
        waiting, self.wait_ms = self.wait_ms > 0, max(0, self.wait_ms - elapsed_ms)
        return waiting

    def spelt(self, prompts: bytes) -> bytes:
        missing = (len(prompts) * self.wait_ms + _PAUSE_MS - 1) // _PAUSE_MS
        return prompts[: len(prompts) - missing] + b" " * missing
