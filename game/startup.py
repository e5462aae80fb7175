"""From working hardware to the first screen."""

from game.app import App
from game.coach.workspace import new_workspace
from game.navigator import Navigator
from game.portable import TYPE_CHECKING
from game.progress.dealer import Dealer
from game.save.loader import load_progress
from game.sheets.folder import drives
from game.ui.context import Context
from game.ui.gfx.art import Art
from game.ui.gfx.finding import find_art
from game.ui.requests import Open, Resume
from game.ui.routes import CHECK, NO_MOVES, NOTICE

if TYPE_CHECKING:
    from game.boards.hardware import Hardware
    from game.progress.progress import Progress
    from game.ui.requests import Request


def assemble(hardware: "Hardware", progress: "Progress") -> App:
    """Everything large that play needs is made here, while the heap has large gaps."""
    drives[:] = [hardware]
    checking, hardware.checking = hardware.checking, False
    art, workspace = Art(hardware.display, *find_art(hardware)), new_workspace()
    store, problem = load_progress(hardware, progress)
    if hardware.runtime and hardware.description.panel:
        from game.boards.setup.adjustments import restore_adjustments

        restore_adjustments(hardware, progress.options)
        art.display = hardware.display
    first: "Request" = Resume()
    name = progress.deal.name
    if name and progress.deal.session.table.is_won():
        Dealer(progress, hardware).deal(name)
    elif name and not progress.deal.session.table.has_move():
        first = Open(NO_MOVES)
    context = Context(hardware, store, progress, art, workspace)
    store.claim()
    if store.wants_file:
        from game.ui.gfx.making import make_save_file

        make_save_file(store, art)
    if problem:
        first = Open(NOTICE, problem)
    # The check screen ends in a reload, after which any notice comes.
    return App(context, Navigator(context, Open(CHECK) if checking else first))
