"""The room that every coach searches in. A board makes it once, while its heap has large gaps."""

from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    Workspace = list[list[int]]

MOST_NODES = const(210)


def new_workspace() -> "Workspace":
    """Three lists, each with a place for every node, and one more for a key that is sought.

    One coach after another uses them, so none may trust what they hold or change their length.
    """
    return [[0] * (MOST_NODES + 1) for _ in range(3)]
