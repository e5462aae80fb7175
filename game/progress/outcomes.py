"""How loading, saving or changing game went. Each but the first has a screen to explain it."""

from game.portable import const

FINE = const(0)
DAMAGED = const(1)  # something is stored, and none of it can be read
GAME_DAMAGED = const(2)  # one game cannot be read
RULES_CHANGED = const(3)  # since its deal was saved
NO_ROOM = const(4)  # to put another game aside
# While any of these lasts, nothing can be saved, and so nothing may be played.
UNSAVED = const(5)  # the last write failed
NO_FILE = const(6)  # the drive has no room for one
NEWER = const(7)  # a newer version's save is there
