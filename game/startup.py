"""From power-on to the first screen. This code is unloaded once it has run."""

import gc

from game.portable import TYPE_CHECKING
from game.ui.outcomes import NOTICE, STUCK, TABLE

if TYPE_CHECKING:
    from game.app import App
    from game.boards.hardware import Hardware
    from game.progress.progress import Progress
    from game.save.store import Store


def start(hardware: "Hardware", progress: "Progress") -> "App":
    from game.app import App
    from game.save.store import Store
    from game.ui.gfx.setup import open_art

    store = Store(hardware)
    outcome = resume(hardware, store, progress)
    app = App(hardware, store, progress, open_art(hardware))
    store.claim()
    app.follow(outcome)  # not `app.go`: the firmware's call stack is at its deepest here
    app.open()
    app.refresh()
    gc.collect()
    session = progress.session
    game = (progress.name, session.deal, session.moves) if progress.name else ("none", 0, 0)
    free = getattr(gc, "mem_free", int)()  # 0 under Linux, which has no limit
    print("patience ready game=%s deal=%d moves=%d free=%d" % (game + (free,)))
    app.now = hardware.ticks()
    return app


def resume(hardware: "Hardware", store: "Store", progress: "Progress") -> int:
    """Load the save, and return which screen comes first."""
    from game.progress.games import look_up, open_book
    from game.save.loader import load

    problem = load(store, progress)
    outcome = TABLE
    if progress.name and progress.session.table.is_won():
        from game.progress.dealer import deal

        deal(progress, hardware, progress.name)
    elif progress.name:
        look_up(progress, open_book(hardware, progress.name))
        outcome = TABLE if progress.session.table.has_move() else STUCK
    return NOTICE + problem if problem else outcome
