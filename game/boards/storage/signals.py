"""What the game leaves for `boot.py`, which decides after each reset whose the drive is.

A SAMD51 asks for the drive in its backup RAM, which outlasts a reset and not a power cut. Other
chips ask in `nvm`, and `boot.py` heeds that only after a reset that a program has made. While an
older release's save fills `nvm`, any such reset counts as asking.
"""

from game.portable import const

REQUEST = b"PPat"  # in backup RAM

# Places in nvm, and what is put there.
TRIED_AT = const(0)
TRIED = const(0xC0)  # by boot.py, when it gives the game the drive to bring the file up to date
ASKING_AT = const(1)
ASKING = const(0xC1)
JOURNAL_AT = const(2)

NOT_A_SAVE = (0x00, 0xFF, TRIED)  # as the first byte of nvm. Blank is zeros on some chips
