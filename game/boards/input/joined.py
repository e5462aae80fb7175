"""Buttons on pins, if there are any, joined with a gamepad or a keyboard."""

from game.boards.input.buttons import Buttons
from game.boards.keys import NO_KEY
from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from game.boards.input.gamepad import Gamepad
    from game.boards.input.keyboard import Keyboard


class JoinedButtons(Buttons):
    gamepad: "Gamepad | None" = None
    keyboard: "Keyboard | None" = None

    def scan(self) -> int:
        key = Buttons.scan(self) if self.scanner else NO_KEY
        if self.gamepad and not key:
            key = self.gamepad.next_press(self)
        if self.keyboard and not key:
            key = self.keyboard.next_press()
        return key
