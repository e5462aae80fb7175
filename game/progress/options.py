"""The player's options: one byte each, saved in this order. New ones go at the end."""

from game.engine.house_rules import ANY_ON_EMPTY, TAKE_BACK, WRAP
from game.engine.variant import STANDARD
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.progress.fields import Bytes

PASSES = const(0)
EMPTY_TAKES_ANY = const(1)
TAKING_BACK = const(2)
SCORING = const(3)
SHOW_TIMER = const(4)
WINNABLE_ONLY = const(5)
AUTO_HOME = const(6)
FOUR_COLOURS = const(7)
FELT = const(8)
CARD_BACKS = const(9)
VOLUME = const(10)
BRIGHTNESS = const(11)
SWAP_A_B = const(12)
MOTION = const(13)
QUICK_CURSOR = const(14)
PURIST = const(15)
GRADE = const(16)
WRAPPING = const(17)

LADDER = const(4)  # Grade's value after any, easy, medium and hard
_PASSES_ALLOWED = (0, 3, 1)  # by the value of Passes; 0 is no limit

# Each option, how many values it has, and the one that it starts with.
RANGES = (
    (PASSES, 3, 0),
    (EMPTY_TAKES_ANY, 2, 0),
    (TAKING_BACK, 2, 0),
    (SCORING, 3, STANDARD),
    (SHOW_TIMER, 2, 1),
    (WINNABLE_ONLY, 2, 1),
    (AUTO_HOME, 3, 0),
    (FOUR_COLOURS, 2, 0),
    (FELT, 4, 0),
    (CARD_BACKS, 3, 0),
    (VOLUME, 4, 2),
    (BRIGHTNESS, 5, 3),
    (SWAP_A_B, 2, 0),
    (MOTION, 2, 1),
    (QUICK_CURSOR, 2, 0),
    (PURIST, 2, 0),
    (GRADE, 5, 0),
    (WRAPPING, 2, 0),
)


class Options:
    def __init__(self, saved: "Bytes" = b"") -> None:
        """A saved value that is out of range is passed over, and a later version's is kept."""
        self.values = bytearray(len(RANGES)) + bytes(saved[len(RANGES) :])
        for option, choices, usual in RANGES:
            known = option < len(saved) and saved[option] < choices
            self.values[option] = saved[option] if known else usual

    def __getitem__(self, option: int) -> int:
        return self.values[option]

    def __setitem__(self, option: int, value: int) -> None:
        self.values[option] = value

    def house_rules(self) -> int:
        rules = _PASSES_ALLOWED[self[PASSES]]
        for option, rule in (
            (EMPTY_TAKES_ANY, ANY_ON_EMPTY),
            (TAKING_BACK, TAKE_BACK),
            (WRAPPING, WRAP),
        ):
            if self[option]:
                rules |= rule
        return rules
