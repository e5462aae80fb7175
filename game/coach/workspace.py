"""The room that every coach searches in. A board makes it once, while its heap has large gaps."""

from game.portable import const

MOST_NODES = const(210)


def new_workspace() -> "list[list[int]]":
    """Three lists, each with a place for every node."""
    return [[0] * MOST_NODES for _ in range(3)]
