"""Naming a class or a function without loading its code, so that a table of rows can hold it."""

from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    Late = tuple[str, str]


def late(module: str, name: str) -> "Late":
    """Write both out in full. The installer checks them, and treats the call as an import."""
    return module, name


def fetch(reference: "Late") -> "Any":
    module, name = reference
    return getattr(__import__(module, None, None, (name,)), name)
