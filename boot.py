"""Pocket Patience. CircuitPython runs this file after a reset, before it offers the drive to USB.

A computer gets the drive unless the game has asked for it. `game/boards/storage/signals.py` says
how it asks. To run code of your own here too, put it in `own_boot.py`.
"""

import os

import microcontroller
import storage

ASKING, TRIED, JOURNAL, UNUSED = 0xC1, 0xC0, 0xA8, (0x00, 0xFF)

if os.uname().sysname.startswith("sam"):
    from alarm import sleep_memory

    for_the_game = sleep_memory[0:4] == b"PPat"
    sleep_memory[0] = 0
else:
    nvm = microcontroller.nvm
    tried, asking, first_entry = nvm[0:3]
    for_the_game = microcontroller.cpu.reset_reason == microcontroller.ResetReason.SOFTWARE and (
        asking == ASKING or tried not in UNUSED + (TRIED,)
    )
    # The file lacks the last moves, which the game will add before a computer may copy it. This is
    # tried only once, so that a game which cannot start locks nobody out.
    if first_entry == JOURNAL and tried in UNUSED:
        nvm[0:1] = bytes((TRIED,))
        for_the_game = True

if for_the_game:
    storage.disable_usb_drive()
    storage.remount("/", readonly=False)

try:
    os.stat("own_boot.py")
except OSError:
    pass
else:
    __import__("own_boot")
