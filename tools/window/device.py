"""What the window needs from the handheld that it shows."""

from typing import NamedTuple, Protocol

from PIL import Image

NAMED_BUTTONS = ("a", "b", "start", "select")


class Outputs(NamedTuple):
    pixels_sent: int  # the picture is fetched only when this changes
    brightness: float = 1.0
    tone: tuple[int, float] = (0, 0.0)  # hertz and loudness
    warning: str = ""


class Device(Protocol):
    names: dict[str, str]  # what the case calls each of the NAMED_BUTTONS that it has

    def set_button(self, button: str, pressed: bool) -> None:
        """Start and Select must work even on a board that lacks the button."""

    def run(self) -> bool:
        """Run for a moment, keeping to real time. Returns False if there is time to rest."""

    def outputs(self) -> Outputs: ...

    def picture(self) -> Image.Image: ...
