"""Pocket Patience. CircuitPython runs this file at power-on."""

# On a desktop this file can be imported in place of the standard library's `code`.
if __name__ == "__main__":
    import gc
    import os

    # The firmware grows its heap in doubling steps, collects garbage at each, and strands the end
    # of each. A long list makes it take most of the memory in one step. Cut short, the list holds
    # on to that. What is left is for the drive's cache, the screen and the sound.
    free_bytes = getattr(gc, "mem_free", int)()  # 0 under Linux, which has no limit
    if free_bytes:
        most, left = 119_000, 24_000  # bytes; about what the doubling would come to, and leave
        anchor = [0] * (min(most, free_bytes - left) // 4)
        anchor.clear()
        anchor += [0] * 20  # the firmware takes a step with only its first block in use for empty

    root = __file__[: -len("code.py")]
    try:
        try:
            os.stat(root + "game/rules")  # only source has this,
            os.stat(root + "game/lines.txt")  # and only linked code has this
        except OSError:
            pass
        else:
            raise ImportError("two installs")
        try:
            from game.main import main
        except ValueError as error:  # what the firmware raises for a .mpy file of another format
            print(error)
            print("This CircuitPython cannot\nread the game. Run")
            print("`patience flash` again, or\ninstall CircuitPython 10.")
        else:
            main(__import__, root, free_bytes)
    except ImportError as error:
        print(error)
        print("The game's files are mixed\nor missing. Delete `game`")
        print("and `assets`, then copy\nagain. Keep patience.sav.")
    import time

    while True:  # ending would scroll the advice off a small screen
        time.sleep(1)
