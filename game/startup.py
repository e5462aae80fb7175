"""From working hardware to the first screen."""

from game.app import App
from game.boards.setup.adjustments import FIRST_PLACE, KEPT_LENGTH
from game.coach.workspace import new_workspace
from game.navigator import Navigator
from game.portable import TYPE_CHECKING
from game.progress.dealer import Dealer
from game.progress.outcomes import NO_FILE
from game.save.loader import Loader
from game.save.sizes import FEWEST_SLOTS
from game.sheets.folder import open_folder
from game.ui.context import Context
from game.ui.gfx.art import Art
from game.ui.gfx.finding import find_art
from game.ui.requests import Open, Resume
from game.ui.routes import CHECK, COMPUTER, NO_MOVES, NOTICE
from game.unloading import ONE_STEP, forget_constructor, unload

if TYPE_CHECKING:
    from game.boards.hardware import Hardware
    from game.progress.progress import Progress
    from game.ui.requests import Request


def assemble(hardware: "Hardware", progress: "Progress") -> App:
    """Everything large that play needs is made here, while the heap has large gaps."""
    checking, hardware.checking = hardware.checking, False
    art, workspace = Art(hardware.display, *find_art(hardware)), new_workspace()
    if files := open_folder(hardware):
        _read_sheets(hardware, files)
        unload([ONE_STEP])
    loader = Loader(hardware, progress)
    store, drive, name = loader.store, hardware.drive, progress.deal.name
    adjusted = any(progress.options[FIRST_PLACE : FIRST_PLACE + KEPT_LENGTH])
    if hardware.runtime and hardware.description.panel and adjusted:
        from game.boards.setup.adjustments import restore_adjustments

        restore_adjustments(hardware, progress.options)
        art.display = hardware.display
    context = Context(hardware, store, progress, art, workspace)
    if store.ring.slots < FEWEST_SLOTS and not store.problem and drive.take():
        from game.ui.gfx.making import make_save_file

        store.ring.slots = make_save_file(hardware, art)
    if not store.problem and (store.ring.slots < FEWEST_SLOTS or not loader.move_in()):
        store.problem = NO_FILE
    first: "Request" = Resume()
    if name and progress.deal.session.table.is_won():
        Dealer(progress, hardware).deal()
    elif name and not progress.deal.session.table.has_move():
        first = Open(NO_MOVES)
    if checking:  # it ends in a reload, after which any notice comes
        first = Open(CHECK)
    elif drive.usb and not drive.ours:
        first = Open(COMPUTER)
    elif store.problem or loader.outcome:
        first = Open(NOTICE, store.problem or loader.outcome)
    app = App(context, Navigator(context, first))
    _forget_how_it_was_made(app)
    return app


def _read_sheets(hardware: "Hardware", files: "list[str]") -> None:
    """In a call of its own, or the collector would take the reader's code to be in use."""
    from game.sheets.own import read_files

    read_files(hardware, files)


def _forget_how_it_was_made(app: App) -> None:
    """A board makes only one of each of these, even after a fault."""
    hardware, navigator = app.hardware, app.navigator
    parts: "list[object]" = [app, app.sound, navigator, navigator.context, navigator.memory]
    parts += [hardware, hardware.description, hardware.buttons, hardware.voice]
    parts += [hardware.drive, hardware.drive.board, hardware.drive.latch]
    for part in parts:
        if part:
            forget_constructor(type(part))
