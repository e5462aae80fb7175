"""A row for each screen. `Open(row, ...)` asks for one, and the navigator does the rest."""

from game.late import late
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from game.late import Late

# What a screen needs. `memory.py` makes room for it.
A_TABLE = const(0)  # it shows cards in play
A_PAGE = const(1)  # like a plain `Page`, it is small enough to lie over the player's table
WIDGETS = const(2)  # it uses Adafruit's libraries, as a `WidgetPage` does
ALL_MEMORY = const(3)
NO_PAGE = const(4)  # it is a menu that draws itself


class Route:
    def __init__(
        self,
        name: str,
        builder: "Late",
        needs: int,
        returned_to: bool = True,
        lookup: "Late | None" = None,
    ) -> None:
        """The builder is given the `Context`, and then the arguments of the `Open`, or else what
        the `lookup` makes of those.

        Unless the screen is `returned_to`, Back never leads to it, nor to the menus before it.
        """
        self.name, self.builder = name, builder
        self.needs, self.returned_to = needs, returned_to
        self.lookup = lookup


PLAY = Route("table", late("game.ui.table.play", "PlayScreen"), A_TABLE, False)
LESSON = Route(
    "lesson",
    late("game.ui.table.lesson", "Lesson"),
    A_TABLE,
    False,
    late("game.ui.lookups", "for_lesson"),
)
WATCH = Route(
    "watch",
    late("game.ui.table.watch", "Watch"),
    A_TABLE,
    False,
    late("game.ui.lookups", "for_watching"),
)
LOOK = Route("look", late("game.ui.table.look", "Look"), A_PAGE, False)
PAUSE = Route("menu", late("game.ui.menus.pause", "Pause"), A_PAGE)
DEALS_MENU = Route("deals", late("game.ui.menus.pause", "DealsMenu"), A_PAGE)
AID_MENU = Route("aid", late("game.ui.menus.pause", "AidMenu"), A_PAGE)
CONFIRM = Route("confirm", late("game.ui.menus.menu", "Confirm"), A_PAGE)
TITLE = Route(
    "title",
    late("game.ui.menus.title", "Title"),
    NO_PAGE,
    lookup=late("game.ui.lookups", "for_title"),
)
GAME_MENU = Route("game", late("game.ui.menus.game_menu", "GameMenu"), WIDGETS)
MEDALS_MENU = Route(
    "medals",
    late("game.ui.menus.collection", "Collection"),
    WIDGETS,
    lookup=late("game.ui.lookups", "for_medals"),
)
OPTIONS_MENU = Route(
    "options",
    late("game.ui.menus.options", "OptionsMenu"),
    WIDGETS,
    lookup=late("game.ui.lookups", "for_options"),
)
STATISTICS_MENU = Route(
    "statistics",
    late("game.ui.menus.statistics", "StatisticsMenu"),
    WIDGETS,
    lookup=late("game.ui.lookups", "for_statistics"),
)
NUMBER = Route("number", late("game.ui.menus.deals", "NumberEntry"), WIDGETS)
LOST_DEALS = Route("retry", late("game.ui.menus.deals", "LostDeals"), WIDGETS)
HELP = Route("help", late("game.ui.menus.help", "Help"), WIDGETS)
SHEET_HELP = Route(
    "help", late("game.ui.menus.help", "Help"), WIDGETS, lookup=late("game.ui.lookups", "for_help")
)
NOTICE = Route("notice", late("game.ui.menus.notice", "Notice"), WIDGETS)
COMPUTER = Route("computer", late("game.ui.menus.computer", "Computer"), WIDGETS, False)
FULL = Route("full", late("game.ui.menus.full", "Full"), WIDGETS)
CELEBRATION = Route("celebration", late("game.ui.menus.celebration", "Celebration"), WIDGETS, False)
SUMMARY = Route("won", late("game.ui.menus.summary", "Summary"), WIDGETS)
STUCK = Route("stuck", late("game.ui.menus.endings", "Stuck"), WIDGETS)
NO_MOVES = Route("lost", late("game.ui.menus.endings", "Stuck"), WIDGETS)
SECOND_CHANCE = Route(
    "searching",
    late("game.ui.menus.second_chance_progress", "SecondChanceProgress"),
    ALL_MEMORY,
    False,
    late("game.ui.lookups", "for_second_chance"),
)
SECOND_CHANCE_RESULT = Route(
    "rescued", late("game.ui.menus.second_chance_result", "SecondChanceResult"), WIDGETS, False
)
CHECK = Route("check", late("game.ui.check", "Check"), ALL_MEMORY, False)
