"""The options, a few to a page, under cards that show the look that has been chosen."""

from game.boards.sound.tunes import HOMED
from game.portable import TYPE_CHECKING, const
from game.progress.options import BACK, CHOICES, VOLUME
from game.ui.gfx.atlas import CARD_BACK
from game.ui.menus.menu import Menu
from game.ui.menus.ornaments import hand
from game.ui.outcomes import APPLY_OPTIONS

if TYPE_CHECKING:
    from typing import Any

    from game.progress.progress import Progress
    from game.ui.menus.menu import Item
    from game.ui.menus.page import Page
    from game.ui.outcomes import Outcome

_ROWS = const(6)
_HEADINGS = "Options 1/3: play|Options 2/3: rules|Options 3/3: look"
_FACES = bytes((48, 46, 41, 39))  # the pictures of KC, QH, JS and 10D
# Each option's number in `game/progress/options.py`, its label, its values and a note.
TEXT = """\
5|Winnable only|Off,On|\x08 proven deals, from next deal
16|Grade|Any,Easy,Medium,Hard,Ladder|the ladder climbs as you win
6|Auto home|Off,On|safe cards go by themselves
14|Quick cursor|Off,On|stops only where there's a move
15|Purist|Off,On|no markers, stars or warnings
12|Swap buttons|Off,On|exchanges play and draw
3|Scoring|None,Standard,Vegas|vegas is klondike's; undo free
4|Timer|Hidden,Shown|it stops in menus
0|Passes|No limit,3,1|klondike, next deal; limit: no \x08
1|Empty column|King,Any card|klondike, from the next deal
2|Take back|Off,On|klondike, from the next deal
17|King joins ace|Off,On|golf, from the next deal
8|Table|Green,Ocean,Wine,Slate|
9|Card back|Lattice,Scales,Stars|
7|Four colours|Off,On|blue clubs, orange diamonds
13|Motion|Off,On|cards glide to their places
10|Sound|Off,Quiet,Medium,Loud|
11|Brightness|1,2,3,4,5|
"""


def _line(row: int) -> "list[str]":
    """It is cut out when wanted, since a list of them all would hold the text twice."""
    start = 0
    for _ in range(row):
        start = TEXT.find("\n", start) + 1
    return TEXT[start : TEXT.find("\n", start)].split("|")


class Options(Menu):
    name = "options"
    prompts = "\x03\x04 or %s change  %s back"
    rows = _ROWS

    def __init__(self, page: "Page", progress: "Progress") -> None:
        self.progress = progress
        super().__init__(page, _HEADINGS, [self.item(row) for row in range(TEXT.count("\n"))])

    def pictures(self) -> "list[Any]":
        return [hand(self.page.art, bytes((CARD_BACK + self.progress.options[BACK],)) + _FACES)]

    def sideways(self, way: int = 1) -> "Outcome":
        if not way:
            return super().sideways(way)
        row, options = self.chosen, self.progress.options
        option = int(_line(row)[0])
        options[option] = (options[option] + way) % CHOICES[option]
        self.items[row] = self.item(row)
        self.progress.changed = True
        if option == VOLUME:
            self.page.sound.volume = options[option]  # at once, or leaving Off would be silent
            self.page.sound.play(HOMED)
        elif option == BACK:
            self.leave()
            self.enter()
        return APPLY_OPTIONS

    def draw(self) -> None:
        page, row = divmod(self.chosen, _ROWS)
        lines = [item[0] for item in self.items[page * _ROWS :]]
        note = self.refusal or _line(self.chosen)[-1]
        prompts = self.prompts % self.page.names[:2]
        self.page.show(_HEADINGS.split("|")[page], lines, row, note, prompts)

    def item(self, row: int) -> "Item":
        option, label, names, _ = _line(row)
        return label + "\t" + names.split(",")[self.progress.options[int(option)]], self.sideways
