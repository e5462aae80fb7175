"""Adafruit's Mini I2C Gamepad. Its seesaw library finds it and sets it up.

The library's reads allocate, and sleep while the gamepad prepares its answer. So in play, one
register is asked for in one turn, and read into the same buffer in a later one.
"""

from adafruit_seesaw.seesaw import Seesaw

from game.boards.board import TICKS_MASK
from game.boards.keys import NO_KEY, SELECT, START, A, B
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

    from game.boards.board import Board
    from game.boards.input.buttons import Buttons

_ADDRESS = const(0x50)
_BUTTON_BITS = ((1 << 5, A), (1 << 1, B), (1 << 16, START), (1 << 0, SELECT))
_ALL_BUTTONS = const(1 << 5 | 1 << 1 | 1 << 16 | 1 << 0)
_X_PIN = const(14)
_Y_PIN = const(15)
_TO_16_BITS = const(6)  # from the stick's ten
_CENTRE = const(32768)
_LEVELS = b"\x01\x04"  # the register of all its pins
_X_READING = b"\x09\x15"
_Y_READING = b"\x09\x16"
# A tap is briefer than a push of the stick, so the buttons are asked about twice as often.
_REQUESTS = (_LEVELS, _X_READING, _LEVELS, _Y_READING)
_ANSWER_MS = const(5)
_RETRY_MS = const(500)


class Axis:
    """The last reading, in the shape of an `AnalogIn`."""

    def __init__(self, value: int) -> None:
        self.value = value


class Gamepad:
    def __init__(self, board: "Board", bus: "Any") -> None:
        self.board = board
        self.seesaw = seesaw = Seesaw(bus, _ADDRESS, reset=False)  # which would take half a second
        self.pin_levels, self.reading = bytearray(4), bytearray(2)
        self.answering = False
        self.turn = 0
        self.asked_at = board.ticks()
        self.pull_up()
        # As with `keypad`, a button that is down already makes no press.
        self.down = self.reported = ~seesaw.digital_read_bulk(_ALL_BUTTONS) & _ALL_BUTTONS
        self.x, self.y = [Axis(seesaw.analog_read(pin) << _TO_16_BITS) for pin in (_X_PIN, _Y_PIN)]
        self.ask()

    def pull_up(self) -> None:
        self.seesaw.pin_mode_bulk(_ALL_BUTTONS, self.seesaw.INPUT_PULLUP)

    def next_press(self, buttons: "Buttons") -> int:
        """It also tells `buttons` which is held."""
        wait_ms = _ANSWER_MS if self.answering else _RETRY_MS
        if self.board.ticks() - self.asked_at & TICKS_MASK >= wait_ms:
            self.exchange()
        for index in range(len(_BUTTON_BITS)):
            bit, key = _BUTTON_BITS[index]
            if (self.down ^ self.reported) & bit:
                self.reported ^= bit
                if self.down & bit:
                    buttons.held = key
                    return key
                if buttons.held == key:
                    buttons.held = NO_KEY
        return NO_KEY

    def exchange(self) -> None:
        """A gamepad that is unplugged lets go of everything, and is set up again on its return."""
        try:
            if self.answering:
                self.take_answer()
            else:
                self.pull_up()
            self.turn = (self.turn + 1) % len(_REQUESTS)
            self.ask()
        except OSError:
            self.answering, self.asked_at = False, self.board.ticks()
            self.down = 0
            self.x.value = self.y.value = _CENTRE

    def ask(self) -> None:
        with self.seesaw.i2c_device as device:
            device.write(_REQUESTS[self.turn])
        self.answering, self.asked_at = True, self.board.ticks()

    def take_answer(self) -> None:
        asked = _REQUESTS[self.turn]
        answer = self.pin_levels if asked == _LEVELS else self.reading
        with self.seesaw.i2c_device as device:
            device.readinto(answer)
        if asked == _LEVELS:
            self.down = ~(answer[1] << 16 | answer[2] << 8 | answer[3]) & _ALL_BUTTONS
        else:
            axis = self.x if asked == _X_READING else self.y
            axis.value = (answer[0] << 8 | answer[1]) << _TO_16_BITS
