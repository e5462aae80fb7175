"""Keeping presses that were meant for play off a screen that ends the game."""

from game.portable import const

_LOOK_MS = const(700)  # the time that it takes to see that the screen has changed
_QUIET_MS = const(400)  # presses that come closer together than this are still play
_LONGEST_MS = const(3000)


class Guard:
    """It ignores presses while `wait_ms` is not 0. Meanwhile the prompts are being spelt out."""

    def __init__(self) -> None:
        self.wait_ms = _LOOK_MS
        self.elapsed_ms = 0

    def blocks(self) -> bool:
        """Call it with each press."""
        if self.wait_ms:
            self.wait_ms = max(1, min(max(self.wait_ms, _QUIET_MS), _LONGEST_MS - self.elapsed_ms))
        return self.wait_ms > 0

    def tick(self, elapsed_ms: int) -> bool:
        """Returns whether the prompts may have changed."""
        if not self.wait_ms:
            return False
        self.elapsed_ms += elapsed_ms
        self.wait_ms = max(0, self.wait_ms - elapsed_ms)
        return True

    def spelt(self, prompts: bytes) -> bytes:
        missing = (len(prompts) * self.wait_ms + _LOOK_MS - 1) // _LOOK_MS
        return prompts[: len(prompts) - missing] + b" " * missing
