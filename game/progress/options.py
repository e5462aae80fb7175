"""The player's options. Their values are a bytearray, in which each has the place given here.

A place never changes, since saves keep the bytes. A new option takes the next, and a row below.
"""

from game.engine.house_rules import ANY_ON_EMPTY, TAKE_BACK, WRAP
from game.engine.variant import STANDARD, VEGAS
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.engine.variant import Variant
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


class Option:
    def __init__(
        self,
        place: int,
        group: bytes,
        label: bytes,
        words: bytes,
        caption: bytes,
        usual: int = 0,
        rules: "tuple[int, ...]" = (),
        offered: "Callable[[Variant], int] | None" = None,
        later_from: int = -1,
    ) -> None:
        """`words` names each value, with commas between. A house rule has the `rules` that each
        value stands for. `offered` says how many values a game has, if that may be fewer than all.
        Values of `later_from` and above wait for the next deal, as house rules always do.
        """
        self.place, self.group = place, group
        self.label, self.words, self.caption = label, words, caption
        self.choices, self.usual = words.count(b",") + 1, usual
        self.rules, self.offered = rules, offered
        self.later_from = 0 if rules else later_from


OPTIONS = (  # in the menu's order
    Option(
        WINNABLE_ONLY,
        b"deals",
        b"Winnable only",
        b"Off,On",
        b"deals that can be won",
        usual=1,
        later_from=0,
    ),
    Option(
        GRADE,
        b"deals",
        b"Grade",
        b"Any,Easy,Medium,Hard,Ladder",
        b"the ladder climbs the grades",
        later_from=0,
    ),
    Option(
        AUTO_HOME,
        b"play",
        b"Auto home",
        b"Off,Safe,All",
        b"cards go home unasked",
        offered=lambda variant: 3 if variant.has_foundations else 0,
    ),
    Option(QUICK_CURSOR, b"play", b"Quick cursor", b"Off,On", b"skips cards with no move"),
    Option(PURIST, b"play", b"Purist", b"Off,On", b"hides marks and warnings"),
    Option(
        SCORING,
        b"play",
        b"Scoring",
        b"None,Standard,Vegas",
        b"how a game is scored",
        usual=STANDARD,
        offered=lambda variant: variant.scored + 1,
        later_from=VEGAS,
    ),
    Option(SHOW_TIMER, b"play", b"Timer", b"Hidden,Shown", b"the clock stops in menus", usual=1),
    Option(
        PASSES, b"rules", b"Passes", b"No limit,3,1", b"trips through the stock", rules=(0, 3, 1)
    ),
    Option(
        EMPTY_TAKES_ANY,
        b"rules",
        b"Gap takes",
        b"King,Any card",
        b"what may fill a gap",
        rules=(0, ANY_ON_EMPTY),
    ),
    Option(
        TAKING_BACK,
        b"rules",
        b"Take back",
        b"Off,On",
        b"home cards may come back",
        rules=(0, TAKE_BACK),
    ),
    Option(
        WRAPPING, b"rules", b"King joins ace", b"Off,On", b"each goes on the other", rules=(0, WRAP)
    ),
    Option(FELT, b"look", b"Table", b"Green,Ocean,Wine,Slate", b"the colour of the felt"),
    Option(CARD_BACKS, b"look", b"Card back", b"Lattice,Scales,Stars", b"the pattern on the backs"),
    Option(FOUR_COLOURS, b"look", b"Four colours", b"Off,On", b"a colour a suit; reds hollow"),
    Option(MOTION, b"look", b"Motion", b"Off,On", b"cards glide as they move", usual=1),
    Option(
        VOLUME, b"handheld", b"Sound", b"Off,Quiet,Medium,Loud", b"how loud the tunes are", usual=2
    ),
    Option(
        BRIGHTNESS, b"handheld", b"Brightness", b"1,2,3,4,5", b"lower saves the battery", usual=3
    ),
    Option(SWAP_A_B, b"handheld", b"Swap buttons", b"Off,On", b"exchanges play and draw"),
)


def read_options(saved: "Bytes" = b"") -> bytearray:
    """A saved value that is out of range is passed over, and a later version's is kept."""
    values = bytearray(len(OPTIONS)) + bytes(saved[len(OPTIONS) :])
    for option in OPTIONS:
        known = option.place < len(saved) and saved[option.place] < option.choices
        values[option.place] = saved[option.place] if known else option.usual
    return values


def house_rules(values: bytearray) -> int:
    return sum([option.rules[values[option.place]] for option in OPTIONS if option.rules])


def choices_in(variant: "Variant", option: Option) -> int:
    """How many of an option's values a game offers. With fewer than two, it is not shown."""
    if option.rules and not variant.adjustable & max(option.rules):
        return 0
    return option.offered(variant) if option.offered else option.choices
