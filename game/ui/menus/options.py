"""The options that apply to the game in hand, a group to a page."""

from game.boards.sound.tunes import HOMED
from game.engine.house_rules import ANY_ON_EMPTY, PASSES_MASK, TAKE_BACK, WRAP
from game.portable import TYPE_CHECKING, const
from game.progress import options as option
from game.signs import signed
from game.ui.gfx.atlas import CARD_BACK
from game.ui.menus.menu import Menu
from game.ui.menus.ornaments import hand_of
from game.ui.requests import APPLY_OPTIONS, CHECK, Open

if TYPE_CHECKING:
    from game.engine.variant import Variant
    from game.progress.progress import Progress
    from game.ui.menus.menu import Item
    from game.ui.menus.page import Page
    from game.ui.requests import Request

_ROWS = const(5)
_NO_OPTION = const(-1)  # the row that opens the check screen
_FACES = bytes((48, 46, 41, 39))  # the pictures of KC, QH, JS and 10D

# Each group's heading, and then each option's label, the names of its values and its caption.
GROUPS = (
    (
        b"deals",
        (option.WINNABLE_ONLY, b"Winnable only", b"Off,On", b"deals that can be won"),
        (option.GRADE, b"Grade", b"Any,Easy,Medium,Hard,Ladder", b"the ladder climbs the grades"),
    ),
    (
        b"play",
        (option.AUTO_HOME, b"Auto home", b"Off,Safe,All", b"cards go home unasked"),
        (option.QUICK_CURSOR, b"Quick cursor", b"Off,On", b"skips cards with no move"),
        (option.PURIST, b"Purist", b"Off,On", b"hides marks and warnings"),
        (option.SCORING, b"Scoring", b"None,Standard,Vegas", b"how a game is scored"),
        (option.SHOW_TIMER, b"Timer", b"Hidden,Shown", b"the clock stops in menus"),
    ),
    (
        b"rules",
        (option.PASSES, b"Passes", b"No limit,3,1", b"trips through the stock"),
        (option.EMPTY_TAKES_ANY, b"Empty column", b"King,Any card", b"what may fill a gap"),
        (option.TAKING_BACK, b"Take back", b"Off,On", b"home cards may come back"),
        (option.WRAPPING, b"King joins ace", b"Off,On", b"each goes on the other"),
    ),
    (
        b"look",
        (option.FELT, b"Table", b"Green,Ocean,Wine,Slate", b"the colour of the felt"),
        (option.CARD_BACKS, b"Card back", b"Lattice,Scales,Stars", b"the pattern on the backs"),
        (option.FOUR_COLOURS, b"Four colours", b"Off,On", b"a colour a suit; reds hollow"),
        (option.MOTION, b"Motion", b"Off,On", b"cards glide as they move"),
    ),
    (
        b"handheld",
        (option.VOLUME, b"Sound", b"Off,Quiet,Medium,Loud", b"how loud the tunes are"),
        (option.BRIGHTNESS, b"Brightness", b"1,2,3,4,5", b"lower saves the battery"),
        (option.SWAP_A_B, b"Swap buttons", b"Off,On", b"exchanges play and draw"),
        (_NO_OPTION, b"Check screen", b"", b"test screen, buttons and saving"),
    ),
)
_HOUSE_RULES = {
    option.PASSES: PASSES_MASK,
    option.EMPTY_TAKES_ANY: ANY_ON_EMPTY,
    option.TAKING_BACK: TAKE_BACK,
    option.WRAPPING: WRAP,
}
_FOR_THE_NEXT_DEAL = (option.WINNABLE_ONLY, option.GRADE) + tuple(_HOUSE_RULES)


def _applies(number: int, variant: "Variant") -> bool:
    if number in _HOUSE_RULES:
        return variant.adjustable & _HOUSE_RULES[number] > 0
    if number == option.AUTO_HOME:
        return variant.has_foundations
    return number != option.SCORING or variant.scored > 0


class OptionsMenu(Menu):
    name = "options"
    prompts = signed("←→ or %s change  %s back")

    def __init__(self, page: "Page", progress: "Progress") -> None:
        self.progress, self.variant = progress, progress.deal.session.table.variant
        self.records = [
            (group[0], record)
            for group in GROUPS
            for record in group[1:]
            if _applies(record[0], self.variant)
        ]
        items = [self.item(row) for row in range(len(self.records))]
        super().__init__(page, b"Options", [], items, _ROWS, hand_of(page.art, self.sample()))

    def sample(self) -> bytes:
        """The cards that show the look that has been chosen."""
        return bytes((CARD_BACK + self.progress.options[option.CARD_BACKS],)) + _FACES

    def value_names(self, row: int) -> "list[bytes]":
        number, _, names, _ = self.records[row][1]
        return names.split(b",")[: self.variant.scored + 1 if number == option.SCORING else None]

    def item(self, row: int) -> "Item":
        number, label = self.records[row][1][:2]
        if number == _NO_OPTION:
            return label, Open(CHECK)
        names = self.value_names(row)
        return label + b"|" + names[
            min(self.progress.options[number], len(names) - 1)
        ], self.sideways

    def sideways(self, way: int = 1) -> "Request":
        row, options = self.chosen, self.progress.options
        number, choices = self.records[row][1][0], len(self.value_names(row))
        if number == _NO_OPTION:
            return self.refuse(b"PRESS %s TO OPEN IT" % self.page.names[0])
        self.progress.choose(number, (min(options[number], choices - 1) + way) % choices)
        self.items[row] = self.item(row)
        if number == option.VOLUME:
            self.page.sound.volume = options[number]  # at once, or leaving Off would be silent
            self.page.sound.play(HOMED)
        elif number == option.CARD_BACKS:
            self.page.art.paint_card(self.page.art.bitmaps[0], self.sample()[0])
        later = number in _FOR_THE_NEXT_DEAL
        if later or (number == option.SCORING and options[number] > 1):  # Vegas needs its stake
            self.refusal = b"FROM THE NEXT DEAL"
        return APPLY_OPTIONS

    def draw(self) -> None:
        groups = [group for group, _ in self.records]
        group, record = self.records[self.chosen]
        pages = [name for row, name in enumerate(groups) if groups.index(name) == row]
        first = groups.index(group)
        lines = [item[0] for item in self.items[first : first + groups.count(group)]]
        heading = b"Options %d/%d: %s" % (pages.index(group) + 1, len(pages), group)
        self.page.show(
            heading, lines, self.chosen - first, self.refusal or record[3], self.footer()
        )
