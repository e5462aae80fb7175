"""What outlives the screens. Each one is given this, and takes what it uses."""

from game.boards.power import Power
from game.boards.sound.tunes import Sound
from game.portable import TYPE_CHECKING
from game.progress.options import BRIGHTNESS, SWAP_A_B, VOLUME
from game.signs import BUTTON_DIGITS

if TYPE_CHECKING:
    from game.boards.hardware import Hardware
    from game.coach.workspace import Workspace
    from game.progress.progress import Progress
    from game.save.store import Store
    from game.ui.gfx.art import Art


class Context:
    def __init__(
        self,
        hardware: "Hardware",
        store: "Store",
        progress: "Progress",
        art: "Art",
        workspace: "Workspace",
    ) -> None:
        self.hardware, self.store = hardware, store
        self.progress, self.art = progress, art
        self.workspace = workspace
        self.sound, self.power = Sound(hardware.voice), Power(hardware)
        self.names: "list[bytes]" = []  # A, B, Start and Select, as this board prints them
        self.apply_options()

    def apply_options(self) -> None:
        options = self.progress.options
        self.art.recolour(options)
        self.sound.volume = options[VOLUME]
        self.power.set_brightness(options[BRIGHTNESS])
        names = [
            bytes((BUTTON_DIGITS + int(name),)) if name.isdigit() else name.encode()
            for name in self.hardware.description.printed
        ]
        self.names[:] = [names[1], names[0]] + names[2:] if options[SWAP_A_B] else names
