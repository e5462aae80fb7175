"""What every part of a board is built on: the firmware's modules, pins, files and clock."""

from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

TICKS_MASK = const((1 << 29) - 1)
# What a missing or occupied part raises. Only that feature is lost.
UNAVAILABLE = (ImportError, AttributeError, ValueError, RuntimeError)


class Board:
    def __init__(self, load: "Callable[[str], Any]", root: str, free_bytes: int = 0) -> None:
        """`load` imports the firmware's modules, so that a simulator can stand in for them."""
        self.load = load
        self.root = root
        self.free_bytes = free_bytes  # as code.py started, or 0 where memory has no limit
        self.sleep: "Callable[[float], None]" = load("time").sleep
        self.runtime: "Any" = None  # `supervisor.runtime`, which Linux lacks
        self.ticks: "Callable[[], int]"  # milliseconds, wrapping at 2**29
        try:
            supervisor = load("supervisor")
            self.runtime, self.ticks = supervisor.runtime, supervisor.ticks_ms
        except ImportError:
            clock = load("time").monotonic_ns
            self.ticks = lambda: clock() // 1_000_000 & TICKS_MASK

    def pins(self, names: str) -> "list[Any]":
        return [getattr(self.load("board"), name) for name in names.split() if name != "-"]

    def listdir(self, path: str) -> "list[str]":
        return self.load("os").listdir(self.root + path)

    def open(self, path: str, mode: str) -> "Any":
        return self.load("builtins").open(self.root + path, mode)
