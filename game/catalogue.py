"""The games: a row for each family. A game's code is loaded only when it is asked for."""

from game.late import fetch, late
from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from game.coach.coach import Coach
    from game.engine.variant import Variant
    from game.late import Late
    from game.second_chance.search import WinSearch

_ANY_GAMES_SEARCH = late("game.second_chance.general", "GeneralWinSearch")


class Game:
    def __init__(self, name: str, title: bytes, summary: bytes, rules: "Late") -> None:
        """The summary has at most 30 letters."""
        self.name, self.title = name, title
        self.summary, self.rules = summary, rules


class Family:
    def __init__(
        self,
        *games: Game,
        coach: "Late | None" = None,
        search: "Late | None" = None,
        has_books: bool = True,
    ) -> None:
        """The first game is the usual one. The `search` looks for a second chance.

        A lost book is reported.
        """
        self.games, self.has_books = games, has_books
        self.coach, self.search = coach, search


FAMILIES = (  # in the title screen's order
    Family(
        Game(
            "klondike",
            b"Klondike",
            b"the classic, a card at a time",
            late("game.rules.klondike", "Klondike"),
        ),
        Game(
            "klondike-3",
            b"Klondike, draw 3",
            b"harder: three cards at a time",
            late("game.rules.klondike", "DrawThree"),
        ),
        coach=late("game.coach.klondike", "KlondikeCoach"),
        search=late("game.second_chance.klondike", "KlondikeWinSearch"),
    ),
    Family(
        Game(
            "junction",
            b"Junction",
            b"128 cards, sevens up to aces",
            late("game.rules.junction", "Junction"),
        ),
        Game(
            "junction-8",
            b"Junction, 8 foundations",
            b"harder: two foundations a suit",
            late("game.rules.junction", "EightFoundations"),
        ),
        Game(
            "junction-pysol",
            b"Junction, aces low",
            b"aces first; runs move together",
            late("game.rules.junction", "AcesFirst"),
        ),
        coach=late("game.coach.junction", "JunctionCoach"),
        search=late("game.second_chance.junction", "JunctionWinSearch"),
    ),
    Family(
        Game(
            "freecell",
            b"FreeCell",
            b"all face up, four spare cells",
            late("game.rules.freecell", "FreeCell"),
        ),
        coach=late("game.coach.freecell", "FreeCellCoach"),
    ),
    Family(
        Game("golf", b"Golf", b"quick: one higher or one lower", late("game.rules.golf", "Golf")),
        coach=late("game.coach.golf", "GolfCoach"),
        search=late("game.second_chance.chains", "ChainWinSearch"),
    ),
    Family(
        Game(
            "tripeaks",
            b"TriPeaks",
            b"clear the peaks in long chains",
            late("game.rules.tripeaks", "TriPeaks"),
        ),
        coach=late("game.coach.golf", "TriPeaksCoach"),
        search=late("game.second_chance.chains", "ChainWinSearch"),
    ),
    Family(
        Game(
            "spider-1",
            b"Spider, 1 suit",
            b"build eight runs, king to ace",
            late("game.rules.spider", "OneSuit"),
        ),
        Game(
            "spider-2",
            b"Spider, 2 suits",
            b"harder: runs keep to one suit",
            late("game.rules.spider", "TwoSuits"),
        ),
        Game(
            "spider-4",
            b"Spider, 4 suits",
            b"hardest: two whole decks",
            late("game.rules.spider", "Spider"),
        ),
        coach=late("game.coach.spider", "SpiderCoach"),
        search=late("game.second_chance.spider", "SpiderWinSearch"),
    ),
    Family(
        Game(
            "pyramid",
            b"Pyramid",
            b"take pairs that add up to 13",
            late("game.rules.pyramid", "Pyramid"),
        ),
        coach=late("game.coach.pyramid", "PyramidCoach"),
        search=late("game.second_chance.pyramid", "PyramidWinSearch"),
    ),
)


def games() -> "list[Game]":
    return [game for family in FAMILIES for game in family.games]


def title_of(name: str) -> bytes:
    """The title; or nothing, for a name that this version does not know."""
    return b"".join([game.title for game in games() if game.name == name])


def family_of(name: str) -> Family:
    """A game that is not listed has a family of no games, with the general coach."""
    for family in FAMILIES:
        for game in family.games:
            if game.name == name:
                return family
    return Family(has_books=False)


def rules_of(name: str) -> "type[Variant]":
    for game in games():
        if game.name == name:
            return fetch(game.rules)
    raise ValueError("no game is called " + name)


def variant_named(name: str, house_rules: int = 0) -> "Variant":
    return rules_of(name)(house_rules)


def coach_of(variant: "Variant") -> "type[Coach]":
    from game.coach.coach import fit_for

    return fit_for(variant, family_of(variant.name).coach)


def search_of(variant: "Variant") -> "type[WinSearch]":
    from game.coach.coach import fit_for

    return fit_for(variant, family_of(variant.name).search, _ANY_GAMES_SEARCH)
