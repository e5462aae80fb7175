"""The player's options. Their values are a bytearray, in which each has the place given here.

A place never changes, since saves keep the bytes. A new option takes a new one, and a row below.
Places 18 to 25 hold the check screen's adjustments.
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
MEDALS_WON = const(5)  # no option, but a count over all games, which earns backs and felts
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

# Grade's values after any, easy, medium and hard.
LADDER = const(4)
RANDOM = const(5)
MOST_COUNTED = const(255)  # of the medals


class Option:
    def __init__(
        self,
        place: int,
        group: bytes,
        label: bytes,
        words: bytes,
        captions: bytes,
        usual: int = 0,
        rules: "tuple[int, ...]" = (),
        offered: "Callable[[Variant], int] | None" = None,
        later_from: int = -1,
    ) -> None:
        """`words` names each value, with commas between, and `captions` explains each, with bars.
        A house rule has the `rules` that each value stands for.
        `offered` says how many values a game has, if that may be fewer than all.
        Values of `later_from` and above wait for the next deal, as house rules always do.
        """
        self.place, self.group = place, group
        self.label, self.words, self.captions = label, words, captions
        self.choices, self.usual = words.count(b",") + 1, usual
        self.rules, self.offered = rules, offered
        self.later_from = 0 if rules else later_from


OPTIONS = (  # in the menu's order
    Option(
        GRADE,
        b"play",
        b"Deals",
        b"Mixed,Easy,Medium,Hard,Ladder,Random",
        b"winnable, and of any grade|winnable, and easy|winnable, with some thought|"
        b"winnable, but only just|they get harder as you win|some cannot be won",
        usual=LADDER,
        later_from=0,
    ),
    Option(
        AUTO_HOME,
        b"play",
        b"Auto home",
        b"Off,Safe,All",
        b"you send each card home|cards that you can spare go|every card goes when it can",
        offered=lambda variant: 3 if variant.has_foundations else 0,
    ),
    Option(
        QUICK_CURSOR,
        b"play",
        b"Quick cursor",
        b"Off,On",
        b"it stops on every card|it skips cards with no move",
    ),
    Option(
        PURIST,
        b"play",
        b"Purist",
        b"Off,On",
        b"marks show where cards can go|no marks, and no warnings",
    ),
    Option(
        SCORING,
        b"play",
        b"Scoring",
        b"None,Standard,Vegas",
        b"no score is shown|points for good moves|pay $52, win $5 a card home",
        usual=STANDARD,
        offered=lambda variant: variant.scored + 1,
        later_from=VEGAS,
    ),
    Option(
        PASSES,
        b"rules",
        b"Passes",
        b"No limit,3,1",
        b"turn the waste over freely|three trips through the stock|one trip through the stock",
        rules=(0, 3, 1),
    ),
    Option(
        EMPTY_TAKES_ANY,
        b"rules",
        b"A gap takes",
        b"A king,Any card",
        b"only a king starts a column|any card starts a column",
        rules=(0, ANY_ON_EMPTY),
    ),
    Option(
        TAKING_BACK,
        b"rules",
        b"Take back",
        b"Off,On",
        b"cards that are home stay there|home cards may come back",
        rules=(0, TAKE_BACK),
    ),
    Option(
        WRAPPING,
        b"rules",
        b"King joins ace",
        b"Off,On",
        b"a chain stops at either end|each goes on the other",
        rules=(0, WRAP),
    ),
    Option(
        FELT,
        b"look",
        b"Felt",
        b"Green,Ocean,Wine,Slate,Plum,Oak",
        b"the card room's own|deep blue water|a warm dark red|quiet and grey|"
        b"purple, won with medals|bare wood, won with medals",
    ),
    Option(
        CARD_BACKS,
        b"look",
        b"Card back",
        b"Lattice,Scales,Stars,Waves,Hearts,Royal",
        b"blue diamonds|red fish scales|a purple night sky|"
        b"the sea, won with medals|pink, won with medals|gold, won with medals",
    ),
    Option(
        FOUR_COLOURS,
        b"look",
        b"Four colours",
        b"Off,On",
        b"suits are red and black|a colour a suit; reds hollow",
    ),
    Option(
        MOTION,
        b"look",
        b"Motion",
        b"Off,On",
        b"cards jump to their places|cards glide as they move",
        usual=1,
    ),
    Option(
        SHOW_TIMER,
        b"look",
        b"Clock",
        b"Hidden,Shown",
        b"play with no time in view|it stops in the menus",
        usual=1,
    ),
    Option(
        VOLUME,
        b"handheld",
        b"Sound",
        b"Off,Quiet,Medium,Loud",
        b"not a sound|for a quiet room|for most places|for a noisy room",
        usual=2,
    ),
    Option(
        BRIGHTNESS,
        b"handheld",
        b"Brightness",
        b"1,2,3,4,5",
        b"dimmest: the battery lasts|for a dark room|for indoors|for a bright room|for daylight",
        usual=3,
    ),
    Option(
        SWAP_A_B,
        b"handheld",
        b"Swap buttons",
        b"Off,On",
        b"as they are printed|play and draw change places",
    ),
)


def read_options(saved: "Bytes" = b"") -> bytearray:
    """A saved value that is out of range is passed over, and a later version's is kept."""
    places = max([option.place for option in OPTIONS]) + 1
    values = bytearray(saved) + bytes(max(0, places - len(saved)))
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
